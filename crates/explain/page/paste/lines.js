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
 * Refuses rows that may be two grids, or whose first numbers may not be rooms at all.
 * @param {string} text
 * @param {Rooms} rooms
 */
export function refuseDoubtfulRows(text, rooms) {
  if (text.trim().split(/\n\s*\n/).filter((block) => block.includes("\n")).length > 1) {
    throw new BadInput("A blank line may part two grids. Keep only one, or remove the line.");
  }
  const all = rooms.flat();
  const [rows, cols, ...rest] = all;
  const isSpaced = !/[,;\t]/.test(text);
  const maySize = isSpaced ? rooms.length === 1 || rooms[0].length === 2 : rooms[0].length === 2 && !counts(all);
  if (maySize && rows >= 1 && cols >= 1 && rows * cols === rest.length && !/^\s*\+/.test(text)) {
    throw new BadInput(`“${rows} ${cols}” may be the grid's size, as in a contest file. `
      + `Remove it, or begin with +${rows} to keep it as rooms.`);
  }

  const [first, second] = rooms;
  if (!second || first.length === 1) return;
  if (rooms.length > 2 && counts(rooms.map((row) => row[0])) && !/^\s*\+/m.test(text)) {
    throw new BadInput(`The first column counts, so it may be an index. ${howToKeep(first)}`);
  }
  if ((first.length > 2 || first[0] === 0) && counts(first) && !counts([...first, ...second]) && !/^\s*\+/.test(text)) {
    throw new BadInput(`The first row counts, so it may be a header. ${howToKeep(first)}`);
  }
}

/**
 * Whether the numbers go up by one from 0 or 1.
 * @param {number[]} numbers
 */
function counts(numbers) {
  return [0, 1].some((start) => numbers.every((number, index) => number === start + index));
}

/** @param {number[]} firstRow */
function howToKeep(firstRow) {
  return `Remove it, or begin with +${firstRow[0]} to keep it as rooms.`;
}
