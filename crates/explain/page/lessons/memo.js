// The memo lesson: recursion that stores each need. The recursion lesson shares its display of calls.

import { needStep, showBorder, showNeed } from "../needs.js";
import { place } from "../text.js";
import { describeSaving } from "./calls.js";
/** @import { Frame } from "../frame.js" */
/** @import { NeedStep } from "../needs.js" */
/** @import { Lesson } from "../run.js" */
/** @import { Position, Rooms } from "../text.js" */

/** @typedef {NeedStep | {kind: "call", at: Position} | {kind: "hit", at: Position, need: number}} MemoStep */

/** @type {Lesson<MemoStep>} */
export const MEMO = {
  *steps(rooms) {
    const [rows, cols] = [rooms.length, rooms[0].length];
    const memo = rooms.map((row) => row.map(() => 0));

    /** @type {(r: number, c: number) => Generator<MemoStep, number>} */
    const need = function* (r, c) {
      if (r === rows || c === cols) return r + c === rows + cols - 1 ? 1 : Infinity;
      if (memo[r][c] !== 0) {
        yield { kind: "hit", at: [r, c], need: memo[r][c] };
        return memo[r][c];
      }
      yield { kind: "call", at: [r, c] };
      const step = needStep(rooms, [r, c], yield* need(r + 1, c), yield* need(r, c + 1));
      memo[r][c] = step.need;
      yield step;
      return step.need;
    };
    return yield* need(0, 0);
  },

  bold: "its need",
  legend: { asked: "called", open: "waiting", written: "returns", read: "read", held: "in the memo" },
  hasBorder: true,

  begin(frame, run) {
    showBorder(frame, run);
    frame.counters["Memo hits"] = 0;
    frame.headline = "The recursion ends at the border";
  },

  apply(frame, step, { rooms }) {
    const { at } = step;
    if (step.kind === "call") {
      showCall(frame, at, "It is not in the memo, so this call waits for the needs below and to the right.");
    } else if (step.kind === "hit") {
      frame.counters["Memo hits"] += 1;
      frame.marks.push([at, "read"]);
      frame.say(at, "hit", `Memo hit: need${place(at)} = ${step.need}`,
        `The call returns ${step.need} to ${caller(frame)} at once, without walking the routes from that room again.`);
    } else {
      showReturn(frame, step, rooms, `stores ${step.need} and returns it`);
    }
  },

  finish: (_, { rooms }) => describeSaving(rooms),

  trail: ({ stack }) => ({
    title: stack.length > 0 ? `Call stack, ${stack.length} deep:` : "The call stack is empty",
    items: stack.map(place).reverse(),
  }),
};

/**
 * @param {Frame} frame
 * @param {Position} at
 * @param {string} sentence
 */
export function showCall(frame, at, sentence) {
  frame.say(at, "call", `${caller(frame) ? `${caller(frame)} calls` : "Call"} need${place(at)}`, sentence);
  frame.stack.push(at);
  frame.write(at, "", "open");
  frame.marks.push([at, "asked"]);
}

/**
 * @param {Frame} frame
 * @param {NeedStep} step
 * @param {Rooms} rooms
 * @param {string} action What the call does with its result, up to the name of its caller.
 */
export function showReturn(frame, step, rooms, action) {
  frame.stack.pop();
  showNeed(frame, step, rooms);
  frame.held += 1;
  frame.sentence += caller(frame) ? ` The call ${action} to ${caller(frame)}.` : ` The first call returns ${step.need}.`;
}

/**
 * The call on top of the stack, such as "need(0,1)", if there is one.
 * @param {Frame} frame
 */
function caller({ stack }) {
  const top = stack.at(-1);
  return top && `need${place(top)}`;
}
