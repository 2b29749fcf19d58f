// What the list of layers calls each of them.
import { design, everyLayer, isTemplate } from "./design.js";
import { KIND_NAMES } from "./layer-edits.js";

/**
 * Returns what a layer with content shows, in a few words.
 * @param {Layer} layer
 */
function contentInWords({ kind, values, drawn }) {
  const column = values[kind]?.members?.by?.text;
  if (column) return `${KIND_NAMES[kind]} by ${column}`;
  const written = values[kind]?.text ?? "";
  // An expression says less than what it comes to.
  const isOneField = /^\{\{\s*[\p{L}\d_]+\s*\}\}$/u.test(written);
  const result = drawn[kind];
  if (isTemplate(written) && !isOneField && result) {
    return kind === "image" ? result.slice(result.lastIndexOf("/") + 1) : result;
  }
  const withoutBraces = written.replace(/\{\{\s*([^|}]*?)\s*(\|[^}]*)?\}\}/g, "$1");
  return withoutBraces.trim();
}

/**
 * Returns what the list calls a layer: what it shows, or else its kind.
 * @param {Layer} layer
 */
export function nameOf(layer) {
  const { kind, children, flow } = layer;
  if (kind === "group" && flow && !children.length) return "Space";
  if (kind === "cells" && design.tree.map) return "Places";
  const hasContent = ["text", "markdown", "image", "icon", "use", "piece"].includes(kind);
  const content = hasContent ? contentInWords(layer) : "";
  if (content) return content;
  return KIND_NAMES[kind] ?? "Unknown";
}

/**
 * Names the first thing in a stack or group, which tells it from the others.
 * @param {Layer} layer
 */
export function hintOf({ kind, children }) {
  const inside = ["row", "column", "trail", "group"].includes(kind) ? everyLayer(children) : [];
  const contents = inside.filter((listed) => ["text", "markdown", "image", "icon"].includes(listed.kind));
  const first = contents.find((listed) => listed.places.length) ?? contents[0];
  return first ? nameOf(first) : "";
}
