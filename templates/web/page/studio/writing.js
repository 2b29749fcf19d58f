// The two views with a code editor: the rulebook beside its pages, and any text file of the game.
import { zoomControl } from "../controls.js";
import { div, make, setOptions, setText, whenChanged } from "../dom.js";
import { button } from "../glyphs.js";
import { PageList } from "../pages.js";
import { announce, go, store, viewState } from "../store.js";
import { design } from "./design.js";
import { edit } from "./edits.js";
import { rulesChips } from "./rules-chips.js";
import { rulesToolbar } from "./rules-toolbar.js";
import { TextEditor } from "./text-editor.js";

/** @typedef {View & {editor: TextEditor}} WritingView */

/** @param {Finding} finding */
function breaksGameFile({ file, severity, code, component }) {
  // A false claim, or a fault in drawing a piece, leaves the file readable.
  return file === "game.yaml" && severity === "error" && code !== "claim" && !component;
}

/**
 * Stands in place of the editor while one file is the text of several languages, since translating it would lose it.
 */
function translationOffer() {
  let file = "";
  /** The files that the designer wants to keep as one. @type {Set<string>} */
  const kept = new Set();
  const keep = () => {
    kept.add(file);
    announce();
  };
  const why = make("p");
  const split = button("Make a copy to translate", () => edit(() => ({ action: "split_document", file })), "primary");
  const element = div("editor", div("blank", why, div("options", split, button("Edit it for all languages", keep))));
  /**
   * Says whether the offer is shown.
   * @param {string} shown
   */
  const offerFor = (shown) => {
    file = shown;
    setText(why, `${file} is another language's text too.`);
    element.hidden = kept.has(file) || !store.state.studio?.shared_documents?.includes(file);
    return !element.hidden;
  };
  return { element, offerFor };
}

/** @returns {WritingView} */
export function rulesView() {
  const pages = new PageList("documents");
  const editor = new TextEditor(rulesChips);
  const chooser = make("select", {
    name: "document",
    ariaLabel: "Document",
    onchange: () => go({ document: chooser.value }),
  });
  const add = button("Write the rules", () => edit(() => ({ action: "add_setting", kind: "rules" })), "primary");
  const why = make("p");
  const blank = div("blank", why, add);
  const translation = translationOffer();
  const tools = rulesToolbar(editor);
  const toolbar = div("toolbar writing", chooser, tools, zoomControl());
  const split = div("split", translation.element, editor.element, pages.scroller.element);
  const element = div("view", toolbar, split, blank);
  element.addEventListener("shown", () => pages.scroller.restore());

  function render() {
    const shown = pages.parts.find((part) => part.file === viewState.document) ?? pages.parts[0];
    // While game.yaml can't be read, nobody knows whether it names a rulebook.
    const isUnread = !store.state.language || store.state.findings.some(breaksGameFile);
    setText(why, isUnread ? "Mend the errors in game.yaml to see the rulebook." : "This game has no rulebook yet.");
    add.hidden = isUnread;
    blank.hidden = !pages.isLoaded || Boolean(shown);
    split.hidden = !blank.hidden;
    toolbar.hidden = !blank.hidden;
    pages.render((part) => part === shown);
    const documents = pages.parts.map((part) => /** @type {[string, string]} */ ([part.file, part.name]));
    setOptions(chooser, documents, shown?.file ?? "");
    chooser.hidden = pages.parts.length < 2;
    editor.element.hidden = translation.offerFor(shown?.file ?? "");
    tools.inert = editor.element.hidden;
    if (shown?.file) editor.show(shown.file);
  }
  return { key: "documents", name: "Rules", element, render, editor };
}

/** @returns {WritingView} */
export function filesView() {
  const list = make("nav", { className: "files", ariaLabel: "Files" });
  const editor = new TextEditor();
  const whenFilesChange = whenChanged();

  function render() {
    const files =
      design.catalogue?.texts.toSorted((a, b) => Number(b === "game.yaml") - Number(a === "game.yaml")) ?? [];
    whenFilesChange(files, () =>
      list.replaceChildren(...files.map((file) => button(file, () => go({ file }), "quiet"))),
    );
    for (const link of list.children) link.ariaCurrent = link.textContent === viewState.file ? "true" : null;
    editor.show(viewState.file);
  }
  return { key: "files", name: "Files", element: div("view", div("split", list, editor.element)), render, editor };
}
