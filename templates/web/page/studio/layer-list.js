// The layers as a tree. Those that lie on each other are listed top first, and a stack's in their order.

import { div, isInButton, make, whenChanged } from "../dom.js";
import { glyph, glyphButton } from "../glyphs.js";
import { viewState } from "../store.js";
import { offerLayers } from "./adding.js";
import { moveInto, restack } from "./arranging.js";
import { offerCommands } from "./arranging-tools.js";
import { design, everyLayer, layerWith, parentOf, selectedLayer, selectLayerWithId } from "./design.js";
import { copyLayer, deleteLayer, indexOf, moveLayer, toggleLayer } from "./layer-edits.js";
import { hintOf, nameOf } from "./layer-names.js";
import { holds, isAdding, selectedLayers, selectLayers, toggleSelected } from "./selection.js";

const DROPS = ["drop-above", "drop-into", "drop-below"];

/**
 * Returns 1 if the next row down is the next layer in the file, and -1 if it is the one before.
 * @param {Layer} layer
 */
function downwards(layer) {
  return parentOf(layer)?.holder?.flow ? 1 : -1;
}

/** @param {number} step */
function moveInList(step) {
  const layer = selectedLayer();
  if (!layer) return;
  if (selectedLayers().length > 1) restack(step * downwards(layer));
  else moveLayer(null, (index) => index + step * downwards(layer));
}

/**
 * Marks the row that the selected layers would be dropped on, and returns a function that drops them.
 * @param {PointerEvent} event
 */
function dropAt({ clientX, clientY }) {
  for (const marked of document.querySelectorAll("#layers [class*=drop-]")) marked.classList.remove(...DROPS);
  const row = document.elementFromPoint(clientX, clientY)?.closest("#layers [role=treeitem]");
  const other = layerWith(row?.id.slice("layer".length) ?? "");
  const dragged = selectedLayers();
  const [first] = dragged;
  if (!row || !first || !other?.path || dragged.some((layer) => layer === other || holds(layer, other))) return null;
  const { top, height } = row.getBoundingClientRect();
  const share = (clientY - top) / height;
  if (other.holder?.file === other.file && Math.abs(share - 0.5) < 0.3) {
    row.classList.add("drop-into");
    return () => moveInto(other, other.children.length);
  }
  const isReordering = dragged.length === 1 && parentOf(first) === parentOf(other);
  const isBelow = isReordering ? (indexOf(other) - indexOf(first)) * downwards(other) > 0 : share > 0.5;
  row.classList.add(isBelow ? "drop-below" : "drop-above");
  if (isReordering) return () => moveLayer(first.id, () => indexOf(other));
  const isListedAsWritten = downwards(other) > 0;
  const isLaterInFile = isBelow === isListedAsWritten;
  return () => moveInto(parentOf(other), indexOf(other) + Number(isLaterInFile));
}

/** @param {Layer} layer */
function eyeButton({ id, kind, path, is_hidden }) {
  const toggle = () => toggleLayer(id);
  const eye = is_hidden ? glyphButton("hidden", "Show", toggle) : glyphButton("eye", "Hide", toggle);
  eye.tabIndex = -1;
  eye.hidden = !path || kind === "let";
  eye.classList.add("eye");
  return eye;
}

