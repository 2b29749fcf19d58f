// One of the game's text files in the code editor. It saves as one types, and never over another program's save.
import { clamped, div, make, whenChanged } from "../dom.js";
import { button } from "../glyphs.js";
import { get, oneAtATime, Refused } from "../requests.js";
import { edition, onNews, store } from "../store.js";
import { edit, flushed, flushers, newGesture } from "./edits.js";
import { editorLibrary } from "./libraries.js";
import { toast } from "./overlays.js";

/** @typedef {typeof import("../../libraries/editor.js")} Library */
/** @typedef {{file: string, text: string, version: number, run: string}} Base */

const SAVE_AFTER_MS = 150;
const NEW_STEP_AFTER_MS = 1500;

/** @param {string} file */
function unsavedKey(file) {
  return `unsaved ${store.state.studio?.folder}/${file}`;
}

/** @param {Library} library @param {string} file */
function syntaxOf(library, file) {
  if (/\.md$/i.test(file)) return library.markdown();
  if (/\.(ya?ml|json)$/i.test(file)) return library.yaml();
  return [];
}

export class TextEditor {
  #message = make("span");
  #conflict = div(
    "conflict",
    this.#message,
    button("Copy my text", () => this.#copy()),
    button("Load the file", () => this.#discardAndLoad()),
  );
  #holder = div("code");
  element = div("editor", this.#conflict, this.#holder);
  /** @type {import("@codemirror/view").EditorView | null} */
  #view = null;
  /** The file in the editor, and its text and version as last read or saved. @type {Base} */
  #base = { file: "", text: "", version: 0, run: "" };
  /** To the server each editor is a page of its own, so that it never saves over the rest of this one. */
  #page = newGesture();
  #wanted = "";
  #revealed = { file: "", line: 0 };
  #typing = { gesture: "", time: 0, timer: 0 };
  #isLoading = false;
  #isSaving = false;
  #whenFileChanges = whenChanged();

  #extensionFor;

  /** @param {(library: Library) => import("@codemirror/state").Extension} [extensionFor] */
  constructor(extensionFor = () => []) {
    this.#extensionFor = extensionFor;
    this.#conflict.hidden = true;
    flushers.push(() => this.#save());
    addEventListener("beforeunload", (event) => {
      if (this.#isDirty()) event.preventDefault();
    });
    addEventListener("pagehide", () => this.#keepUnsaved());
    // Text that waits for the server is saved even if its view has been left.
    onNews(() => {
      if (this.#isDirty()) this.show(this.#wanted);
    });
  }

  /** Stores unsaved text so that it outlives a reload, and a new address in the same tab. */
  #keepUnsaved() {
    const { file, text: base } = this.#base;
    if (this.#isDirty()) sessionStorage.setItem(unsavedKey(file), JSON.stringify({ base, text: this.text }));
  }

  #isDirty() {
    return this.text !== this.#base.text;
  }

  #saveSoon() {
    const now = performance.now();
    const gesture = now > this.#typing.time + NEW_STEP_AFTER_MS ? newGesture() : this.#typing.gesture;
    clearTimeout(this.#typing.timer);
    this.#typing = { gesture, time: now, timer: setTimeout(() => this.#save(), SAVE_AFTER_MS) };
  }

  #save() {
    if (!this.#isDirty() || !this.#conflict.hidden || store.isLost) return null;
    // Versions start again with each server, so the file must be read from this one first.
    if (this.#base.run !== store.state.run) return null;
    let text = "";
    const ask = () => {
      if (!this.#isDirty()) return null;
      text = this.text;
      this.#isSaving = true;
      return { action: "write_text", page: this.#page, file: this.#base.file, version: this.#base.version, text };
    };
    const after = (/** @type {Saved} */ { version }) => {
      this.#base = { ...this.#base, text, version };
      this.#isSaving = false;
    };
    const refused = (/** @type {Refused} */ error) => {
      this.#isSaving = false;
      if (error.status === 409) this.#load();
      else toast(error.message, true);
    };
    return edit(ask, { gesture: this.#typing.gesture, after, refused });
  }

  async #copy() {
    await navigator.clipboard.writeText(this.text);
    toast("Copied.");
  }

  #discardAndLoad() {
    this.#base = { ...this.#base, text: this.text, run: "" };
    this.#conflict.hidden = true;
    this.#load();
  }

  #load = oneAtATime(async () => {
    const library = await editorLibrary();
    if (store.isLost) return;
    if (this.#isDirty()) await this.#read(library, this.#base.file);
    if (this.#isDirty() && this.#wanted === this.#base.file) return;
    await this.#read(library, this.#wanted);
  });

  /**
   * Takes in what the file holds now, and saves what has been typed if that is safe.
   * @param {Library} library @param {string} file
   */
  async #read(library, file) {
    const base = this.#base;
    const run = store.state.run;
    /** @type {{text: string, version: number} | Refused} */
    const read = await get("/studio/text", { file }).catch((error) => error);
    const isOtherFile = file !== base.file;
    if (isOtherFile) {
      await this.#save();
      if (this.#isDirty()) return toast(`Your changes to ${base.file} aren't saved yet.`, true);
    } else if (this.#isSaving || base !== this.#base) {
      // A save of our own has made what was read out of date.
      return;
    }
    if (read instanceof Refused) return this.#showRefusal(read);
    if (isOtherFile) this.#open(library, file, read.text);
    await this.#takeIn({ file, run, ...read });
  }

  /** @param {Refused} error */
  #showRefusal({ status, message }) {
    // A lost server has its own notice.
    if (!status) return;
    if (this.#isDirty()) this.#warn(`Your text is not saved. ${message}`);
    else this.#close(message);
  }

  /**
   * Makes what was read the base of the next save, unless both it and the editor have changed.
   * @param {Base} read
   */
  async #takeIn(read) {
    const isChangedElsewhere = read.text !== this.#base.text && read.text !== this.text;
    if (isChangedElsewhere && this.#isDirty()) {
      this.#warn(`${read.file} was changed elsewhere while you typed, so your text is not saved.`);
      return;
    }
    if (isChangedElsewhere) this.#replace(read.text);
    this.#base = read;
    this.#conflict.hidden = true;
    this.#goToLine();
    await this.#save();
  }

  /**
   * Shows a warning, and nothing is saved while it shows.
   * @param {string} message
   */
  #warn(message) {
    this.#message.textContent = message;
    this.#conflict.hidden = false;
  }

  /**
   * Changes only what differs, so that the cursor stays.
   * @param {string} text
   */
  #replace(text) {
    const old = this.text;
    let from = 0;
    let tail = 0;
    while (from < old.length && old[from] === text[from]) from++;
    while (tail < Math.min(old.length, text.length) - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.#isLoading = true;
    this.#view?.dispatch({ changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) } });
    this.#isLoading = false;
    this.#typing.time = -Infinity;
  }

  /** @param {string} reason */
  #close(reason) {
    this.#view?.destroy();
    this.#view = null;
    this.#base = { file: "", text: "", version: 0, run: "" };
    this.#conflict.hidden = true;
    this.#holder.replaceChildren(make("p", { className: "empty" }, reason));
  }

  /** @param {Library} library @param {string} file @param {string} saved */
  #open(library, file, saved) {
    const { EditorView } = library;
    const unsaved = JSON.parse(sessionStorage.getItem(unsavedKey(file)) ?? "null");
    sessionStorage.removeItem(unsavedKey(file));
    const doc = unsaved?.text ?? saved;
    this.#base = { file, text: unsaved?.base ?? saved, version: 0, run: "" };
    const extensions = [
      library.lineNumbers(),
      library.highlightActiveLine(),
      library.syntaxHighlighting(library.classHighlighter),
      EditorView.lineWrapping,
      library.keymap.of([...library.defaultKeymap, ...library.searchKeymap]),
      syntaxOf(library, file),
      this.#extensionFor(library),
      EditorView.contentAttributes.of({ "aria-label": file }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged && !this.#isLoading) this.#saveSoon();
      }),
    ];
    this.#view?.destroy();
    this.#holder.replaceChildren();
    // Until the designer clicks somewhere, the toolbar adds at the end, and not above the title.
    const selection = { anchor: /\.md$/i.test(file) ? doc.replaceAll("\r\n", "\n").length : 0 };
    this.#view = new EditorView({ doc, extensions, selection, parent: this.#holder });
    this.#typing.time = -Infinity;
  }

  #goToLine() {
    const { file, line } = this.#revealed;
    if (file !== this.#base.file || !this.#view) return;
    const { from, to } = this.#view.state.doc.line(clamped(line, 1, this.#view.state.doc.lines));
    this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.#view.focus();
    this.#revealed = { file: "", line: 0 };
  }

  get text() {
    return this.#view?.state.doc.toString() ?? "";
  }

  /**
   * Makes a toolbar's change at the cursor, as a step of undo of its own.
   * @param {import("./markdown-edits.js").Rewrite} rewrite
   * @param {string} [gesture] That of an edit which it belongs to.
   */
  async rewrite(rewrite, gesture = newGesture()) {
    await flushed();
    if (!this.#view) return;
    const { from, to } = this.#view.state.selection.main;
    const { changes, selection } = rewrite({ text: this.text, from, to });
    this.#view.dispatch({ changes, selection, scrollIntoView: true });
    this.#view.focus();
    this.#typing.gesture = gesture;
    this.#typing.time = -Infinity;
    await this.#save();
  }

  /** @param {string} file */
  show(file) {
    this.#wanted = file;
    this.#whenFileChanges([file, edition(), store.isLost], this.#load);
  }

  /**
   * Selects the line once that file is shown.
   * @param {string} file @param {number} line
   */
  reveal(file, line) {
    this.#revealed = { file, line };
    if (file === this.#wanted) this.#load();
  }
}
