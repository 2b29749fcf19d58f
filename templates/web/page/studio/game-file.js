// game.yaml as the forms see it, and the forms' own descriptions.

import { whenChanged } from "../dom.js";
import { picturesSettled } from "../pictures.js";
import { get, oneAtATime } from "../requests.js";
import { announce, store } from "../store.js";
import { design, loadCatalogue } from "./design.js";
import { edit } from "./edits.js";
import { asChoices, isMapping, valueAt } from "./written.js";

export const game = {
  /** @type {Forms | null} */
  forms: null,
  /** @type {GameFile | null} */
  file: null,
};

export const loadGame = oneAtATime(async () => {
  await picturesSettled();
  game.forms ??= await get("/studio/forms");
  game.file = await get("/studio/game", { lang: store.state.language });
  announce();
});

const whenGameChanges = whenChanged();

/** Keeps `game` up to date. Whatever shows a form calls it. */
export function followGame() {
  const { run, data_version, checked_version, language } = store.state;
  whenGameChanges([run, data_version, checked_version, language, store.isLost], loadGame);
}

/**
 * Edits game.yaml as the forms show it, and loads it again.
 * @param {() => import("./edits.js").EditRequest | null} ask @param {import("./edits.js").EditOptions} [options]
 */
export function editGame(ask, options = {}) {
  const request = () => {
    const asked = ask();
    if (!asked) return null;
    return { file: "game.yaml", version: game.file?.version, ...asked };
  };
  return edit(request, { ...options, after: () => Promise.all([loadGame(), loadCatalogue()]) });
}

/** @param {Written} value */
function isTranslation(value) {
  const keys = isMapping(value) ? Object.keys(value) : [];
  return keys.length > 0 && keys.every((key) => store.state.languages.includes(key));
}

/**
 * Returns the path with the shown language after each step that leads to a translation.
 * @param {string[]} path
 */
function inLanguage(path) {
  /** @type {string[]} */
  const steps = [];
  for (const step of path) {
    steps.push(step);
    if (isTranslation(valueAt(game.file?.written, steps))) steps.push(store.state.language);
  }
  return steps;
}

/** @param {string} list @returns {Choices} */
function gameChoices(list) {
  const names = design.catalogue?.[/** @type {"layouts" | "fonts" | "styles"} */ (list)] ?? [];
  return asChoices(names.filter((name) => !name.includes("/")));
}

/**
 * Gives a form the part of game.yaml at a path. Each change is saved at once.
 * @param {string[]} base @returns {FormSource}
 */
export function gameSource(base) {
  /** @param {string[]} path */
  const read = (path) => valueAt(game.file?.written, inLanguage([...base, ...path]));

  /** @param {string[]} path @param {Written} text */
  function request(path, text) {
    const old = read(path);
    const whole = inLanguage([...base, ...path]);
    if (text === undefined) return old === undefined ? null : { action: "remove", path: whole };
    if (typeof text === "object") return { action: "set", path: whole, text: JSON.stringify(text) };
    // A list or a mapping is shown as it is typed, and so is read back as one.
    return { action: "set", path: whole, text, is_text: typeof old !== "object" };
  }
  return {
    read,
    write: (path, text, gesture) => editGame(() => request(path, text), { gesture }),
    choices: gameChoices,
  };
}

/**
 * Gives a form an object that is not saved yet.
 * @param {Written} draft @param {(path: string[]) => unknown} changed @returns {Pick<FormSource, "read" | "write">}
 */
export function draftSource(draft, changed) {
  /** @param {string[]} path @param {Written} value */
  function write(path, value) {
    let holder = draft;
    for (const step of path.slice(0, -1)) {
      if (!isMapping(valueAt(holder, [step]))) holder[step] = {};
      holder = holder[step];
    }
    const key = String(path.at(-1));
    if (value === undefined) delete holder[key];
    else holder[key] = value;
    changed(path);
  }
  return { read: (path) => valueAt(draft, path), write };
}
