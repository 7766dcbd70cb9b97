// Parses, writes and compares grids, and defines the error for bad input.

import { count, place, quote, signed } from "./text.js";
/** @import { Position, Rooms } from "./text.js" */

/** Text that is not a grid, or an address that cannot be opened. The message is for the learner. */
export class BadInput extends Error {
  /**
   * @param {string} message
   * @param {{line?: number, at?: Position}} where The cause: a line of the text, counted from 1, or a room.
   */
  constructor(message, where = {}) {
    super(message);
    this.where = where;
  }
}

/**
 * The message of a `BadInput`. Any other error is a bug, and is rethrown.
 * @param {unknown} error
 */
export function errorMessage(error) {
  if (error instanceof BadInput) return error.message;
  throw error;
}

/**
 * As LeetCode writes it.
 * @param {Rooms} rooms
 */
export function writeRooms(rooms) {
  return JSON.stringify(rooms);
}

/**
 * @param {Rooms} one
 * @param {Rooms} other
 */
export function isSameGrid(one, other) {
  return writeRooms(one) === writeRooms(other);
}

/**
 * A whole number, which may be written `+5`, `5.`, `5.0` or `5.0e+00`, with `−` or `–` as its minus.
 * @param {string} text
 * @param {Position} at
 */
export function parseRoom(text, at) {
  const word = text.trim();
  if (word === "") throw new BadInput(`Room ${place(at)} is empty.`, { at });
  const bad = (/** @type {string} */ cause) => new BadInput(`Room ${place(at)} is ${quote(word)}, which ${cause}.`, { at });
  const plain = word.replace(/^[−–]/, "-");
  const parts = /^[+-]?(\d+)(?:\.(\d*))?(?:e([+-]?\d+))?$/i.exec(plain);
  if (!parts) throw bad("is not a whole number");

  // Check the digits themselves, since a Number would round 1.00000000000000001 to a whole one.
  const [, whole, fraction = "", exponent = "0"] = parts;
  const pastThePoint = (whole + fraction).slice(Math.max(0, whole.length + Number(exponent)));
  if (/[1-9]/.test(pastThePoint)) throw bad("is not a whole number");
  if (plain.endsWith(".000")) throw bad("is ambiguous: the point may be a thousands separator. Write it with no point");
  const mayBeRounded = Number(exponent) >= 6 && fraction !== "" && fraction.length < Number(exponent);
  if (mayBeRounded && Number(plain) !== 0) throw bad("may have been rounded. Write all its digits");
  // `| 0` wraps to 32 bits, so it changes any number that does not fit.
  const room = Number(plain) | 0;
  if (room !== Number(plain)) throw bad(`is outside ${signed(-(2 ** 31))} to ${2 ** 31 - 1}`);
  return room;
}

/**
 * @param {string[][]} rows Each room's text.
 * @param {number} maxSide
 * @returns {Rooms}
 */
export function parseRows(rows, maxSide) {
  if (rows.flat().length === 0) throw new BadInput("The grid has no rooms.", { at: [0, 0] });
  const cols = rows[0].length;
  if (Math.max(rows.length, cols) > maxSide) {
    throw new BadInput(`The grid is ${rows.length}×${cols}, and the limit here is ${maxSide}×${maxSide}.`,
      { at: cols > maxSide ? [0, maxSide] : [maxSide, 0] });
  }
  return rows.map((words, r) => {
    const row = words.map((word, c) => parseRoom(word, [r, c]));
    if (row.length === cols) return row;
    throw new BadInput(`Row ${r} has ${count(row.length, "room")}, but row 0 has ${cols}.`, { at: [r, 0] });
  });
}
