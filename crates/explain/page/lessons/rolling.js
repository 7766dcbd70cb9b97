// The rolling lesson: keeps one row of needs, and overwrites it for each row of the grid.

import { needStep, showBorder, showNeed } from "../needs.js";
import { lastRoom, signed } from "../text.js";
/** @import { NeedStep } from "../needs.js" */
/** @import { Lesson } from "../run.js" */

/** @type {Lesson<NeedStep>} */
export const ROLLING = {
  *steps(rooms) {
    const cols = rooms[0].length;
    const row = Array(cols + 1).fill(Infinity);
    row[cols - 1] = 1;
    for (let r = rooms.length - 1; r >= 0; r--) {
      for (let c = cols - 1; c >= 0; c--) {
        const step = needStep(rooms, [r, c], row[c], row[c + 1]);
        row[c] = step.need;
        yield step;
      }
    }
    return row[0];
  },

  bold: "its need",
  legend: { written: "written", read: "read", held: "in the row", forgotten: "overwritten" },
  hasBorder: true,

  begin(frame, run) {
    showBorder(frame, run);
    const [bottom, last] = lastRoom(run.rooms);
    for (let c = 0; c <= last; c++) frame.write([bottom + 1, c], signed(c === last ? 1 : Infinity));
    frame.held = last + 1;
    frame.headline = "Start with the row below the grid";
    frame.sentence = "It holds ∞, so no route goes there, except for 1 under the last room: he must end alive.";
  },

  apply(frame, step, { rooms }) {
    showNeed(frame, step, rooms);
    frame.write([step.at[0] + 1, step.at[1]], signed(step.below), "forgotten");
    frame.sentence += ` The ${step.need} overwrites the ${signed(step.below)} below it.`;
  },

  finish: () => "That is the row's first entry. One row cannot give the route, so this is the table's.",
};
