// A grid in brackets, alone or in a piece of code.
//
// The rule is the command's. A grid is a bracket whose items are all brackets whose items are all
// numbers. `(`, `[` and `{` are alike, and a name or a type before one is decoration.

import { BadInput } from "../rooms.js";
import { quote } from "../words.js";

/**
 * @typedef {object} Bracket
 * @property {string} mark The character that opens it.
 * @property {boolean} isList Not so for an index, as in `a[1]`, or for a call that computes its items.
 * @property {Bracket[]} inner
 * @property {string[]} gaps The text before each inner bracket, and after the last.
 *
 * @typedef {object} Found A bracket in its place.
 * @property {Bracket} bracket
 * @property {string} before The text since the last bracket of any kind.
 * @property {string} after The text up to the next, and that one's mark if it opens.
 * @property {Found | undefined} outer
 */

const CLOSERS = new Map([["[", "]"], ["{", "}"], ["(", ")"]]);
const COMMENT = /\/\/.*|#.*|\/\*[^]*?\*\/|\\$/gm;
/** Such as `np.int64(5)`, which is a way to spell a number. */
const NUMPY_NUMBER = /\b(?:np|numpy)\.(?:u?int|float)\d+\(([^()]*)\)/g;
/** The empty brackets of `int[][]` and `[][]int`. */
const ARRAY_TYPE = /(?<=\w)(?:\[\]){1,2}|(?:\[\]){1,2}(?=[a-z])/gi;
/** Such as `vec!`, `new int`, `&` or `vector<int>`, at the end of a text. */
const DECORATION = /(?:new +\w+ *|\b[a-z_][\w.:]{0,80}(?:<[\w<>: ]*> *|! *)?|&)$/i;
/** The name before a `[` that is an index. */
const INDEXED = /\w$/;
/** The name before a `(` whose call computes its items, or lists columns. */
const COMPUTING = /\b(?:arange|cbind|max|min|range|rep|seq|zip)$/;
const NUMBER_FIRST = /^\s*[-+−–]?\d/;

const DEEPEST = 20;
const NO_GRID = "The brackets do not make one grid. Write it like [[1,-2],[3,4]].";
const MANY_GRIDS = "The brackets make more than one grid. Keep only one.";

/**
 * The text of each room.
 * @param {string} text
 */
