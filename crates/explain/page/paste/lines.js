// A grid that is written a row a line, as a spreadsheet copies it.

import { BadInput } from "../rooms.js";
/** @import { Rooms } from "../words.js" */

/**
 * The text of each room. A blank cell keeps its place, so that it is refused and nothing shifts.
 * @param {string} text
 */
export function plainRows(text) {
  const isFilled = (/** @type {string} */ line) => /[^ ]/.test(line);
  const all = text.split("\n");
  const lines = all.slice(all.findIndex(isFilled), all.findLastIndex(isFilled) + 1);
  if (lines.length === 0) return [];

  // The first row sets the one separator. Of several, it is the least likely to be inside a number.
  const separator = [";", "\t", ","].find((mark) => lines[0].replaceAll(",\t", ",").includes(mark));
  if (separator === ";" && lines[0].includes(",")) {
    throw new BadInput("There are both commas and semicolons. Write a row a line, or like [[1,-2],[3,4]].");
  }
  /** @param {string} line */
  const split = (line) => {
    if (separator === undefined) return line.split(" ").filter(Boolean);
    return line.replace(separator === "\t" ? "" : new RegExp(`${separator} *$`), "").split(separator);
  };
  // In a single column, a blank line is a blank cell.
  return (split(lines[0]).length === 1 ? lines : lines.filter(isFilled)).map(split);
}

/**
 * Refuses rows whose first numbers may not be rooms at all.
 * @param {string} text
 * @param {Rooms} rooms
 */
export function refuseDoubtfulRows(text, rooms) {
  const [rows, cols, ...rest] = rooms.flat();
  const maySize = !/[,;]/.test(text) && (rooms.length === 1 || rooms[0].length === 2);
  if (maySize && rows >= 1 && cols >= 1 && rows * cols === rest.length) {
    throw new BadInput(`“${rows} ${cols}” may be the grid's size, as in a contest file. `
      + "If those are rooms, put commas between rooms.");
  }
  if (rooms.length > 1 && rooms[0].length > 1 && rooms[0].every((room, c) => room === c) && !/^\s*\+/.test(text)) {
    throw new BadInput("A first row of 0, 1, 2, … may be a header. Remove it, or begin with +0 to keep it as rooms.");
  }
}
