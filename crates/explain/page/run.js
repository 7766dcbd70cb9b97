// A lesson, run on a grid.

/* exported LESSONS, Run, lastRoom, evidence */

/**
 * @template Step
 * @typedef {object} Lesson
 * @property {(rooms: Rooms) => Generator<Step, number>} steps The strategy itself. It yields the
 *   steps that the Rust solver reports, and returns its answer.
 * @property {string} bold What the bold number in a room is.
 * @property {Legend} legend
 * @property {boolean} [hasBorder] Whether it reads needs outside the grid.
 * @property {boolean} [hasQuiz]
 * @property {(frame: Frame, run: Run) => void} begin
 * @property {(frame: Frame, step: Step, run: Run) => void} apply
 * @property {(frame: Frame, run: Run) => string} finish Says how it came by the answer.
 * @property {(frame: Frame, run: Run) => Trail} [trail]
 */

/**
 * @typedef {object} Trail A list beside the caption.
 * @property {string} title
 * @property {string[]} items Newest first.
 * @property {[number, number]} [bar] A part of a whole, from 0 to 1.
 *
 * @typedef {object} Result
 * @property {number} answer
 * @property {Position[]} route
 * @property {number[]} healths On leaving each room of the route.
 * @property {number | null} tightest Where on the route one less dies. Null if the answer is 1.
 */

/** @type {Record<string, Lesson<any>>} Each file in lessons/ adds its own. */
const LESSONS = {};

class Run {
  /**
   * @param {Lesson<any>} lesson
   * @param {Rooms} rooms
   */
  constructor(lesson, rooms) {
    const { steps, answer } = record(lesson, rooms);
    this.lesson = lesson;
    this.rooms = rooms;
    this.steps = steps;
    /** What this lesson answers, right or wrong. */
    this.claim = answer;
    this.result = solve(rooms);
    /** Step 0 is before the first of `steps`, and the last is after them all. */
    this.last = steps.length + 1;
    this.end = this.frame(this.last);
  }

  /** @param {number} index */
  frame(index) {
    const frame = new Frame(this.lesson);
    this.lesson.begin(frame, this);
    for (const step of this.steps.slice(0, index)) {
      frame.marks = [];
      this.lesson.apply(frame, step, this);
      frame.mostHeld = Math.max(frame.mostHeld, frame.held);
    }
    if (index === this.last) this.finish(frame);
    return frame;
  }

  /** @param {Frame} frame */
  finish(frame) {
    const { answer, route, healths, tightest } = this.result;
    const source = this.lesson.finish(frame, this);
    const isOnShow = (/** @type {string} */ mark) => Array.from(frame.cells.values()).some((cell) => cell.mark === mark);
    frame.legend = {
      ...Object.fromEntries(Object.entries(frame.legend).filter(([mark]) => isOnShow(mark))),
      route: "route",
      ...(tightest !== null && { fatal: "one less dies here" }),
    };
    frame.marks = [];
    frame.knights = route.map((at, index) => [at, "route", healths[index]]);
    route.forEach((at, index) => {
      const next = route.at(index + 1);
      if (next) frame.marks.push([at, next[0] > at[0] ? "down" : "right"]);
      if (index === tightest) frame.marks.push([at, "fatal"]);
    });
    frame.say(route[tightest ?? 0], "answer", `The knight needs ${answer}`, `${source} ${evidence(this.result)}`);
  }
}

/**
 * @template Step
 * @param {Lesson<Step>} lesson
 * @param {Rooms} rooms
 */
function record(lesson, rooms) {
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
function solve(rooms) {
  const { steps, answer } = record(TABLE, rooms);
  /** @type {Position[]} */
  const route = [];
  const healths = [];
  let [r, c, health] = [0, 0, answer];
  // The table fills from the last room back, so in reverse it meets the route's rooms in order.
  for (const { at, below, right } of steps.reverse()) {
    if (at[0] !== r || at[1] !== c) continue;
    health += rooms[r][c];
    route.push(at);
    healths.push(health);
    if (right <= below) c += 1;
    else r += 1;
  }
  return { answer, route, healths, tightest: answer > 1 ? healths.indexOf(1) : null };
}

/**
 * Why no start below the answer will do.
 * @param {Result} result
 */
function evidence({ answer, route, tightest }) {
  if (tightest === null) return "With 0 he would be dead before the first room, so 1 is the least.";
  return `With ${answer - 1} he dies in room ${place(route[tightest])}, and no other route does better.`;
}

/**
 * @param {Rooms} rooms
 * @returns {Position}
 */
function lastRoom(rooms) {
  return [rooms.length - 1, rooms[0].length - 1];
}
