// Ignores the second half of a double click, a double tap or a double key press.
//
// A press often replaces its own button: Quiz me becomes End quiz, and Play becomes Pause. The second
// press was meant for the old button, and would undo the first.

/** Presses closer than this, in time and place, are one double press. */
const DOUBLE_MS = 400;
const DOUBLE_PIXELS = 16;

/** Sent to a control that takes a second press. Unlike `dblclick`, it comes for a finger too. */
export const DOUBLE_PRESS = "doublepress";

const CONTROLS = "button, summary, select, textarea, td, #guess, #slider";
/** The controls that accept a second press, if the first was on them too. */
const REPEATING = "[data-repeats], textarea, td, #guess, #slider";

export function ignoreSecondPresses() {
  ignoreSecondClicks();
  ignoreSecondKeys();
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

function ignoreSecondKeys() {
  /** @type {{key: string, time: number, control: Element | null} | undefined} The last key that counted. */
  let first;
  let isIgnored = false;
  addEventListener("keydown", (event) => {
    const { key, timeStamp: time } = event;
    const control = controlOf(event);
    const isSecond = first?.key === key && (event.repeat || time - first.time < DOUBLE_MS);
    // Enter goes on from room to room. Space plays and then pauses, so long as the focus stays.
    const repeats = key === "Enter" ? first?.control?.matches("[data-repeats], textarea, td") : control === first?.control;
    // In the quiz, one Enter checks an answer and the next goes on. To drop it would lose the answer that is typed next.
    const isInQuiz = control?.id === "guess" && !event.repeat;
    isIgnored = (key === "Enter" || key === " ") && isSecond && !repeats && !isInQuiz;
    if (isIgnored) ignore(event);
    else first = { key, time, control };
  }, { capture: true });
  // Space presses a button when the key is released.
  addEventListener("keyup", (event) => isIgnored && ignore(event), { capture: true });
}
