// From recorded steps to what is on show after each. Nothing here works out a need or a health.

/* exported Frame */

/** @typedef {"read" | "written" | "open" | "forgotten" | "dead" | "asked" | "right" | "down" | "end"} Mark */

/** A lesson at one step. Step 0 is before the first recorded step, and the last is after them all. */
class Frame {
  /** @type {Map<string, Need>} The need or health shown in each cell, by its place. */
  values = new Map();
  /** @type {[Position, Mark][]} Marks that last from step to step. */
  lasting = [];
  /** @type {[Position, Mark][]} Marks of this step alone. */
  marks = [];
  /** @type {Position[]} The open calls, oldest first. */
  stack = [];
  /** @type {(GuessStep & {survives?: boolean})[]} */
  guesses = [];
  sentence = "";
  roomsRead = 0;
  held = 0;
  mostHeld = 0;
  hits = 0;

  /**
   * @param {Lesson} lesson
   * @param {number} index
   */
  constructor(lesson, index) {
    this.lesson = lesson;
    this.begin();
    for (const step of lesson.steps.slice(0, index)) {
      this.marks = [];
      this.apply(step);
      this.mostHeld = Math.max(this.mostHeld, this.held);
    }
    if (index === Frame.last(lesson)) this.finish();
  }

  /** @param {Lesson} lesson */
  static last(lesson) {
    return lesson.steps.length + 1;
  }

  /** @param {NeedStep} step */
  static arithmetic({ at, below, right, need }) {
    const room = study.rooms[at[0]][at[1]];
    const operand = room < 0 ? `(${signed(room)})` : room;
    return `need${place(at)} = max(1, min(${signed(below)}, ${signed(right)}) − ${operand}) = ${need}`;
  }

  /** @param {NeedStep} step */
  static reason({ at, below, right }) {
    const room = study.rooms[at[0]][at[1]];
    const isLast = at[0] === study.rows - 1 && at[1] === study.cols - 1;
    const next = Math.min(below ?? Infinity, right ?? Infinity);
    const way = below === right ? "either way" : next === below ? "going down" : "going right";
    const onward = isLast ? "he must leave the last room with 1" : `${way} needs ${next}`;
    if (room >= next) return `${onward}, which this room's ${room} covers, but he must enter alive`;
    if (room === 0) return `${onward}, and this room changes nothing`;
    return `${onward}, and this room ${room < 0 ? `costs ${-room}` : `heals ${room}`}`;
  }

  /** What the answer may still be. @returns {[number, number]} */
  get interval() {
    const guess = this.guesses.at(-1) ?? this.lesson.steps.find((step) => step.kind === "guess");
    if (!guess) return [this.lesson.answer, this.lesson.answer];
    const survives = this.guesses.at(-1)?.survives;
    if (survives === undefined) return [guess.low, guess.high];
    return survives ? [guess.low, guess.start] : [guess.start + 1, guess.high];
  }

  begin() {
    if (this.lesson.name === "bisect") {
      for (let c = 0; c < study.cols; c++) this.marks.push([[0, c], "read"]);
      for (let r = 1; r < study.rows; r++) this.marks.push([[r, study.cols - 1], "read"]);
      this.roomsRead = this.marks.length;
      this.sentence = `One more than all the damage on any one route is surely enough, so the answer is at most ${this.interval[1]}.`;
      return;
    }
    // The border is whatever the solver read there.
    for (const step of this.lesson.steps) {
      if (step.kind !== "need") continue;
      const [r, c] = step.at;
      if (r === study.rows - 1) this.values.set(place([r + 1, c]), step.below);
      if (c === study.cols - 1) this.values.set(place([r, c + 1]), step.right);
    }
    this.sentence = "Outside the grid the need is ∞, so no route goes there, except for 1 just past the last room: he must get out alive.";
  }

  /** @param {Step} step */
  apply(step) {
    switch (step.kind) {
      case "need": return this.need(step);
      case "call": return this.call(step);
      case "hit": return this.hit(step);
      case "guess": return this.guess(step);
      case "level": return this.level(step);
      case "verdict": return this.verdict(step);
    }
  }

