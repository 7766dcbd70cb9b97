// Parses a grid from text that was typed or pasted.
//
// The page reads fewer formats than the `dungeon` command. It either gives the same grid as the command, or refuses.

import { BadInput, parseRows } from "../rooms.js";
import { place, quote } from "../text.js";
import { bracketedRows } from "./brackets.js";
import { plainRows, refuseDoubtfulRows } from "./lines.js";
import { countLineBreaks, lineOfRoom } from "./rows.js";
/** @import { Row } from "./rows.js" */

/** Ample for the largest grid that the page takes. It keeps a wrong paste from stalling the page. */
const MAX_CHARACTERS = 100_000;

/**
 * @param {string} pasted
 * @param {number} maxSide
 * @throws {BadInput} Its message begins with the line that caused it.
 */
export function parsePaste(pasted, maxSide) {
  const text = pasted.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const hasBrackets = /[[\]{}()]/.test(text);
  /** @type {Row[]} */
  let rows = [];
  try {
    if (text.length > MAX_CHARACTERS) {
      throw new BadInput(`The text is too long for a grid of ${maxSide}×${maxSide}.`,
        { line: 1 + countLineBreaks(text.slice(0, MAX_CHARACTERS)) });
    }
    rows = hasBrackets ? bracketedRows(text) : plainRows(text);
    const words = rows.map((row) => row.words);
    refuseLeadingZeros(words);
    const rooms = parseRows(words, maxSide);
    if (!hasBrackets) refuseDoubtfulRows(text, rows, rooms);
    return rooms;
  } catch (error) {
    throw error instanceof BadInput ? withLine(error, text, rows) : error;
  }
}

/**
 * The box has no line numbers, so the line is also quoted if there are several.
 * @param {BadInput} error
 * @param {string} text
 * @param {Row[]} rows
 */
function withLine({ message, where }, text, rows) {
  const { at } = where;
  const line = at && rows.length > 0 ? lineOfRoom(rows[at[0]], at[1]) : where.line ?? 1;
  const content = text.trim().includes("\n") && text.split("\n", line)[line - 1].trim();
  return new BadInput(`Line ${line}${content ? `, ${quote(content)}` : ""}: ${message}`, { line });
}

/**
 * A leading zero means octal in C, and `-1,000` is more likely one room than two.
 * @param {string[][]} rows
 */
function refuseLeadingZeros(rows) {
  for (const [r, words] of rows.entries()) {
    const c = words.findIndex((word) => /^\s*[-+−–]?0\d/.test(word));
    if (c < 0) continue;
    throw new BadInput(`Room ${place([r, c])} is ${quote(words[c].trim())}. `
      + "Write each number with no thousands separator and no leading zero.", { at: [r, c] });
  }
}
