// A row of a pasted grid, with its place in the text, so that an error can name its line.

/**
 * @typedef {object} Row
 * @property {number} line The line on which it begins, counted from 1.
 * @property {string[]} words The text of each room, with the white space around it.
 */

/** @param {string} text */
export function countLineBreaks(text) {
  return text.split("\n").length - 1;
}

/**
 * The line of one room. A row in brackets may run over several lines.
 * @param {Row} row
 * @param {number} column
 */
export function lineOfRoom({ line, words }, column) {
  return line + countLineBreaks(words.slice(0, column + 1).join("").trimEnd());
}
