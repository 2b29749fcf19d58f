// The line above a table that is kept elsewhere, such as in a workbook, with the ways to go on from there.
import { make, setText } from "../dom.js";
import { button } from "../glyphs.js";
import { choose, postDecided } from "./decisions.js";
import { showError, toast } from "./overlays.js";

/** @typedef {{file: string, sheet: string, place: string, is_from_web: boolean}} Linked */

export class TableLink {
  #words = make("span");
  #place = make("small");
  #pull = button("Update from the web", () => this.#download());
  #copy = button("Make it editable", () => this.#makeEditable(), "primary");
  element = make(
    "div",
    { id: "read-only", hidden: true },
    make("p", {}, this.#words, this.#place),
    this.#pull,
    this.#copy,
  );
  /** Why no row can be edited, or "". */
  reason = "";
  #linked = /** @type {Linked | null} */ (null);
  #change;

  /** @param {(change: import("./table-changes.js").Change) => Promise<unknown>} change */
  constructor(change) {
    this.#change = change;
  }

  /** @param {string} reason @param {Linked | null} linked */
  show(reason, linked) {
    this.reason = reason;
    this.#linked = linked;
    this.element.hidden = !reason && !linked;
    this.#copy.hidden = !linked;
    this.#pull.hidden = !linked?.is_from_web;
    setText(this.#words, linked ? described(linked) : reason);
    setText(this.#place, linked?.place ?? "");
    this.#place.title = linked?.place ?? "";
  }

  /** Answers a try to edit the table. Gives whether it can be edited now. */
  async offer() {
    const linked = this.#linked;
    if (!linked) {
      toast(this.reason, true);
      return false;
    }
    const question =
      `${described(linked)} To type here, pnp can copy the rows into a table of the game's own. ` +
      "The original stays as it is, and later changes to it no longer show.";
    const answer = await choose(question, [
      ["copy", "Make it editable"],
      ["leave", "Leave it linked"],
    ]);
    return answer === "copy" && this.#makeEditable();
  }

  async #makeEditable() {
    let isDone = false;
    const after = (/** @type {unknown} */ _, /** @type {Saved} */ { made }) => {
      isDone = true;
      this.show("", null);
      toast(`The rows are now in ${made}`);
    };
    await this.#change({ action: "make_editable", after });
    return isDone;
  }

  async #download() {
    this.#pull.disabled = true;
    const pulled = await postDecided("/studio/pull", {}).catch(showError);
    this.#pull.disabled = false;
    if (pulled) toast(pulled.message);
  }
}

/** @param {Linked} linked */
function described({ file, sheet, is_from_web }) {
  if (is_from_web) return "These rows come from the web. Change them there, and then update.";
  const source = sheet ? `the sheet “${sheet}” of ${file}` : file;
  return `These rows are linked to ${source}. What you save there shows here.`;
}
