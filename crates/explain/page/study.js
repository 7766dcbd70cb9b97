// The data that src/page.rs embeds in the page as JSON, and its types.

import { element } from "./dom.js";
/** @import { Result } from "./result.js" */
/** @import { Rooms } from "./text.js" */

/**
 * @typedef {{text: string, tag?: string}} Line
 * @typedef {{name: string, label: string, comment: string}} Language
 * @typedef {{block: [number, number], average: number[][], worst: number[][], best: [number, number][]}} Heat
 * @typedef {{shape: [number, number], result: Result, margins: string, heat: Heat}} Large
 *
 * @typedef {object} LessonInfo A lesson's description, which the terminal shows too.
 * @property {string} name
 * @property {string} idea
 * @property {string} time
 * @property {string} memory
 * @property {boolean} isWrong
 * @property {Rooms} example
 * @property {{ending: string, rooms: Rooms}[]} offers Grids that take the lesson to each of its endings.
 * @property {string | null} afterword How the strategy's crate goes beyond the lesson.
 * @property {Line[][]} listings One for each language.
 *
 * @typedef {object} Study
 * @property {string} title It may be empty.
 * @property {string} first The lesson that the page opens at.
 * @property {number} maxSide The most rows or columns that can be stepped through.
 * @property {Rooms} rooms Null if there is `large` instead.
 * @property {Large & {callCounts: string | null} | null} large
 * @property {Language[]} languages
 * @property {LessonInfo[]} lessons
 */

/** @type {Study} */
export const study = JSON.parse(element("study").textContent);
