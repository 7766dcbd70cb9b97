// The lesson on the forward DP, which is WRONG, and on its mistake. src/recording.rs describes the steps.

import { tableSteps } from "../needs.js";
import { solve } from "../result.js";
import { change, lastRoom, place, signed } from "../text.js";
/** @import { Frame, Mark } from "../frame.js" */
/** @import { Lesson, Run } from "../run.js" */
/** @import { Position, Rooms } from "../text.js" */

/**
 * @typedef {{moves: string, start: number, gain: number}} Way
 * @typedef {{kind: "keep", at: Position, kept: Way, thrown: Way | null}} KeepStep
 * @typedef {{kind: "regret", at: Position, kept: Way, thrown: Way}} RegretStep
 * @typedef {{kind: "race", at: Position, kept: number | null, thrown: number}} RaceStep
 * @typedef {KeepStep | {kind: "claim", way: Way} | RegretStep | RaceStep} ForwardStep
 */

/** @type {Lesson<ForwardStep>} */
export const FORWARD_DP = {
  *steps(rooms) {
    /** @type {KeepStep[][]} */
    const choices = rooms.map(() => []);
    for (const [r, row] of rooms.entries()) {
      for (const [c, room] of row.entries()) {
        const ways = [];
        if (r > 0) ways.push(enter(choices[r - 1][c].kept, "D", room));
        if (c > 0) ways.push(enter(choices[r][c - 1].kept, "R", room));
        if (r + c === 0) ways.push(enter({ moves: "", start: 1, gain: 0 }, "", room));
        ways.sort((a, b) => a.start - b.start || b.gain - a.gain);
        choices[r][c] = { kind: "keep", at: [r, c], kept: ways[0], thrown: ways.at(1) ?? null };
        yield choices[r][c];
      }
    }
    const [r, c] = lastRoom(rooms);
    const way = choices[r][c].kept;
    yield { kind: "claim", way };
    yield* refute(rooms, choices, way.start);
    return way.start;
  },

  bold: "start needed; below: gain",
  legend: { written: "this room", kept: "way kept", thrown: "way thrown away", held: "filled" },

  begin(frame) {
    frame.hasNotes = true;
    frame.say([0, 0], "start", "Work forwards from the entrance",
      "A way into a room has two numbers: the start that it needs so far, and its gain, the sum of its rooms.");
  },

  apply(frame, step, run) {
    if (step.kind === "keep") {
      showKeep(frame, step);
    } else if (step.kind === "claim") {
      frame.marks = roomsOf(step.way).map((at) => [at, "kept"]);
      frame.say(frame.focus, "answer", `It answers ${run.claim}`, run.claim === run.result.answer
        ? "That happens to be right: on this grid, no way that it threw away does better."
        : `The way that it kept does need ${run.claim}. But ${run.result.answer} is enough, by a way that it threw away.`);
    } else if (step.kind === "regret") {
      showRegret(frame, step, run);
    } else {
      showRace(frame, step, run);
    }
  },

  finish(frame, { claim, result }) {
    frame.clear();
    return claim === result.answer ? "Working forwards was lucky here." : `Working forwards said ${claim}, which is wrong.`;
  },
};

/**
 * @param {Way} way
 * @param {string} move
 * @param {number} room
 * @returns {Way}
 */
function enter({ moves, start, gain }, move, room) {
  return { moves: moves + move, start: Math.max(start, 1 - (gain + room)), gain: gain + room };
}

/**
 * Steps that show the room where a best way was thrown away, and then follow both ways to the end.
 * There are none if the claim is right.
 * @param {Rooms} rooms
 * @param {KeepStep[][]} choices
 * @param {number} claim
 * @returns {Generator<RegretStep | RaceStep, void>}
 */
