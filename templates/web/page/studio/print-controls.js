// The Print dialog's controls, one of each kind that templates/studio/printing.yaml names.

import { div, make, setOptions } from "../dom.js";
import { filterFields, valuesOf } from "../search.js";
import { store } from "../store.js";

/** @typedef {{parts: (Node | string)[], read: () => any}} PrintControl */

/**
 * Each takes an option, and its last value if it has one.
 * @type {Record<PrintOption["control"], (option: PrintOption, value: any) => PrintControl>}
 */
const CONTROLS = {
  one({ name, label, choices }, value) {
    const [first = ""] = choices[0] ?? [];
    const isOffered = choices.some(([choice]) => choice === value);
    const select = setOptions(make("select", { name, ariaLabel: label }), choices, isOffered ? value : first);
    return { parts: [select], read: () => select.value };
  },

  several({ name, choices }, value) {
    const ticked = value ?? choices.slice(0, 1).map(([choice]) => choice);
    const checks = choices.map(([choice]) =>
      make("input", { type: "checkbox", name, value: choice, checked: ticked.includes(choice) }),
    );
    const parts = choices.map(([, label], index) => make("label", {}, checks[index], label));
    return { parts, read: () => checks.filter((check) => check.checked).map((check) => check.value) };
  },

  switch({ name, label, about }, value) {
    const check = make("input", { type: "checkbox", name, ariaLabel: label, checked: Boolean(value) });
    return { parts: [make("label", {}, check, about)], read: () => check.checked };
  },

  numbers({ name, label, units = [], usual = "" }, value) {
    const inputs = units.map((unit, index) => {
      const ariaLabel = `${label}, ${unit}`;
      const last = String(value?.[index] ?? "");
      return make("input", { type: "number", step: "any", name, ariaLabel, placeholder: usual, value: last });
    });
    const parts = units.map((unit, index) => make("label", {}, inputs[index], unit));
    return { parts, read: () => inputs.map((input) => (input.value ? input.valueAsNumber : null)) };
  },

  text({ name, label, usual = "" }, value) {
    const input = make("input", { type: "text", name, ariaLabel: label, placeholder: usual, value: value ?? "" });
    return { parts: [input], read: () => input.value };
  },

  file({ name, label }, value) {
    const input = make("input", { type: "file", name, ariaLabel: label, accept: ".icc,.icm" });
    const chosen = new DataTransfer();
    if (value) chosen.items.add(value);
    input.files = chosen.files;
    return { parts: [input], read: () => input.files?.[0] };
  },

  condition({ name, label }, value) {
    const { components } = store.deck;
    const [lastField = "", lastValue = ""] = value ?? [];
    const field = make("select", { name, ariaLabel: label });
    const wanted = make("select", { name: `${name}-value`, ariaLabel: "is" });
    const offerValues = () => {
      const values = valuesOf(components, field.value);
      setOptions(wanted, values, values.includes(lastValue) ? lastValue : (values[0] ?? ""));
      wanted.disabled = !field.value;
    };
    setOptions(field, [["", "(all cards)"], ...filterFields(components)], lastField);
    field.onchange = offerValues;
    offerValues();
    return { parts: [field, "is", wanted], read: () => [field.value, wanted.value] };
  },
};

/**
 * Returns an option's row in the form, and what reads its value.
 * @param {PrintOption} option @param {unknown} value
 */
export function optionRow(option, value) {
  const { parts, read } = CONTROLS[option.control](option, value);
  const element = div("option", make("span", {}, option.label), make("div", {}, ...parts));
  Object.assign(element, { role: "group", ariaLabel: option.label });
  return { name: option.name, element, read };
}
