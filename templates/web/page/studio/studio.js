// Puts the studio together, once there is a game.
import { linkFindings, offerAnswers } from "../findings.js";
import { galleryView } from "../gallery.js";
import { button, glyphButton } from "../glyphs.js";
import { pagesView } from "../pages.js";
import { get } from "../requests.js";
import { showViews } from "../shell.js";
import { go, onNews, place, store } from "../store.js";
import { showBeginning } from "./beginning.js";
import { checksView } from "./checks-view.js";
import { followCatalogue } from "./design.js";
import { designView } from "./design-view.js";
import { dropFiles, takeDrops } from "./dropping.js";
import { edit, travel } from "./edits.js";
import { gameView } from "./game-view.js";
import { styled } from "./libraries.js";
import { toast } from "./overlays.js";
import { openPrint } from "./print.js";
import { homeButton } from "./shelf.js";
import { listenForKeys, showKeys } from "./shortcuts.js";
import { filesView, rulesView } from "./writing.js";

function showEditor() {
  const design = designView();
  const rules = rulesView();
  const files = filesView();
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

  linkFindings(async ({ code, file, line, component, item, message, languages }) => {
    document.querySelector("dialog")?.close();
    if (code === "claim") return go({ view: "checks" });
    let lang = store.state.language;
    if (languages[0] && !languages.includes(lang)) {
      lang = languages[0];
      go({ language: lang });
    }
    const query = { lang, file, line, component, item, message: message.slice(0, 500) };
    const target = await get("/studio/locate", query).catch(() => ({}));
    if (target.component) {
      go({
        view: "design",
        component: target.component,
        row: target.row,
        designSide: target.side ?? "face",
        layer: target.layer ?? "",
      });
      return target.field ? design.table.reveal(target.row, target.field) : design.canvas.focus();
    }
    if (file.startsWith("<")) return toast("That line is in one of pnp's own files.");
    if (target.is_document) {
      go({ view: rules.key, document: file });
      return rules.editor.reveal(file, line);
    }
    go({ view: files.key, file });
    return files.editor.reveal(file, line);
  });

  const undo = glyphButton("undo", "Undo", () => travel("undo"));
  const redo = glyphButton("redo", "Redo", () => travel("redo"));
  onNews(() => {
    const { undo: done = "", redo: undone = "" } = store.state.studio ?? {};
    Object.assign(undo, { disabled: !done, title: `Undo: ${done} (Ctrl+Z)` });
    Object.assign(redo, { disabled: !undone, title: `Redo: ${undone} (Ctrl+Shift+Z)` });
    followCatalogue();
  });
  listenForKeys();
  const tools = [undo, redo, glyphButton("help", "Keys (?)", showKeys), button("Print", openPrint, "primary", "print")];
  showViews([design, gallery, pagesView("sheets"), rules, gameView(), checksView(), files], tools, homeButton());
}

export async function startStudio() {
  await Promise.all(["studio", "panels", "print", "forms", "start"].map((name) => styled(`/page/studio/${name}.css`)));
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
