// Computes each room's margins: how much it can lose before the answer rises, and how much it must gain
// for the answer to fall. docs/algorithms.md has the proof.

import { tableSteps } from "./needs.js";
import { place } from "./text.js";
/** @import { Position, Rooms } from "./text.js" */

/**
 * @typedef {object} Margin
 * @property {Position} at
 * @property {boolean} isBest Whether some best route passes through the room.
 * @property {number | null} canLose With the answer unchanged. Null is any amount.
 * @property {number | null} mustGain For the answer to fall. Null if no gain helps.
 */

/**
 * Every room's margin, row by row.
 * @param {Rooms} rooms
 * @returns {Margin[]}
 */
export function margins(rooms) {
  const steps = Array.from(tableSteps(rooms)).reverse();
  const [strong, weak] = [steps[0].need, steps[0].need - 1].map((start) => entering(rooms, start));
  /** The health beyond his need with which a knight leaves each room, or null if he never reaches it. If it is negative, he will die. */
  const spare = (/** @type {Rooms} */ knight) => steps.map(({ at: [r, c], below, right }) =>
    (knight[r][c] > 0 ? knight[r][c] + rooms[r][c] - Math.min(below, right) : null));
  const [strongSpare, weakSpare] = [spare(strong), spare(weak)];

  const best = steps.filter((_, index) => (strongSpare[index] ?? -1) >= 0);
  return steps.map((step, index) => {
    const [r, c] = step.at;
    const isBest = best.includes(step);
    const isOnlyBest = isBest && best.every((other) => other === step || other.at[0] + other.at[1] !== r + c);
    const canLose = isOnlyBest ? strongSpare[index] : null;
    const mustGain = weakSpare[index] === null ? null : -weakSpare[index];
    return { at: step.at, isBest, canLose, mustGain };
  });
}

/**
 * The most health with which he can enter each room, or 0.
 * @param {Rooms} rooms
 * @param {number} start
 */
function entering(rooms, start) {
  const healths = rooms.map((row) => row.map(() => 0));
  /** @type {(r: number, c: number) => number} */
  const leaving = (r, c) => (healths[r]?.[c] > 0 ? Math.max(healths[r][c] + rooms[r][c], 0) : 0);
  rooms.forEach((row, r) => row.forEach((_, c) => {
    healths[r][c] = r + c === 0 ? start : Math.max(leaving(r - 1, c), leaving(r, c - 1));
  }));
  return healths;
}

/**
 * The same words as in src/margins.rs.
 * @param {Margin[]} all
 * @param {number} answer
 */
export function summary(all, answer) {
  const tally = (/** @type {(margin: Margin) => boolean} */ test) => all.filter(test).length;
  const [best, unavoidable] = [tally(({ isBest }) => isBest), tally(({ canLose }) => canLose !== null)];
  const used = best === unavoidable
    ? "There is only one best route."
    : `The best routes together use ${best} rooms, and ${unavoidable} of those are on every best route.`;
  if (answer === 1) return used;

  const others = tally(({ mustGain }) => mustGain === 1) - 1;
  const orElse = ["", ", or to one other,"][others] ?? `, or to any of ${others} others,`;
  const cheapest = `Adding 1 to the first room${orElse} lowers the answer to ${answer - 1}.`;
  const [aside] = all.filter(({ isBest, mustGain }) => !isBest && mustGain !== null)
    .sort((one, other) => Number(one.mustGain) - Number(other.mustGain));
  if (!aside) return `${used} ${cheapest}`;
  return `${used} ${cheapest} Off the best routes, the smallest change that does so is adding ${aside.mustGain} to ${place(aside.at)}.`;
}

/**
 * What a change to one room does.
 * @param {Margin} margin
 * @param {number} answer
 */
export function describe({ at, canLose, mustGain }, answer) {
  const loss = canLose === 0
    ? `can lose nothing: any loss raises the answer above ${answer}`
    : `can lose ${canLose ?? "any amount"}, and the answer stays ${answer}`;
  const gain = mustGain === null ? "No gain here lowers the answer." : `It must gain ${mustGain} to lower the answer to ${answer - 1}.`;
  return `Room ${place(at)} ${loss}. ${gain}`;
}
