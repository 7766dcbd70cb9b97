// Computes a grid's answer and route, and the sentence that shows why less health fails.

import { tableSteps } from "./needs.js";
import { place } from "./text.js";
/** @import { Position, Rooms } from "./text.js" */

/**
 * @typedef {object} Result
 * @property {number} answer
 * @property {Position[]} route
 * @property {number[]} healths On leaving each room of the route.
 * @property {number | null} tightest The index of the route's room in which he dies if he starts with 1 less. Null if the answer is 1.
 */

/**
 * Runs a strategy to its end.
 * @template Step
 * @param {{steps: (rooms: Rooms) => Generator<Step, number>}} lesson
 * @param {Rooms} rooms
 */
export function record(lesson, rooms) {
  const running = lesson.steps(rooms);
  const steps = [];
  for (;;) {
    const next = running.next();
    if (next.done) return { steps, answer: next.value };
    steps.push(next.value);
  }
}

/**
 * The answer, and the table's route: to the neighbour that needs less, and right on a tie.
 * @param {Rooms} rooms
 * @returns {Result}
 */
export function solve(rooms) {
  const { steps, answer } = record({ steps: tableSteps }, rooms);
  /** @type {Position[]} */
  const route = [];
  let [r, c] = [0, 0];
  // The table fills from the last room back, so in reverse it meets the route's rooms in order.
  for (const { at, below, right } of steps.reverse()) {
    if (at[0] !== r || at[1] !== c) continue;
    route.push(at);
    if (right <= below) c += 1;
    else r += 1;
  }
  return resultOn(rooms, answer, route);
}

/**
 * @param {Rooms} rooms
 * @param {number} answer
 * @param {Position[]} route One that he survives with the answer.
 * @returns {Result}
 */
export function resultOn(rooms, answer, route) {
  let health = answer;
  const healths = route.map(([r, c]) => (health += rooms[r][c]));
  return { answer, route, healths, tightest: answer > 1 ? healths.indexOf(1) : null };
}

/**
 * Why no start below the answer will do.
 * @param {Result} result
 */
export function evidence({ answer, route, tightest }) {
  if (tightest === null) return "With 0 he would be dead before the first room, so 1 is the least.";
  return `With ${answer - 1} he dies in room ${place(route[tightest])}, and no other route does better.`;
}
