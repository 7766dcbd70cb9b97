// The recorded study, and the few helpers that every other script uses.

/* exported study, element, find, make, place, signed */

/**
 * @typedef {[number, number]} Position Row and column.
 * @typedef {number | null} Need Infinite is null.
 *
 * @typedef {{kind: "need", at: Position, below: Need, right: Need, need: number}} NeedStep
 * @typedef {{kind: "call", at: Position}} CallStep
 * @typedef {{kind: "hit", at: Position, need: number}} HitStep
 * @typedef {{kind: "guess", low: number, high: number, start: number}} GuessStep
 * @typedef {{kind: "level", visits: [number, number, number][]}} LevelStep
 * @typedef {{kind: "verdict", survives: boolean}} VerdictStep
 * @typedef {NeedStep | CallStep | HitStep | GuessStep | LevelStep | VerdictStep} Step
 *
 * @typedef {{name: string, idea: string, steps: Step[], answer: number}} Lesson
 * @typedef {{block: [number, number], low: number, high: number, levels: number[][]}} Heat
 */

/**
 * @typedef {object} Study
 * @property {string} title
 * @property {number} rows
 * @property {number} cols
 * @property {number} answer
 * @property {Position[]} route
 * @property {number[]} healths On leaving each room of the route.
 * @property {number} tightest An index into the route.
 * @property {Heat} heat
 * @property {string} first The lesson that the page opens at.
 * @property {number[][]} rooms Empty, like `lessons`, if the grid is too large for steps.
 * @property {Lesson[]} lessons
 */

/** @type {Study} */
const study = JSON.parse(element("study").textContent);

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function find(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/** @param {string} id */
function element(id) {
  return find(id, HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {Position} position */
function place([r, c]) {
  return `(${r},${c})`;
}

/**
 * A number with a real minus sign, or ∞.
 * @param {Need} number
 */
function signed(number) {
  return number === null ? "∞" : String(number).replace("-", "−");
}
