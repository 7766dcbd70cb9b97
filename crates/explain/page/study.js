// What src/page.rs put in the page.

/* exported study */

/**
 * @typedef {{text: string, tag?: string}} Line
 * @typedef {{name: string, label: string, comment: string}} Language
 * @typedef {{colour: number, low: number, high: number}} Shade
 * @typedef {{block: [number, number], key: Shade[], pixels: number[][]}} Heat
 * @typedef {{shape: [number, number], result: Result, heat: Heat}} Large
 *
 * @typedef {object} About What the terminal and the page both say of a lesson.
 * @property {string} name
 * @property {string} idea
 * @property {string} time
 * @property {string} memory
 * @property {boolean} isWrong
 * @property {Rooms} example
 * @property {Line[][]} listings One for each language.
 *
 * @typedef {object} Study
 * @property {string} title It may be empty.
 * @property {string} first The lesson that the page opens at.
 * @property {number} maxSide The most rows or columns that can be stepped through.
 * @property {Rooms} rooms Null if there is `large` instead.
 * @property {Large | null} large
 * @property {Language[]} languages
 * @property {About[]} lessons
 */

/** @type {Study} */
const study = JSON.parse(element("study").textContent);
