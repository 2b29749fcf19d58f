// The table and the code editor, which are bundled when pnp is installed.
import { make } from "../dom.js";

/** @param {string} href */
export function loadStylesheet(href) {
  return new Promise((resolve) =>
    document.head.append(make("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve })),
  );
}

/** @param {string} name */
function vendored(name) {
  return import(`/page/vendor/${name}.js`);
}

/** @returns {Promise<typeof import("../../libraries/table.js")>} */
export async function tableLibrary() {
  const library = await vendored("table");
  await loadStylesheet("/page/vendor/table.css");
  await loadStylesheet("/page/studio/table.css");
  return library;
}

/** @returns {Promise<typeof import("../../libraries/editor.js")>} */
export function editorLibrary() {
  return vendored("editor");
}