  /** @param {NeedStep} step */
  need(step) {
    const [r, c] = step.at;
    this.values.set(place(step.at), step.need);
    this.marks.push([step.at, "written"], [[r + 1, c], "read"], [[r, c + 1], "read"]);
    this.roomsRead += 1;
    // For memo, an open call becomes an entry, so it holds as much as before.
    if (!this.stack.pop()) this.held += 1;
    let ending = ".";
    if (this.lesson.name === "rolling" && r < study.rows - 1) {
      this.lasting.push([[r + 1, c], "forgotten"]);
      this.held -= 1;
      ending = `; the ${signed(step.below)} below is overwritten.`;
    }
    this.sentence = `${Frame.arithmetic(step)}: ${Frame.reason(step)}${ending}`;
  }

  /** @param {CallStep} step */
  call({ at }) {
    this.stack.push(at);
    this.held += 1;
    this.marks.push([at, "asked"]);
    this.sentence = `need${place(at)} is not in the memo, so this call waits for the needs below and to the right.`;
  }

  /** @param {HitStep} step */
  hit({ at, need }) {
    this.hits += 1;
    this.marks.push([at, "read"]);
    this.sentence = `Memo hit: need${place(at)} = ${need} is known, which saves walking every route from that room again.`;
  }

  /** @param {GuessStep} step */
  guess(step) {
    this.guesses.push({ ...step });
    this.values.clear();
    this.lasting = [];
    this.held = 0;
    this.sentence = `The answer is from ${step.low} to ${step.high}, so try the middle: ⌊(${step.low} + ${step.high}) / 2⌋ = ${step.start}.`;
  }

  /** @param {LevelStep} step */
  level({ visits }) {
    for (const [r, c, health] of visits) {
      for (const from of /** @type {Position[]} */ ([[r - 1, c], [r, c - 1]])) {
        if ((this.values.get(place(from)) ?? 0) >= 1) this.marks.push([from, "read"]);
      }
      this.values.set(place([r, c]), health);
      if (health < 1) this.lasting.push([[r, c], "dead"]);
    }
    for (const [r, c] of visits) this.marks.push([[r, c], "written"]);
    this.roomsRead += visits.length;
    this.held += visits.length;

    const [r, c, health] = visits.reduce((best, visit) => (visit[2] > best[2] ? visit : best));
    const room = study.rooms[r][c];
    const sum = `${health - room} ${room < 0 ? "−" : "+"} ${Math.abs(room)} = ${signed(health)}`;
    const deaths = visits.filter((visit) => visit[2] < 1).length;
    this.sentence = visits.length === 1
      ? `The frontier is room ${place([r, c])}, where his health becomes ${sum}${deaths ? " and he dies" : ""}.`
      : `The frontier has ${visits.length} rooms, and he dies in ${deaths || "none"} of them; the best is ${place([r, c])}, where his health becomes ${sum}.`;
  }

  /** @param {VerdictStep} step */
  verdict({ survives }) {
    const guess = this.guesses[this.guesses.length - 1];
    guess.survives = survives;
    this.sentence = survives
      ? `He gets out alive, so the answer is at most ${guess.start}.`
      : `Every route has ended in death, so the answer is at least ${guess.start} + 1 = ${guess.start + 1}.`;
  }

  finish() {
    this.marks = study.route.map((at, index) => {
      const next = study.route.at(index + 1);
      return [at, !next ? "end" : next[0] > at[0] ? "down" : "right"];
    });
    if (this.lesson.name === "bisect") {
      // The last search may have been one that failed, so show the answer's own healths.
      this.values = new Map(study.route.map((at, index) => [place(at), study.healths[index]]));
      this.lasting = [];
    }
    const source = this.lesson.name === "bisect" ? "Only one start is left" : "The first room's need is the answer";
    this.sentence = `${source}: the knight needs ${this.lesson.answer}, and his route is marked.`;
  }
}
