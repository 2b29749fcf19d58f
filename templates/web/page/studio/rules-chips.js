// What the rules' toolbar writes is shown as a chip with plain words. The Files tab shows it as it is written.
import { make } from "../dom.js";
import { store } from "../store.js";

/** @typedef {import("@codemirror/view").EditorView} EditorView */

const EXPRESSION = /\{\{ ?([^{}]+?) ?\}\}/g;

/** @param {string} key */
function componentName(key) {
  return store.state.components.find((listed) => listed.key === key)?.name ?? key;
}

/**
 * Each pattern's groups are given to the function that words it.
 * @type {[RegExp, (...groups: string[]) => string][]}
 */
const LABELS = [
  [/^game\.(title|players|minutes|version|credits)$/, (fact) => `The game's ${fact}`],
  [/^contents\(\)$/, () => "What is in the box"],
  [/^toc\(\)$/, () => "Table of contents"],
  [/^(page|column)_break\(\)$/, (kind) => `New ${kind}`],
  [/^count_of\("([^"]+)"\)$/, (key) => `Number of ${componentName(key)}`],
  [/^claims((?:\.\w+|\["[^"]*"\])+)$/, (path) => `Claim: ${path.match(/[^._"[\]]+/g)?.join(" ")}`],
  [/^(?:board|picture)\("([^"]+)"\)$/, (key) => `Picture of ${componentName(key)}`],
  [/^picture\("[^"]+", "([^"]+)"\)$/, (id) => `Picture of ${id}`],
  [/^picture\("[^"]+", (?:"([^"]+)", )?side="back"\)$/, (id = "the board") => `Back of ${id}`],
  [/^diagram\("([^"]+)", "[^"]+"\)$/, (layout) => `Figure: ${layout}`],
];

/**
 * Returns "" for an expression that has no plain words.
 * @param {string} expression
 */
function labelOf(expression) {
  for (const [pattern, word] of LABELS) {
    const match = pattern.exec(expression);
    if (match) return word(...match.slice(1));
  }
  return "";
}

/**
 * Returns the editor's extension.
 * @param {typeof import("../../libraries/editor.js")} library
 */
export function rulesChips({ Decoration, EditorView, MatchDecorator, ViewPlugin, WidgetType }) {
  class Chip extends WidgetType {
    /** @param {string} label */
    constructor(label) {
      super();
      this.label = label;
    }

    /** @override @param {Chip} other */
    eq(other) {
      return other.label === this.label;
    }

    /** @override */
    ignoreEvent() {
      return false;
    }

    toDOM() {
      return make("span", { className: "rules-chip" }, this.label);
    }
  }
  const matcher = new MatchDecorator({
    regexp: EXPRESSION,
    decoration: ([, expression = ""]) => {
      const label = labelOf(expression);
      return label ? Decoration.replace({ widget: new Chip(label) }) : null;
    },
  });
  const follow = (/** @type {EditorView} */ view) => ({
    chips: matcher.createDeco(view),
    /** @param {import("@codemirror/view").ViewUpdate} update */
    update(update) {
      this.chips = matcher.updateDeco(update, this.chips);
    },
  });
  return ViewPlugin.define(follow, {
    decorations: ({ chips }) => chips,
    provide: (plugin) => EditorView.atomicRanges.of((view) => view.plugin(plugin)?.chips ?? Decoration.none),
  });
}
