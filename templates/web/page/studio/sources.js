// A value of a layer as data, and its parts. A control edits a source without knowing where in the layer it lies.
import { layerWith } from "./design.js";
import { editLayer } from "./layer-edits.js";

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {() => any} data Text, a list or a mapping. It is "" if nothing is set.
 * @property {() => string} drawn What it comes to on the piece that is shown.
 * @property {(change: (old: any) => any, gesture?: string) => unknown} update The change is made when its turn comes.
 * @property {(file: File, steps?: Step[]) => unknown} upload Adds a picture to the game, and sets the value to it.
 */

/** @param {Layer} layer @param {string} name @returns {Source} */
export function keySource({ id, kind }, name) {
  const dataIn = (/** @type {Layer | undefined} */ layer) => layer?.values[name]?.data ?? "";
  const pathIn = (/** @type {Layer & {path: Step[]}} */ layer) => [
    ...layer.path,
    ...(layer.values[name]?.path ?? [name]),
  ];

  /** @param {Layer & {path: Step[]}} layer @param {any} data */
  function request(layer, data) {
    const path = pathIn(layer);
    // An empty value removes its key, unless the layer needs that, or it is one language's part.
    const isKept = data !== "" || name === kind || path.length > layer.path.length + 1;
    if (!isKept) return name in layer.values ? { action: "remove", path } : null;
    if (typeof data === "string") return { action: "set", path, text: data, is_text: true };
    return { action: "set", path, text: JSON.stringify(data) };
  }

  return {
    name,
    data: () => dataIn(layerWith(id)),
    drawn: () => layerWith(id)?.drawn[name] ?? "",
    update: (change, gesture) => editLayer(id, (layer) => request(layer, change(dataIn(layer))), { gesture }),
    upload: (file, steps = []) =>
      editLayer(id, (layer) => ({ action: "add_picture", name: file.name, path: [...pathIn(layer), ...steps] }), {
        file,
      }),
  };
}

/**
 * Returns a source that shows another in a different form.
 * @param {Source} whole
 * @param {string} name
 * @param {(whole: any) => any} take
 * @param {(whole: any, part: any) => any} put
 * @returns {Source}
 */
export function derived(whole, name, take, put) {
  return {
    name,
    data: () => take(whole.data()),
    drawn: () => "",
    update: (change, gesture) => whole.update((old) => put(old, change(take(old))), gesture),
    upload: whole.upload,
  };
}

/**
 * Returns a member of a list or a mapping. `blank` stands in while the whole is not one.
 * @param {Source} whole @param {Step} step @param {string} label @param {any} [blank] @returns {Source}
 */
export function memberOf(whole, step, label, blank = {}) {
  const filled = (/** @type {any} */ data) => (typeof data === "object" ? data : blank);
  const take = (/** @type {any} */ data) => (Object.hasOwn(filled(data), step) ? filled(data)[step] : "");
  const put = (/** @type {any} */ data, /** @type {any} */ part) =>
    Array.isArray(filled(data)) ? filled(data).with(step, part) : { ...filled(data), [step]: part };
  const member = derived(whole, `${whole.name} ${label}`.trim(), take, put);
  return { ...member, upload: (file, steps = []) => whole.upload(file, [step, ...steps]) };
}

/**
 * Returns a source that takes a fixed value in place of an empty one.
 * @param {Source} source @param {any} fallback
 */
export function neverEmpty(source, fallback) {
  const put = (/** @type {any} */ _, /** @type {any} */ part) => (part === "" ? fallback : part);
  return derived(source, source.name, (data) => data, put);
}

/**
 * Lets a control for text edit a source.
 * @param {Source} source @returns {Binding}
 */
export function asText(source) {
  return {
    name: source.name,
    read: () => (typeof source.data() === "string" ? source.data() : JSON.stringify(source.data())),
    drawn: source.drawn,
    write: (text, gesture) => source.update((old) => (typeof old === "string" ? text : structured(text)), gesture),
  };
}

/** @param {string} text */
function structured(text) {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}
