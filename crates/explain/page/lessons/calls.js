// Counts the calls of plain recursion without running it, and compares them with the memo's.
// Counts are BigInts, since they pass 2⁵³ at 30×30. src/calls.rs does the same for the terminal.

import { count, lastRoom } from "../text.js";
/** @import { Rooms } from "../text.js" */

/**
 * How many times each room is worked out: once for each way to reach it.
 * @param {Rooms} rooms
 */
export function callsPerRoom(rooms) {
  const calls = rooms.map((row) => row.map(() => 1n));
  for (let r = 1; r < rooms.length; r++) {
    for (let c = 1; c < rooms[0].length; c++) calls[r][c] = calls[r - 1][c] + calls[r][c - 1];
  }
  return calls;
}

/** @param {Rooms} rooms */
export function totalCalls(rooms) {
  return callsPerRoom(rooms).flat().reduce((sum, calls) => sum + calls);
}

/**
 * The conclusion of the recursion lesson.
 * @param {Rooms} rooms
 */
export function describeRecursion(rooms) {
  return `It made ${countCalls(totalCalls(rooms))}, where a memo works out ${count(rooms.flat().length, "room")}.`;
}

/**
 * The conclusion of the memo lesson.
 * @param {Rooms} rooms
 */
export function describeSaving(rooms) {
  const [r, c] = lastRoom(rooms);
  if (r === 0 || c === 0) return "This grid has only one route, so the memo saved no calls.";
  const [total, worked] = [totalCalls(rooms), rooms.flat().length];
  return `It worked out ${worked} rooms, so it saved ${total - BigInt(worked)} of plain recursion's ${total} calls.`;
}

/**
 * Such as "1 call" or "19 calls".
 * @param {bigint} calls
 */
export function countCalls(calls) {
  return `${calls} ${calls === 1n ? "call" : "calls"}`;
}
