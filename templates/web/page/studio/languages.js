// The game's languages, and the file that goes to a translator and comes back.

import { div, make } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { address, secret } from "../requests.js";
import { go, store } from "../store.js";
import { fileButton } from "./file-choosers.js";
import { formRow, reshaping } from "./form.js";
import { editGame, game } from "./game-file.js";
import { askName, menu, toast } from "./overlays.js";
import { asList } from "./written.js";

const NAMES = new Intl.DisplayNames("en", { type: "language" });

/** @param {string} code */
function nameOf(code) {
  try {
    return NAMES.of(code) ?? code;
  } catch {
    return code;
  }
}

/** @param {string} code */
async function add(code) {
  if (!(await editGame(() => ({ action: "add_language", name: code })))) return;
  go({ language: code });
  toast(`You now see the game in ${nameOf(code)}. Type over its texts to translate them.`);
}

/** @param {string} code */
async function download(code) {
  if (!(await editGame(() => ({ action: "write_translators_file", name: code })))) return;
  const answer = await fetch(address("/studio/translators-file", { code }), { headers: { "X-Pnp-Key": secret() } });
  if (!answer.ok) return toast("The file is in the game's folder, under translations.", true);
  make("a", { href: URL.createObjectURL(await answer.blob()), download: `${code}.po` }).click();
}

/** @param {string} code @param {number} index */
function languageRow(code, index) {
  if (!index) return formRow(nameOf(code), make("small", {}, "The original"));
  const take = (/** @type {File} */ file) =>
    editGame(() => ({ action: "take_translators_file", name: code }), { file });
  const send = button("File for a translator", () => download(code), "quiet add", "down");
  send.title = "It has all the printed text but the rules, and opens in Poedit or Weblate";
  const row = formRow(nameOf(code), div("stacked", send, fileButton("Bring it back", ".po", take)));
  const remove = () => editGame(() => ({ action: "remove_language", name: code }));
  row.classList.add("named");
  row.append(glyphButton("bin", `Remove ${nameOf(code)}`, remove));
  return row;
}

function addButton() {
  const offer = () => {
    const codes = game.forms?.languages.filter((code) => !store.state.languages.includes(code)) ?? [];
    /** @type {[string, () => unknown][]} */
    const entries = codes.map((code) => [nameOf(code), () => add(code)]);
    entries.sort(([a], [b]) => a.localeCompare(b));
    menu(element, [...entries, ["Another…", () => askName(element, "Its code, such as eo", add)]]);
  };
  const element = button("Add a language", offer, "quiet add", "plus");
  return element;
}

/** @type {import("./form.js").ControlMaker} */
export function languagesControl(source, { path }) {
  const codes = () => asList(source.read(path) ?? "en").map(String);
  return reshaping("form", codes, () => [...codes().map(languageRow), addButton()]);
}
