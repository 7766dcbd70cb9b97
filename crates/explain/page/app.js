// The learner's place, and showing every part of the page from it.

/* exported App */

/** @typedef {"player" | "quiz" | "editor"} Mode The id of the controls that are under the board. */

class App {
  rooms = study.rooms;
  about = study.lessons[0];
  language = study.languages[0];
  /** @type {Mode} */
  mode = "player";
  /** @type {Map<About, number>} Each lesson's step. Infinity is the result, on any grid. */
  steps = new Map();
  /** @type {Map<About, Run>} The lessons that have been run on this grid. */
  runs = new Map();

  address = new Address();
  board = new Board();
  player = new Player(this);
  quiz = new Quiz(this);
  editor = new Editor(this);
  code = new Code((language) => {
    this.language = language;
    this.show();
  });

  constructor() {
    element("tabs").append(...study.lessons.map((about) => {
      const tab = make("button", { id: `tab-${about.name}`, type: "button", role: "tab" }, about.name);
      tab.addEventListener("click", () => this.open(about));
      if (about.isWrong) tab.append(" ", make("span", { className: "wrong" }, "wrong"));
      return tab;
    }));
    onClick({
      "notice-close": () => (element("notice").hidden = true),
      "to-mistake": () => this.player.go(1 + this.run.steps.findIndex((step) => step.kind === "regret")),
      "failing-grid": () => {
        this.player.pause();
        this.step = 0;
        this.editor.change(this.about.example);
        element("to-mistake").focus();
      },
    });
    element("comparison").addEventListener("toggle", () => this.draw());
    listenToKeys(this);
    addEventListener("resize", () => this.draw());
    addEventListener("hashchange", () => this.followAddress());
    this.followAddress();
  }

  /** @param {About} about */
  runOf(about) {
    const run = this.runs.get(about) ?? new Run(LESSONS[about.name], this.rooms);
    this.runs.set(about, run);
    return run;
  }

  get run() {
    return this.runOf(this.about);
  }

  /** @returns {number} */
  get step() {
    return Math.min(this.steps.get(this.about) ?? 0, this.run.last);
  }

  set step(step) {
    this.steps.set(this.about, step >= this.run.last ? Infinity : Math.max(step, 0));
  }

  get isAtResult() {
    return this.step === this.run.last;
  }

  followAddress() {
    const { rooms, about, step, language, quiz, complaints, badGrid } = this.address.read(this.rooms);
    this.player.pause();
    this.runs.clear();
    Object.assign(this, { rooms, about, language });
    this.step = step;
    if (step > this.run.last) complaints.push(`There is no step ${step}: the last is ${this.run.last}.`);
    this.mode = quiz === null ? "player" : "quiz";
    Object.assign(this.quiz, { grades: quiz ?? "", feedback: undefined });
    if (badGrid !== undefined) this.editor.keepDraft(badGrid);

    element("notice").hidden = complaints.length === 0;
    element("notice-text").textContent = ["Part of the address could not be used.", ...complaints,
      badGrid === undefined ? "" : "The grid's text is under “Edit grid”, for you to mend."].join(" ");
    this.draw();
    if (this.mode === "quiz") this.quiz.input.focus();
  }

  /** @param {About} about */
  open(about) {
    if (about === this.about) return;
    this.player.pause();
    this.about = about;
    this.address.isNewEntry = true;
    this.show();
  }

  /**
   * @param {Rooms} rooms
   * @param {boolean} isNewEntry Whether the browser's Back returns to the grid before.
   */
  setRooms(rooms, isNewEntry) {
    this.rooms = rooms;
    this.runs.clear();
    this.address.isNewEntry ||= isNewEntry;
    this.show();
  }

  /**
   * @param {Mode} mode
   * @param {string} [focus] The id of what takes the focus.
   */
  setMode(mode, focus) {
    this.player.pause();
    this.mode = mode;
    this.show();
    if (focus) element(focus).focus();
  }

  /** Shows a move that the learner has made, and keeps it in the address. */
  show() {
    const { rooms, about, step, language, mode } = this;
    element("notice").hidden = true;
    this.draw();
    this.address.write({ rooms, about, step, language, quiz: mode === "quiz" ? this.quiz.grades : null });
  }

  draw() {
    const { about, run, mode } = this;
    const frame = mode === "quiz" ? this.quiz.frame() : run.frame(this.step);
    const showsResult = mode !== "quiz" && this.isAtResult;
    this.drawHeading();
    for (const other of ["player", "quiz", "editor"]) element(other).hidden = other !== mode;
    this[mode].show();
    element("caption").hidden = mode === "editor";
    element("quiz-start").hidden = !run.lesson.hasQuiz;
    document.body.classList.toggle("begun", this.step > 0 || mode !== "player");

    showCaption(frame);
    showWarning(about, run);
    showTrail(mode === "player" ? run.lesson.trail?.(frame, run) : undefined);
    showCosts(about, frame);
    element("comparison").hidden = mode === "quiz";
    if (find("comparison", HTMLDetailsElement).open) showComparison((other) => this.runOf(other));
    element("chart-figure").hidden = !showsResult;
    if (showsResult) drawChart(run.result);
    this.code.show(about, this.language, frame.line);

    // The board takes the space that is left, so it comes last.
    this.board.show(run, frame, mode);
  }

  drawHeading() {
    const { about, rooms, mode } = this;
    const title = (isSameGrid(rooms, study.rooms) && study.title) || presetName(rooms);
    showTitle(title, [rooms.length, rooms[0].length]);
    for (const other of study.lessons) {
      const tab = find(`tab-${other.name}`, HTMLButtonElement);
      tab.ariaSelected = String(other === about);
      // The other lessons would give a quiz's answers away.
      tab.disabled = mode === "quiz" && other !== about;
    }
    find("edit", HTMLButtonElement).disabled = mode === "quiz";
    element("edit").ariaExpanded = String(mode === "editor");
    element("lesson").setAttribute("aria-labelledby", `tab-${about.name}`);
    element("idea").textContent = about.idea;
  }
}
