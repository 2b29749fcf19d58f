// What the Print dialog says afterwards: the files, what to do with them, and what has changed.
import { counted, make } from "../dom.js";
import { findingLine } from "../findings.js";
import { addressWithSecret } from "../requests.js";
import { store } from "../store.js";

/** @type {Record<string, string>} */
const SIDES = {
  long: "both sides, long edge",
  short: "both sides, short edge",
  fold: "one side, then fold",
  one: "one side",
  fronts: "one side; print this first",
  backs: "on the other side of the fronts",
};
/** The files that come first, by their roles. @type {Record<string, string>} */
const PAPERWORK = {
  assembly: "The assembly page: read this first",
  ticket: "The job ticket",
  changes: "What has changed, for your testers",
};
/** @type {Record<string, string>} */
const CHANGES = { new: "new", removed: "no longer in the game", look: "looks different" };
const MOST_FILES = 12;
const MOST_FINDINGS = 4;

/** @param {Finding[]} findings */
export function findingLines(findings) {
  const more = findings.length - MOST_FINDINGS;
  const rest = more > 0 ? [make("p", { className: "faint" }, `And ${more} more.`)] : [];
  return [...findings.slice(0, MOST_FINDINGS).map(findingLine), ...rest];
}

/** @param {Change} change */
function changeLine({ name, title, kind, field, before, after }) {
  const what = CHANGES[kind] ?? `${field || "copies"} ${before || "(empty)"} → ${after || "(empty)"}`;
  return make("li", {}, `${title || name}: ${what}`);
}

/** @param {Change[]} changes */
export function changeLines(changes) {
  if (!changes.length) return [make("p", { id: "changes" }, "Nothing has changed since then.")];
  return [make("h3", {}, "What has changed"), make("ul", { id: "changes" }, ...changes.map(changeLine))];
}

/** @param {string} path @param {string} label */
function downloadLink(path, label) {
  return make("a", { href: addressWithSecret(path), download: "" }, label);
}

/** @param {PrintedFile} file */
function fileLine({ path, role, sheets, sides = "", bytes }) {
  const kilobytes = Math.ceil(bytes / 1000).toLocaleString("en");
  const about = sheets ? `${counted(sheets, "sheet")}, ${SIDES[sides]}` : `${kilobytes} kB`;
  const link = downloadLink(`/studio/printed/${encodeURIComponent(path)}`, path);
  return make("li", {}, link, make("small", {}, PAPERWORK[role] ?? about));
}

/** @param {PrintedFile[]} files */
function fileList(files) {
  const paperworkFirst = files.toSorted((a, b) => Number(b.role in PAPERWORK) - Number(a.role in PAPERWORK));
  const lines = paperworkFirst.slice(0, MOST_FILES).map(fileLine);
  if (files.length > MOST_FILES) lines.push(make("li", {}, `And ${files.length - MOST_FILES} more.`));
  const archive = downloadLink("/studio/printed.zip", `All ${files.length} files as a ZIP`);
  if (files.length > 1) lines.unshift(make("li", {}, make("b", {}, archive)));
  return make("ul", { id: "printed" }, ...lines);
}

/** @param {Printing} printing @param {Purpose} purpose */
export function resultLines({ files = [], folder, findings = [], notes = [], changes, products = {} }, purpose) {
  if (!files.length) return [make("p", {}, "This game has nothing of that kind to make."), ...findingLines(findings)];
  const orders = Object.entries(products).map(([key, product]) => {
    const component = store.state.components.find((component) => component.key === key);
    return make("p", {}, `For ${component?.name ?? key}, order: `, make("b", {}, product));
  });
  return [
    make("h3", {}, "What to do next"),
    make("ol", { id: "next" }, ...purpose.next.map((step) => make("li", {}, step))),
    ...orders,
    ...notes.map((note) => make("p", {}, note)),
    ...findingLines(findings),
    make("h3", {}, "Your files"),
    fileList(files),
    make("p", { className: "faint" }, `Also saved in ${folder}`),
    ...(changes ? changeLines(changes) : []),
  ];
}
