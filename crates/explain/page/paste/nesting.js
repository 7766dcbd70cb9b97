// Parses the brackets of a text into a tree.

import { BadInput } from "../rooms.js";
import { countLineBreaks } from "./rows.js";

/**
 * @typedef {object} Bracket
 * @property {string} mark The character that opens it.
 * @property {boolean} isList False for an index, as in `a[1]`, and for a call that may compute its items.
 * @property {Bracket[]} inner
 * @property {string[]} gaps The text before each inner bracket, and after the last.
 * @property {number} line The line on which it opens.
 * @property {number} lastLine The line on which it closes.
 */

const CLOSERS = new Map([["[", "]"], ["{", "}"], ["(", ")"]]);
const MAX_DEPTH = 20;

/** The name before a `[` that is an index. */
const INDEXED = /\w$/;
/** The name before a `(`, and those of calls that only list. */
const CALLED = /[\w.!<>]*$/;
const LISTING = /^(?:|\w*(?:rray|ist)Of|Array|Arrays\.asList|List|List\.of|Seq|Vector|array|c|list|rbind)$/;

/**
 * The whole text, as one bracket around those in it.
 * @param {string} text
 */
export function nest(text) {
  let line = 1;
  /** @type {Bracket[]} The open brackets, outermost first. */
  const stack = [{ mark: "", isList: false, inner: [], gaps: [], line, lastLine: line }];
  // Splitting on a group leaves its matches at the odd indexes.
  for (const [index, piece] of text.split(/([[\]{}()])/).entries()) {
    const top = stack[stack.length - 1];
    if (index % 2 === 0) {
      top.gaps.push(piece);
      line += countLineBreaks(piece);
      top.lastLine = line;
    } else if (CLOSERS.has(piece)) {
      if (stack.length === MAX_DEPTH) throw new BadInput("The brackets are nested too deeply.", { line });
      const isList = opensList(piece, top.gaps[top.gaps.length - 1]);
      stack.push({ mark: piece, isList, inner: [], gaps: [], line, lastLine: line });
      top.inner.push(stack[stack.length - 1]);
    } else if (CLOSERS.get(top.mark) === piece) {
      stack.pop();
    } else {
      throw new BadInput(`The brackets do not match: “${piece}” has no opening bracket.`, { line });
    }
  }
  const last = stack[stack.length - 1];
  if (stack.length > 1) throw new BadInput(`The brackets do not match: “${last.mark}” is not closed.`, { line: last.line });
  return last;
}

/**
 * @param {string} mark
 * @param {string} before The text before the mark.
 */
function opensList(mark, before) {
  if (mark === "(") return LISTING.test(CALLED.exec(before.slice(-80))?.[0] ?? "");
  return mark === "{" || !INDEXED.test(before);
}