function* refute(rooms, choices, claim) {
  const { answer, route } = solve(rooms);
  if (claim === answer) return;
  const needs = new Map(Array.from(tableSteps(rooms), ({ at, need }) => [place(at), need]));
  const index = route.findIndex(([r, c]) =>
    answer + choices[r][c].kept.gain - rooms[r][c] < Number(needs.get(place([r, c]))));
  const regret = /** @type {RegretStep} */ ({ ...choices[route[index][0]][route[index][1]], kind: "regret" });
  yield regret;

  /** @type {number | null} */
  let kept = answer + regret.kept.gain;
  let thrown = answer + regret.thrown.gain;
  for (const [r, c] of route.slice(index + 1)) {
    kept = kept !== null && kept >= 1 ? kept + rooms[r][c] : null;
    thrown += rooms[r][c];
    yield { kind: "race", at: [r, c], kept, thrown };
  }
}

/** @param {Way} way */
function roomsOf({ moves }) {
  /** @type {Position[]} */
  const rooms = [[0, 0]];
  for (const move of moves) {
    const [r, c] = rooms[rooms.length - 1];
    rooms.push(move === "D" ? [r + 1, c] : [r, c + 1]);
  }
  return rooms;
}

/** @param {Way} way */
function side({ moves }) {
  return moves.endsWith("D") ? "from above" : "from the left";
}

/** @param {Way} way */
function describe({ start, gain }) {
  return `start ${start} and gain ${change(gain)}`;
}

/**
 * @param {Frame} frame
 * @param {KeepStep} step
 */
function showKeep(frame, { at, kept, thrown }) {
  const previous = (/** @type {Way} */ way) => roomsOf(way)[way.moves.length - 1];
  frame.write(at, String(kept.start), "held", change(kept.gain));
  frame.marks.push([at, "written"]);
  if (kept.moves) frame.marks.push([previous(kept), "kept"]);
  if (thrown) frame.marks.push([previous(thrown), "thrown"]);
  frame.roomsRead += 1;
  frame.held += 2;
  if (thrown) {
    const why = kept.start < thrown.start ? "It needs less"
      : kept.gain > thrown.gain ? "It has gained more" : "It is a tie";
    frame.say(at, "keep", `${place(at)} keeps the way ${side(kept)}`,
      `${why}: ${describe(kept)}. The way ${side(thrown)}, with ${describe(thrown)}, is thrown away.`);
  } else {
    frame.say(at, "keep", `${place(at)} has only one way in`, `It comes with ${describe(kept)}.`);
  }
}

/**
 * @param {Frame} frame
 * @param {RegretStep} step
 * @param {Run} run
 */
function showRegret(frame, { at, kept, thrown }, { rooms, result }) {
  frame.clear();
  frame.legend = { written: "this room", kept: "way kept", thrown: "way thrown away", dead: "he dies" };
  for (const [way, mark] of /** @type {[Way, Mark][]} */ ([[kept, "kept"], [thrown, "thrown"]])) {
    let health = result.answer;
    for (const [r, c] of roomsOf(way)) {
      health += rooms[r][c];
      frame.knights.push([[r, c], mark, health]);
    }
  }
  frame.marks.push([at, "written"]);
  frame.say(at, "keep", `The mistake: ${place(at)} threw away the better way`,
    `Start a knight on each way with ♥${result.answer}. The way ${side(kept)} was kept, and leaves here with `
    + `${result.answer + kept.gain}. The way ${side(thrown)} leaves with ${result.answer + thrown.gain}.`);
}

/**
 * @param {Frame} frame
 * @param {RaceStep} step
 * @param {Run} run
 */
function showRace(frame, { at, kept, thrown }, { rooms }) {
  if (kept !== null) frame.knights.push([at, kept < 1 ? "dead" : "kept", kept]);
  frame.knights.push([at, "thrown", thrown]);
  frame.marks.push([at, "written"]);
  const isOut = place(at) === place(lastRoom(rooms));
  const loser = kept === null ? "is dead" : kept < 1 ? `falls to ${signed(kept)} and dies` : `has ${kept}`;
  frame.say(at, "keep", isOut ? "The way thrown away wins" : "Continue along the best route",
    `In ${place(at)}, the knight who took the kept way ${loser}. The other ${isOut ? "ends with" : "has"} ${thrown}.`);
}
