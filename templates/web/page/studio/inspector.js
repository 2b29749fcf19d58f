// The panel of the selected layer's keys. With none selected, it shows the component and the game.
import { box, make, whenChanged } from "../dom.js";
import { button, glyph, glyphButton } from "../glyphs.js";
import { store } from "../store.js";
import { component, design, isTemplate, layerWith, selected, templateFor } from "./design.js";
import { dropFiles } from "./dropping.js";
import { choiceInput, colorInput, flagInput, iconInput, textInput, withUpload } from "./inputs.js";
import { editLayer, KIND_NAMES } from "./layer-edits.js";
import { askName, menu } from "./overlays.js";
import { settingsPanel } from "./settings.js";

/** @typedef {import("./inputs.js").Binding} Binding */
/** @typedef {import("./inputs.js").Control} Control */

// Shown even when they aren't set. The rest wait under "More".
const USUAL = new Set(
  "box font size min_size color bold italic align valign markup fill stroke stroke_width radius fit gap padding justify with item side rotate".split(
    " ",
  ),
);
const IN_A_STACK = ["width", "height", "grow"];
const WORDS = ["prose", "picture", "icon"];
/** @type {Record<string, string>} */
const LABELS = {
  if: "only if",
  for: "repeat for",
  min_size: "shrinks to",
  color: "colour",
  valign: "vertically",
  rect: "box",
  ellipse: "box",
};

export class Inspector {
  element = make("aside", { id: "inspector", ariaLabel: "Properties" });
  /** @type {Control[]} */
  #controls = [];
  #built = whenChanged();
  #showsMore = false;
  /** The keys that the designer has asked to type rather than choose. @type {Set<string>} */
  #typed = new Set();

