// The menu that adds a layer.
import { component, design } from "./design.js";
import { addLayer, addLayerForColumn, KIND_NAMES } from "./layer-edits.js";
import { menu } from "./overlays.js";

/** @param {Element} anchor */
export function offerLayers(anchor) {
  const kinds = design.catalogue?.new_layers ?? [];
  const fields = (component()?.fields ?? []).filter((field) => field !== "id" && field !== "count");
  /** @type {Parameters<typeof menu>[1]} */
  const entries = [];
  for (const kind of kinds) entries.push([KIND_NAMES[kind] ?? kind, () => addLayer(kind), kind]);
  if (fields.length) entries.push("From a column");
  for (const field of fields) entries.push([field, () => addLayerForColumn(field), "cells"]);
  menu(anchor, entries);
}
