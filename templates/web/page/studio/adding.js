// The menu that adds a layer.
import { store, typed } from "../store.js";
import { component, componentKey, componentSummary, design } from "./design.js";
import { boundsOf, enclosing, rounded } from "./geometry.js";
import { addLayer, addLayerForColumn, KIND_NAMES } from "./layer-edits.js";
import { menu } from "./overlays.js";

/** @typedef {Parameters<typeof menu>[1]} Entries */

// In mm: the room that is left round a new piece on the table.
const GAP = 10;
const MOST_ITEMS_OFFERED = 300;

/** @param {Element} anchor */
export function offerLayers(anchor) {
  /** @type {Entries} */
  const kinds = (design.catalogue?.new_layers ?? []).map((kind) => [
    KIND_NAMES[kind] ?? kind,
    () => addLayer(kind),
    kind,
  ]);
  const isLayout = componentSummary()?.is_layout;
  const entries = [...kinds, ...(isLayout ? pieceEntries(anchor) : columnEntries())];
  const onTable = [...pieceEntries(anchor), "Markings", ...kinds];
  menu(anchor, componentKey() === "@table" ? onTable : entries).classList.add("new-layers");
}

/** @returns {Entries} */
function columnEntries() {
  const shown = (component()?.fields ?? []).filter((field) => field !== "id" && field !== "count");
  /** @type {Entries} */
  const entries = shown.map((field) => [field, () => addLayerForColumn(field), "cells"]);
  return entries.length ? ["From a column", ...entries] : [];
}

/** @param {Element} anchor @returns {Entries} */
function pieceEntries(anchor) {
  const pictured = store.deck.components.filter(({ is_in_play }) => is_in_play);
  /** @type {Entries} */
  const entries = pictured.map((listed) => [listed.name, () => offerPieces(anchor, listed), "piece"]);
  return ["Pieces of the game", ...entries];
}

/** Offers a component's sides and items, unless there is no choice. @param {Element} anchor @param {Component} listed */
function offerPieces(anchor, listed) {
  const { pieces, fields, rows } = listed;
  const hasBack = pieces.some(([, , , isBacked]) => isBacked);
  if (pieces.length === 1 && !hasBack) return addPiece(listed, {});
  /** @type {Entries} */
  const entries = [listed.name, ["All, face up", () => addPiece(listed, {})]];
  if (hasBack) entries.push(["All, face down", () => addPiece(listed, { side: "back" })]);
  const titleColumn = fields.findIndex((field) => field === "title" || field === "name");
  const items = pieces.length > 1 ? [...pieces.slice(0, MOST_ITEMS_OFFERED).entries()] : [];
  for (const side of hasBack ? ["face", "back"] : ["face"]) {
    if (items.length) entries.push(side === "face" ? "One, face up" : "One, face down");
    for (const [row, [, item]] of items) {
      const title = typed(rows[row]?.[titleColumn]);
      entries.push([title || item, () => addPiece(listed, side === "face" ? { item } : { item, side })]);
    }
  }
  // The menu that this was chosen from has yet to close.
  return setTimeout(() => menu(anchor, entries));
}

/** On the table a piece has its true size, and elsewhere it is made to fit. @param {Component} listed @param {object} settings */
function addPiece({ key, size: [width, height] }, settings) {
  const [roomX, roomY] = design.tree.picture?.size ?? [0, 0];
  const scale = componentKey() === "@table" ? 1 : Math.min(1, roomX / width / 2, roomY / height / 2);
  return addLayer("piece", key, { ...settings, box: freeBox(width * scale, height * scale).map(rounded) });
}

/** Returns the first box of that size that covers no piece, or else one in the middle.
 * @param {number} width @param {number} height @returns {Box} */
function freeBox(width, height) {
  const [roomX, roomY] = design.tree.picture?.size ?? [0, 0];
  const pieces = design.tree.layers.filter(({ kind, places }) => kind === "piece" && places.length);
  const taken = pieces.map((layer) => boundsOf(layer));
  /** @param {Box} box @param {Box} other */
  const isClear = (box, other) => {
    const [, , across, down] = enclosing([box, other]);
    return across >= box[2] + other[2] + GAP || down >= box[3] + other[3] + GAP;
  };
  for (let y = GAP; y + height <= roomY; y += GAP) {
    for (let x = GAP; x + width <= roomX; x += GAP) {
      /** @type {Box} */
      const box = [x, y, width, height];
      if (taken.every((other) => isClear(box, other))) return box;
    }
  }
  return [(roomX - width) / 2, (roomY - height) / 2, width, height];
}
