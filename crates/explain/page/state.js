// The learner's place, and every way to change it. Each change is kept in the history.

import { readAddress, writeAddress } from "./address.js";
import { PlaceHistory } from "./history.js";
import { LESSONS } from "./lessons/all.js";
import { isSameGrid } from "./rooms.js";
import { Run } from "./run.js";
import { study } from "./study.js";
/** @import { Draft } from "./address.js" */
/** @import { About, Language } from "./study.js" */
/** @import { Rooms } from "./words.js" */

/** @typedef {"player" | "quiz" | "editor"} Mode The id of the controls that are under the board. */

/** It sends `change` after every change, and before that `arrive` if the place came from the history. */
export class State extends EventTarget {
  rooms = study.rooms;
  about = study.lessons[0];
  language = study.languages[0];
  /** @type {Mode} */
  mode = "player";
  isPlaying = false;
  /** A quiz's grades so far, in the order in which the table fills. */
  grades = "";
  /** @type {string[]} What was wrong with the link, until the learner's next move. */
  complaints = [];
  /** @type {Draft | undefined} It stays in the text box until it is mended, or the grid changes. */
  draft;
  /** @type {Rooms | undefined} The grid before the present run of typing, which is one change. */
  beforeTyping;

  /** @type {Map<About, number>} Each lesson's step. Infinity is the result, on any grid. */
  steps = new Map();
  /** @type {Map<About, Run>} Each lesson's latest run. */
  runs = new Map();
  history = new PlaceHistory((isNewLink) => this.arrive(isNewLink));

  /** @param {About} about */
  runOf(about) {
    const latest = this.runs.get(about);
    const run = latest?.rooms === this.rooms ? latest : new Run(LESSONS[about.name], this.rooms);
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

  get fragment() {
    const { rooms, about, step, language } = this;
    return writeAddress({ rooms, about, step, language, quiz: this.mode === "quiz" ? this.grades : null });
  }

  /** The index of the latest entry of the history that has another grid, or -1. */
  get undoIndex() {
    return this.history.findBack((fragment) => !isSameGrid(readAddress(fragment, this.rooms).rooms, this.rooms));
  }

  /**
   * Takes the place from the history. Back, Forward and Undo leave the editor open.
   * @param {boolean} isNewLink
   */
  arrive(isNewLink) {
    const { rooms, about, step, language, quiz, complaints, draft } = readAddress(this.history.fragment, this.rooms);
    Object.assign(this, { rooms, about, language, complaints, draft, isPlaying: false, beforeTyping: undefined });
    this.step = step;
    if (step > this.run.last) complaints.push(`There is no step ${step}: the last is ${this.run.last}.`);
    this.grades = quiz ?? "";
    if (quiz !== null) this.mode = "quiz";
    else if (isNewLink || this.mode === "quiz") this.mode = "player";
    this.dispatchEvent(new Event("arrive"));
    this.dispatchEvent(new Event("change"));
  }

  undo() {
    const index = this.undoIndex;
    if (index < 0) return;
    this.history.goTo(index);
    this.arrive(false);
  }

  /**
   * @param {number} step
   * @param {boolean} isPlaying
   */
  go(step, isPlaying = false) {
    this.step = step;
    this.isPlaying = isPlaying && !this.isAtResult;
    this.keep();
  }

  /** @param {About} about */
  open(about) {
    if (about !== this.about) this.advance({ about });
  }

  /**
   * @param {Rooms} rooms
   * @param {number} [step]
   */
  setRooms(rooms, step) {
    this.draft = undefined;
    if (!isSameGrid(rooms, this.rooms)) this.advance({ rooms });
    if (step !== undefined) this.step = step;
    this.isPlaying = false;
    this.keep();
  }

  /**
   * Follows what is being typed. While that is no grid, the grid and the history are as they were
   * before the typing began. Otherwise `1.5` would leave a 1, and would wipe out Forward.
   * @param {Rooms | undefined} typed
   * @param {Draft} [draft]
   */
  type(typed, draft) {
    const before = this.beforeTyping ?? this.rooms;
    const rooms = typed ?? before;
    const [wasChanged, isChanged] = [this.rooms, rooms].map((other) => !isSameGrid(other, before));
    this.draft = draft;
    if (isChanged && !wasChanged) {
      this.advance({ rooms });
    } else {
      if (wasChanged && !isChanged) this.history.retract();
      this.rooms = rooms;
      this.keep();
    }
    this.beforeTyping = before;
  }

  endTyping() {
    this.beforeTyping = undefined;
  }

  /** @param {Language} language */
  setLanguage(language) {
    this.language = language;
    this.keep();
  }

  /** @param {"player" | "editor"} mode */
  setMode(mode) {
    Object.assign(this, { mode, isPlaying: false });
    this.keep();
  }

  /**
   * Starts a quiz, or goes on with it.
   * @param {string} grades
   */
  setGrades(grades) {
    this.grades = grades;
    if (this.mode === "quiz") this.keep();
    else this.advance({ mode: "quiz" });
  }

  /**
   * Makes a change that Back takes back.
   * @param {Partial<Pick<State, "rooms" | "about" | "mode">>} change
   */
  advance(change) {
    this.history.amend(this.fragment);
    Object.assign(this, change, { isPlaying: false, beforeTyping: undefined });
    this.history.push(this.fragment);
    this.keep();
  }

  /** Keeps the place in the present entry of the history, and has it shown. */
  keep() {
    this.complaints = [];
    this.history.amend(this.fragment);
    // A browser may drop a press of Back that meets a change of address, so none is made during play.
    if (!this.isPlaying) this.history.catchUp();
    this.dispatchEvent(new Event("change"));
  }
}
