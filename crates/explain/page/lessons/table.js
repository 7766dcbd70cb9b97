// The table lesson: fills in every need, from the last room back.

import { showBorder, showNeed, tableSteps } from "../needs.js";
/** @import { NeedStep } from "../needs.js" */
/** @import { Lesson } from "../run.js" */

/** @type {Lesson<NeedStep>} */
export const TABLE = {
  steps: tableSteps,

  bold: "its need",
  legend: { written: "written", read: "read", held: "filled" },
  hasBorder: true,
  hasQuiz: true,

  begin: showBorder,

  apply(frame, step, { rooms }) {
    showNeed(frame, step, rooms);
    frame.held += 1;
  },

  finish: () => "That is the first room's need. The route always steps to the smaller need.",
};
