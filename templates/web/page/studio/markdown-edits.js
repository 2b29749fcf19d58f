// What the rules' toolbar does to the text. Each function gives a rewrite of the selection.

/** @typedef {{text: string, from: number, to: number}} Selected */
/** @typedef {{from: number, to?: number, insert: string}} Splice */
/** @typedef {(selected: Selected) => {changes: Splice[], selection: {anchor: number, head?: number}}} Rewrite */
/** @typedef {{words: string, id: string, end: number}} Heading */

const LINE_MARK = /^(#{1,6} +|[-*+] +|\d+[.)] +)/;
const TAG = /\{\{.*?\}\}|\{%.*?%\}/gs;
// A box's edge, a table's row, or a loop.
const NO_PROSE = /^(:::|\||\{%)/;

/**
 * Replaces a span, and selects a part of what is put there.
 * @param {Splice} splice
 */
function replaceSpan(splice, start = splice.insert.length, length = 0) {
  return { changes: [splice], selection: { anchor: splice.from + start, head: splice.from + start + length } };
}

/**
 * Returns the span of the whole lines that are selected.
 * @param {Selected} selected
 */
function wholeLines({ text, from, to }) {
  const last = to > from && text[to - 1] === "\n" ? to - 1 : to;
  const end = text.indexOf("\n", last);
  const start = from === 0 ? 0 : text.lastIndexOf("\n", from - 1) + 1;
  return { from: start, to: end < 0 ? text.length : end };
}

/**
 * Returns the line ends that set a block off from what is before and after a span.
 * @param {Selected} span
 */
function gapsRound({ text, from, to }) {
  const endsBefore = text.slice(0, from).length - text.slice(0, from).replace(/\n+$/, "").length;
  const endsAfter = text.slice(to).length - text.slice(to).replace(/^\n+/, "").length;
  const wantedAfter = text.slice(to).trim() ? 2 : 1;
  const before = from ? "\n".repeat(Math.max(0, 2 - endsBefore)) : "";
  return { before, after: "\n".repeat(Math.max(0, wantedAfter - endsAfter)) };
}

/**
 * Returns the selection with no end inside an expression, and off the line that opens or closes a box.
 * @param {Selected} selected @returns {Selected}
 */
function inProse({ text, from, to }) {
  const line = wholeLines({ text, from, to });
  const fence = /^:::.*$/.exec(text.slice(line.from, line.to))?.[0].trim();
  if (fence) {
    const at = fence === ":::" ? Math.max(0, line.from - 1) : Math.min(text.length, line.to + 1);
    return { text, from: at, to: at };
  }
  const tags = [...text.matchAll(TAG)].map((tag) => ({ start: tag.index, end: tag.index + tag[0].length }));
  const tagAt = (/** @type {number} */ at) => tags.find(({ start, end }) => start < at && at < end);
  const end = tagAt(to)?.end ?? to;
  if (from === to) return { text, from: end, to: end };
  return { text, from: tagAt(from)?.start ?? from, to: end };
}

/**
 * Widens a cursor to the word that it is in.
 * @param {Selected} selected @returns {Selected}
 */
function withWord({ text, from, to }) {
  if (from !== to) return { text, from, to };
  const line = wholeLines({ text, from, to });
  const before = /[\p{L}\d]*$/u.exec(text.slice(line.from, from))?.[0] ?? "";
  const after = /^[\p{L}\d]*/u.exec(text.slice(to))?.[0] ?? "";
  return { text, from: from - before.length, to: to + after.length };
}

/**
 * Returns how many stars stand on both sides of a span.
 * @param {Selected} span
 */
function starsRound({ text, from, to }) {
  const before = /\**$/.exec(text.slice(Math.max(0, from - 3), from))?.[0] ?? "";
  const after = /^\**/.exec(text.slice(to))?.[0] ?? "";
  return Math.min(before.length, after.length);
}

/**
 * Puts stars round the selected words, or takes them off.
 * @param {"*" | "**"} stars @returns {Rewrite}
 */
export function toggleStars(stars) {
  return (selection) => {
    const { text, from, to } = withWord(inProse(selection));
    const selected = text.slice(from, to);
    if (selected.trim().includes("\n")) return starredLines(stars, { text, from, to });
    const startsLine = from === wholeLines({ text, from, to }).from;
    const mark = startsLine ? (LINE_MARK.exec(selected)?.[0] ?? "") : "";
    // Stars beside a space print as they are.
    const unmarked = selected.slice(mark.length).trim();
    const words = unmarked.replace(/^(\*+)([^*]*)\1$/, "$2");
    const start = from + selected.indexOf(words, mark.length);
    const end = start + words.length;
    const around = starsRound({ text, from: start, to: end });
    const hasThem = stars === "*" ? around % 2 === 1 : around >= 2;
    if (hasThem)
      return replaceSpan({ from: start - stars.length, to: end + stars.length, insert: words }, 0, words.length);
    const inner = words || "words";
    return replaceSpan({ from: start, to: end, insert: stars + inner + stars }, stars.length, inner.length);
  };
}

/**
 * Stars don't reach from one paragraph to the next, so each line gets its own.
 * @param {string} stars @param {Selected} selected
 */
function starredLines(stars, { text, from, to }) {
  const withStars = (/** @type {string} */ line) => {
    const mark = LINE_MARK.exec(line)?.[0] ?? "";
    const rest = line.slice(mark.length);
    const words = rest.trim();
    if (!words || NO_PROSE.test(words)) return line;
    return mark + rest.replace(words, () => stars + words + stars);
  };
  const lines = text.slice(from, to).split("\n").map(withStars);
  return replaceSpan({ from, to, insert: lines.join("\n") });
}

/** @param {string} mark */
function isListMark(mark) {
  return mark === "- " || mark === "1. ";
}

/** @param {string[]} lines @param {string} mark */
function withMark(lines, mark) {
  const markOf = (/** @type {string} */ line) => LINE_MARK.exec(line)?.[0].replace(/\d+/, "1");
  const written = lines.filter((line) => line.trim());
  const isUndoing = isListMark(mark) && written.every((line) => markOf(line) === mark);
  // Blank lines go from between a list's entries, but a box needs those round it.
  const isClosedUp = isListMark(mark) && !lines.some((line) => NO_PROSE.test(line));
  const kept = isClosedUp ? written : lines;
  return kept.map((line, index) => {
    if (NO_PROSE.test(line)) return line;
    const own = isUndoing || !line.trim() ? "" : mark.replace("1", String(index + 1));
    return own + line.replace(LINE_MARK, "");
  });
}

/**
 * Starts each selected line with a mark in place of its own, or with none if it has that one.
 * @param {string} mark @returns {Rewrite}
 */
export function markLines(mark) {
  return (selected) => {
    const span = wholeLines(selected);
    const lines = selected.text.slice(span.from, span.to).split("\n");
    if (lines.join("").trim()) return replaceSpan({ ...span, insert: withMark(lines, mark).join("\n") });
    const sample = isListMark(mark) ? "First" : "Words";
    return insertBlock(mark + sample, sample)(selected);
  };
}

/**
 * Puts text at the cursor.
 * @param {string} insert @returns {Rewrite}
 */
export function insertText(insert) {
  return (selected) => {
    const { from, to } = inProse(selected);
    return replaceSpan({ from, to, insert });
  };
}

/**
 * Adds a paragraph of its own below the cursor's, and selects the sample in it.
 * @param {string} content @returns {Rewrite}
 */
export function insertBlock(content, sample = "") {
  return (selected) => {
    const { text } = selected;
    const line = wholeLines({ text, from: selected.to, to: selected.to });
    // A table, a list or a box is not cut in two.
    const paragraph = /^(\n(?!:::\s*$).*\S.*$)*/m.exec(text.slice(line.to))?.[0] ?? "";
    const at = line.from === line.to ? line.to : line.to + paragraph.length;
    const { before, after } = gapsRound({ text, from: at, to: at });
    const start = before.length + (sample ? content.indexOf(sample) : content.length);
    return replaceSpan({ from: at, insert: before + content + after }, start, sample.length);
  };
}

/**
 * Adds a picture: beside the one at the cursor, or as a paragraph of its own.
 * @param {string} tag @returns {Rewrite}
 */
export function insertPicture(tag) {
  return (selected) => {
    const line = wholeLines(selected);
    const isInRow = /^\{\{ (picture|art)\(.*\}\}$/.test(selected.text.slice(line.from, line.to));
    if (selected.text.startsWith("|", line.from)) return insertText(tag)(selected);
    return isInRow ? replaceSpan({ from: line.to, insert: `\n${tag}` }) : insertBlock(tag)(selected);
  };
}

/**
 * Puts the selected lines in a block such as an example, or adds one with a sample.
 * @param {string} kind @returns {Rewrite}
 */
export function fenceLines(kind) {
  return (selected) => {
    if (selected.from === selected.to) return insertBlock(`::: ${kind}\nYour words.\n:::`, "Your words.")(selected);
    const span = wholeLines(selected);
    const { before, after } = gapsRound({ text: selected.text, ...span });
    const lines = selected.text.slice(span.from, span.to);
    const opening = `${before}::: ${kind}\n`;
    return replaceSpan({ ...span, insert: `${opening}${lines}\n:::${after}` }, opening.length, lines.length);
  };
}

/** @param {string} text @returns {Heading[]} */
export function headingsIn(text) {
  return [...text.matchAll(/^#{2,6} +(.+?)(?: *\{#([^}\s]+)\})? *$/gm)].map((match) => ({
    words: String(match[1]),
    id: match[2] ?? "",
    end: match.index + match[0].length,
  }));
}

/** @param {string} words */
function slugOf(words) {
  return words
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, "")
    .trim()
    .replaceAll(" ", "-");
}

/**
 * Returns an id that no other heading has.
 * @param {Heading} heading @param {Heading[]} headings
 */
function newIdFor(heading, headings) {
  const taken = headings.filter((other) => other !== heading).map((other) => other.id || slugOf(other.words));
  let id = slugOf(heading.words) || "section";
  while (taken.includes(id)) id += `-${headings.indexOf(heading) + 1}`;
  return id;
}

/**
 * Links the selection to a heading. That gets an id, so that the link outlives a new wording.
 * @param {number} index @returns {Rewrite}
 */
export function linkToHeading(index) {
  return (selected) => {
    const { text, from, to } = inProse(selected);
    const headings = headingsIn(text);
    const heading = /** @type {Heading} */ (headings[index]);
    const id = heading.id || newIdFor(heading, headings);
    const lines = wholeLines({ text, from, to });
    // Only words in one line of prose can become a link. Elsewhere it gets a paragraph of its own.
    const isInProse = !/^#|\n/.test(text.slice(lines.from, lines.to));
    const selectedWords = isInProse ? text.slice(from, to) : "";
    const markdown = `[${selectedWords || heading.words}](#${id})`;
    const rewrite = isInProse ? insertText(markdown) : insertBlock(markdown);
    const link = rewrite(selected);
    if (heading.id) return link;
    const label = { from: heading.end, insert: ` {#${id}}` };
    const shift = heading.end < link.selection.anchor ? label.insert.length : 0;
    return { changes: [label, ...link.changes], selection: { anchor: link.selection.anchor + shift } };
  };
}
