// The bar above a map.
import { div, make, setText, whenChanged } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { design, everyLayer, selectLayerWithId } from "./design.js";
import {
  addPlace,
  deleteFromMap,
  emptiestPoint,
  mapInHand,
  selectedLink,
  selectedPlace,
  setLink,
} from "./map-edits.js";

/** @param {MapLink} link */
function linkInputs(link) {
  return Object.entries(link.fields).map(([field, value]) => {
    const input = make("input", { type: "text", name: `link ${field}`, value });
    input.onchange = async () => {
      const isSaved = await setLink(link, field, input.value);
      if (!isSaved) input.value = value;
    };
    return make("label", {}, field === "length" ? "steps" : field, input);
  });
}

function hint() {
  if (!mapInHand()) return "A change to a layer shows on all the places or links.";
  if (selectedLink()) return "Drag it to bend it.";
  if (design.tree.map?.is_track) return "Drag a place onto another for a shortcut.";
  return "Drag a place to move it, or onto another to link them.";
}

function selectLookOfPlaces() {
  const places = everyLayer().find(({ kind }) => kind === "cells");
  selectLayerWithId(places?.children.at(-1)?.id ?? "");
}

export function mapTools() {
  const arrange = button("Places and links", () => selectLayerWithId(""));
  const style = button("Their look", selectLookOfPlaces);
  const add = button("Place", () => addPlace(emptiestPoint()), "quiet", "plus");
  const remove = glyphButton("bin", "Delete the place or link (Delete)", deleteFromMap);
  const fields = div("pair");
  const words = make("span", { className: "faint" });
  const element = div("map-tools", div("switch", arrange, style), add, remove, fields, words);
  const whenLinkChanges = whenChanged();
  const render = () => {
    const map = mapInHand();
    const link = selectedLink();
    element.hidden = !design.tree.map;
    arrange.ariaPressed = String(map !== null);
    style.ariaPressed = String(map === null);
    add.hidden = !map || map.is_track;
    remove.hidden = !map;
    remove.disabled = !link && !selectedPlace();
    whenLinkChanges([link?.start, link?.end, link?.fields], () =>
      fields.replaceChildren(...(link ? linkInputs(link) : [])),
    );
    setText(words, hint());
  };
  return { element, render };
}
