// Runs a lesson on a grid, keeps its steps, and builds the frame for any of them.

import { Frame } from "./frame.js";
import { margins } from "./margins.js";
import { evidence, record, solve } from "./result.js";
import { place } from "./text.js";
/** @import { Legend } from "./frame.js" */
/** @import { Result } from "./result.js" */
/** @import { Rooms } from "./text.js" */

/**
 * @template Step
 * @typedef {object} Lesson
 * @property {(rooms: Rooms) => Generator<Step, number>} steps The strategy itself. It yields the
 *   steps that the Rust lesson records, and returns its answer.
 * @property {string} bold What the bold number in a room is.
 * @property {Legend} legend
 * @property {boolean} [hasBorder] Whether it reads needs outside the grid.
 * @property {boolean} [hasQuiz]
 * @property {(frame: Frame, run: Run) => void} begin
 * @property {(frame: Frame, step: Step, run: Run) => void} apply
 * @property {(frame: Frame, run: Run) => string} finish Says how it came by the answer. It may
 *   change the running line, which is the one tagged `answer`.
 * @property {(frame: Frame, run: Run) => Trail} [trail]
 * @property {(steps: Step[], rooms: Rooms) => Result} [result] Its route, if that is not the table's.
 */

/**
 * @typedef {object} Trail A list beside the caption.
 * @property {string} title
 * @property {string[]} [items] Newest first.
 * @property {[number, number]} [bar] A part of a whole, from 0 to 1.
 */

export class Run {
  /**
   * @param {Lesson<any>} lesson
   * @param {Rooms} rooms
   */
  constructor(lesson, rooms) {
    const { steps, answer } = record(lesson, rooms);
    this.lesson = lesson;
    this.rooms = rooms;
    /** @type {any[]} */
    this.steps = steps;
    /** What this lesson answers, right or wrong. */
    this.claim = answer;
    this.result = lesson.result?.(steps, rooms) ?? solve(rooms);
    this.margins = margins(rooms);
    /** Step 0 is before the first of `steps`, and the last is after them all. */
    this.last = steps.length + 1;
    this.end = this.frame(this.last);
  }

  /** @param {number} index */
  frame(index) {
    const frame = new Frame(this.lesson);
    this.lesson.begin(frame, this);
    for (const step of this.steps.slice(0, index)) {
      frame.marks = [];
      this.lesson.apply(frame, step, this);
      frame.mostHeld = Math.max(frame.mostHeld, frame.held);
    }
    if (index === this.last) this.finish(frame);
    return frame;
  }

  /** @param {Frame} frame */
  finish(frame) {
    const { answer, route, healths, tightest } = this.result;
    frame.line = "answer";
    const source = this.lesson.finish(frame, this);
    const isOnShow = (/** @type {string} */ mark) => Array.from(frame.cells.values()).some((cell) => cell.mark === mark);
    frame.marks = [];
    for (const { at, canLose, isBest, mustGain } of this.margins) {
      if (isBest && !route.some((other) => place(other) === place(at))) frame.marks.push([at, "best"]);
      if (canLose !== null) frame.marks.push([at, "unavoidable"]);
      if (mustGain === 1) frame.marks.push([at, "cheapest"]);
    }
    frame.legend = {
      ...Object.fromEntries(Object.entries(frame.legend).filter(([mark]) => isOnShow(mark))),
      route: "route",
      ...(frame.marks.some(([, mark]) => mark === "best") && { best: "another best route" }),
      unavoidable: "on every best route",
      ...(tightest !== null && { cheapest: "+1 here lowers the answer", fatal: `a start of ${answer - 1} dies here` }),
    };
    frame.knights = route.map((at, index) => [at, "route", healths[index]]);
    route.forEach((at, index) => {
      const next = route.at(index + 1);
      if (next) frame.marks.push([at, next[0] > at[0] ? "down" : "right"]);
      if (index === tightest) frame.marks.push([at, "fatal"]);
    });
    frame.say(route[tightest ?? 0], frame.line, `The knight needs ${answer}`, `${source} ${evidence(this.result)}`);
  }
}
