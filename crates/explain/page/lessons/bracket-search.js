// Computes the steps of the bracket lesson. src/recording.rs describes them.

import { lastRoom, place } from "../text.js";
/** @import { Position, Rooms } from "../text.js" */

/**
 * @typedef {{rows: number, cols: number}} Corner
 * @typedef {{kind: "exit", way: [number, number, number][]}} ExitStep
 * @typedef {{kind: "walk", below: number | null, right: number | null, at: Position, health: number}} WalkStep
 * @typedef {Corner & {kind: "corner"} | {kind: "lower", needs: number[][]} | ExitStep | WalkStep
 *   | {kind: "met", unread: Position[]} | {kind: "died", at: Position}
 *   | {kind: "fallback", needs: number[][]}} BracketStep
 */

const FIRST_SIDE = 2;

/**
 * @param {Rooms} rooms
 * @returns {Generator<BracketStep, number>}
 */
export function* bracketSteps(rooms) {
  const whole = cornerOf(rooms, Infinity);
  const unread = new Map(positions(whole).map((at) => [place(at), at]));
  for (let side = FIRST_SIDE; ; side *= 2) {
    const corner = cornerOf(rooms, side);
    if (side > FIRST_SIDE && 2 * corner.rows * corner.cols > whole.rows * whole.cols) break;
    const needs = needsToLeave(rooms, corner);
    const way = healthiestWayOut(rooms, corner, needs[0][0]);
    for (const at of positions(corner)) unread.delete(place(at));
    yield { kind: "corner", ...corner };
    yield { kind: "lower", needs };
    yield { kind: "exit", way };
    if (yield* walk(rooms, way[way.length - 1], unread)) return needs[0][0];
  }
  const needs = needsToLeave(rooms, whole);
  yield { kind: "fallback", needs };
  return needs[0][0];
}

/**
 * A square at the entrance, clipped to the grid.
 * @param {Rooms} rooms
 * @param {number} side
 */
export function cornerOf(rooms, side) {
  return { rows: Math.min(side, rooms.length), cols: Math.min(side, rooms[0].length) };
}

/**
 * Row by row.
 * @param {Corner} corner
 * @returns {Position[]}
 */
export function positions({ rows, cols }) {
  return Array.from({ length: rows * cols }, (_, index) => [Math.floor(index / cols), index % cols]);
}

/**
 * Whether a route can leave the corner from this room, or end in it.
 * @param {Rooms} rooms
 * @param {Corner} corner
 * @param {Position} at
 */
export function isExit(rooms, { rows, cols }, [r, c]) {
  const [atBottom, atRight] = [r === rows - 1, c === cols - 1];
  return (atBottom && rows < rooms.length) || (atRight && cols < rooms[0].length) || (atBottom && atRight);
}

/**
 * The usual recurrence, as if leaving an exit alive were a win.
 * @param {Rooms} rooms
 * @param {Corner} corner
 */
function needsToLeave(rooms, corner) {
  /** @type {number[][]} */
  const needs = Array.from({ length: corner.rows }, () => []);
  for (const [r, c] of positions(corner).reverse()) {
    const next = Math.min(needs[r + 1]?.[c] ?? Infinity, needs[r][c + 1] ?? Infinity);
    needs[r][c] = Math.max(1, (isExit(rooms, corner, [r, c]) ? 1 : next) - rooms[r][c]);
  }
  return needs;
}

/**
 * The way to the first of the exits that he can leave with the most health.
 * @param {Rooms} rooms
 * @param {Corner} corner
 * @param {number} start
 */
function healthiestWayOut(rooms, corner, start) {
  /** @type {Map<string, ExitStep["way"]>} The healthiest way through each room that he can survive. */
  const ways = new Map();
  const healthOf = (/** @type {ExitStep["way"]} */ way) => way.at(-1)?.[2] ?? 0;
  /** @type {ExitStep["way"]} */
  let best = [];
  for (const [r, c] of positions(corner)) {
    const [above, left] = [ways.get(place([r - 1, c])) ?? [], ways.get(place([r, c - 1])) ?? []];
    const before = healthOf(above) >= healthOf(left) ? above : left;
    const entering = r + c === 0 ? start : healthOf(before);
    const health = entering + rooms[r][c];
    if (entering < 1 || health < 1) continue;
    /** @type {ExitStep["way"]} */
    const way = [...before, [r, c, health]];
    ways.set(place([r, c]), way);
    if (isExit(rooms, corner, [r, c]) && health > healthOf(best)) best = way;
  }
  return best;
}

/**
 * Walks to the better neighbour each time, and right on a tie. Returns whether he survives.
 * @param {Rooms} rooms
 * @param {[number, number, number]} from Row, column and health.
 * @param {Map<string, Position>} unread
 * @returns {Generator<BracketStep, boolean>}
 */
function* walk(rooms, [r, c, health], unread) {
  while (place([r, c]) !== place(lastRoom(rooms))) {
    const [below, right] = [rooms.at(r + 1)?.at(c) ?? null, rooms[r].at(c + 1) ?? null];
    unread.delete(place([r + 1, c]));
    unread.delete(place([r, c + 1]));
    if ((below ?? -Infinity) > (right ?? -Infinity)) r += 1;
    else c += 1;
    health += rooms[r][c];
    yield { kind: "walk", below, right, at: [r, c], health };
    if (health < 1) {
      yield { kind: "died", at: [r, c] };
      return false;
    }
  }
  yield { kind: "met", unread: Array.from(unread.values()) };
  return true;
}
