// The recursion lesson. Its steps are the memo's, with every lookup worked out again.

import { showBorder } from "../needs.js";
import { record } from "../result.js";
import { lastRoom, place } from "../text.js";
import { callsPerRoom, countCalls, describeRecursion, totalCalls } from "./calls.js";
import { MEMO, showCall, showReturn } from "./memo.js";
/** @import { Frame, Mark } from "../frame.js" */
/** @import { NeedStep } from "../needs.js" */
/** @import { Lesson } from "../run.js" */
/** @import { Position, Rooms } from "../text.js" */

/** @typedef {NeedStep | {kind: "call", at: Position} | {kind: "skip", calls: string}} RecursionStep */

/** Later calls are only counted, as in src/recursion.rs. */
const MAX_SHOWN_CALLS = 100;

/** @type {Lesson<RecursionStep>} */
export const RECURSION = {
  *steps(rooms) {
    const { needs, answer } = runMemo(rooms);

    /** @type {(r: number, c: number) => Generator<RecursionStep>} */
    const call = function* (r, c) {
      const result = needs.get(place([r, c]));
      if (!result) return;
      yield { kind: "call", at: [r, c] };
      yield* call(r + 1, c);
      yield* call(r, c + 1);
      yield result;
    };

    let calls = 0;
    for (const step of call(0, 0)) {
      if (step.kind === "call" && ++calls > MAX_SHOWN_CALLS) {
        yield { kind: "skip", calls: String(totalCalls(rooms) - BigInt(MAX_SHOWN_CALLS)) };
        break;
      }
      yield step;
    }
    return answer;
  },

  bold: "its need; ×: calls for it",
  legend: { asked: "called", open: "waiting", written: "returns", read: "read", held: "held", forgotten: "forgotten" },
  hasBorder: true,

  begin(frame, { rooms }) {
    showBorder(frame, { rooms, steps: Array.from(runMemo(rooms).needs.values()) });
    frame.hasNotes = true;
    frame.headline = "The recursion ends at the border";
  },

  apply(frame, step, { rooms }) {
    if (step.kind === "skip") return showSkip(frame, BigInt(step.calls), rooms);

    const { at } = step;
    const earlierCalls = Number(frame.cells.get(place(at))?.note.slice(1) ?? 0);
    if (step.kind === "call") {
      showCall(frame, at, earlierCalls === 0
        ? "This call waits for the needs below and to the right."
        : `This is call number ${earlierCalls + 1} for this room. Nothing was stored, so all of its work is done again.`);
      update(frame, at, { note: `×${earlierCalls + 1}` });
    } else {
      showReturn(frame, step, rooms, `returns ${step.need}`);
      update(frame, at, { note: `×${earlierCalls}` });
      // A returned need is held only until its caller has used it.
      const [r, c] = at;
      /** @type {Position[]} */
      const neighbours = [[r + 1, c], [r, c + 1]];
      for (const used of neighbours.filter(([r, c]) => rooms[r]?.[c] !== undefined)) {
        update(frame, used, { mark: "forgotten" });
        frame.held -= 1;
      }
    }
  },

  finish: (_, { rooms }) => describeRecursion(rooms),

  trail: ({ stack, totalReads }) => ({
    // A call reads its room when it returns.
    title: `${countCalls(totalReads + BigInt(stack.length))}${stack.length > 0 ? " so far. Stack:" : ""}`,
    items: stack.map(place).reverse(),
  }),
};

/**
 * The answer, and the step that works out each room, by the room's place.
 * @param {Rooms} rooms
 */
function runMemo(rooms) {
  const { steps, answer } = record(MEMO, rooms);
  return { answer, needs: new Map(steps.filter((step) => step.kind === "need").map((step) => [place(step.at), step])) };
}

/**
 * Changes part of a cell. Unlike `frame.write`, a long count set here widens the board only at its own step.
 * @param {Frame} frame
 * @param {Position} at
 * @param {{value?: string, mark?: Mark, note?: string}} change
 */
function update(frame, at, change) {
  frame.cells.set(place(at), { value: "", mark: "held", note: "", ...frame.cells.get(place(at)), ...change });
}

/**
 * Shows the board as it is after the last call.
 * @param {Frame} frame
 * @param {bigint} skipped
 * @param {Rooms} rooms
 */
function showSkip(frame, skipped, rooms) {
  const calls = callsPerRoom(rooms);
  for (const { at, need } of runMemo(rooms).needs.values()) {
    const [r, c] = at;
    frame.write(at, String(need), r + c === 0 ? "held" : "forgotten");
    update(frame, at, { note: `×${calls[r][c]}` });
  }
  frame.skippedReads = totalCalls(rooms) - BigInt(frame.roomsRead);
  // The peak comes on the last route, when each column holds one need from below the top row.
  frame.mostHeld = Math.max(frame.mostHeld, rooms.length > 1 ? rooms[0].length : 1);
  Object.assign(frame, { stack: [], held: 1 });

  const last = lastRoom(rooms);
  frame.say(last, "call", `Skip the other ${countCalls(skipped)}`,
    `A room is worked out once for each way to reach it. For ${place(last)}, that is ${calls[last[0]][last[1]]} times.`);
}
