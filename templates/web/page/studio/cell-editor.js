// The text area in which a cell is typed. It saves on each key, so the card and the claims follow.
import { make } from "../dom.js";
import { newGesture, takeBack } from "./edits.js";

/**
 * Says whether a text can be saved before it is finished. Half-typed, some would be refused, or are not yet a list.
 * @param {string} field @param {string} old @param {string} text
 */
function isWhole(field, old, text) {
  const isStructured = /^[[{]/.test(old);
  if (field === "id" || isStructured) return false;
  if (field === "count") return /^\d+$/.test(text);
  return text.trim() !== "";
}

/**
 * @param {object} cell
 * @param {string} cell.field
 * @param {string} cell.value
 * @param {string | null} cell.firstKey The key that opened it, which replaces the value.
 * @param {(text: string, gesture: string) => unknown} cell.save
 * @param {(text: string, key: string) => unknown} cell.close
 */
export function cellEditor({ field, value, firstKey, save, close }) {
  const input = make("textarea", { value: firstKey ?? value, ariaLabel: field, spellcheck: false, rows: 1 });
  const gesture = newGesture();
  let sent = value;
  let isClosed = false;
  const send = () => {
    if (input.value !== sent) save(input.value, gesture);
    sent = input.value;
  };
  const sendIfWhole = () => {
    if (isWhole(field, value, input.value)) send();
  };
  const finish = (key = "") => {
    if (isClosed) return;
    isClosed = true;
    if (key === "Escape") {
      input.value = value;
      takeBack(gesture);
    } else send();
    close(input.value, key);
  };
  input.oninput = sendIfWhole;
  input.onblur = () => finish();
  input.onkeydown = (event) => {
    // Tabulator listens here too, and would move the selection a second time.
    event.stopImmediatePropagation();
    const closes = event.key === "Escape" || event.key === "Tab" || (event.key === "Enter" && !event.shiftKey);
    if (event.isComposing || !closes) return;
    event.preventDefault();
    finish(event.shiftKey && event.key === "Tab" ? "Shift+Tab" : event.key);
  };
  const open = () => {
    input.focus({ preventScroll: true });
    input.setSelectionRange(input.value.length, input.value.length);
    sendIfWhole();
  };
  return { input, open };
}
