// The buttons above the rules. They write the Markdown and the expressions, so that the designer needn't know them.

import { div, make } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { store } from "../store.js";
import { isTooLarge } from "./dropping.js";
import { edit, flushed, newGesture } from "./edits.js";
import { fileButton } from "./file-choosers.js";
import { game, loadGame } from "./game-file.js";
import { iconPicker } from "./icon-input.js";
import {
  fenceLines,
  headingsIn,
  insertBlock,
  insertPicture,
  insertText,
  linkToHeading,
  markLines,
  toggleStars,
} from "./markdown-edits.js";
import { menu } from "./overlays.js";
import { pickPiece } from "./piece-picker.js";
import { inline, leavesOf, valueAt } from "./written.js";

/** @typedef {import("./markdown-edits.js").Rewrite} Rewrite */
/** A heading of a menu, or a choice in it. @typedef {string | [label: string, rewrite: Rewrite]} Entry */
/** @typedef {import("./text-editor.js").TextEditor} TextEditor */

const TABLE = "| Heading | Heading |\n| --- | --- |\n| Words | Words |\n| Words | Words |";
const PICTURE_WIDTH_MM = 50;
const quoted = JSON.stringify;

/** @type {Entry[]} */
const PARAGRAPHS = [
  ["Heading", markLines("## ")],
  ["Smaller heading", markLines("### ")],
  ["Title", markLines("# ")],
  ["Plain text", markLines("")],
];
/** @type {Entry[]} */
const BOXES = [
  ["Example", fenceLines("example")],
  ["Note", fenceLines("note")],
  ["Tip", fenceLines("tip")],
  ["Important", fenceLines("important")],
  ["Warning", fenceLines("warning")],
];
/** @type {Entry[]} */
const PAGES = [
  ["New page", insertBlock("{{ page_break() }}")],
  ["New column", insertBlock("{{ column_break() }}")],
  ["Across all columns", fenceLines("wide")],
  ["Keep together", fenceLines("keep")],
  ["Table of contents", insertBlock("{{ toc() }}")],
];

/** @param {string} key */
function lookUp(key) {
  return /^[\p{L}_][\p{L}\d_]*$/u.test(key) ? `.${key}` : `[${quoted(key)}]`;
}

/**
 * Returns a choice for each number that a claim states.
 * @param {[string, string]} claim @returns {Entry[]}
 */
function claimNumbers([name, sentence]) {
  const claim = valueAt(game.file?.written, ["claims", name]);
  const paths = leavesOf(claim).filter(([key = ""]) => ["count", "share", "sum", "distinct", "copies"].includes(key));
  /** @type {Entry[]} */
  const entries = paths.map((path) => [
    [inline(valueAt(claim, path)), ...path.slice(1)].join(" "),
    insertText(`{{ claims${[name, ...path].map(lookUp).join("")} }}`),
  ]);
  return entries.length ? [sentence, ...entries] : [];
}

/** @returns {Promise<Entry[]>} */
async function numbers() {
  await loadGame();
  /** @type {Entry[]} */
  const counts = store.state.components.map(({ key, name, count }) => [
    `${count} ${name}`,
    insertText(`{{ count_of(${quoted(key)}) }}`),
  ]);
  const stated = ["players", "minutes"].filter((key) => game.file?.written?.[key]);
  /** @type {Entry[]} */
  const facts = stated.map((key) => [`${inline(game.file?.written[key])} ${key}`, insertText(`{{ game.${key} }}`)]);
  return ["Numbers that follow the game", ...counts, ...facts, ...(game.file?.claims.flatMap(claimNumbers) ?? [])];
}

/** @returns {Promise<Entry[]>} */
async function figures() {
  await loadGame();
  const boards = store.state.components.filter((component) => component.is_board);
  /** @type {Entry[]} */
  const entries = boards.map(({ key, name }) => [name, insertBlock(`{{ board(${quoted(key)}) }}`)]);
  const { face, size } = game.file?.written?.table ?? {};
  if (face && size) entries.push(["The set-up", insertBlock(`{{ diagram(${quoted(face)}, ${quoted(size)}) }}`)]);
  return [["What is in the box", insertBlock("{{ contents() }}")], ...entries];
}

/** @param {string} text @returns {Entry[]} */
function sections(text) {
  const headings = headingsIn(text);
  if (!headings.length) return ["Add a heading first"];
  return [
    "Link to a section",
    ...headings.map(({ words }, index) => /** @type {Entry} */ ([words, linkToHeading(index)])),
  ];
}

/** @param {TextEditor} editor @param {string} label @param {() => Entry[] | Promise<Entry[]>} entries */
function menuButton(editor, label, entries) {
  /** @param {Entry} entry @returns {string | [string, () => unknown]} */
  const tied = (entry) => (typeof entry === "string" ? entry : [entry[0], () => editor.rewrite(entry[1])]);
  const element = button(label, async () => menu(element, (await entries()).map(tied)), "quiet opens");
  return element;
}

/** @param {TextEditor} editor */
function pieceButton(editor) {
  /** @param {Component} component @param {string} id @param {string} side */
  const show = ({ key, is_board }, id, side) => {
    const parts = is_board ? [quoted(key)] : [quoted(key), quoted(id)];
    if (side === "back") parts.push('side="back"');
    editor.rewrite(insertPicture(`{{ picture(${parts.join(", ")}) }}`));
  };
  const element = button("Card or piece", () => pickPiece(element, show), "quiet", "piece");
  return element;
}

/** @param {TextEditor} editor */
function iconButton(editor) {
  const write = (/** @type {string} */ name) => editor.rewrite(insertText(`:${name}:`));
  const picker = iconPicker("rules icon", write);
  picker.className = "quiet";
  picker.append("Icon");
  return picker;
}

/** @param {TextEditor} editor */
function pictureButton(editor) {
  const add = async (/** @type {File} */ file) => {
    if (isTooLarge(file)) return;
    await flushed();
    const gesture = newGesture();
    const saved = await edit(() => ({ action: "add_document_picture", name: file.name }), { file, gesture });
    if (saved) editor.rewrite(insertPicture(`{{ art(${quoted(saved.made)}, ${PICTURE_WIDTH_MM}) }}`), gesture);
  };
  return fileButton("Picture", "image/*,.pdf", add, "image");
}

/** @param {TextEditor} editor */
export function rulesToolbar(editor) {
  /** @param {string} sign @param {string} label @param {Rewrite} rewrite */
  const signButton = (sign, label, rewrite) => {
    const element = glyphButton("", label, () => editor.rewrite(rewrite));
    element.replaceChildren(make("span", {}, sign));
    return element;
  };
  const text = div(
    "tool-group",
    menuButton(editor, "Heading", () => PARAGRAPHS),
    signButton("B", "Bold", toggleStars("**")),
    signButton("I", "Italic", toggleStars("*")),
    glyphButton("markdown", "List", () => editor.rewrite(markLines("- "))),
    signButton("1.", "Numbered list", markLines("1. ")),
    glyphButton("cells", "Table", () => editor.rewrite(insertBlock(TABLE, "Heading"))),
  );
  const structure = div(
    "tool-group",
    menuButton(editor, "Link", () => sections(editor.text)),
    menuButton(editor, "Box", () => BOXES),
    menuButton(editor, "Page", () => PAGES),
  );
  const fromGame = div(
    "tool-group",
    pieceButton(editor),
    iconButton(editor),
    pictureButton(editor),
    menuButton(editor, "Number", numbers),
    menuButton(editor, "Figure", figures),
  );
  return make("div", { id: "rules-tools", role: "toolbar", ariaLabel: "Writing" }, text, structure, fromGame);
}
