// The second half of a double press does nothing.
//
// A press often puts another control in its place, as Quiz me puts End quiz, or turns its own button
// round, as Play does. The second press was meant for what was there before.

/** Presses closer than this, in time and place, are one double press. */
const DOUBLE_MS = 400;
const DOUBLE_PIXELS = 16;

/** Sent to a control that takes a second press. Unlike `dblclick`, it comes for a finger too. */
export const DOUBLE_PRESS = "doublepress";

const CONTROLS = "button, summary, select, textarea, td, #guess, #slider";
/** Those that take a second press, if they took the first. */
const REPEATING = "[data-repeats], textarea, td, #guess, #slider";

export function ignoreSecondPresses() {
  ignoreSecondClicks();
  ignoreSecondEnters();
}

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

function ignoreSecondClicks() {
  /** @type {{time: number, x: number, y: number, control: Element | null} | undefined} The last press that counted. */
  let first;
  /** @type {"first" | "repeated" | "ignored"} What the press that is under way is. */
  let press = "first";

  // A tap sends these events too, but need not count itself in `detail`.
  addEventListener("mousedown", (event) => {
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const control = controlOf(event);
    const isSoonAndNear = first && time - first.time < DOUBLE_MS && Math.hypot(x - first.x, y - first.y) < DOUBLE_PIXELS;
    if (!first || !(event.detail > 1 || isSoonAndNear)) press = "first";
    else if (control === first.control && (!control || control.matches(REPEATING))) press = "repeated";
    else press = "ignored";

    if (press === "ignored") ignore(event);
    else first = { time, x, y, control };
  }, { capture: true });

  addEventListener("click", (event) => {
    const isByKey = event.detail === 0;
    if (isByKey) return;
    if (press === "ignored") ignore(event);
    if (press === "repeated") event.target?.dispatchEvent(new Event(DOUBLE_PRESS, { bubbles: true }));
  }, { capture: true });
}

function ignoreSecondEnters() {
  /** @type {{time: number, control: Element | null} | undefined} The last key, if it was Enter. */
  let first;
  addEventListener("keydown", (event) => {
    const control = controlOf(event);
    const isSecond = first !== undefined && (event.repeat || event.timeStamp - first.time < DOUBLE_MS);
    // Enter goes on from room to room, and so from one control to another.
    const repeats = first?.control?.matches("[data-repeats], textarea, td");
    if (event.key !== "Enter") first = undefined;
    else if (isSecond && !repeats) ignore(event);
    else first = { time: event.timeStamp, control };
  }, { capture: true });
}
