// Parses a grid that has one row on each line, as a spreadsheet copies it.

import { BadInput } from "../rooms.js";
/** @import { Rooms } from "../text.js" */
/** @import { Row } from "./rows.js" */

/**
 * A blank cell keeps its place, so that it is refused and nothing shifts.
 * @param {string} text
 * @returns {Row[]}
 */
export function plainRows(text) {
  const isFilled = (/** @type {string} */ line) => /[^ ]/.test(line);
  const all = text.split("\n");
  const start = all.findIndex(isFilled);
  const lines = all.slice(start, all.findLastIndex(isFilled) + 1);
  if (lines.length === 0) return [];

  // The first row decides the separator. If it has several kinds, use the one least likely to be inside a number.
  const separator = [";", "\t", ","].find((mark) => lines[0].replaceAll(",\t", ",").includes(mark));
  if (separator === ";" && lines[0].includes(",")) {
    throw new BadInput("There are both commas and semicolons. Write one row on each line, or use brackets, like [[1,-2],[3,4]].", { line: start + 1 });
  }
  /** @param {string} line */
  const split = (line) => {
    if (separator === undefined) return line.split(" ").filter(Boolean);
    return line.replace(separator === "\t" ? "" : new RegExp(`${separator} *$`), "").split(separator);
  };
  // In a single column, a blank line is a blank cell.
  const isOneColumn = split(lines[0]).length === 1;
  return lines.flatMap((line, index) => (isOneColumn || isFilled(line) ? { line: start + index + 1, words: split(line) } : []));
}

/**
 * Refuses rows that may be two grids, or whose first numbers may not be rooms at all.
 * @param {string} text
 * @param {Row[]} textRows
 * @param {Rooms} rooms
 */
export function refuseDoubtfulRows(text, textRows, rooms) {
  // The last line of each block of two or more rows.
  const lines = textRows.map((row) => row.line);
  const blockEnds = lines.filter((line) => lines.includes(line - 1) && !lines.includes(line + 1));
  if (blockEnds.length > 1) {
    throw new BadInput("This blank line may separate two grids. Keep only one, or remove the line.", { line: blockEnds[0] + 1 });
  }
  const firstLine = { line: lines[0] };
  const all = rooms.flat();
  const [rows, cols, ...rest] = all;
  const isSpaced = !/[,;\t]/.test(text);
  const maySize = isSpaced ? rooms.length === 1 || rooms[0].length === 2 : rooms[0].length === 2 && !countsUp(all);
  if (maySize && rows >= 1 && cols >= 1 && rows * cols === rest.length && !/^\s*\+/.test(text)) {
    throw new BadInput(`“${rows} ${cols}” may be the grid's size, as in a contest file. `
      + `Remove it, or begin with +${rows} to keep it as rooms.`, firstLine);
  }

  const [first, second] = rooms;
  if (!second || first.length === 1) return;
  if (rooms.length > 2 && countsUp(rooms.map((row) => row[0])) && !/^\s*\+/m.test(text)) {
    throw new BadInput(`The first column counts up by one, so it may be row numbers. ${howToKeep(first)}`, firstLine);
  }
  if ((first.length > 2 || first[0] === 0) && countsUp(first) && !countsUp([...first, ...second]) && !/^\s*\+/.test(text)) {
    throw new BadInput(`The first row counts up by one, so it may be a header. ${howToKeep(first)}`, firstLine);
  }
}

/**
 * Whether the numbers go up by one from 0 or 1.
 * @param {number[]} numbers
 */
function countsUp(numbers) {
  return [0, 1].some((start) => numbers.every((number, index) => number === start + index));
}

/** @param {number[]} firstRow */
function howToKeep(firstRow) {
  return `Remove it, or begin with +${firstRow[0]} to keep it as rooms.`;
}
