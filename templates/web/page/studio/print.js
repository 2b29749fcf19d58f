// The Print dialog: paper, sides, cutter and target; then progress; then the files.
import { box, counted, make, offer, say, whenChanged } from "../dom.js";
import { findingLine } from "../findings.js";
import { button } from "../glyphs.js";
import { address, post, secret } from "../requests.js";
import { onNews, store } from "../store.js";
import { design } from "./design.js";
import { flushed } from "./edits.js";
import { dialog, toast } from "./overlays.js";
import { sizeChoices } from "./settings.js";

const TARGETS = {
  home: "A home printer (PDF sheets)",
  press: "A print shop (PDF/X)",
  png: "Pictures (PNG)",
  svg: "Drawings (SVG)",
  tts: "Tabletop Simulator",
  vtt: "VirtualTabletop",
  pcio: "PlayingCards.io",
  screentop: "Screentop.gg",
  fan: "A picture of fanned cards",
  cut: "Cutting files",
  box: "Tuck boxes",
};
const SIDES = {
  long: "Both, flipped on the long edge",
  short: "Both, flipped on the short edge",
  fold: "One, to fold and glue",
  none: "Faces only",
};
/** @type {Record<string, string>} */
const ADVICE = {
  long: "both sides, long edge",
  short: "both sides, short edge",
  fold: "one side, then fold",
  one: "one side",
};
/** The targets that lay pieces out on sheets. */
const ON_SHEETS = ["home", "cut"];
const MOST_LISTED = 12;
const MOST_FINDINGS = 4;
let render = () => {};
onNews(() => render());

/** @param {Finding[]} findings */
function listed(findings) {
  const more = findings.length - MOST_FINDINGS;
  const rest = more > 0 ? [make("p", { className: "faint" }, `And ${more} more.`)] : [];
  return [...findings.slice(0, MOST_FINDINGS).map(findingLine), ...rest];
}

/** @param {string} path @param {string} label */
function downloadLink(path, label) {
  return make("a", { href: address(path, { key: secret() }), download: "" }, label);
}

/** @param {NonNullable<Printing["files"]>[number]} file */
function fileRow({ path, sheets, sides = "", bytes }) {
  const kilobytes = Math.ceil(bytes / 1000).toLocaleString("en");
  const about = sheets ? `${counted(sheets, "sheet")}, ${ADVICE[sides]}` : `${kilobytes} kB`;
  const link = downloadLink(`/studio/printed/${encodeURIComponent(path)}`, path);
  return make("li", {}, link, make("small", {}, about));
}

/** @param {Printing} printing */
function filesOf({ files = [], folder, findings = [], notes = [] }) {
  if (!files.length) return [make("p", {}, "This game has nothing of that kind to make."), ...listed(findings)];
  const rows = files.slice(0, MOST_LISTED).map(fileRow);
  const archive = downloadLink("/studio/printed.zip", `All ${counted(files.length, "file")} as a ZIP`);
  const advice = files.some((file) => file.sheets) ? "Print at actual size. " : "";
  return [
    make("ul", { id: "printed" }, ...rows, make("li", {}, archive)),
    make("p", { className: "faint" }, `${advice}The files are also in ${folder}`),
    ...notes.map((note) => make("p", {}, note)),
    ...listed(findings),
  ];
}

export function openPrint() {
  if (document.querySelector("dialog.print")) return;
  const last = JSON.parse(localStorage.getItem("print") ?? "{}");
  const papers = design.catalogue?.papers ?? {};
  /** Makes a list that starts at the last choice. @param {string} name @param {[string, string][]} choices @param {string} usual */
  const select = (name, choices, usual) => {
    const isStillOffered = choices.some(([value]) => value === last[name]);
    return offer(make("select", { name }), choices, isStillOffered ? last[name] : usual);
  };
  /** @type {[string, string][]} */
  const components = store.state.components.map(({ key, name }) => [key, name]);
  const selects = {
    For: select("target", Object.entries(TARGETS), "home"),
    Paper: select("paper", sizeChoices(papers), design.catalogue?.paper ?? "a4"),
    Sides: select("duplex", Object.entries(SIDES), "long"),
    Cutter: select("cutter", [["", "None"], ...Object.entries(design.catalogue?.cutters ?? {})], ""),
    What: select("only", [["", "The whole game"], ...components], ""),
  };
  const inkSaver = make("input", { type: "checkbox", name: "ink_saver" });
  const go = make("button", { className: "primary", autofocus: true }, "Make the files");
  const rows = Object.entries(selects).map(([label, control]) =>
    make("label", { className: "key set plain" }, make("span", {}, label), control),
  );
  const form = make("form", {}, ...rows, box("buttons", make("label", {}, inkSaver, "Save ink"), go));
  const result = make("div", { id: "result", ariaLive: "polite" });
  const shown = whenChanged();
  /** The build that this dialog follows, so that an earlier one's files are never taken for its own. */
  let followed = store.state.studio?.printing?.stage === "running" ? store.state.studio.printing.id : "";
  let refusal = "";
  // Made once, or a report of progress would take the button away in the middle of a click.
  const step = make("span");
  const progress = make("progress", { ariaLabel: "Progress" });
  const stop = () => post("/studio/print", null).catch((error) => toast(error.message, true));
  const running = box("pair", step, progress, button("Stop", stop, "quiet"));

  /** @param {boolean} draft */
  async function start(draft) {
    const chosen = Object.fromEntries(Object.values(selects).map(({ name, value }) => [name, value]));
    localStorage.setItem("print", JSON.stringify({ ...chosen, only: "" }));
    const id = crypto.randomUUID();
    followed = id;
    refusal = "";
    render();
    await flushed();
    const cutter = selects.Cutter.disabled ? "" : chosen.cutter;
    const asked = { ...chosen, cutter, id, lang: store.state.language, ink_saver: inkSaver.checked, draft };
    refusal = await post("/studio/print", asked).then(
      () => "",
      (error) => error.message,
    );
    render();
  }

  /** @param {Printing} printing */
  function outcome(printing) {
    if (printing.stage === "done") return filesOf(printing);
    if (printing.stage === "running") return [running];
    if (printing.stage !== "failed") return [];
    const draft = printing.allows_draft ? [button("Print a draft, with the faults marked", () => start(true))] : [];
    return [make("p", {}, printing.error), ...listed(printing.findings ?? []), ...draft];
  }

  form.onchange = () => {
    // The files that are listed were made with other choices.
    if (!go.disabled) {
      followed = "";
      refusal = "";
    }
    render();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    start(false);
  };
  render = () => {
    const latest = store.state.studio?.printing;
    /** @type {Printing} */
    let printing = followed && latest?.id === followed ? latest : { stage: "" };
    if (refusal || store.isLost) printing = { stage: "failed", error: refusal || "pnp has stopped." };
    selects.Sides.disabled = !ON_SHEETS.includes(selects.For.value);
    selects.Cutter.disabled = selects.Sides.disabled;
    go.disabled = printing.stage === "running";
    say(step, `${printing.step ?? ""}…`);
    Object.assign(progress, { max: printing.total || 1, value: printing.done ?? 0 });
    shown(go.disabled || printing, () => result.replaceChildren(...outcome(printing)));
  };
  dialog("Print", form, result).classList.add("print");
  render();
}
