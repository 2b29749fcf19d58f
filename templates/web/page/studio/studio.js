// Puts the studio together, once there is a game.
import { linkFindings, offerAnswers } from "../findings.js";
import { galleryView } from "../gallery.js";
import { button, glyphButton } from "../glyphs.js";
import { pagesView } from "../pages.js";
import { get } from "../requests.js";
import { showViews } from "../shell.js";
import { go, onNews, place, store } from "../store.js";
import { showBeginning } from "./beginning.js";
import { followCatalogue } from "./design.js";
import { designView } from "./design-view.js";
import { dropFiles, takeDrops } from "./dropping.js";
import { edit, travel } from "./edits.js";
import { styled } from "./libraries.js";
import { toast } from "./overlays.js";
import { openPrint } from "./print.js";
import { listenForKeys, showKeys } from "./shortcuts.js";
import { filesView, rulesView } from "./writing.js";

function showEditor() {
  const [design, rules, files] = [designView(), rulesView(), filesView()];
  const designSide = () => (place.side === "back" ? "back" : "face");
  const gallery = galleryView((component, row) =>
    go({ view: "design", component, row, layer: "", designSide: designSide() }),
  );
  takeDrops(gallery.element, (files, event) => {
    const dropped = /** @type {HTMLElement} */ (event.target).closest("figure")?.dataset.key;
    for (const { key: component, pieces } of store.deck.components) {
      const row = pieces.findIndex(([key]) => `${component}/${key}` === dropped);
      if (row >= 0) return dropFiles(files, "", { component, row, side: designSide() });
    }
    return toast("Drop files on a card.", true);
  });

  offerAnswers((finding, choice) => {
    const { checked_version: version } = store.state;
    return edit(() => ({ action: "answer", finding, choice, version }));
  });

  linkFindings(async ({ file, line, component, item, message, languages }) => {
    document.querySelector("dialog")?.close();
    const lang = languages.includes(store.state.language)
      ? store.state.language
      : (languages[0] ?? store.state.language);
    if (lang !== store.state.language) go({ language: lang, value: "" });
    const found = await get("/studio/locate", {
      lang,
      file,
      line,
      component,
      item,
      message: message.slice(0, 500),
    }).catch(() => ({}));
    if (found.component) {
      go({
        view: "design",
        component: found.component,
        row: found.row,
        designSide: found.side ?? "face",
        layer: found.layer ?? "",
      });
      return found.field ? design.table.reveal(found.row, found.field) : design.canvas.focus();
    }
    if (file.startsWith("<")) return toast("That line is in one of pnp's own files.");
    const isDocument = found.is_document;
    go(isDocument ? { view: rules.key, document: file } : { view: files.key, file });
    return (isDocument ? rules : files).editor.reveal(file, line);
  });

  const [undo, redo] = [
    glyphButton("undo", "Undo", () => travel("undo")),
    glyphButton("redo", "Redo", () => travel("redo")),
  ];
  onNews(() => {
    const { undo: done = "", redo: undone = "" } = store.state.studio ?? {};
    Object.assign(undo, { disabled: !done, title: `Undo: ${done} (Ctrl+Z)` });
    Object.assign(redo, { disabled: !undone, title: `Redo: ${undone} (Ctrl+Shift+Z)` });
    followCatalogue();
  });
  listenForKeys();
  const tools = [undo, redo, glyphButton("help", "Keys (?)", showKeys), button("Print", openPrint, "primary", "print")];
  showViews([design, gallery, pagesView("sheets"), rules, files], tools);
}

export async function startStudio() {
  await Promise.all(["studio", "panels"].map((name) => styled(`/page/studio/${name}.css`)));
  await get("/studio/offers").catch((error) => toast(error.message, true));
  let hasGame = !store.state.studio?.is_new;
  if (hasGame) return showEditor();
  showBeginning();
  onNews(() => {
    if (hasGame || store.state.studio?.is_new) return;
    hasGame = true;
    queueMicrotask(showEditor);
  });
}