  /** @param {Layer} layer @param {KeyControl} key @param {string} [member] @returns {Binding} */
  #binding({ id, kind }, { name, control }, member) {
    const find = (/** @type {Layer | undefined} */ layer) =>
      member === undefined ? layer?.values[name] : layer?.values[name]?.members?.[member];
    /** @param {string} text @param {string} [gesture] */
    const write = (text, gesture) =>
      editLayer(
        id,
        (layer) => {
          const own =
            find(layer)?.path ?? (member === undefined ? [name] : [...(layer.values[name]?.path ?? [name]), member]);
          const isKept = text !== "" || name === kind || member !== undefined || own.length > 1;
          if (isKept)
            return {
              action: "set",
              path: [...layer.path, ...own],
              text,
              is_text: WORDS.includes(control) || name === "if" || name === "for",
            };
          return find(layer) ? { action: "remove", path: [...layer.path, ...own] } : null;
        },
        { gesture },
      );
    return {
      name: member === undefined ? name : `${name} ${member}`,
      read: () => find(layerWith(id))?.text ?? "",
      drawn: () => (member === undefined && layerWith(id)?.drawn[name]) || "",
      write,
    };
  }

  /** @param {Layer} layer @param {KeyControl} key @param {Binding} bound @returns {Control} */
  #input(layer, key, bound) {
    const { control, name } = key;
    const listed = (/** @type {"fonts" | "styles" | "layouts" | "pictures"} */ kind) =>
      choiceInput(bound, () => design.catalogue?.[kind] ?? [], "default");
    const upload = (/** @type {File} */ file) =>
      dropFiles([file], layer.id).then((saved) => saved && control === "font" && bound.write(saved.made));
    const text = () =>
      textInput(bound, {
        placeholder: key.default,
        step:
          control === "share"
            ? 0.1
            : name === "weight"
              ? 100
              : control === "number" && !["leading", "tracking"].includes(name)
                ? 1
                : 0.1,
      });
    if (control === "prose") return textInput(bound, { isProse: true });
    if (control === "color") return colorInput(bound);
    if (control === "icon") return iconInput(bound);
    const isTyped = isTemplate(bound.read()) || this.#typed.has(`${layer.id} ${name}`);
    if (control === "picture")
      return withUpload(bound, upload, "image/*,.pdf,.ai", isTyped ? text() : listed("pictures"));
    if (isTyped) return text();
    if (control === "font") return withUpload(bound, upload, ".ttf,.otf,.woff,.woff2", listed("fonts"));
    if (control === "style" || control === "layout") return listed(`${control}s`);
    if (control === "component") return choiceInput(bound, () => store.state.components.map((one) => one.key), "");
    if (control === "choice") return choiceInput(bound, () => key.choices, `default (${key.default || "none"})`);
    return control === "flag" ? flagInput(bound) : text();
  }

  /** @param {Control} control */
  #kept(control) {
    this.#controls.push(control);
    return control.element;
  }

  /** @param {Layer} layer @param {KeyControl} key @param {Binding} bound @param {string} label @param {Control} control */
  #row(layer, key, bound, label, control) {
    /** @param {string} field */
    const use = (field) => {
      if (key.name === "if" || key.name === "for")
        return bound.write(`${key.name === "for" ? "n in " : ""}${templateFor(field).slice(3, -3)}`);
      const isAdded = key.control === "prose" && bound.read() !== "Text" && bound.read() !== "";
      return bound.write(`${isAdded ? `${bound.read()} ` : ""}${templateFor(field)}`);
    };
    const type = () => {
      this.#typed.add(`${layer.id} ${key.name}`);
      this.render();
      this.focus(bound.name);
    };
    const more = glyphButton("field", `Take ${bound.name} from a column`, () =>
      menu(more, [
        "From a column",
        ...(component()?.fields ?? []).map(
          (field) => /** @type {[string, () => unknown]} */ ([field, () => use(field)]),
        ),
        "Or",
        ["Type an expression", type],
        ["Clear", () => bound.write("")],
      ]),
    );
    more.name = `${bound.name} source`;
    const isSet = bound.read() !== "";
    return box(
      `key ${key.control}${isSet ? " set" : ""}`,
      make("span", { title: key.note }, label),
      this.#kept(control),
      more,
    );
  }

  /** @param {Layer} layer @param {KeyControl} key @returns {HTMLElement} */
  #key(layer, key) {
    const [bound, members] = [this.#binding(layer, key), layer.values[key.name]?.members];
    if (key.control === "box" && members && Object.keys(members).length === 4) {
      const parts = ["x", "y", "width", "height"].map((label, index) => {
        const part = { ...this.#binding(layer, key, String(index)), name: `box ${label}` };
        return make(
          "label",
          { title: `${label}, in mm or per cent` },
          make("span", {}, label[0]?.toUpperCase()),
          this.#kept(textInput(part)),
        );
      });
      return box("four", ...parts);
    }
    if (key.control === "names" && (members || !layer.values[key.name])) {
      const rows = Object.keys(members ?? {}).map((member) => {
        const own = this.#binding(layer, key, member);
        return this.#row(
          layer,
          key,
          own,
          member,
          /colou?r/.test(member) ? colorInput(own) : member === "icon" ? iconInput(own) : textInput(own),
        );
      });
      const addName = (/** @type {string} */ name) =>
        editLayer(layer.id, ({ path, values }) => {
          const own = [...path, ...(values[key.name]?.path ?? [key.name]), name];
          return { action: "set", path: own, text: "", is_new: true };
        });
      const add = button("Add a name", () => askName(add, "Name", addName), "quiet", "plus");
      return box("names", ...rows, add);
    }
    return this.#row(
      layer,
      key,
      bound,
      LABELS[key.name] ?? key.name.replaceAll("_", " "),
      this.#input(layer, key, bound),
    );
  }

  /** @param {Layer} layer */
  #layerPanel(layer) {
    const keys = layer.path ? (design.catalogue?.controls[layer.kind] ?? []) : [];
    const isUsual = (/** @type {KeyControl} */ { name }) =>
      name === layer.kind ||
      name in layer.values ||
      (layer.flow ? name !== "box" && (USUAL.has(name) || IN_A_STACK.includes(name)) : USUAL.has(name));
    const rows = (/** @type {boolean} */ usual) =>
      keys.filter((key) => isUsual(key) === usual).map((key) => this.#key(layer, key));
    const [first, others] = [rows(true), rows(false)];
    const more = make(
      "details",
      { open: this.#showsMore, hidden: !others.length },
      make("summary", {}, "More"),
      ...others,
    );
    more.ontoggle = () => {
      this.#showsMore = more.open;
    };
    const isStock = layer.file.startsWith("<");
    const where = isStock ? "A stock design. Your first change copies it into the game." : layer.file;
    return [
      make("header", {}, glyph(layer.kind), make("h2", {}, KIND_NAMES[layer.kind] ?? "Layer")),
      make("p", { className: "faint" }, where),
      ...first,
      more,
    ];
  }

  /** @param {string} name */
  focus(name) {
    const input = /** @type {HTMLElement | null} */ (this.element.querySelector(`[name="${CSS.escape(name)}"]`));
    input?.focus();
    return input;
  }

  render() {
    const layer = selected();
    const focused = /** @type {HTMLInputElement} */ (document.activeElement);
    const isInside = this.element.contains(focused);
    const shapes = Object.entries(layer?.values ?? {}).map(([name, { text, members }]) => [
      name,
      isTemplate(text),
      Object.keys(members ?? {}),
    ]);
    const settings = Object.keys(design.catalogue?.settings ?? {});
    const subject = layer ? [layer.id, layer.kind, layer.flow, [...this.#typed]] : [component()?.key];
    // Controls aren't replaced under the hands of someone who is typing in one.
    const isTyping =
      isInside && focused.matches("textarea, [type=text]") && this.element.dataset.subject === String(subject);
    if (!isTyping) {
      this.#built([subject, layer ? [layer.file, shapes] : settings, Boolean(design.catalogue)], () => {
        this.#controls = [];
        this.element.dataset.subject = String(subject);
        this.element.replaceChildren(
          ...(layer ? this.#layerPanel(layer) : settingsPanel((control) => this.#kept(control))),
        );
        if (isInside && focused.name) this.focus(focused.name);
      });
    }
    for (const control of this.#controls) control.refresh();
  }
}
