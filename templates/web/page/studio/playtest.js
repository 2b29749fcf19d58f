// The panel that lets bots play the game, and shows what they found.
import { div, make, setText } from "../dom.js";
import { button } from "../glyphs.js";
import { post } from "../requests.js";
import { store } from "../store.js";
import { flushed } from "./edits.js";
import { joined } from "./inputs.js";

const ABOUT =
  "Bots play the game 1,000 times by its play.py. That is a program, so run it only if you trust its author.";

/** @param {{status: string, stated: string, note: string, variant: string}} claim */
function claimLine({ status, stated, note, variant }) {
  const tone = status === "unsettled" ? "unjudged" : status;
  const words = variant ? `With ${variant}: ${stated}` : stated;
  return make("p", { className: `claim ${tone}` }, words, make("small", {}, `${status} ${note}`));
}

/** @param {string} words */
function faultLine(words) {
  return make("p", { className: "finding" }, words);
}

/** Plays the games, and returns the lines that tell of them. */
async function play() {
  await flushed();
  const asFinding = (/** @type {Error} */ error) => ({ claims: [], findings: [error.message] });
  const { claims, findings } = await post("/studio/playtest", { lang: store.state.language }).catch(asFinding);
  return [...claims.map(claimLine), ...findings.map(faultLine)];
}

export function playtestForm() {
  const result = div("played");
  const run = button("Run play.py", async () => {
    run.disabled = true;
    setText(result, "Playing…");
    const lines = await play();
    if (lines.length) result.replaceChildren(...lines);
    else setText(result, "The games were played with no fault. The game has no claims about play.");
    run.disabled = false;
  });
  return joined(div("form", make("p", { className: "faint" }, ABOUT), run, result), []);
}
