// Shows the steps of the bracket lesson: a lower bound from one corner, confirmed by a greedy walk.

import { resultOn, solve } from "../result.js";
import { change, count, lastRoom, place, signed } from "../text.js";
import { bracketSteps, cornerOf, isExit, positions } from "./bracket-search.js";
/** @import { Frame } from "../frame.js" */
/** @import { Lesson } from "../run.js" */
/** @import { Position, Rooms } from "../text.js" */
/** @import { BracketStep, Corner, ExitStep, WalkStep } from "./bracket-search.js" */

const UNREAD = "Rooms not read";

/** @type {Lesson<BracketStep>} */
export const BRACKET = {
  steps: bracketSteps,

  bold: "need to exit",
  legend: { unread: "not read", corner: "corner", exit: "exit", read: "not chosen", route: "his walk" },

  begin(frame, { rooms }) {
    for (const at of positions(cornerOf(rooms, Infinity))) frame.write(at, "", "unread");
    frame.counters[UNREAD] = frame.cells.size;
    frame.range = [1, Infinity];
    frame.hasNotes = true;
    frame.say([0, 0], "start", "Bracket the answer from both sides",
      "A corner gives a lower bound, and one walk may give an equal upper bound. A room is shaded until it is read.");
  },

  apply(frame, step, { rooms }) {
    if (step.kind === "corner") showCorner(frame, step, rooms);
    else if (step.kind === "lower") showLower(frame, step.needs);
    else if (step.kind === "exit") showExit(frame, step, rooms);
    else if (step.kind === "walk") showWalk(frame, step);
    else if (step.kind === "met") showMet(frame, step.unread.length);
    else if (step.kind === "died") showDied(frame, step.at);
    else showFallback(frame, step.needs);
  },

  finish(frame, { steps }) {
    // The listing returns from either of two lines, which are tagged like the last step.
    frame.line = steps.at(-1).kind;
    if (frame.line === "fallback") return "The fallback found that, and this is its route.";
    if (frame.counters[UNREAD] === 0) return "The bounds met.";
    return `The bounds met, so ${count(frame.counters[UNREAD], "shaded room")} could hold anything at all.`;
  },

  trail({ range: [low, high] }) {
    return { title: `Lower bound: ${low}. Upper bound: ${high === Infinity ? "none yet" : high}.` };
  },

  // The table's route may cross rooms that were never read.
  result(steps, rooms) {
    if (steps.at(-1)?.kind === "fallback") return solve(rooms);
    const from = steps.findLastIndex((step) => step.kind === "exit");
    const { way } = /** @type {ExitStep} */ (steps[from]);
    const walked = steps.slice(from).flatMap((step) => (step.kind === "walk" ? [step.at] : []));
    const inCorner = way.map(([r, c]) => /** @type {Position} */ ([r, c]));
    return resultOn(rooms, way[0][2] - rooms[0][0], [...inCorner, ...walked]);
  },
};

/**
 * Counts a read of the room, and takes its shade away.
 * @param {Frame} frame
 * @param {Position} at
 */
function read(frame, at) {
  frame.roomsRead += 1;
  if (frame.cells.get(place(at))?.mark !== "unread") return;
  frame.cells.delete(place(at));
  frame.counters[UNREAD] -= 1;
}

/**
 * @param {Frame} frame
 * @param {Corner} corner
 * @param {Rooms} rooms
 */
function showCorner(frame, corner, rooms) {
  const isFirst = frame.roomsRead === 0;
  for (const at of positions(corner)) {
    read(frame, at);
    frame.write(at, "", isExit(rooms, corner, at) ? "exit" : "corner");
  }
  frame.knights = [];
  frame.held = 0;
  const isWhole = corner.rows * corner.cols === rooms.flat().length;
  frame.say([0, 0], "corner", `${isFirst ? "Take the" : "Try again with the"} ${corner.rows}×${corner.cols} corner`, isWhole
    ? "Here the corner is the whole grid, and the only exit is the last room."
    : "Every route starts in it, and leaves it by an exit. Solve it alone, as if leaving an exit alive were a win.");
}

