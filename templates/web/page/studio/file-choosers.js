// Choosing a file on the designer's computer.
import { div, make } from "../dom.js";
import { button } from "../glyphs.js";

export const FONT_FILES = ".ttf,.otf,.woff,.woff2";

/**
 * Returns a hidden field, a click on which opens the system's file chooser.
 * @param {string} name @param {string} accept @param {(file: File) => unknown} take
 */
export function fileChooser(name, accept, take) {
  const chooser = make("input", { type: "file", name, accept, hidden: true });
  chooser.onchange = () => {
    for (const file of chooser.files ?? []) take(file);
    // So that the same file can be chosen again, once it is mended.
    chooser.value = "";
  };
  return chooser;
}

/**
 * Returns a button that opens the file chooser.
 * @param {string} label @param {string} accept @param {(file: File) => unknown} take
 */
export function fileButton(label, accept, take, glyph = "upload") {
  const chooser = fileChooser(label, accept, take);
  const open = button(label, () => chooser.click(), "quiet add", glyph);
  return div("file-button", open, chooser);
}
