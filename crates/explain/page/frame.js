// Everything that the page shows at one step of a lesson. The lesson fills it in.

import { place } from "./text.js";
/** @import { Position } from "./text.js" */

/**
 * @typedef {"outside" | "held" | "forgotten" | "open" | "read" | "written" | "asked" | "missed"
 *   | "dead" | "kept" | "thrown" | "route" | "right" | "down" | "fatal"
 *   | "best" | "unavoidable" | "cheapest" | "unread" | "corner" | "exit"} Mark A class in board.css.
 * @typedef {Partial<Record<Mark, string>>} Legend What each mark means.
 */

export class Frame {
  /** @type {Map<string, {value: string, mark: Mark, note: string}>} What stays in each cell, by its place. */
  cells = new Map();
  /** @type {[Position, Mark][]} The marks of this step alone. */
  marks = [];
  /** @type {[Position, Mark, number][]} Each room that a knight has left, his mark, and his health. */
  knights = [];
  /** @type {Position} The room that the caption is about. The board keeps it in view. */
  focus = [0, 0];
  /** The tag of the running lines in the listing. */
  line = "start";
  /** The caption's two parts. */
  headline = "";
  sentence = "";
  /** @type {"" | "good" | "bad"} */
  tone = "";

  /** @type {Position[]} The open calls, oldest first. */
  stack = [];
  /** @type {{start: number, survives?: boolean}[]} Oldest first. */
  guesses = [];
  /** @type {[number, number]} What the answer may still be. */
  range = [1, 1];

  /** A room that is read twice counts twice. */
  roomsRead = 0;
  /** The further reads of steps that are not shown. They can pass 2⁵³. */
  skippedReads = 0n;
  held = 0;
  mostHeld = 0;
  /** @type {Record<string, number>} The lesson's own counters, by their labels. */
  counters = {};
  /** Whether cells keep a line free for a second number. */
  hasNotes = false;
  /** The most characters that a cell has had to hold. */
  widest = 0;

  /** @param {{bold: string, legend: Legend}} lesson */
  constructor({ bold, legend }) {
    /** What the bold numbers are. It is empty once they are cleared away. */
    this.bold = bold;
    this.legend = legend;
  }

  get totalReads() {
    return BigInt(this.roomsRead) + this.skippedReads;
  }

  /** Takes the lesson's numbers off the board, to leave the knights alone on it. */
  clear() {
    this.cells.clear();
    this.bold = "";
  }

  /**
   * @param {Position} at
   * @param {string} value
   * @param {Mark} mark
   * @param {string} note A second number, for the line below.
   */
  write(at, value, mark = "held", note = "") {
    this.cells.set(place(at), { value, mark, note });
    this.widest = Math.max(this.widest, value.length, note.length);
  }

  /**
   * @param {Position} focus
   * @param {string} line
   * @param {string} headline
   * @param {string} sentence
   */
  say(focus, line, headline, sentence) {
    Object.assign(this, { focus, line, headline, sentence });
  }
}
