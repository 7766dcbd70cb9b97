// A grid from text that was typed or pasted.
//
// The page knows fewer forms than the `dungeon` command does. It gives the command's grid, or refuses.

import { BadInput, parseRows } from "../rooms.js";
import { place, quote } from "../words.js";
import { bracketedRows } from "./brackets.js";
import { plainRows, refuseDoubtfulRows } from "./lines.js";

/** Ample for the largest grid that the page takes. It keeps a wrong paste from stalling the page. */
const MOST_CHARACTERS = 100_000;

/**
 * @param {string} text
 * @param {number} maxSide
 */
export function parsePaste(text, maxSide) {
  if (text.length > MOST_CHARACTERS) throw new BadInput(`The text is too long for a grid of ${maxSide}×${maxSide}.`);
  const lines = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const hasBrackets = /[[\]{}()]/.test(lines);
  const rows = hasBrackets ? bracketedRows(lines) : plainRows(lines);
  refuseLeadingZeros(rows);
  const rooms = parseRows(rows, maxSide);
  if (!hasBrackets) refuseDoubtfulRows(lines, rooms);
  return rooms;
}

/**
 * They mean octal in C, and `-1,000` is more likely one room than two.
 * @param {string[][]} rows
 */
function refuseLeadingZeros(rows) {
  for (const [r, words] of rows.entries()) {
    const c = words.findIndex((word) => /^\s*[-+−–]?0\d/.test(word));
    if (c < 0) continue;
    throw new BadInput(`Room ${place([r, c])} is ${quote(words[c].trim())}. `
      + "Write each number with no thousands mark and no leading zero.");
  }
}
