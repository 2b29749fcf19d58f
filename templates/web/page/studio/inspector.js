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
const USUAL = new Set([
  "box",
  "font",
  "size",
  "min_size",
  "color",
  "bold",
  "italic",
  "align",
  "valign",
  "markup",
  "fill",
  "stroke",
  "stroke_width",
  "radius",
  "fit",
  "gap",
  "padding",
  "justify",
  "with",
  "item",
  "side",
  "rotate",
]);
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
  polygon: "box",
  star: "box",
};

/** Returns what an arrow key adds to a key's number. @param {KeyControl} key */
function stepOf({ name, control }) {
  if (name === "weight") return 100;
  const isWholeNumber = control === "number" && name !== "leading" && name !== "tracking";
  return isWholeNumber ? 1 : 0.1;
}

/** Says whether a key is shown without asking for more. @param {Layer} layer @param {KeyControl} key */
function isUsual(layer, { name }) {
  if (name === layer.kind || name in layer.values) return true;
  if (!layer.flow) return USUAL.has(name);
  return name !== "box" && (USUAL.has(name) || IN_A_STACK.includes(name));
}

/** Returns the control for one of the names that a layer gives, judged by that name. @param {string} name @param {Binding} bound */
function inputForName(name, bound) {
  if (/colou?r/.test(name)) return colorInput(bound);
  if (name === "icon") return iconInput(bound);
  return textInput(bound);
}

/** Returns the path from a layer to a key, or to a member of it. @param {Layer} layer @param {string} name @param {string} [member] */
function pathTo(layer, name, member) {
  const value = layer.values[name];
  const keyPath = value?.path ?? [name];
  if (member === undefined) return keyPath;
  return value?.members?.[member]?.path ?? [...keyPath, member];
}

export class Inspector {
  element = make("aside", { id: "inspector", ariaLabel: "Properties" });
  /** @type {Control[]} */
  #controls = [];
  #whenPanelChanges = whenChanged();
  #showsMore = false;
  /** The keys that the designer has asked to type rather than choose. @type {Set<string>} */
  #typed = new Set();

  /** Ties a control to a key of the layer, or to a member of that key.
   * @param {Layer} layer @param {KeyControl} key @param {string} [member] @returns {Binding} */
  #binding({ id, kind }, { name, control }, member) {
    const isMember = member !== undefined;
    const valueIn = (/** @type {Layer | undefined} */ layer) =>
      isMember ? layer?.values[name]?.members?.[member] : layer?.values[name];
    const isText = WORDS.includes(control) || name === "if" || name === "for";

    /** @param {Layer & {path: Step[]}} layer @param {string} text */
    function request(layer, text) {
      const pathInLayer = pathTo(layer, name, member);
      const path = [...layer.path, ...pathInLayer];
      // An empty value removes its key, unless the layer needs that, or it is only a part of one.
      const isKept = text !== "" || name === kind || pathInLayer.length > 1;
      if (isKept) return { action: "set", path, text, is_text: isText };
      return valueIn(layer) ? { action: "remove", path } : null;
    }

    return {
      name: isMember ? `${name} ${member}` : name,
      read: () => valueIn(layerWith(id))?.text ?? "",
      drawn: () => (isMember ? "" : (layerWith(id)?.drawn[name] ?? "")),
      write: (text, gesture) => editLayer(id, (layer) => request(layer, text), { gesture }),
    };
  }

  /** @param {Layer} layer @param {KeyControl} key @param {Binding} bound @returns {Control} */
  #input(layer, key, bound) {
    const { control, name } = key;
    const listed = (/** @type {"fonts" | "styles" | "layouts" | "pictures"} */ kind) =>
      choiceInput(bound, () => design.catalogue?.[kind] ?? [], "default");
    const upload = (/** @type {File} */ file) =>
      dropFiles([file], layer.id).then((saved) => saved && control === "font" && bound.write(saved.made));
    const text = () => textInput(bound, { placeholder: key.default, step: stepOf(key) });
    if (control === "prose") return textInput(bound, { isProse: true });
    if (control === "color") return colorInput(bound);
    if (control === "icon") return iconInput(bound);
    const isTyped = isTemplate(bound.read()) || this.#typed.has(`${layer.id} ${name}`);
    if (control === "picture")
      return withUpload(bound, upload, "image/*,.pdf,.ai", isTyped ? text() : listed("pictures"));
    if (isTyped) return text();
    if (control === "font") return withUpload(bound, upload, ".ttf,.otf,.woff,.woff2", listed("fonts"));
    if (control === "style" || control === "layout") return listed(`${control}s`);
    if (control === "component")
      return choiceInput(bound, () => store.state.components.map((summary) => summary.key), "");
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
      const template = templateFor(field);
      const expression = template.slice("{{ ".length, -" }}".length);
      if (key.name === "if") return bound.write(expression);
      if (key.name === "for") return bound.write(`n in ${expression}`);
      // Words that the designer has typed stay, but a new layer's sample doesn't.
      const isAdded = key.control === "prose" && bound.read() !== "Text" && bound.read() !== "";
      return bound.write(isAdded ? `${bound.read()} ${template}` : template);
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
    const value = layer.values[key.name];
    const members = Object.keys(value?.members ?? {});
    if (key.control === "box" && members.length === 4) return this.#boxParts(layer, key);
    if (key.control === "names" && (!value || value.members)) return this.#names(layer, key, members);
    const bound = this.#binding(layer, key);
    const label = LABELS[key.name] ?? key.name.replaceAll("_", " ");
    return this.#row(layer, key, bound, label, this.#input(layer, key, bound));
  }

  /** @param {Layer} layer @param {KeyControl} key */
  #boxParts(layer, key) {
    const parts = ["x", "y", "width", "height"].map((label, index) => {
      const bound = { ...this.#binding(layer, key, String(index)), name: `box ${label}` };
      const initial = make("span", {}, label.charAt(0).toUpperCase());
      return make("label", { title: `${label}, in mm or per cent` }, initial, this.#kept(textInput(bound)));
    });
    return box("four", ...parts);
  }

  /** @param {Layer} layer @param {KeyControl} key @param {string[]} names */
  #names(layer, key, names) {
    const rows = names.map((name) => {
      const bound = this.#binding(layer, key, name);
      return this.#row(layer, key, bound, name, inputForName(name, bound));
    });
    const addName = (/** @type {string} */ name) =>
      editLayer(layer.id, (current) => {
        const path = [...current.path, ...pathTo(current, key.name), name];
        return { action: "set", path, text: "", is_new: true };
      });
    const add = button("Add a name", () => askName(add, "Name", addName), "quiet", "plus");
    return box("names", ...rows, add);
  }

  /** @param {Layer} layer */
  #layerPanel(layer) {
    const keys = layer.path ? (design.catalogue?.controls[layer.kind] ?? []) : [];
    const first = keys.filter((key) => isUsual(layer, key)).map((key) => this.#key(layer, key));
    const others = keys.filter((key) => !isUsual(layer, key)).map((key) => this.#key(layer, key));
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
      this.#whenPanelChanges([subject, layer ? [layer.file, shapes] : settings, Boolean(design.catalogue)], () => {
        this.#controls = [];
        this.element.dataset.subject = String(subject);
        const panel = layer ? this.#layerPanel(layer) : settingsPanel((control) => this.#kept(control));
        this.element.replaceChildren(...panel);
        if (isInside && focused.name) this.focus(focused.name);
      });
    }
    for (const control of this.#controls) control.refresh();
  }
}
