// The button that puts a column on the card, shown while a cell is selected in one that the card doesn't use.

import { setText } from "../dom.js";
import { button } from "../glyphs.js";
import { componentKey, currentComponent, design } from "./design.js";
import { addLayerForColumn } from "./layer-edits.js";
import { fieldsReadBy } from "./layer-fields.js";

/** @param {() => string} selectedField */
export function unshownColumn(selectedField) {
  const element = button("", () => addLayerForColumn(selectedField()), "primary");
  element.id = "unshown-column";
  element.hidden = true;
  const render = () => {
    const field = selectedField();
    const isDrawable = design.side.component === componentKey() && design.tree.holder && !currentComponent()?.is_board;
    const isOwn = !["", "id", "count"].includes(field);
    element.hidden = !isDrawable || !isOwn || fieldsReadBy(design.tree.layers).includes(field);
    setText(element, `Put “${field}” on the ${design.side.side === "back" ? "back" : "card"}`);
  };
  return { element, render };
}
