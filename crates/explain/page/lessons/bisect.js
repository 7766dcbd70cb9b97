// Binary search over the start, with a breadth-first search for each guess.

import { lastRoom, place, signed } from "../text.js";
/** @import { Frame } from "../frame.js" */
/** @import { Lesson } from "../run.js" */
/** @import { Position, Rooms } from "../text.js" */

/**
 * @typedef {[number, number, number]} Visit Row, column, and the health on leaving.
 * @typedef {{kind: "level", visits: Visit[]}} LevelStep The rooms at one distance from the first.
 * @typedef {LevelStep | {kind: "guess", low: number, high: number, start: number}
 *   | {kind: "verdict", survives: boolean}} BisectStep
 */

/** @type {Lesson<BisectStep>} */
export const BISECT = {
  *steps(rooms) {
    let [low, high] = [1, surelyEnough(rooms)];
    while (low < high) {
      const start = Math.floor((low + high) / 2);
      yield { kind: "guess", low, high, start };
      const survives = yield* search(rooms, start);
      yield { kind: "verdict", survives };
      if (survives) high = start;
      else low = start + 1;
    }
    return low;
  },

  bold: "health on leaving it",
  legend: { written: "taken from the queue", read: "read", held: "still held", forgotten: "dropped", dead: "he dies" },

  begin(frame, { rooms }) {
    const high = surelyEnough(rooms);
    frame.range = [1, high];
    frame.marks = edgeRoute(rooms).map((at) => [at, "read"]);
    frame.roomsRead = frame.marks.length;
    frame.say([0, 0], "start", `The answer is at most ${high}`,
      `The route along the top and down the right does ${high - 1} damage in all, so one more is surely enough.`);
  },

  apply(frame, step, { rooms }) {
    if (step.kind === "guess") {
      frame.guesses.push({ start: step.start });
      frame.cells.clear();
      frame.held = 0;
      frame.say([0, 0], "guess", `Try ⌊(${step.low} + ${step.high}) / 2⌋ = ${step.start}`,
        `The answer is from ${step.low} to ${step.high}, so try the middle.`);
    } else if (step.kind === "level") {
      showLevel(frame, step.visits, rooms);
    } else {
      const guess = frame.guesses[frame.guesses.length - 1];
      const { start } = Object.assign(guess, { survives: step.survives });
      if (step.survives) {
        frame.range[1] = start;
        frame.say(frame.focus, "enough", `${start} is enough`, `He leaves the last room alive, so the answer is at most ${start}.`);
      } else {
        frame.range[0] = start + 1;
        frame.say(frame.focus, "short", `${start} is too little`,
          `Every route has ended in death, so the answer is at least ${start + 1}.`);
      }
    }
  },

  finish(frame) {
    // The last search may have been one that failed, and would hide the route.
    frame.clear();
    return "Only that start is left.";
  },

  trail({ range: [low, high], guesses }, { rooms }) {
    const whole = surelyEnough(rooms);
    const verdict = (/** @type {boolean | undefined} */ survives) => (survives ? "✓" : survives === false ? "✗" : "?");
    return {
      title: low === high ? `Range: only ${low}` : `Range: ${low} to ${high}`,
      items: guesses.map(({ start, survives }) => `${start} ${verdict(survives)}`).reverse(),
      bar: [(low - 1) / whole, high / whole],
    };
  },
};

/**
 * Along the top row and down the last column.
 * @param {Rooms} rooms
 * @returns {Position[]}
 */
function edgeRoute(rooms) {
  const [bottom, last] = lastRoom(rooms);
  return Array.from({ length: bottom + last + 1 }, (_, moves) => [Math.max(moves - last, 0), Math.min(moves, last)]);
}

/** @param {Rooms} rooms */
function surelyEnough(rooms) {
  return edgeRoute(rooms).reduce((start, [r, c]) => start - Math.min(rooms[r][c], 0), 1);
}

/**
 * Returns whether he leaves the last room alive. One step takes all the rooms that are in the queue when it begins,
 * which are those at one distance from the first room.
 * @param {Rooms} rooms
 * @param {number} start
 * @returns {Generator<LevelStep, boolean>}
 */
function* search(rooms, start) {
  /** @type {Visit[]} With the most health on entering, in place of that on leaving. */
  const queue = [[0, 0, start]];
  while (queue.length > 0) {
    /** @type {Visit[]} */
    const visits = queue.splice(0).map(([r, c, entering]) => [r, c, entering + rooms[r][c]]);
    yield { kind: "level", visits };
    for (const [r, c, health] of visits) {
      if (health < 1) continue;
      if (r === rooms.length - 1 && c === rooms[0].length - 1) return true;
      const last = queue.at(-1);
      if (last?.[0] === r) last[2] = Math.max(last[2], health);
      else if (c + 1 < rooms[0].length) queue.push([r, c + 1, health]);
      if (r + 1 < rooms.length) queue.push([r + 1, c, health]);
    }
  }
  return false;
}

/**
 * The rooms that he has left alive after so many moves, if their health is still held.
 * @param {Frame} frame
 * @param {number} moves
 */
function heldAfter(frame, moves) {
  const front = Array.from({ length: moves + 1 }, (_, r) => /** @type {Position} */ ([r, moves - r]));
  return front.flatMap((at) => {
    const cell = frame.cells.get(place(at));
    return cell?.mark === "held" ? [{ at, value: cell.value }] : [];
  });
}

/**
 * @param {Frame} frame
 * @param {Visit[]} visits
 * @param {Rooms} rooms
 */
function showLevel(frame, visits, rooms) {
  const moves = visits[0][0] + visits[0][1];
  for (const { at, value } of heldAfter(frame, moves - 2)) frame.write(at, value, "forgotten");
  const previous = heldAfter(frame, moves - 1);
  for (const { at } of previous) frame.marks.push([at, "read"]);
  for (const [r, c, health] of visits) {
    frame.write([r, c], signed(health), health < 1 ? "dead" : "held");
    frame.marks.push([[r, c], "written"]);
  }
  frame.roomsRead += visits.length;
  frame.held = previous.length + visits.length;

  const [r, c, health] = visits.reduce((best, visit) => (visit[2] > best[2] ? visit : best));
  const room = rooms[r][c];
  const sum = `${health - room} ${room < 0 ? "−" : "+"} ${Math.abs(room)} = ${signed(health)}`;
  const deaths = visits.filter((visit) => visit[2] < 1).length;
  frame.say([r, c], "visit", `health${place([r, c])} = ${sum}`, visits.length === 1
    ? `The queue held only this room, and he ${deaths ? "dies in it" : "leaves it alive"}.`
    : `That is the healthiest of the ${visits.length} rooms that were in the queue. He dies in ${deaths || "none"} of them.`);
}
