// The components and tables that a claim can speak of, with their columns and values.

import { whenChanged } from "../dom.js";
import { get, oneAtATime } from "../requests.js";
import { announce, store } from "../store.js";
import { asChoices, asList } from "./written.js";
import "./claim-controls.js";
import { draftSource } from "./game-file.js";

export const items = {
  /** @type {ItemSource[]} */
  sources: [],
};

const loadSources = oneAtATime(async () => {
  items.sources = await get("/studio/sources", { lang: store.state.language });
  announce();
});
const whenDataChanges = whenChanged();

export function followSources() {
  const { run, data_version, language } = store.state;
  whenDataChanges([run, data_version, language, store.isLost], loadSources);
}

/**
 * Returns the columns of some sources with their values. Those that sort items into kinds come first.
 * @param {Written} keys
 */
export function columnsOf(keys) {
  /** @type {Map<string, string[]>} */
  const columns = new Map();
  const named = items.sources.filter(({ key }) => asList(keys).includes(key));
  for (const [column, values] of named.flatMap((source) => source.columns)) {
    columns.set(column, [...new Set([...(columns.get(column) ?? []), ...values])]);
  }
  const rows = columns.get("id")?.length ?? 0;
  const rank = (/** @type {[string, string[]]} */ [column, values]) => {
    if (column === "id" || column === "count") return 3;
    if (values.length < 2 || values.length >= rows) return 2;
    return values.every(isNumber) ? 1 : 0;
  };
  return new Map([...columns].sort((a, b) => rank(a) - rank(b)));
}

/** @param {string} value */
export function isNumber(value) {
  return /^-?\d+(\.\d+)?$/.test(value);
}

/**
 * Gives a form a draft whose `of` names the items that it is about.
 * @param {Written} draft @param {(path: string[]) => unknown} changed @returns {FormSource}
 */
export function itemsSource(draft, changed) {
  /** @param {ItemSource[]} sources @returns {Choices} */
  const named = (sources) => sources.map(({ key, name }) => [key, name]);
  /** @type {Record<string, () => Choices>} */
  const lists = {
    sources: () => named(items.sources),
    components: () => named(items.sources.filter((source) => source.is_component && !source.is_board)),
    boards: () => named(items.sources.filter((source) => source.is_board)),
    columns: () => asChoices([...columnsOf(draft.of).keys()]),
    supplied_columns: () => asChoices([...columnsOf(draft.supplied?.from).keys()]),
  };
  const valuesOf = (/** @type {string} */ column) => {
    const values = columnsOf(draft.of).get(column) ?? [];
    return values.every(isNumber) ? values.toSorted((a, b) => Number(a) - Number(b)) : values;
  };
  return { ...draftSource(draft, changed), choices: (list) => lists[list]?.() ?? [], valuesOf };
}
