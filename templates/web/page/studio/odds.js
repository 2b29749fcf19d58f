// The chance of a draw or a roll.
import { div, make, setText, whenChanged } from "../dom.js";
import { oneAtATime, post } from "../requests.js";
import { store } from "../store.js";
import { form } from "./form.js";
import { columnsOf, items, itemsSource } from "./item-sources.js";

/**
 * Returns a first question about a component.
 * @param {string} of
 */
function questionAbout(of) {
  const [column = "id", values = []] = [...columnsOf(of)][0] ?? [];
  const isDie = items.sources.find(({ key }) => key === of)?.is_die;
  const pieces = store.state.components.find(({ key }) => key === of)?.count ?? 1;
  const draw = isDie ? pieces : Math.min(5, Math.ceil(pieces / 3));
  return {
    of,
    draw: String(draw),
    how: "at_least",
    number: "1",
    where: { [column]: values[0] ?? "" },
    among: undefined,
  };
}

/**
 * Only what is certain or impossible is rounded to 100% or 0%.
 * @param {number} chance
 */
function percentage(chance) {
  if (chance > 0 && chance < 0.0001) return "under 0.01%";
  if (chance < 1 && chance > 0.9999) return "over 99.99%";
  return `${Number((100 * chance).toFixed(2))}%`;
}

/** @param {Written} draft */
async function answerTo({ of, draw, how, number, where = {}, among = {} }) {
  if (![draw, number].every((typed) => /^\d{1,6}$/.test(typed))) return ["", "Type whole numbers."];
  const limits = {
    at_least: how === "at_most" ? 0 : Number(number),
    at_most: how === "at_least" ? null : Number(number),
  };
  const asked = { lang: store.state.language, component: of, draw: Number(draw), where, among, ...limits };
  try {
    const { chance, fraction } = await post("/studio/odds", asked);
    return [percentage(chance), fraction.includes("/") ? `exactly ${fraction.replace("/", " in ")}` : ""];
  } catch (error) {
    return ["", /** @type {Error} */ (error).message];
  }
}

/** @param {FormField[]} fields @returns {Control} */
export function oddsForm(fields) {
  /** @type {Written} */
  const draft = {};
  const chance = make("b", { id: "chance" });
  const remark = make("small");
  const whenQuestionChanges = whenChanged();
  const ask = oneAtATime(async () => {
    const [figure = "", words = ""] = await answerTo(draft);
    setText(chance, figure);
    setText(remark, words);
  });
  const source = itemsSource(draft, ([key]) => {
    if (key === "of") Object.assign(draft, questionAbout(draft.of));
    refresh();
  });
  const question = form(source, fields);

  function refresh() {
    const keys = source.choices("components").map(([key]) => key);
    if (!keys[0]) return;
    if (!keys.includes(draft.of)) Object.assign(draft, questionAbout(keys[0]));
    question.refresh();
    whenQuestionChanges([draft, store.state.data_version, store.state.language], ask);
  }
  return { element: div("odds", question.element, div("chance", chance, remark)), refresh };
}