export function bracketedRows(text) {
  const whole = nest(text.replace(COMMENT, " ").replace(NUMPY_NUMBER, "$1").replace(ARRAY_TYPE, ""));
  const found = Array.from(search(whole, undefined));
  const grids = found.filter(({ bracket }) => isGrid(bracket));
  // Round brackets count only where there is no other grid, so `moves = [(0,1),(1,0)]` stays text.
  const square = grids.filter(({ bracket }) => [bracket, ...bracket.inner].every(({ mark }) => mark !== "("));
  const [grid, another] = square.length > 0 ? square : grids;
  if (!grid) throw new BadInput(/^\s*\[\s*\]\s*$/.test(text) ? "The grid has no rooms." : NO_GRID);
  if (another) throw new BadInput(MANY_GRIDS);
  // With a better grid in a comment, a list of tuples may be no dungeon at all.
  const comments = text.match(COMMENT)?.join() ?? "";
  if (square.length === 0 && /[[{]\s*[[{]/.test(comments)) throw new BadInput(MANY_GRIDS);

  const hasStrayRow = found.some(isStrayRow);
  const hasBareRow = /^[ \t]*[-+−–]?\d/m.test(whole.gaps.join("_"));
  if (hasStrayRow || hasBareRow) throw new BadInput("There are rooms outside the grid's brackets.");
  refuseOperators(grid);
  return grid.bracket.inner.map(({ gaps: [row] }) => items(row));
}

/**
 * The whole text, as a bracket around those in it.
 * @param {string} text
 */
function nest(text) {
  /** @type {Bracket[]} Those that are open, outermost first. */
  const stack = [{ mark: "", isList: false, inner: [], gaps: [] }];
  // Splitting on a group leaves its matches at the odd places.
  for (const [index, piece] of text.split(/([[\]{}()])/).entries()) {
    const top = stack[stack.length - 1];
    if (index % 2 === 0) {
      top.gaps.push(piece);
    } else if (CLOSERS.has(piece) && stack.length < DEEPEST) {
      const before = top.gaps[top.gaps.length - 1];
      const isList = !(piece === "[" && INDEXED.test(before)) && !(piece === "(" && COMPUTING.test(before));
      stack.push({ mark: piece, isList, inner: [], gaps: [] });
      top.inner.push(stack[stack.length - 1]);
    } else if (CLOSERS.get(top.mark) === piece) {
      stack.pop();
    } else {
      throw new BadInput(NO_GRID);
    }
  }
  if (stack.length > 1) throw new BadInput(NO_GRID);
  return stack[0];
}

/**
 * Every bracket inside `within`, but for a grid's rows.
 * @param {Bracket} within
 * @param {Found | undefined} outer
 * @returns {Generator<Found>}
 */
function* search(within, outer) {
  for (const [index, bracket] of within.inner.entries()) {
    const after = within.gaps[index + 1] + (within.inner.at(index + 1)?.mark ?? "");
    const found = { bracket, before: within.gaps[index], after, outer };
    yield found;
    if (!isGrid(bracket)) yield* search(bracket, found);
  }
}

/** @param {Bracket} bracket */
function isRow({ inner, gaps }) {
  return inner.length === 0 && NUMBER_FIRST.test(gaps[0]);
}

/**
 * A row in square or curly brackets that belongs to no grid. The `[3]` of `int a[2][3]` is a size.
 * @param {Found} found
 */
function isStrayRow({ bracket, before }) {
  const isSize = before === "" && /^\d+$/.test(bracket.gaps[0]);
  return bracket.isList && bracket.mark !== "(" && isRow(bracket) && !isSize;
}

/**
 * Only the shape is checked here, so that a bad room gets a message of its own.
 * @param {Bracket} bracket
 */
function isGrid({ mark, isList, inner, gaps }) {
  // `array([1,2])` and `{ print(1) }` are calls.
  const isCall = inner.length === 1 && (mark === "(" || inner[0].mark === "(") && !/,/.test(gaps[1]);
  const holdsRows = inner.some(isRow) && inner.every((row) => row.isList && row.inner.length === 0);
  if (!isList || isCall || !holdsRows) return false;

  const [first, ...others] = gaps.map((gap, index) => (index < inner.length ? gap.replace(DECORATION, "") : gap).trim());
  return first === "" && others.every((gap) => gap === "" || gap === ",");
}

/**
 * Rooms are separated by commas, or by spaces as NumPy prints them.
 * @param {string} row
 */
function items(row) {
  const text = row.trim();
  return text === "" ? [] : text.replace(/,$/, "").split(text.includes(",") ? "," : /\s+/);
}

/**
 * `[[1,2]] * 3` and `-array([[1,2]])` are not the grid in their brackets. So no operator may touch a
 * grid, or a bracket around it.
 * @param {Found} grid
 */
function refuseOperators(grid) {
  for (let found = /** @type {Found | undefined} */ (grid); found; found = found.outer) {
    const before = found.before.replace(DECORATION, "").trimEnd();
    const key = /["']([^"']*)["']\s*:$/.exec(before)?.[1];
    if (key !== undefined && key !== "grid" && key !== "dungeon") {
      throw new BadInput(`The grid is under the key ${quote(key)}, and not “grid” or “dungeon”.`);
    }
    const touching = /[-+−–*/~!^%@]$/.exec(before) ?? /^\s*(?:[-+−–*/^%@]|\.\S\w*)|^['[(]/.exec(found.after);
    if (touching) throw new BadInput(`The ${quote(touching[0].trim())} beside the brackets would change the grid.`);
  }
}