export class LayerList {
  /** Called on Enter. @type {(layer: Layer) => unknown} */
  onOpen = () => {};
  #list = make("div", { id: "layers", role: "tree", tabIndex: 0, ariaLabel: "Layers", ariaMultiSelectable: "true" });
  #add = glyphButton("plus", "Add a layer", () => offerLayers(this.#add));
  #tools = [
    glyphButton("up", "Move up (Alt+↑)", () => moveInList(-1)),
    glyphButton("down", "Move down (Alt+↓)", () => moveInList(1)),
    glyphButton("copy", "Duplicate the layer (Ctrl+D)", copyLayer),
    glyphButton("bin", "Delete the layer (Delete)", deleteLayer),
  ];
  element = make(
    "section",
    { className: "layers" },
    make("header", {}, make("h2", {}, "Layers"), this.#add),
    this.#list,
    div("actions", ...this.#tools),
  );
  /** The holders that the designer has opened or closed. @type {Map<string, boolean>} */
  #opened = new Map();
  /** @type {Layer[]} */
  #shown = [];
  #whenListChanges = whenChanged();
  #whenSelectionChanges = whenChanged();

  constructor() {
    this.#list.onkeydown = (event) => this.#key(event);
  }

  /** @param {Layer} layer */
  #isOpen(layer) {
    const isOutermost = layer.id.lastIndexOf("/") <= 0;
    const startsOpen = isOutermost && layer.places.length > 0;
    return this.#opened.get(layer.id) ?? startsOpen;
  }

  /** @param {Layer} layer @param {boolean} isOpen */
  #open(layer, isOpen) {
    this.#opened.set(layer.id, isOpen);
    this.render();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const command = this.#commandFor(event);
    if (!command) return;
    command();
    event.preventDefault();
  }

  /** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
  #commandFor({ key, altKey }) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (step) return () => (altKey ? moveInList(step) : this.#selectNeighbour(step));
    if (key === "Home") return () => selectLayerWithId(this.#shown.at(0)?.id ?? "");
    if (key === "End") return () => selectLayerWithId(this.#shown.at(-1)?.id ?? "");
    const layer = selectedLayer();
    if (!layer) return undefined;
    const selectParent = () => selectLayerWithId(parentOf(layer)?.id ?? "");
    const canClose = layer.children.length > 0 && this.#isOpen(layer);
    return {
      ArrowRight: () => this.#open(layer, true),
      ArrowLeft: canClose ? () => this.#open(layer, false) : selectParent,
      Escape: selectParent,
      Enter: () => this.onOpen(layer),
      " ": () => toggleLayer(layer.id),
    }[key];
  }

  /** @param {number} step */
  #selectNeighbour(step) {
    const index = this.#shown.findIndex((layer) => layer.id === viewState.layer);
    const neighbour = this.#shown[index + step];
    if (neighbour) selectLayerWithId(neighbour.id);
  }

  /** @param {Layer[]} layers @param {Holder | null} holder @returns {Layer[]} */
  #visible(layers, holder) {
    const ordered = holder?.flow ? layers : layers.toReversed();
    return ordered.flatMap((layer) => [
      layer,
      ...(this.#isOpen(layer) ? this.#visible(layer.children, layer.holder) : []),
    ]);
  }

  /** @param {Layer} layer */
  #twistButton(layer) {
    const twist = glyphButton("next", "Open or close", () => this.#open(layer, !this.#isOpen(layer)));
    twist.tabIndex = -1;
    twist.disabled = !layer.children.length;
    twist.classList.add("twist");
    return twist;
  }

  /** @param {Layer} layer */
  #row(layer) {
    const repeats = layer.values.for && make("small", {}, `× ${layer.places.length}`);
    const row = make(
      "div",
      { id: `layer${layer.id}`, role: "treeitem" },
      this.#twistButton(layer),
      glyph(layer.kind),
      make("span", { title: nameOf(layer) }, nameOf(layer), make("small", {}, hintOf(layer))),
      repeats,
      eyeButton(layer),
    );
    row.ariaExpanded = layer.children.length ? String(this.#isOpen(layer)) : null;
    row.ariaLevel = String(layer.id.split("/").length - 1 || 1);
    row.style.setProperty("--depth", String(Number(row.ariaLevel) - 1));
    row.classList.toggle("undrawn", !layer.places.length && layer.kind !== "let" && layer.path !== null);
    row.classList.toggle("is-hidden", layer.is_hidden);
    row.onpointerdown = (event) => {
      if (!isInButton(event)) this.#press(layer.id, event);
    };
    row.oncontextmenu = (event) => offerCommands(event);
    return row;
  }

  /**
   * Selects the layer, and lets the selection be dragged elsewhere in the list.
   * @param {string} id @param {PointerEvent} down
   */
  #press(id, down) {
    const layer = layerWith(id);
    if (!layer) return;
    if (isAdding(down)) return toggleSelected(layer);
    if (!selectedLayers().includes(layer)) selectLayers([layer]);
    if (down.button !== 0) return;
    const listening = new AbortController();
    const { signal } = listening;
    const release = (/** @type {PointerEvent} */ event) => {
      listening.abort();
      const drop = dropAt(event);
      for (const row of this.#list.children) row.classList.remove(...DROPS);
      if (drop) drop();
      else selectLayers([layer]);
    };
    addEventListener("pointermove", dropAt, { signal });
    addEventListener("pointercancel", () => listening.abort(), { signal });
    addEventListener("pointerup", release, { signal });
  }

  /** @param {Layer | undefined} layer */
  #openHoldersOf(layer) {
    if (!layer) return;
    for (let holder = parentOf(layer); holder; holder = parentOf(holder)) this.#opened.set(holder.id, true);
  }

  render() {
    const layer = selectedLayer();
    this.#whenSelectionChanges(layer?.id, () => this.#openHoldersOf(layer));
    this.#shown = this.#visible(design.tree.layers, design.tree.holder);
    const facts = everyLayer().map((listed) => [
      listed.id,
      listed.kind,
      nameOf(listed),
      hintOf(listed),
      listed.is_hidden,
      listed.places.length,
      this.#isOpen(listed),
    ]);
    this.#whenListChanges(facts, () => this.#list.replaceChildren(...this.#shown.map((listed) => this.#row(listed))));
    const chosen = selectedLayers().map(({ id }) => `layer${id}`);
    for (const row of this.#list.children) {
      const isNew = row.id === `layer${viewState.layer}` && row.ariaSelected !== "true";
      row.ariaSelected = String(chosen.includes(row.id));
      if (isNew) row.scrollIntoView({ block: "nearest" });
    }
    this.#list.setAttribute("aria-activedescendant", layer ? `layer${layer.id}` : "");
    for (const tool of this.#tools) tool.disabled = !layer?.path;
    this.#add.disabled = !design.tree.holder;
  }
}
