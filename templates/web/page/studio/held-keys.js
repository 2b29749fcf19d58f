// Keys that are pressed while rows are being added or deleted wait, so that they reach the right cell.

/**
 * @param {(target: Element) => boolean} isHeld
 * @returns {() => void} Stops holding, and presses them again.
 */
export function holdKeys(isHeld) {
  /** @type {KeyboardEvent[]} */
  const held = [];
  const hold = (/** @type {KeyboardEvent} */ event) => {
    if (isShortcut(event) || !isHeld(/** @type {Element} */ (event.target))) return;
    event.preventDefault();
    event.stopPropagation();
    held.push(event);
  };
  addEventListener("keydown", hold, { capture: true });
  return () => {
    removeEventListener("keydown", hold, { capture: true });
    held.forEach(pressAgain);
  };
}

/**
 * Says whether a key is a command. Windows reports AltGr, which types letters, as Ctrl with Alt.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  return event.metaKey || (event.ctrlKey && !event.altKey);
}

/** @param {KeyboardEvent} event */
function pressAgain({ key, keyCode, shiftKey }) {
  const target = document.activeElement;
  if (!target?.closest("#table")) return;
  const isUnhandled = target.dispatchEvent(
    new KeyboardEvent("keydown", { key, keyCode, shiftKey, bubbles: true, cancelable: true }),
  );
  // The browser types nothing for a key that a script pressed.
  const text = key.length === 1 ? key : { Enter: "\n", Backspace: "" }[key];
  if (!isUnhandled || text === undefined || !(target instanceof HTMLTextAreaElement)) return;
  const start = key === "Backspace" ? Math.max(0, target.selectionStart - 1) : target.selectionStart;
  target.setRangeText(text, start, target.selectionEnd, "end");
  target.dispatchEvent(new Event("input"));
}
