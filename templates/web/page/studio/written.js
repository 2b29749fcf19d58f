// Values as a YAML file has them: texts, lists and mappings.

/** @param {Written} value @returns {value is Record<string, Written>} */
export function isMapping(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {Written} value @returns {Written[]} */
export function asList(value) {
  return value === undefined ? [] : [value].flat();
}

/**
 * Returns the value at a path, or undefined if there is none.
 * @param {Written} whole @param {string[]} path @returns {Written}
 */
export function valueAt(whole, path) {
  return path.reduce((value, key) => (isMapping(value) && Object.hasOwn(value, key) ? value[key] : undefined), whole);
}

/**
 * Returns a value on one line, as it would be typed.
 * @param {Written} value @returns {string}
 */
export function inline(value) {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isMapping(value)) return value ?? "";
  const pairs = Object.entries(value).map(([key, member]) => `${key}: ${inline(member)}`);
  return `{${pairs.join(", ")}}`;
}

/** @param {string[]} names @returns {Choices} */
export function asChoices(names) {
  return names.map((name) => [name, name]);
}

/**
 * Returns the path of each plain value in a value, however it is nested.
 * @param {Written} value @returns {string[][]}
 */
export function leavesOf(value) {
  if (!isMapping(value)) return [[]];
  return Object.entries(value).flatMap(([key, member]) => leavesOf(member).map((path) => [key, ...path]));
}
