// What the mouse does on the card: hovering, selecting, and starting a drag.
import { go } from "../store.js";
import { movable } from "./arranging.js";
import { offerCommands } from "./arranging-tools.js";
import { design, everyLayer, isOfPlacesOrLinks, pieceSize, safeMargin, selectedLayer } from "./design.js";
import { MarqueeDrag, ResizeDrag, TurnDrag } from "./dragging.js";
import { areaOf, boundsOf, cellAt, covers, HANDLES, stepBetween, uprightPlace } from "./geometry.js";
import { LinkDrag, linkAt, mapMarks, PlaceDrag, placeAt } from "./map-dragging.js";
import {
  deleteFromMap,
  mapInHand,
  selectedLink,
  selectedPlace,
  selectLink,
  selectNothingOnMap,
  selectPlace,
} from "./map-edits.js";
import { dragMarks, marksOfOne, marksOfSeveral, measuresOf, outlineOf } from "./marks.js";
import { MoveDrag } from "./move-drag.js";
import { isAdding, isMovable, selectedLayers, selectLayers, toggleSelected } from "./selection.js";

/** @typedef {{layer: Layer, at: LayerPlace}} Hit */
/** @typedef {import("./dragging.js").Drag} Drag */
/**
 * @typedef {object} Surface
 * @property {(event: MouseEvent) => Point} pointOf
 * @property {() => number} pixel The size of a pixel, in mm.
 * @property {() => void} redraw
 */

const SNAP_PIXELS = 6;
// A press that moves less than this is a click.
const DRAG_PIXELS = 3;
const ON_A_MAP = [[{ name: "bin", label: "Delete", keys: "Delete", run: deleteFromMap, isPossible: () => true }]];

/**
 * Returns the layers under a point: inked ones first, and the smallest first, or a wash would hide the rest.
 * @param {Point} point @param {number} pixel
 */
export function layersAt(point, pixel) {
  /** @type {Hit[]} */
  const hits = [];
  for (const layer of everyLayer().toReversed()) {
    const clickable = layer.places.filter((at) => at.is_inked || !layer.children.length);
    const at = clickable.find((candidate) => covers(candidate, point, 2 * pixel));
    if (at) hits.push({ layer, at });
  }
  hits.sort((a, b) => areaOf(a.at.box) - areaOf(b.at.box));
  return hits.sort((a, b) => Number(b.at.is_inked) - Number(a.at.is_inked));
}

/**
 * Returns the selected layer that a press there grabs. One that covers most of the piece is not grabbed so.
 * @param {Point} point @returns {Hit | undefined}
 */
function selectionAt(point) {
  const [width, height] = pieceSize();
  for (const layer of selectedLayers().filter((chosen) => isMovable(chosen) && chosen.places.length)) {
    const places = layer.kind === "trail" ? [uprightPlace(boundsOf(layer))] : layer.places;
    const at = places.find((candidate) => covers(candidate, point, 0));
    if (at && (layer.children.length > 0 || areaOf(at.box) < (width * height) / 2)) return { layer, at };
  }
  return undefined;
}

export class Pointing {
  #stage;
  #surface;
  /** Which of the selected layer's repeats has the handles. */
  #repeatIndex = 0;
  /** @type {LayerPlace | undefined} */
  #hovered;
  /** @type {Drag | null} */
  #drag = null;

  /** @param {HTMLElement} stage @param {Surface} surface */
  constructor(stage, surface) {
    this.#stage = stage;
    this.#surface = surface;
    stage.onpointerdown = (event) => {
      if (event.button === 0) this.#press(event);
    };
    stage.onpointermove = (event) => {
      if (!event.buttons) this.#hover(this.#hits(event)[0]?.at);
    };
    stage.onpointerleave = () => this.#hover(undefined);
    stage.oncontextmenu = (event) => this.#openMenu(event);
  }

  get isDragging() {
    return this.#drag !== null;
  }

  cancel() {
    return this.#endDrag((drag) => drag.cancel());
  }

  /** @param {MouseEvent} event */
  #hits(event) {
    const hits = layersAt(this.#surface.pointOf(event), this.#surface.pixel());
    return mapInHand() ? hits.filter(({ layer }) => !isOfPlacesOrLinks(layer)) : hits;
  }

  /**
   * Selects the place or the link of a map that is under the pointer, and says whether there is one.
   * @param {MouseEvent} event
   */
  #chooseOnMap(event) {
    const point = this.#surface.pointOf(event);
    const place = placeAt(point);
    const link = linkAt(point, this.#surface.pixel());
    if (place) selectPlace(place.row);
    else if (link) selectLink(link);
    else if (mapInHand()) selectNothingOnMap();
    return Boolean(place ?? link);
  }

  /** @param {LayerPlace | undefined} at */
  #hover(at) {
    if (at === this.#hovered) return;
    this.#hovered = at;
    this.#surface.redraw();
  }

