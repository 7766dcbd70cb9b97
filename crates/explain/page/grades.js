// The quiz's record of which rooms were answered right, answered wrong or skipped.

/** @import { Rooms } from "./text.js" */

/** A room's grade is one letter, so that the address can hold them all. */
export const GRADES = { right: "r", wrong: "w", skipped: "s" };

/**
 * Whether `grades` could be those of a quiz on this grid.
 * @param {string} grades
 * @param {Rooms} rooms
 */
export function isRecord(grades, rooms) {
  return grades.length <= rooms.flat().length && [...grades].every((grade) => Object.values(GRADES).includes(grade));
}
