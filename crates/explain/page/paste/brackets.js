// A grid in brackets, alone or in a piece of code.
//
// The rule is the command's. A grid is a bracket whose items are all brackets whose items are all
// numbers. `(`, `[` and `{` are alike, and a type before one is decoration. A call is a list only if it
// is known to list its arguments.

import { BadInput } from "../rooms.js";
import { quote } from "../words.js";

/**
 * @typedef {object} Bracket
 * @property {string} mark The character that opens it.
 * @property {boolean} isList Not so for an index, as in `a[1]`, or for a call that may compute its items.
 * @property {Bracket[]} inner
 * @property {string[]} gaps The text before each inner bracket, and after the last.
 *
 * @typedef {object} Found A bracket in its place.
 * @property {Bracket} bracket
 * @property {string} lead The text that leads up to it, without what is in brackets that have closed.
 * @property {string} before The text since the last bracket of any kind.
 * @property {string} after The text up to the next, and that one's mark if it opens.
 * @property {Found | undefined} outer
 */

const CLOSERS = new Map([["[", "]"], ["{", "}"], ["(", ")"]]);
const COMMENT = /\/\/.*|#.*|\/\*[^]*?\*\/|\\$/gm;
/** Markdown's bold type, but not a power. */
const BOLD = /(?<![\w\])])\*\*(\S.*?)\*\*/g;
/** Such as `np.int64(5)`, which is a way to spell a number. */
const NUMPY_NUMBER = /\b(?:np|numpy)\.(?:u?int|float)\d+\(([^()]*)\)/g;
/** Such as `array([1, 2])`, which is a way to spell a row. */
const NUMPY_ROW = /(?:\bnp\.)?\barray\((\[[^[\]]*\])(?:, *dtype=[\w.]+)?\)/g;
/** The empty brackets of `int[][]` and `[][]int`. */
const ARRAY_TYPE = /(?<=\w)(?:\[\]){1,2}|(?:\[\]){1,2}(?=[a-z])/gi;
/** Such as `vec!`, `new int`, `&` or `vector<int>`, at the end of a text. */
const DECORATION = /(?:new +\w+ *|\b[a-z_][\w.:]{0,80}(?:<[\w<>: ]*> *|! *)?|&)$/i;
/** The name before a `[` that is an index. */
const INDEXED = /\w$/;
/** The name before a `(`, and those of calls that only list. */
const CALLED = /[\w.!<>]*$/;
const LISTING = /^(?:|\w*(?:rray|ist)Of|Array|Arrays\.asList|List|List\.of|Seq|Vector|array|c|list|rbind)$/;
/** A solution's own table has small numbers, and such a name before it on its line. */
const HELPER = /(?:\bfor\b|(?<![a-z\d])(?:dir|move|delta|offset|neighb|step|dp|memo|visit))[^;\n]*\s*$/i;
const SMALL = /^\s*[-+−–]?[012](?:\.0*)?\s*$/;
/** After a grid: a closer, a further argument, a comparison, words, or a method that only converts. */
const HARMLESS_AFTER = /^(?:[ \t]*(?:$|[\n\w,;=<>!?|"`，。→—”]|->|\.(?:\s|$|to|into|astype|copy|should))|[ \t]+[([{])/;
const NUMBER_FIRST = /^\s*[-+−–]?\d/;
const NUMBER = /^[-+−–]?\d[\d.e+-]*$/i;

const DEEPEST = 20;
const LONGEST_LEAD = 200;
const NO_GRID = "The brackets do not make one grid. Write it like [[1,-2],[3,4]].";

/**
 * The text of each room.
 * @param {string} text
 */
export function bracketedRows(text) {
  const unwrapped = [BOLD, NUMPY_NUMBER, NUMPY_ROW].reduce((rest, wrap) => rest.replace(wrap, "$1"), text.replace(COMMENT, " "));
  const whole = nest(unwrapped.replace(ARRAY_TYPE, ""));
  const areLooseRows = whole.inner.length > 1 && isGrid({ ...whole, isList: true })
    && whole.gaps.slice(1, -1).every((gap) => /^[ ,]*\n *$/.test(gap));
  if (areLooseRows) return whole.inner.map(({ gaps: [row] }) => items(row));

  const found = Array.from(search(whole, undefined));
  const [grid, another] = found.filter((each) => isGrid(each.bracket) && !isHelper(each));
  if (!grid) throw new BadInput(/^\s*\[\s*\]\s*$/.test(text) ? "The grid has no rooms." : NO_GRID);
  if (another) throw new BadInput("The brackets make more than one grid. Keep only one.");

  const hasStrayRow = found.some(isStrayRow);
  const hasBareRow = whole.gaps.join("_").split("\n").some(holdsRooms);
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
      const isList = !(piece === "[" && INDEXED.test(before)) && (piece !== "(" || LISTING.test(CALLED.exec(before.slice(-80))?.[0] ?? ""));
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
  let lead = outer?.lead ?? "";
  for (const [index, bracket] of within.inner.entries()) {
    lead = `${lead} ${within.gaps[index]}`.slice(-LONGEST_LEAD);
    const after = within.gaps[index + 1] + (within.inner.at(index + 1)?.mark ?? "");
    const found = { bracket, lead, before: within.gaps[index], after, outer };
    yield found;
    if (!isGrid(bracket)) yield* search(bracket, found);
  }
}

/** @param {Bracket} bracket */
function isRow({ inner, gaps }) {
  return inner.length === 0 && NUMBER_FIRST.test(gaps[0]);
}

/**
 * Whether a line outside all brackets may be a row: it begins with two numbers, or is mostly numbers.
 * @param {string} line
 */
function holdsRooms(line) {
  const areNumbers = line.split(/[\s,;|"]+/).filter(Boolean).map((word) => NUMBER.test(word));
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
function isGrid({ mark, isList, inner, gaps }) {
  // `array([1,2])` is a call, and `[(0, 0)]` begins a queue.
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
    const touching = /[-+−–*/~^%@×·]$/.exec(before) ?? (HARMLESS_AFTER.test(found.after) ? null : /\S\w*/.exec(found.after));
    if (touching) throw new BadInput(`The ${quote(touching[0])} beside the brackets may change the grid.`);
  }
}
