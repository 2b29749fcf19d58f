// Puts the studio together, once there is a game.

import { linkFindings, offerAnswers } from "../findings.js";
import { GalleryView } from "../gallery.js";
import { button, glyphButton } from "../glyphs.js";
import { pagesView } from "../pages.js";
import { get } from "../requests.js";
import { showViews } from "../shell.js";
import { go, onNews, store, viewState } from "../store.js";
import { showBeginning } from "./beginning.js";
import { ChecksView } from "./checks-view.js";
import { followCatalogue } from "./design.js";
import { DesignView } from "./design-view.js";
import { dropFiles, takeDrops } from "./dropping.js";
import { edit, undoOrRedo } from "./edits.js";
import { gameView } from "./game-view.js";
import { loadStylesheet } from "./libraries.js";
import { showError, toast } from "./overlays.js";
import { openPrint } from "./print.js";
import { homeButton } from "./shelf.js";
import { listenForKeys, showKeys } from "./shortcuts.js";
import { filesView, rulesView } from "./writing.js";

/** @typedef {import("./writing.js").WritingView} WritingView */

// A message goes to the server in an address, which has a limit.
const LONGEST_MESSAGE_SENT = 500;

/** Returns the side that a click or a drop in the gallery is meant for. */
function gallerySide() {
  return viewState.side === "back" ? "back" : "face";
}

/** @param {File[]} files @param {DragEvent} event */
function dropOnGallery(files, event) {
  const figureKey = /** @type {HTMLElement} */ (event.target).closest("figure")?.dataset.key;
  for (const { key: component, pieces } of store.deck.components) {
    const row = pieces.findIndex(([key]) => `${component}/${key}` === figureKey);
    if (row >= 0) return dropFiles(files, "", { component, row, side: gallerySide() });
  }
  return toast("Drop files on a card.", true);
}

/** @param {number} finding @param {number} choice */
function answerQuestion(finding, choice) {
  const version = store.state.checked_version;
  return edit(() => ({ action: "answer", finding, choice, version }));
}

/**
 * Turns to a language that has the finding, and asks the server what the finding is about.
 * @param {Finding} finding
 */
function locate({ file, line, component, item, message, languages }) {
  let lang = store.state.language;
  if (languages[0] && !languages.includes(lang)) {
    lang = languages[0];
    go({ language: lang });
  }
  const query = { lang, file, line, component, item, message: message.slice(0, LONGEST_MESSAGE_SENT) };
  return get("/studio/locate", query).catch(() => ({}));
}

/**
 * Shows the layer, the cell or the line that a finding is about.
 * @param {Finding} finding @param {{design: DesignView, rules: WritingView, files: WritingView}} views
 */
async function openFinding(finding, { design, rules, files }) {
  const { code, file, line } = finding;
  document.querySelector("dialog")?.close();
  if (code === "claim") return go({ view: "checks" });
  const { component, row, side, layer, field, is_document } = await locate(finding);
  if (component) {
    go({ view: "design", component, row, designSide: side ?? "face", layer: layer ?? "" });
    return field ? design.table.reveal(row, field) : design.canvas.focus();
  }
  if (file.startsWith("<")) return toast("That line is in one of pnp's own files.");
  if (is_document) {
    go({ view: rules.key, document: file });
    return rules.editor.reveal(file, line);
  }
  go({ view: files.key, file });
  return files.editor.reveal(file, line);
}

function historyButtons() {
  const undo = glyphButton("undo", "Undo", () => undoOrRedo("undo"));
  const redo = glyphButton("redo", "Redo", () => undoOrRedo("redo"));
  onNews(() => {
    const { undo: done = "", redo: undone = "" } = store.state.studio ?? {};
    Object.assign(undo, { disabled: !done, title: `Undo: ${done} (Ctrl+Z)` });
    Object.assign(redo, { disabled: !undone, title: `Redo: ${undone} (Ctrl+Shift+Z)` });
  });
  return [undo, redo];
}

function showEditor() {
  const design = new DesignView();
  const rules = rulesView();
  const files = filesView();
  const gallery = new GalleryView((component, row) =>
    go({ view: "design", component, row, layer: "", designSide: gallerySide() }),
  );
  takeDrops(gallery.element, dropOnGallery);
  offerAnswers(answerQuestion);
  linkFindings((finding) => openFinding(finding, { design, rules, files }));
  const help = glyphButton("help", "Keys (?)", showKeys);
  const tools = [...historyButtons(), help, button("Print", openPrint, "primary", "print")];
  onNews(followCatalogue);
  listenForKeys();
  showViews([design, gallery, pagesView("sheets"), rules, gameView(), new ChecksView(), files], tools, homeButton());
}

export async function startStudio() {
  await Promise.all(
    ["studio", "panels", "print", "forms", "start"].map((name) => loadStylesheet(`/page/studio/${name}.css`)),
  );
  await get("/studio/offers").catch(showError);
  let hasGame = !store.state.studio?.is_new;
  if (hasGame) return showEditor();
  showBeginning();
  onNews(() => {
    if (hasGame || store.state.studio?.is_new) return;
    hasGame = true;
    queueMicrotask(showEditor);
  });
}
