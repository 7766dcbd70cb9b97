// The wavefront lesson: fills one anti-diagonal, called a front, in each step.

import { needStep, showBorder, showNeed } from "../needs.js";
import { count, lastRoom } from "../text.js";
/** @import { Need } from "../needs.js" */
/** @import { Lesson } from "../run.js" */

/** @typedef {{kind: "front", needs: Need[]}} FrontStep The rooms at one distance from the first, from the top. */

const [OWN_STEPS, TABLES_STEPS] = ["Steps", "Table's steps"];

/** @type {Lesson<FrontStep>} */
export const WAVEFRONT = {
  *steps(rooms) {
    const [rows, cols] = [rooms.length, rooms[0].length];
    // A front has at most one room in each row, so its needs are kept by row.
    let [ahead, front] = [Array(rows + 1).fill(Infinity), Array(rows + 1).fill(Infinity)];
    ahead[rows - 1] = 1;
    for (let moves = rows + cols - 2; moves >= 0; moves--) {
      const needs = [];
      for (let r = Math.max(0, moves - cols + 1); r < rows && r <= moves; r++) {
        const { at, below, right, need } = needStep(rooms, [r, moves - r], ahead[r + 1], ahead[r]);
        front[r] = need;
        needs.push({ at, below, right, need });
      }
      yield { kind: "front", needs };
      [ahead, front] = [front, ahead];
    }
    return ahead[0];
  },

  bold: "its need",
  legend: { written: "this front", read: "read", held: "still held", forgotten: "dropped" },
  hasBorder: true,

  begin(frame, { rooms, steps }) {
    showBorder(frame, { rooms, steps: steps.flatMap((step) => step.needs) });
    frame.counters = { [OWN_STEPS]: 0, [TABLES_STEPS]: 0 };
    frame.sentence = "Outside the grid the need is ∞, and just past the last room it is 1. "
      + "Each step fills every room whose two neighbours are ready.";
  },

  apply(frame, { needs }, { rooms, steps }) {
    const index = frame.counters[OWN_STEPS];
    const [previous, older] = [1, 2].map((back) => /** @type {Need[]} */ (steps[index - back]?.needs ?? []));
    for (const { at, need } of older) frame.write(at, String(need), "forgotten");
    for (const need of needs) showNeed(frame, need, rooms);
    frame.held = previous.length + needs.length;
    frame.counters[OWN_STEPS] += 1;
    frame.counters[TABLES_STEPS] += needs.length;

    // `showNeed` has left the sum of the front's lowest room as the headline.
    const sum = frame.headline;
    if (needs.length === 1) {
      frame.say(frame.focus, "front", sum, `This front is one room. ${frame.sentence}`);
    } else {
      frame.say(frame.focus, "front", `One step fills a front of ${needs.length} rooms`,
        `Each reads only the front before, so none waits for another. For example, ${sum}.`);
    }
  },

  finish(frame, { rooms }) {
    const [rows, cols] = lastRoom(rooms).map((last) => last + 1);
    return `The table's ${rows}×${cols} = ${count(rows * cols, "step")} became ${rows}+${cols}−1 = ${rows + cols - 1}.`;
  },

  trail: ({ counters }) => ({
    title: `${count(counters[OWN_STEPS], "step")} so far, where the table takes ${counters[TABLES_STEPS]}`,
  }),
};
