// Grids from text, and grids to start from.

/* exported PRESETS, randomRooms, parseRooms, writeRooms, isSameGrid, complaint */

/** @type {Record<string, Rooms>} By what they teach. */
const PRESETS = {
  "The classic example": [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]],
  "Working forwards fails": [[1, -3, 3], [0, -2, 0], [-3, -3, -3]],
  "The richest route is not the safest": [[3, -20, 30], [-3, 4, 0]],
  "The better neighbour is a trap": [[1, 2, 1], [-2, -3, -3], [3, 2, -2]],
  "Healing comes too late": [[-3, 5]],
  "A need is never below 1": [[100]],
};

/** Text that is no grid, or an address that leads nowhere. The message is for the learner. */
class BadInput extends Error {}

/**
 * The message of a `BadInput`. Any other error is a bug, and is thrown on.
 * @param {unknown} error
 */
function complaint(error) {
  if (error instanceof BadInput) return error.message;
  throw error;
}

/** @param {string} text */
function quote(text) {
  return `“${text.length > 20 ? `${text.slice(0, 20)}…` : text}”`;
}

/**
 * A grid of the same shape that does a little more harm than good.
 * @param {Rooms} rooms
 */
function randomRooms(rooms) {
  return rooms.map((row) => row.map(() => Math.floor(Math.random() * 17) - 10));
}

/**
 * As LeetCode writes it.
 * @param {Rooms} rooms
 */
function writeRooms(rooms) {
  return JSON.stringify(rooms);
}

/**
 * @param {Rooms} one
 * @param {Rooms} other
 */
function isSameGrid(one, other) {
  return writeRooms(one) === writeRooms(other);
}

/**
 * @param {string} text
 * @param {Position} at
 */
function parseRoom(text, at) {
  const word = text.trim().replace("−", "-");
  const bad = (/** @type {string} */ cause) => new BadInput(`Room ${place(at)} ${cause}.`);
  if (word === "") throw bad("is empty");
  if (!/^[+-]?\d+$/.test(word)) throw bad(`is ${quote(word)}, which is not a whole number`);
  // `| 0` wraps to 32 bits, so it changes any number that does not fit.
  const room = Number(word) | 0;
  if (room !== Number(word)) throw bad(`is ${quote(word)}, which is outside ${signed(-(2 ** 31))} to ${2 ** 31 - 1}`);
  return room;
}

/**
 * Reads `[[1,2],[3,4]]`, alone or in a line of code, or else a row a line, or else `1,2;3,4`.
 * @param {string} text
 * @returns {Rooms}
 */
function parseRooms(text) {
  const lines = /[[\]{}]/.test(text)
    ? bracketedRows(text)
    : text.split(text.trim().includes("\n") ? "\n" : ";").filter((line) => line.trim());
  const rows = lines
    .map((line) => line.trim().replace(/[,;]$/, ""))
    .map((line) => line.split(/[,;]/.test(line) ? /[,;]/ : /\s+/));
  if (rows.length === 0) throw new BadInput("The grid has no rooms.");
  const cols = rows[0].length;
  if (Math.max(rows.length, cols) > study.maxSide) {
    throw new BadInput(`The grid is ${rows.length}×${cols}, and the limit here is ${study.maxSide}×${study.maxSide}.`);
  }
  return rows.map((words, r) => {
    const row = words.map((word, c) => parseRoom(word, [r, c]));
    if (row.length !== cols) throw new BadInput(`Row ${r} has ${count(row.length, "room")}, but row 0 has ${cols}.`);
    return row;
  });
}

/**
 * The text inside each row's brackets.
 * @param {string} text
 */
function bracketedRows(text) {
  // A name before the grid is dropped, and so are words after it, such as "Output: 7".
  const literal = text.replace(/^[^=,]*=(?=\s*[[{v])|vec!/g, "").replaceAll("{", "[").replaceAll("}", "]");
  const grid = /^[^[\]\d]*\[\s*((?:\[[^[\]]*\]\s*(?:,\s*)?)*)\](?!\s*,?\s*[-\d])[^[\]]*$/.exec(literal);
  if (!grid) throw new BadInput("The brackets do not make one grid. Write it like [[1,-2],[3,4]].");
  return Array.from(grid[1].matchAll(/\[([^\]]*)\]/g), (row) => row[1]);
}
