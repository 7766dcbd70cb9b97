// Every lesson, by its name in src/lesson.rs, and in that order.

import { BISECT } from "./bisect.js";
import { BRACKET } from "./bracket.js";
import { FORWARD_DP } from "./forward-dp.js";
import { MEMO } from "./memo.js";
import { RECURSION } from "./recursion.js";
import { ROLLING } from "./rolling.js";
import { TABLE } from "./table.js";
import { WAVEFRONT } from "./wavefront.js";
/** @import { Lesson } from "../run.js" */

/** @type {Record<string, Lesson<any>>} */
export const LESSONS = {
  "recursion": RECURSION,
  "memo": MEMO,
  "table": TABLE,
  "rolling": ROLLING,
  "bisect": BISECT,
  "wavefront": WAVEFRONT,
  "bracket": BRACKET,
  "forward-dp": FORWARD_DP,
};
