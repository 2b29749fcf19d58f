// The piece that is being designed: its picture and layers, and which of them is selected.
import { clamped, whenChanged } from "../dom.js";
import { picturesSettled, tracked } from "../pictures.js";
import { get, oneAtATime } from "../requests.js";
import { announce, edition, go, onNews, store, viewState } from "../store.js";
import { afterEachEdit } from "./edits.js";
import { keepLayerSelected, keepRowSelected } from "./keeping-selection.js";

export const design = {
  /** @type {Layers} */
  tree: { version: 0, picture: null, layout: "", holder: null, layers: [] },
  /** Whose layers those are. */
  side: { component: "", row: 0, side: "face" },
  /** @type {Catalogue | null} */
  catalogue: null,
};

/** Returns the chosen component as the state lists it, which is known before its rows are. */
export function componentSummary() {
  const { components, layouts = [] } = store.state;
  return [...components, ...layouts].find(({ key }) => key === viewState.component) ?? components[0];
}

export function componentKey() {
  return componentSummary()?.key ?? "";
}

export function currentComponent() {
  return store.deck.components.find(({ key }) => key === componentKey());
}

/**
 * Says whether any of a component's pieces has a back.
 * @param {Component | undefined} listed
 */
export function hasBacks(listed) {
  return listed?.pieces.some(([, , , hasBack]) => hasBack) ?? false;
}

/** Returns the number of the row that is on the canvas. */
export function currentRow() {
  const count = currentComponent()?.rows.length ?? 1;
  return clamped(viewState.row, 0, count - 1);
}

/**
 * Returns the size of the piece on the canvas, in mm.
 * @returns {Point}
 */
export function pieceSize() {
  return design.tree.picture?.size ?? [0, 0];
}

/** Returns how far the safe zone lies inside the cut, in mm. */
export function safeMargin() {
  return componentSummary()?.safe ?? 0;
}

export function sideShown() {
  return { component: componentKey(), row: currentRow(), side: viewState.designSide };
}

/**
 * Returns the layers and all that they hold, bottom first.
 * @param {Layer[]} [layers] @returns {Layer[]}
 */
export function everyLayer(layers = design.tree.layers) {
  return layers.flatMap((layer) => [layer, ...everyLayer(layer.children)]);
}

/** @param {string} id */
export function layerWith(id) {
  return everyLayer().find((layer) => layer.id === id);
}

export function selectedLayer() {
  return layerWith(viewState.layer);
}

/**
 * Returns the layer that holds this one. An id is its holder's id, a slash and a number.
 * @param {Layer} layer
 */
export function parentOf(layer) {
  return layerWith(layer.id.slice(0, Math.max(0, layer.id.lastIndexOf("/"))));
}

/**
 * Says whether a layer is drawn for each of a board's cells.
 * @param {Layer} layer @returns {boolean}
 */
export function isInCells(layer) {
  const parent = parentOf(layer);
  return parent !== undefined && (parent.kind === "cells" || isInCells(parent));
}

/**
 * Says whether a layer draws a board's places or links, or is part of one that does.
 * @param {Layer | undefined} layer @returns {boolean}
 */
export function isOfPlacesOrLinks(layer) {
  return layer !== undefined && (["cells", "links"].includes(layer.kind) || isOfPlacesOrLinks(parentOf(layer)));
}

/** @param {Layer} layer */
export function siblingsOf(layer) {
  return (parentOf(layer)?.children ?? design.tree.layers).filter((sibling) => sibling.path);
}

/** @param {string} id */
export function selectLayerWithId(id) {
  if (id !== viewState.layer) go({ layer: id });
}

/** @param {string | undefined} text */
export function isTemplate(text) {
  return /\{[{%]/.test(text ?? "");
}

const loadLayers = oneAtATime(async () => {
  const side = { ...sideShown(), row: viewState.row };
  if (!side.component) return;
  /** @type {Layers} */
  const tree = await tracked(get("/studio/layers", { lang: store.state.language, ...side }));
  keepLayerSelected(side.component, tree, everyLayer(tree.layers));
  design.tree = tree;
  design.side = side;
  announce();
});

export const loadCatalogue = oneAtATime(async () => {
  await picturesSettled();
  design.catalogue = await get("/studio/catalogue", { lang: store.state.language });
  announce();
});

const whenPieceChanges = whenChanged();
const whenGameChanges = whenChanged();

export function followDesign() {
  whenPieceChanges([edition(), componentKey(), viewState.row, viewState.designSide, store.isLost], loadLayers);
}

export function followCatalogue() {
  const { run, data_version, checked_version, language } = store.state;
  whenGameChanges([run, data_version, checked_version, language, store.isLost], loadCatalogue);
}

/** The design view is also the one that is shown before any is chosen. */
export function isDesigning() {
  return viewState.view === "design" || viewState.view === "";
}

let lastDeck = store.deck;
onNews(() => {
  if (store.deck !== lastDeck) keepRowSelected(lastDeck, store.deck, componentKey());
  lastDeck = store.deck;
});

afterEachEdit.push(async () => {
  if (isDesigning()) await loadLayers();
});
