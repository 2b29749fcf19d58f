// The Checks tab: the claims with their verdicts, the odds of a draw, and the playtest.

import { div, make, setChildren, whenChanged } from "../dom.js";
import { button } from "../glyphs.js";
import { announce, store } from "../store.js";
import { ClaimEditor, offerStatements } from "./claim-editor.js";
import { componentKey } from "./design.js";
import { reshaping } from "./form.js";
import { followGame, game } from "./game-file.js";
import { panel } from "./game-view.js";
import { followSources, items } from "./item-sources.js";
import { oddsForm } from "./odds.js";
import { playtestForm } from "./playtest.js";
import { valueAt } from "./written.js";

const ABOUT_CLAIMS =
  "A claim is something that your rules say of the pieces, such as how many there are. " +
  "pnp checks it after every change, and the rules can quote its numbers.";

/**
 * Returns a claim's verdict as a class and as words.
 * @param {string} name
 */
function verdictOf(name) {
  const claim = store.state.claims.find((other) => other.name === name);
  if (!claim) return ["unjudged", "Checking…"];
  if (!claim.is_judged) return ["unjudged", "Not judged. Mend the errors first."];
  return claim.holds ? ["holds", "Holds"] : ["fails", `Fails: ${claim.faults.slice(0, 3).join("; ")}`];
}

function sidePanels() {
  if (!game.forms) return [];
  const odds = panel("Odds", oddsForm(game.forms.odds));
  return game.file?.has_play ? [odds, panel("Playtest", playtestForm())] : [odds];
}

/**
 * Returns the key of what a new claim is most likely about.
 * @param {Written} start
 */
function likeliestSubject(start) {
  const isAboutPlaces = ["steps", "connected", "links"].some((key) => key in start);
  if (isAboutPlaces) return items.sources.find((source) => source.is_board)?.key;
  const onCanvas = items.sources.find(({ key }) => key === componentKey());
  return (onCanvas ?? items.sources[0])?.key;
}

/** @implements {View} */
export class ChecksView {
  key = "checks";
  name = "Checks";
  /** The claim that is open as a form. @type {ClaimEditor | null} */
  #editor = null;
  /** By a claim's name, its line in the list. @type {Map<string, HTMLElement>} */
  #lines = new Map();
  #list = make("div", { id: "claim-list" });
  #whenClaimsChange = whenChanged();
  #side = reshaping("beside", () => [Boolean(game.forms), game.file?.has_play], sidePanels);
  #add = button("Add a claim", () => this.#offerClaims(), "primary", "plus");

  constructor() {
    const header = make("header", {}, make("h2", {}, "Claims"), this.#add);
    const about = make("p", { className: "faint" }, ABOUT_CLAIMS);
    const claims = make("section", { className: "panel" }, header, about, this.#list);
    this.element = div("view", div("forms-page checks", claims, this.#side.element));
  }

  /** @param {ClaimEditor | null} editor Null closes the one that is open. */
  #showEditor(editor) {
    this.#editor = editor;
    announce();
    this.#editor?.element.scrollIntoView({ block: "nearest" });
  }

  #offerClaims() {
    offerStatements(this.#add, (start) => {
      const editor = new ClaimEditor("", { of: likeliestSubject(start) }, () => this.#showEditor(null));
      editor.addStatement(start);
      this.#showEditor(editor);
    });
  }

  /** @param {string} name */
  #openClaim(name) {
    const written = valueAt(game.file?.written, ["claims", name]);
    this.#showEditor(new ClaimEditor(name, written, () => this.#showEditor(null)));
  }

  /** @param {string} name @param {string} sentence */
  #line(name, sentence) {
    const [tone, words] = verdictOf(name);
    const properties = { className: `claim ${tone}`, value: name, title: name, onclick: () => this.#openClaim(name) };
    return make("button", properties, sentence, make("small", {}, words));
  }

  render() {
    followGame();
    followSources();
    this.#add.disabled = !game.file?.written || !items.sources.length;
    const claims = game.file?.claims ?? [];
    this.#whenClaimsChange([claims, store.state.claims], () => {
      this.#lines = new Map(claims.map(([name, sentence]) => [name, this.#line(name, sentence)]));
    });
    const shown = new Map(this.#lines);
    if (this.#editor) shown.set(this.#editor.name, this.#editor.element);
    setChildren(this.#list, [...shown.values()]);
    this.#editor?.refresh();
    this.#side.refresh();
  }
}
