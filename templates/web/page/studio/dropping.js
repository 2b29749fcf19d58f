// Files dropped on the page.
import { counted } from "../dom.js";
import { post } from "../requests.js";
import { store } from "../store.js";
import { loadCatalogue, sideShown } from "./design.js";
import { edit, flushed, isWithdrawn, newGesture } from "./edits.js";
import { showError, toast } from "./overlays.js";

export const TABLE_FILES = ".csv,.tsv,.xlsx,.xlsm,.ods,.json";
const MOST_BYTES = 50_000_000;
const TOO_LARGE = `It is over the limit of ${MOST_BYTES / 1e6} MB. Make it smaller.`;

/**
 * Says whether a file is over the limit, and if so tells the designer.
 * @param {File} file
 */
export function isTooLarge(file) {
  if (file.size > MOST_BYTES) toast(`${file.name}: ${TOO_LARGE}`, true);
  return file.size > MOST_BYTES;
}

/**
 * Sends a file once for each piece that it is for. Returns the last save, and the reason if any was refused.
 * @param {File} file @param {number[]} rows @param {object} details @param {string} gesture
 */
async function dropOnRows(file, rows, details, gesture) {
  let saved = null;
  let reason = "";
  const refused = (/** @type {Error} */ error) => {
    reason = error.message;
  };
  for (const row of rows) {
    saved = await edit(() => ({ action: "drop", ...details, name: file.name, row }), { file, gesture, refused });
    if (isWithdrawn(gesture)) break;
  }
  return { saved, reason };
}

/**
 * Adds pictures and fonts to the game, as one step to undo. Gives the save of the last one that was added.
 * @param {File[]} files
 * @param {string} layer
 * @param {{component: string, row: number, side: string}} [target] By default, the piece on the canvas.
 */
export async function dropFiles(files, layer, target = sideShown()) {
  const asked = { lang: store.state.language, names: files.map((file) => file.name), ...target };
  await flushed();
  /** @type {SharedOut | undefined} */
  const plan = await post("/studio/share-out", asked).catch(showError);
  if (!plan) return null;
  const gesture = newGesture();
  const report = new DropReport();
  for (const [index, file] of files.entries()) {
    const { pieces = [], why_not = "" } = plan.files[index] ?? {};
    const whyNot = file.size > MOST_BYTES ? TOO_LARGE : why_not;
    if (whyNot) {
      report.note(file, null, whyNot);
      continue;
    }
    const details = { ...target, layer, version: plan.version, for_pieces: plan.is_several ? pieces : undefined };
    const { saved, reason } = await dropOnRows(file, pieces, details, gesture);
    if (isWithdrawn(gesture)) return null;
    report.note(file, saved, reason);
  }
  report.show();
  loadCatalogue();
  return report.added.at(-1) ?? null;
}

/** Which of the dropped files were added, and why the others were not. */
class DropReport {
  /** @type {Saved[]} */
  added = [];
  /** For each reason, the names of the files that were left out. @type {Map<string, string[]>} */
  #leftOut = new Map();

  /**
   * @param {File} file
   * @param {Saved | null} saved
   * @param {string} reason Empty unless it was left out.
   */
  note(file, saved, reason) {
    if (reason) this.#leftOut.set(reason, [...(this.#leftOut.get(reason) ?? []), file.name]);
    else if (saved) this.added.push(saved);
  }

  show() {
    const { added } = this;
    const lines = [...this.#leftOut].map(([reason, names]) => `Not added: ${names.join(", ")}\n${reason}`);
    const label = added[0]?.label ?? "";
    if (added.length === 1 && label !== "Add pictures") lines.unshift(label.replace("Add", "Added"));
    else if (added.length) lines.unshift(`Added ${counted(added.length, "file")}`);
    if (lines.length) toast(lines.join("\n"), this.#leftOut.size > 0);
  }
}

/** @param {HTMLElement} element @param {(files: File[], event: DragEvent) => unknown} take */
export function takeDrops(element, take) {
  element.ondragover = (event) => element.classList.toggle("dropping", event.dataTransfer?.types.includes("Files"));
  element.ondragleave = () => element.classList.remove("dropping");
  element.ondrop = (event) => {
    element.classList.remove("dropping");
    take([...(event.dataTransfer?.files ?? [])], event);
  };
}

// A file that misses its target must not replace the page.
for (const kind of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(kind, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
