// The menu that adds a layer.
import { cellText, store } from "../store.js";
import { componentKey, componentSummary, currentComponent, design, hasBacks, pieceSize } from "./design.js";
import { ACROSS, boundsOf, DOWN, enclosing, lengthOf, rounded } from "./geometry.js";
import { addLayer, addLayerForColumn, KIND_NAMES } from "./layer-edits.js";
import { menu } from "./overlays.js";

/** @typedef {import("./overlays.js").MenuEntry[]} Entries */

// In mm: the room that is left round a new piece on the table.
const GAP = 10;
const MOST_ITEMS_OFFERED = 300;

/** @param {Element} anchor */
export function offerLayers(anchor) {
  menu(anchor, layerEntries(anchor)).classList.add("new-layers");
}

/** @param {Element} anchor @returns {Entries} */
function layerEntries(anchor) {
  /** @type {Entries} */
  const kinds = (design.catalogue?.new_layers ?? []).map((kind) => [
    KIND_NAMES[kind] ?? kind,
    () => addLayer(kind),
    kind,
  ]);
  if (componentKey() === "@table") return [...pieceEntries(anchor), "Markings", ...kinds];
  if (componentSummary()?.is_layout) return [...kinds, ...pieceEntries(anchor)];
  return [...kinds, ...columnEntries()];
}

/** @returns {Entries} */
function columnEntries() {
  const shown = (currentComponent()?.fields ?? []).filter((field) => field !== "id" && field !== "count");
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

/**
 * Returns an entry for each of a component's items, if it has several.
 * @param {Component} listed @param {string} heading @param {{side?: Side}} settings @returns {Entries}
 */
function itemEntries(listed, heading, settings) {
  const { pieces, fields, rows } = listed;
  if (pieces.length < 2) return [];
  const titleColumn = fields.findIndex((field) => field === "title" || field === "name");
  /** @type {Entries} */
  const entries = pieces.slice(0, MOST_ITEMS_OFFERED).map(([, item], row) => {
    const title = cellText(rows[row]?.[titleColumn]);
    return [title || item, () => addPiece(listed, { item, ...settings })];
  });
  return [heading, ...entries];
}

/**
 * Offers a component's sides and items, unless there is no choice.
 * @param {Element} anchor @param {Component} listed
 */
function offerPieces(anchor, listed) {
  const hasBack = hasBacks(listed);
  if (listed.pieces.length === 1 && !hasBack) return addPiece(listed, {});
  /** @type {Entries} */
  const entries = [listed.name, ["All, face up", () => addPiece(listed, {})]];
  if (hasBack) entries.push(["All, face down", () => addPiece(listed, { side: "back" })]);
  entries.push(...itemEntries(listed, "One, face up", {}));
  if (hasBack) entries.push(...itemEntries(listed, "One, face down", { side: "back" }));
  // The menu that this was chosen from has yet to close.
  return setTimeout(() => menu(anchor, entries));
}

/**
 * On the table a piece has its true size, and elsewhere it is made to fit.
 * @param {Component} listed @param {object} settings
 */
function addPiece({ key, size: [width, height] }, settings) {
  const [roomWidth, roomHeight] = pieceSize();
  const scale = componentKey() === "@table" ? 1 : Math.min(1, roomWidth / width / 2, roomHeight / height / 2);
  return addLayer("piece", key, { ...settings, box: freeBox(width * scale, height * scale).map(rounded) });
}

/**
 * Says whether two boxes leave a gap between them, across or down.
 * @param {Box} box @param {Box} other
 */
function isClear(box, other) {
  const both = enclosing([box, other]);
  return [ACROSS, DOWN].some((axis) => lengthOf(both, axis) >= lengthOf(box, axis) + lengthOf(other, axis) + GAP);
}

/**
 * Returns the first box of that size that covers no piece, or else one in the middle.
 * @param {number} width @param {number} height @returns {Box}
 */
function freeBox(width, height) {
  const [roomWidth, roomHeight] = pieceSize();
  const pieces = design.tree.layers.filter(({ kind, places }) => kind === "piece" && places.length);
  const taken = pieces.map((layer) => boundsOf(layer));
  for (let y = GAP; y + height <= roomHeight; y += GAP) {
    for (let x = GAP; x + width <= roomWidth; x += GAP) {
      /** @type {Box} */
      const box = [x, y, width, height];
      if (taken.every((other) => isClear(box, other))) return box;
    }
  }
  return [(roomWidth - width) / 2, (roomHeight - height) / 2, width, height];
}
