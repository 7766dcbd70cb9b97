// Finds the one grid in brackets in a text, which may be code or a sentence.
//
// The rule is the command's. A grid is a bracket whose items are all brackets whose items are all
// numbers. `(`, `[` and `{` are alike, and a type before one is decoration. A call is a list only if it
// is known to list its arguments.

import { BadInput } from "../rooms.js";
import { quote } from "../text.js";
import { nest } from "./nesting.js";
import { countLineBreaks } from "./rows.js";
/** @import { Bracket } from "./nesting.js" */
/** @import { Row } from "./rows.js" */

/**
 * @typedef {object} Found A bracket with the text around it.
 * @property {Bracket} bracket
 * @property {string} lead The text that leads up to it, without what is in brackets that have closed.
 * @property {string} before The text since the last bracket of any kind.
 * @property {string} after The text up to the next, and that one's mark if it opens.
 * @property {Found | undefined} outer
 */

/** A comment, or a backslash that continues a line. The `#` of `case #3` begins no comment. */
const COMMENT = /(\/\/.*|(?:(?<![a-z] )#|#(?!\d)).*|\/\*[^]*?\*\/|\\$)/im;
const COMMENT_MARKS = /^(?:\/\/+|#+|\/\*+)|\*\/$/g;
const ROW_START = /[[{(]\s*[-+−–]?\d/;
/** Markdown's bold type, but not a power. */
const BOLD = /(?<![\w\])])\*\*(\S.*?)\*\*/g;
/** Such as `np.int64(5)`, which is a way to write a number. */
const NUMPY_NUMBER = /\b(?:np|numpy)\.(?:u?int|float)\d+\(([^()]*)\)/g;
/** Such as `array([1, 2])`, which is a way to write a row. */
const NUMPY_ROW = /(?:\bnp\.)?\barray\((\[[^[\]]*\])(?:, *dtype=[\w.]+)?\)/g;
/** The empty brackets of `int[][]` and `[][]int`. */
const ARRAY_TYPE = /(?<=\w)(?:\[\]){1,2}|(?:\[\]){1,2}(?=[a-z])/gi;
/** Such as `vec!`, `new int`, `&` or `vector<int>`, at the end of a text. */
const DECORATION = /(?:new +\w+ *|\b[a-z_][\w.:]{0,80}(?:<[\w<>: ]*> *|! *)?|&)$/i;
/** A solution's helper table, such as its list of moves, has small numbers, and a loop or such a name before it on its line. */
const HELPER = /(?:\bfor\b[^;\n]*(?:\b(?:in|of|range)\b|:)|(?<![a-z\d])(?:dir|move|delta|offset|neighb|step|dp|memo|visit))[^;\n]*\s*$/i;
const SMALL = /^\s*[-+−–]?[012](?:\.0*)?\s*$/;
/** After a grid: a closer, a further argument, a comparison, words, or a method that only converts. */
const HARMLESS_AFTER = /^(?:[ \t]*(?:$|[\n\w,;=<>!?|"`，。→—”]|->|\.(?:\s|$|to|into|astype|copy|should))|[ \t]+[([{])/;
/** Numbers that count something, as in `41 / 45 passed` and `Case 2`. They are not rooms. */
const COUNTING = /\b\d+ \/ \d+|\bcase \d+/gi;
const NUMBER_FIRST = /^\s*[-+−–]?\d/;
const NUMBER = /^[-+−–]?\d[\d.e+-]*$/i;

const MAX_LEAD = 200;
const NO_GRID = "The brackets do not make one grid. Write it like [[1,-2],[3,4]].";

/**
 * @param {string} text
 * @returns {Row[]}
 */
export function bracketedRows(text) {
  const [code, comments] = splitComments(text);
  const whole = parse(code);
  const areLooseRows = whole.inner.length > 1 && isGrid({ ...whole, isList: true })
    && whole.gaps.slice(1, -1).every((gap) => /^[ ,]*\n *$/.test(gap));
  if (areLooseRows) return rowsOf(whole);

  const trees = [whole];
  let grids = gridsIn(whole).filter((found) => !isHelper(found));
  // A helper table, or a grid in a comment, counts if there is no other.
  if (grids.length === 0) {
    trees.push(parse(comments));
    grids = trees.flatMap(gridsIn).sort((one, other) => one.bracket.line - other.bracket.line);
  }
  const [grid, another] = grids;
  if (!grid) throw noGrid(text, trees);
  if (another) throw new BadInput("A second grid begins here. Keep only one.", { line: another.bracket.line });
  trees.forEach(refuseStrayRooms);
  refuseOperators(grid);
  return rowsOf(grid.bracket);
}

/**
 * The text without its comments, and those comments that may hold a row. Both keep every line break.
 * @param {string} text
 */
function splitComments(text) {
  const blank = (/** @type {string} */ piece) => piece.replace(/.+/g, " ");
  // Splitting on a group leaves its matches at the odd indexes.
  const pieces = text.split(COMMENT);
  return [
    pieces.map((piece, index) => (index % 2 ? blank(piece) : piece)).join(""),
    pieces.map((piece, index) => (index % 2 && ROW_START.test(piece) ? piece.replace(COMMENT_MARKS, " ") : blank(piece))).join(""),
  ];
}

/** @param {string} text */
function parse(text) {
  const unwrapped = [BOLD, NUMPY_NUMBER, NUMPY_ROW].reduce((rest, wrap) => rest.replace(wrap, "$1"), text);
  return nest(unwrapped.replace(ARRAY_TYPE, ""));
}

/** @param {Bracket} whole */
function gridsIn(whole) {
  return Array.from(search(whole, undefined)).filter(({ bracket }) => isGrid(bracket));
}

/** @param {Bracket} grid */
function rowsOf(grid) {
  return grid.inner.map(({ line, gaps: [row] }) => ({ line, words: items(row) }));
}

/**
 * The error for a text with no grid. It names the line at which a list of rows goes wrong, if there is one.
 * @param {string} text
 * @param {Bracket[]} trees
 */
function noGrid(text, trees) {
  const brackets = trees.flatMap((whole) => Array.from(search(whole, undefined), ({ bracket }) => bracket));
  const nearest = brackets.find(({ inner }) => inner.some(isRow)) ?? brackets.find(isRow) ?? brackets.at(0);
  const line = nearest && (firstFaultyLine(nearest) ?? nearest.line);
  return new BadInput(/^\s*\[\s*\]\s*$/.test(text) ? "The grid has no rooms." : NO_GRID, { line });
}

/** @param {Bracket} whole */
function refuseStrayRooms(whole) {
  const strayRow = Array.from(search(whole, undefined)).find(isStrayRow);
  // Each bracket is replaced by a word, and keeps its line breaks.
  const outside = whole.gaps.map((gap, index) => {
    const next = whole.inner.at(index);
    return next ? `${gap}_${"\n_".repeat(next.lastLine - next.line)}` : gap;
  });
  const line = strayRow?.bracket.line ?? outside.join("").split("\n").findIndex(holdsRooms) + 1;
  if (line > 0) throw new BadInput("There are rooms outside the grid's brackets.", { line });
}

/**
 * Every bracket inside `within`, but for a grid's rows.
 * @param {Bracket} within
 * @param {Found | undefined} outer
 * @returns {Generator<Found>}
 */
function* search(within, outer) {
  let lead = outer?.lead ?? "";
  for (const [index, bracket] of within.inner.entries()) {
    lead = `${lead} ${within.gaps[index]}`.slice(-MAX_LEAD);
    const after = within.gaps[index + 1] + (within.inner.at(index + 1)?.mark ?? "");
    const found = { bracket, lead, before: within.gaps[index], after, outer };
    yield found;
    if (!isGrid(bracket)) yield* search(bracket, found);
  }
}

/** @param {Bracket} bracket */
function isRow({ mark, inner, gaps: [row] }) {
  // A spreadsheet may write −4 as `(4)`.
  const isOneNumberInParentheses = mark === "(" && NUMBER.test(row.trim());
  return inner.length === 0 && NUMBER_FIRST.test(row) && !isOneNumberInParentheses;
}

/**
 * Whether a line outside all brackets may be a row: it begins with two numbers, or is mostly numbers.
 * @param {string} line
 */
function holdsRooms(line) {
  const areNumbers = line.replace(COUNTING, "word").split(/[\s,;|"]+/).filter(Boolean).map((word) => NUMBER.test(word));
  const numbers = areNumbers.filter(Boolean).length;
  return (areNumbers[0] && areNumbers[1]) || (numbers > 1 && 2 * numbers >= areNumbers.length && !/[_=:]/.test(line));
}

/**
 * A row in square or curly brackets that belongs to no grid: it begins a line or is an item, or it is
 * MATLAB's matrix. The `[3]` of `int a[2][3]` is a size, and that of `In [3]:` is a label.
 * @param {Found} found
 */
function isStrayRow({ bracket, before, after }) {
  const [row] = bracket.gaps;
  // `[-1 for _ in row]` and `[-1] * n` are code.
  if (/\bfor\b/.test(row) || /^\s*\*/.test(after)) return false;
  const standsAsRow = before === "" ? !/^\d+$/.test(row) : /[\n,]\s*$|^\s+$/.test(before);
  return bracket.isList && bracket.mark !== "(" && isRow(bracket) && (standsAsRow || /[;\n]/.test(row));
}

/**
 * Such as `dirs = [[0, 1], [1, 0]]`.
 * @param {Found} found
 */
function isHelper({ bracket, lead }) {
  return HELPER.test(lead) && bracket.inner.every(({ gaps: [row] }) => items(row).every((item) => SMALL.test(item)));
}

/**
 * Only the shape is checked here, so that a bad room gets a message of its own.
 * @param {Bracket} bracket
 */
function isGrid(bracket) {
  const { mark, isList, inner, gaps } = bracket;
  // `array([1,2])` is a call, and `[(0, 0)]` begins a queue.
  const isCall = inner.length === 1 && (mark === "(" || inner[0].mark === "(") && !/,/.test(gaps[1]);
  return isList && !isCall && inner.some(isRow) && firstFaultyLine(bracket) === undefined;
}

/**
 * The line of the first thing in a bracket that a grid cannot hold: an item that is not a flat list,
 * or text other than a comma between the items.
 * @param {Bracket} bracket
 */
function firstFaultyLine({ inner, gaps, line }) {
  for (const [index, gap] of gaps.entries()) {
    const row = inner.at(index);
    const allowed = index === 0 ? /^\s*/ : /^\s*,?\s*/;
    const text = row ? gap.replace(DECORATION, "") : gap;
    const fine = allowed.exec(text)?.[0] ?? "";
    if (fine !== text) return (index === 0 ? line : inner[index - 1].lastLine) + countLineBreaks(fine);
    if (row && (!row.isList || row.inner.length > 0)) return row.line;
  }
  return undefined;
}

/**
 * Rooms are separated by commas, or by spaces as NumPy prints them.
 * @param {string} row
 */
function items(row) {
  return row.includes(",") ? row.trimEnd().replace(/,$/, "").split(",") : row.trimEnd().match(/\s*\S+/g) ?? [];
}

/**
 * `[[1,2]] * 3` and `-array([[1,2]])` are not the grid in their brackets. So no operator may touch a
 * grid, or a bracket around it.
 * @param {Found} grid
 */
function refuseOperators(grid) {
  for (let found = /** @type {Found | undefined} */ (grid); found; found = found.outer) {
    const before = found.before.replace(DECORATION, "").trimEnd();
    const operator = /[-+−–*/~^%@×·]$/.exec(before);
    const touching = operator ?? (HARMLESS_AFTER.test(found.after) ? null : /\S\w*/.exec(found.after));
    if (!touching) continue;
    const line = operator ? found.bracket.line - countLineBreaks(found.before.slice(before.length)) : found.bracket.lastLine;
    throw new BadInput(`The ${quote(touching[0])} beside the brackets may change the grid.`, { line });
  }
}