/**
 * @param {Frame} frame
 * @param {number[][]} needs
 */
function showLower(frame, needs) {
  const lower = needs[0][0];
  for (const [r, c] of positions(cornerOf(needs, Infinity))) {
    frame.write([r, c], String(needs[r][c]), frame.cells.get(place([r, c]))?.mark);
  }
  frame.held = needs.flat().length;
  frame.range[0] = lower;
  frame.say([0, 0], "lower", `Lower bound: he needs at least ${lower}`, lower === 1
    ? "He can leave the corner alive with a start of 1, and no knight starts with less."
    : `With ${lower - 1} he cannot even leave the corner alive, whatever the other rooms hold.`);
}

/**
 * @param {Frame} frame
 * @param {ExitStep} step
 * @param {Rooms} rooms
 */
function showExit(frame, { way }, rooms) {
  const [r, c, health] = way[way.length - 1];
  frame.knights = way.map(([r, c, health]) => [[r, c], "route", health]);
  // The sweep forwards reads the corner a second time.
  frame.roomsRead += frame.held;
  const onward = place([r, c]) === place(lastRoom(rooms)) ? "That is the last room." : "From there he walks greedily.";
  frame.say([r, c], "exit", `Is ${frame.range[0]} enough? Start a knight with it`,
    `He takes the healthiest way out of the corner, and leaves ${place([r, c])} with ${health}. ${onward}`);
}

/**
 * @param {Frame} frame
 * @param {WalkStep} step
 */
function showWalk(frame, { below, right, at, health }) {
  const [[r, c], , before] = frame.knights[frame.knights.length - 1];
  const isChoice = below !== null && right !== null;
  for (const next of /** @type {Position[]} */ (isChoice ? [[r + 1, c], [r, c + 1]] : [at])) {
    read(frame, next);
    if (place(next) !== place(at)) frame.marks.push([next, "read"]);
  }
  frame.knights.push([at, health < 1 ? "dead" : "route", health]);
  if (health < 1) frame.legend = { ...frame.legend, dead: "he dies" };

  const way = at[0] > r ? "down" : "right";
  const sum = `${before} ${health < before ? "−" : "+"} ${Math.abs(health - before)} = ${signed(health)}`;
  frame.say(at, "walk", `He goes ${way} to ${place(at)}: ${sum}`, isChoice
    ? `Below is ${change(below)}, and to the right is ${change(right)}. `
      + `${below === right ? "On a tie he goes right" : "He takes the better room"}, and looks no further.`
    : "At the edge of the grid there is only one possible move.");
}

/**
 * @param {Frame} frame
 * @param {number} unread
 */
function showMet(frame, unread) {
  const [lower] = frame.range;
  frame.range[1] = lower;
  frame.say(frame.focus, "met", `${lower} is enough, so the bounds meet`, unread === 0
    ? "He reached the end alive. On this grid, the corner and his walk read every room."
    : "Shaded rooms cannot matter: better ones would not help him out of the corner, and worse ones are not on his walk.");
}

/**
 * @param {Frame} frame
 * @param {Position} at
 */
function showDied(frame, at) {
  frame.say(at, "died", `He dies in ${place(at)}, which proves nothing`,
    `He may survive another route with ${frame.range[0]}, or he may need more. There is still no upper bound.`);
}

/**
 * @param {Frame} frame
 * @param {number[][]} needs
 */
function showFallback(frame, needs) {
  const [answer, [lower]] = [needs[0][0], frame.range];
  for (const [r, c] of positions(cornerOf(needs, Infinity))) {
    read(frame, [r, c]);
    frame.write([r, c], String(needs[r][c]));
  }
  Object.assign(frame, { knights: [], bold: "its need", legend: { held: "filled" }, range: [answer, answer] });
  frame.held = needs.flat().length;
  frame.say([0, 0], "fallback", `The fallback decides: ${answer}`,
    "A larger corner would cover over half of the grid, so a full solver reads every room. "
    + (answer === lower ? "The bound was right, but the greedy walk missed the route." : `The bound of ${lower} was too low.`));
}