  /** @param {MouseEvent} event */
  #openMenu(event) {
    if (this.#chooseOnMap(event)) return offerCommands(event, ON_A_MAP);
    if (!selectionAt(this.#surface.pointOf(event))) this.#choose(this.#hits(event)[0]);
    return offerCommands(event);
  }

  /** @param {PointerEvent} down */
  #press(down) {
    const stage = this.#stage;
    const { left, top } = stage.getBoundingClientRect();
    const isOnScrollbar = down.clientX - left > stage.clientWidth || down.clientY - top > stage.clientHeight;
    if (!design.tree.picture || isOnScrollbar) return;
    const from = this.#surface.pointOf(down);
    const handle = /** @type {SVGElement} */ (down.target).dataset.handle ?? "";
    stage.setPointerCapture(down.pointerId);
    const listening = new AbortController();
    let hasMoved = false;
    const move = (/** @type {PointerEvent} */ event) => {
      const distance = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
      if (!hasMoved && distance < DRAG_PIXELS) return;
      if (!hasMoved) this.#drag = this.#dragFrom(down, handle);
      hasMoved = true;
      const to = this.#surface.pointOf(event);
      const reach = event.altKey ? 0 : SNAP_PIXELS * this.#surface.pixel();
      this.#drag?.follow({ from, to, step: stepBetween(from, to), reach, isConstrained: event.shiftKey });
      this.#surface.redraw();
    };
    const release = async () => {
      listening.abort();
      if (!hasMoved && !handle) this.#click(down);
      await this.#endDrag((drag) => drag.finish());
    };
    const { signal } = listening;
    stage.addEventListener("pointermove", move, { signal });
    stage.addEventListener("lostpointercapture", release, { signal });
  }

  /** @param {PointerEvent} event */
  #click(event) {
    const under = this.#hits(event);
    if (isAdding(event)) {
      const top = under[0]?.layer;
      if (top && isMovable(top)) toggleSelected(top);
      return;
    }
    if (this.#chooseOnMap(event)) return;
    // With Alt, each click selects the next layer beneath.
    const next = event.altKey ? under.findIndex(({ layer }) => layer === selectedLayer()) + 1 : 0;
    this.#choose(under[next % under.length]);
    const cell = cellAt(design.tree, this.#surface.pointOf(event));
    if (cell !== undefined) go({ row: cell });
  }

  /**
   * A drag moves what is selected, even from under another layer. On the background it draws a marquee.
   * @param {PointerEvent} down @param {string} handle @returns {Drag}
   */
  #dragFrom(down, handle) {
    const ofHandle = this.#handleDrag(handle);
    if (ofHandle) return ofHandle;
    const held = selectionAt(this.#surface.pointOf(down));
    const onMap = held ? null : this.#mapDrag(down);
    if (onMap) return onMap;
    const grabbed = held ?? this.#hits(down)[0];
    const wantsMarquee = down.ctrlKey || down.metaKey;
    if (!grabbed || !isMovable(grabbed.layer) || wantsMarquee) return new MarqueeDrag(isAdding(down));
    if (!held) this.#choose(grabbed);
    const layers = movable(selectedLayers());
    selectLayers(layers);
    return new MoveDrag(layers, grabbed.at, safeMargin());
  }

  /**
   * Returns the drag that turns or resizes by that handle, or null if it is none.
   * @param {string} handle
   */
  #handleDrag(handle) {
    const layer = selectedLayer();
    const at = this.#selectedRepeat();
    if (!layer || !at) return null;
    if (handle === "turn") return new TurnDrag(at);
    const way = HANDLES[handle];
    return way ? new ResizeDrag(layer, at, way, safeMargin()) : null;
  }

  /**
   * Returns the drag of a map's place or link under the pointer, or null if there is none.
   * @param {PointerEvent} down
   */
  #mapDrag(down) {
    if (!this.#chooseOnMap(down)) return null;
    const place = selectedPlace();
    if (place) return new PlaceDrag(place);
    const link = selectedLink();
    return link ? new LinkDrag(link) : null;
  }

  /** @param {(drag: Drag) => Promise<unknown>} end */
  async #endDrag(end) {
    const drag = this.#drag;
    this.#drag = null;
    if (drag) await end(drag);
    this.#surface.redraw();
  }

  /** @param {Hit | undefined} chosen */
  #choose(chosen) {
    this.#repeatIndex = chosen ? chosen.layer.places.indexOf(chosen.at) : 0;
    selectLayers(chosen ? [chosen.layer] : []);
  }

  #selectedRepeat() {
    return selectedLayer()?.places[this.#repeatIndex] ?? selectedLayer()?.places[0];
  }

  /** Returns what is to be drawn over the card, and said beside it. */
  shown() {
    const layers = selectedLayers();
    const drag = this.#drag;
    if (drag instanceof MarqueeDrag)
      return { marks: [...marksOfSeveral(layers), ...dragMarks(drag, "marquee")], words: "" };
    if (drag) {
      const [first] = drag.outlines;
      const measures = first ? measuresOf(first) : "";
      return { marks: dragMarks(drag, "selected"), words: drag.words || measures };
    }
    const hovered = this.#hovered;
    const isStillThere = hovered && everyLayer().some(({ places }) => places.includes(hovered));
    const marks = isStillThere ? [outlineOf(hovered, "hovered")] : [];
    if (layers.length > 1) return { marks: [...marks, ...marksOfSeveral(layers)], words: `${layers.length} layers` };
    const [layer] = layers;
    const at = this.#selectedRepeat();
    if (!layer || !at) return { marks: [...marks, ...mapMarks()], words: "" };
    return { marks: [...marks, ...marksOfOne(layer, at, this.#surface.pixel())], words: measuresOf(at) };
  }
}
