// Rows and layers are selected by their numbers, which another program's save may shift. The selection follows them.
import { keepPlace, place, store } from "../store.js";

/** Says whether anything but a page's own edit came after that version. @param {number} version */
function hasChangedOutside(version) {
  return version > 0 && store.state.outside_version > version;
}

/** @param {Deck} before @param {Deck} now @param {string} componentKey */
export function keepRowSelected(before, now, componentKey) {
  if (!hasChangedOutside(before.version)) return;
  const piecesIn = (/** @type {Deck} */ deck) =>
    deck.components.find(({ key, is_board }) => key === componentKey && !is_board)?.pieces ?? [];
  const [selected] = piecesIn(before)[place.row] ?? [];
  const row = piecesIn(now).findIndex(([key]) => key === selected);
  if (row < 0) return;
  place.row = row;
  keepPlace();
}

/** Returns all that is written in a layer, wherever it stands. @param {Layer} layer @returns {string} */
function contentOf({ kind, values, children }) {
  return `${kind} ${JSON.stringify(values)} [${children.map(contentOf)}]`;
}

/** @param {Layer[]} before @param {Layer[]} now @param {number} version That `before` is of. */
export function keepLayerSelected(before, now, version) {
  const selected = before.find(({ id }) => id === place.layer);
  if (!selected || !hasChangedOutside(version)) return;
  const content = contentOf(selected);
  const alike = now.filter((layer) => contentOf(layer) === content);
  if (alike.some(({ id }) => id === selected.id)) return;
  if (alike[0]) place.layer = alike[0].id;
  // With as many layers as before, the selected one was only changed.
  else if (now.length !== before.length) place.layer = "";
  keepPlace();
}
