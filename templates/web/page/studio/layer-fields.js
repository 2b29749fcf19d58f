// Which of the table's fields a layer shows or reads.
import { currentComponent, everyLayer, isTemplate, parentOf } from "./design.js";

/**
 * Returns the fields that a layer shows, also through the `with` of the layers that hold it.
 * @param {Layer} layer
 */
export function fieldsShownBy(layer) {
  let source = layer.values[layer.kind]?.text ?? "";
  const names = (/** @type {string} */ text) => text.match(/[\p{L}_][\p{L}\d_]*/gu) ?? [""];
  if (!isTemplate(source)) return [];
  for (let holder = parentOf(layer); holder; holder = parentOf(holder)) {
    const given = holder.values.with?.members ?? {};
    const givenTexts = names(source).map((name) => given[name]?.text ?? "");
    source += ` ${givenTexts.join(" ")}`;
  }
  const isRead = (/** @type {string} */ field) =>
    names(source).includes(field) || (field.includes(" ") && source.includes(field));
  return (currentComponent()?.fields ?? []).filter(isRead);
}

/**
 * Returns the fields that layers read in any way, as a colour or a condition too.
 * @param {Layer[]} layers
 */
export function fieldsReadBy(layers) {
  const reads = everyLayer(layers).flatMap(({ values }) =>
    Object.entries(values).flatMap(([key, { data }]) => expressionsIn(data, ["if", "for"].includes(key))),
  );
  const quoted = /"(?:[^"\\]|\\.)*"|'[^']*'/g;
  const names = new Set(reads.flatMap((text) => text.replace(quoted, "").match(/(?<![.\p{L}\d_])[\p{L}\d_]+/gu) ?? []));
  const isRead = (/** @type {string} */ field) =>
    names.has(field.replaceAll(" ", "_")) || reads.some((text) => text.includes(`fields[${JSON.stringify(field)}]`));
  return (currentComponent()?.fields ?? []).filter(isRead);
}

/**
 * Returns the expressions in a value, however it is nested.
 * @param {any} data
 * @param {boolean} isBare Whether it is an expression without braces.
 * @returns {string[]}
 */
function expressionsIn(data, isBare) {
  if (typeof data === "string") return isBare ? [data] : (data.match(/\{[{%].*?[%}]\}/gs) ?? []);
  return Object.entries(data ?? {}).flatMap(([key, part]) =>
    key === "by" ? [`fields[${JSON.stringify(part)}]`] : expressionsIn(part, isBare),
  );
}
