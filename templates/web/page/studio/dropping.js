// Files dropped on the page.
import { counted } from "../dom.js";
import { post } from "../requests.js";
import { store } from "../store.js";
import { loadCatalogue, sideShown } from "./design.js";
import { edit, flushed, isWithdrawn, newGesture } from "./edits.js";
import { toast } from "./overlays.js";

export const TABLE_FILES = ".csv,.tsv,.xlsx,.xlsm,.ods,.json";
const MOST_BYTES = 50_000_000;
const TOO_LARGE = `It is over the limit of ${MOST_BYTES / 1e6} MB. Make it smaller.`;

/** @param {File} file */
export function isTooLarge(file) {
  if (file.size > MOST_BYTES) toast(`${file.name}: ${TOO_LARGE}`, true);
  return file.size > MOST_BYTES;
}

/**
 * Adds pictures and fonts to the game, as one step to undo. Gives what the last one that was added came to.
 * @param {File[]} files @param {string} layer
 * @param {{component: string, row: number, side: string}} [target] By default, the piece on the canvas.
 */
export async function dropFiles(files, layer, target = sideShown()) {
  const asked = { lang: store.state.language, names: files.map((file) => file.name), ...target };
  await flushed();
  /** @type {SharedOut | undefined} */
  const plan = await post("/studio/share-out", asked).catch((error) => toast(error.message, true));
  if (!plan) return null;
  const gesture = newGesture();
  /** For each reason, the files that were left out. @type {Map<string, string[]>} */
  const leftOut = new Map();
  /** @type {Saved[]} */
  const added = [];
  for (const [at, file] of files.entries()) {
    const { pieces = [], why_not = "" } = plan.files[at] ?? {};
    let reason = file.size > MOST_BYTES ? TOO_LARGE : why_not;
    let saved = null;
    const refused = (/** @type {Error} */ error) => {
      reason = error.message;
    };
    const rows = reason ? [] : pieces;
    for (const row of rows) {
      const details = {
        name: file.name,
        layer,
        row,
        version: plan.version,
        for_pieces: plan.is_several ? pieces : undefined,
      };
      saved = await edit(() => ({ action: "drop", ...target, ...details }), { file, gesture, refused });
      if (isWithdrawn(gesture)) return null;
    }
    if (reason) leftOut.set(reason, [...(leftOut.get(reason) ?? []), file.name]);
    else if (saved) added.push(saved);
  }
  tellOfDrop(added, leftOut);
  loadCatalogue();
  return added.at(-1) ?? null;
}

/** @param {Saved[]} added @param {Map<string, string[]>} leftOut */
function tellOfDrop(added, leftOut) {
  const lines = [...leftOut].map(([reason, names]) => `Not added: ${names.join(", ")}\n${reason}`);
  const label = added[0]?.label ?? "";
  if (added.length === 1 && label !== "Add pictures") lines.unshift(label.replace("Add", "Added"));
  else if (added.length) lines.unshift(`Added ${counted(added.length, "file")}`);
  if (lines.length) toast(lines.join("\n"), leftOut.size > 0);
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
  addEventListener(kind, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
