// The Checks tab: the claims with their verdicts, the odds of a draw, and the playtest.
import { box, fill, make, say, whenChanged } from "../dom.js";
import { button } from "../glyphs.js";
import { post } from "../requests.js";
import { go, store } from "../store.js";
import { ClaimEditor, offerStatements } from "./claim-editor.js";
import { componentKey } from "./design.js";
import { flushed } from "./edits.js";
import { joined, reshaping } from "./form.js";
import { followGame, game, valueAt } from "./game-file.js";
import { panel } from "./game-view.js";
import { followSources, items } from "./item-sources.js";
import { oddsForm } from "./odds.js";

const ABOUT_CLAIMS =
  "A claim is something that your rules say of the pieces, such as how many there are. " +
  "pnp checks it after every change, and the rules can quote its numbers.";

/** Returns a claim's verdict as a class and as words. @param {string} name */
function verdictOf(name) {
  const claim = store.state.claims.find((other) => other.name === name);
  if (!claim?.is_judged) return ["unjudged", claim ? "Not judged. Mend the errors first." : "Checking…"];
  return claim.holds ? ["holds", "Holds"] : ["fails", `Fails: ${claim.faults.slice(0, 3).join("; ")}`];
}

function playtestForm() {
  const result = box("played");
  const about =
    "Bots play the game 1,000 times by its play.py. That is a program, so run it only if you trust its author.";
  const run = button("Run play.py", async () => {
    run.disabled = true;
    say(result, "Playing…");
    await flushed();
    const played = await post("/studio/playtest", { lang: store.state.language }).catch((error) => ({
      claims: [],
      findings: [error.message],
    }));
    /** @param {{status: string, stated: string, note: string, variant: string}} claim */
    const claimLine = ({ status, stated, note, variant }) => {
      const className = `claim ${status === "unsettled" ? "unjudged" : status}`;
      return make(
        "p",
        { className },
        variant ? `With ${variant}: ${stated}` : stated,
        make("small", {}, `${status} ${note}`),
      );
    };
    const findingLine = (/** @type {string} */ words) => make("p", { className: "finding" }, words);
    result.replaceChildren(...played.claims.map(claimLine), ...played.findings.map(findingLine));
    if (!result.children.length) say(result, "The games were played with no fault. The game has no claims about play.");
    run.disabled = false;
  });
  return joined(box("form", make("p", { className: "faint" }, about), run, result), []);
}

function sidePanels() {
  if (!game.forms) return [];
  const odds = panel("Odds", oddsForm(game.forms.odds));
  return game.file?.has_play ? [odds, panel("Playtest", playtestForm())] : [odds];
}

/** @returns {View} */
export function checksView() {
  /** @type {ClaimEditor | null} */
  let editor = null;
  /** @type {Map<string, HTMLElement>} */
  let lines = new Map();
  const list = make("div", { id: "claim-list" });
  const listed = whenChanged();
  const side = reshaping("beside", () => [Boolean(game.forms), game.file?.has_play], sidePanels);

  /** @param {ClaimEditor | null} opened */
  function show(opened) {
    editor = opened;
    go({});
    editor?.element.scrollIntoView({ block: "nearest" });
  }
  const close = () => show(null);

  /** @param {Written} start */
  function addClaim(start) {
    const isAboutPlaces = ["steps", "connected", "links"].some((key) => key in start);
    const board = items.sources.find((source) => source.is_board);
    const chosen = items.sources.find(({ key }) => key === componentKey()) ?? items.sources[0];
    const added = new ClaimEditor("", { of: isAboutPlaces ? board?.key : chosen?.key }, close);
    added.state(start);
    show(added);
  }

  /** @param {[string, string]} claim @returns {[string, HTMLElement]} */
  function line([name, sentence]) {
    const [tone, words] = verdictOf(name);
    const onclick = () => show(new ClaimEditor(name, valueAt(game.file?.written, ["claims", name]), close));
    const properties = { className: `claim ${tone}`, value: name, title: name, onclick };
    return [name, make("button", properties, sentence, make("small", {}, words))];
  }

  const add = button("Add a claim", () => offerStatements(add, addClaim), "primary", "plus");
  const header = make("header", {}, make("h2", {}, "Claims"), add);
  const claims = make("section", { className: "panel" }, header, make("p", { className: "faint" }, ABOUT_CLAIMS), list);

  function render() {
    followGame();
    followSources();
    add.disabled = !game.file?.written || !items.sources.length;
    const written = game.file?.claims ?? [];
    listed([written, store.state.claims], () => {
      lines = new Map(written.map(line));
    });
    const shown = new Map(lines);
    if (editor) shown.set(editor.name, editor.element);
    fill(list, [...shown.values()]);
    editor?.refresh();
    side.refresh();
  }
  return {
    key: "checks",
    name: "Checks",
    element: box("view", box("forms-page checks", claims, side.element)),
    render,
  };
}
