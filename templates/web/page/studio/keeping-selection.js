// Rows and layers are selected by their numbers, which another program's save may shift. The selection follows them.
import { saveViewState, store, viewState } from "../store.js";

/** @param {Deck} before @param {Deck} now @param {string} componentKey */
export function keepRowSelected(before, now, componentKey) {
  const hasChangedOutside = before.version > 0 && store.state.outside_version > before.version;
  if (!hasChangedOutside) return;
  const selected = rowKeys(before, componentKey)[viewState.row];
  const row = selected === undefined ? -1 : rowKeys(now, componentKey).indexOf(selected);
  if (row < 0) return;
  viewState.row = row;
  saveViewState();
}

/**
 * Returns a key for each row that outlives an edit. A grid's cell is known by where it lies.
 * @param {Deck} deck @param {string} componentKey
 */
function rowKeys(deck, componentKey) {
  const component = deck.components.find(({ key }) => key === componentKey);
  if (!component?.is_board) return component?.pieces.map(([key]) => key) ?? [];
  const { fields, rows } = component;
  const naming = fields.includes("row") && fields.includes("column") ? ["row", "column"] : ["id"];
  return rows.map((cells) => String(naming.map((field) => cells[fields.indexOf(field)])));
}

/**
 * Returns all that is written in a layer, wherever it stands.
 * @param {Layer} layer @returns {string}
 */
function contentOf({ kind, values, children }) {
  return `${kind} ${JSON.stringify(values)} [${children.map(contentOf)}]`;
}

/**
 * The layers that were last listed. An editor empties a file before it writes it, and that moment doesn't count.
 * @type {{component: string, layout: string, version: number, layers: Layer[]} | null}
 */
let lastListed = null;

/**
 * @param {string} component
 * @param {Layers} tree
 * @param {Layer[]} layers All of the tree's, however deep.
 */
export function keepLayerSelected(component, { layout, version, outside_version = 0 }, layers) {
  if (!layers.length) return;
  const before = lastListed;
  lastListed = { component, layout, version, layers };
  const isSameLayout = before?.component === component && before.layout === layout;
  if (isSameLayout && outside_version > before.version) followLayer(before.layers, layers);
}

/** @param {Layer[]} before @param {Layer[]} now */
function followLayer(before, now) {
  const selected = before.find(({ id }) => id === viewState.layer);
  if (!selected) return;
  const content = contentOf(selected);
  const alike = now.filter((layer) => contentOf(layer) === content);
  if (alike.some(({ id }) => id === selected.id)) return;
  if (alike[0]) viewState.layer = alike[0].id;
  // With as many layers as before, the selected one was only changed.
  else if (now.length !== before.length) viewState.layer = "";
  saveViewState();
}
