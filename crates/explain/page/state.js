// The learner's place, and every way to change it. Each change is kept in the address.

import { readAddress, writeAddress } from "./address.js";
import { PlaceHistory } from "./history.js";
import { LESSONS } from "./lessons/all.js";
import { isSameGrid } from "./rooms.js";
import { Run } from "./run.js";
import { study } from "./study.js";
import { UndoList } from "./undo.js";
/** @import { Draft } from "./address.js" */
/** @import { About, Language } from "./study.js" */
/** @import { Rooms } from "./words.js" */

/** @typedef {"player" | "quiz" | "editor"} Mode The id of the controls that are under the board. */

/** After a pause this long in the typing, the learner has stopped on a grid. */
const STOP_MS = 500;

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
  /** @type {string[]} What was wrong with the link or the text, until the learner's next move. */
  complaints = [];
  /** @type {Draft | undefined} It stays until it is mended, or the grid changes. */
  draft;
  /** When the grid was typed, unless the learner has stopped on it in some other way. */
  typedAt = -Infinity;

  /** @type {Map<About, number>} Each lesson's step. Infinity is the result, on any grid. */
  steps = new Map();
  /** @type {Map<About, Run>} Each lesson's latest run. */
  runs = new Map();
  undoList = new UndoList();
  history = new PlaceHistory(() => this.arrive());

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

  /** Takes the place from the address. Back and Forward leave the editor open. */
  arrive() {
    const isNewLink = this.history.takeIsNewLink();
    const { rooms, about, step, language, quiz, complaints, draft } = readAddress(location.hash, this.rooms);
    Object.assign(this, { rooms, about, language, complaints, draft, isPlaying: false });
    this.endTyping();
    this.undoList.add(rooms);
    this.step = step;
    if (step > this.run.last) complaints.push(`There is no step ${step}: the last is ${this.run.last}.`);
    this.grades = quiz ?? "";
    if (quiz !== null) this.mode = "quiz";
    else if (isNewLink || this.mode === "quiz") this.mode = "player";
    this.dispatchEvent(new Event("arrive"));
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Undo or Redo. Undo first takes back a text that is no grid.
   * @param {-1 | 1} way
   */
  moveInList(way) {
    if (way < 0 && this.draft?.text) this.setRooms(this.rooms);
    else if (this.undoList.canMove(way)) this.setRooms(this.undoList.move(way));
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
    this.undoList.add(rooms);
    if (!isSameGrid(rooms, this.rooms)) this.advance({ rooms });
    if (step !== undefined) this.step = step;
    this.isPlaying = false;
    this.keep();
  }

  /**
   * Follows what is being typed. A grid that the learner did not stop on, such as the 1 on the way
   * to 100, gives way to the next in both lists.
   * @param {Rooms} rooms
   * @param {number} time
   */
  type(rooms, time) {
    const hadStopped = time - this.typedAt > STOP_MS;
    const isChange = !isSameGrid(rooms, this.rooms);
    if (isChange && !hadStopped) {
      this.undoList.dropLast();
      this.rooms = rooms;
    }
    const isNew = isChange && !isSameGrid(rooms, this.undoList.present);
    this.setRooms(rooms);
    if (isChange) this.typedAt = isNew ? time : -Infinity;
  }

  /**
   * What is being typed is no grid, so the last one that was stays.
   * @param {Draft | undefined} draft There is none for what may yet begin a grid.
   */
  refuse(draft) {
    this.draft = draft;
    this.keep();
  }

  endTyping() {
    this.typedAt = -Infinity;
  }

  /** @param {Language} language */
  setLanguage(language) {
    this.language = language;
    this.keep();
  }

  /** @param {"player" | "editor"} mode */
  setMode(mode) {
    const refusal = this.mode === "editor" && this.draft;
    Object.assign(this, { mode, isPlaying: false });
    this.keep(refusal ? [refusal.message, "So this is the last good grid."] : []);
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
    Object.assign(this, change, { isPlaying: false });
    this.endTyping();
    this.history.push(this.fragment);
    this.keep();
  }

  /**
   * Keeps the place in the present entry of the history, and has it shown.
   * @param {string[]} complaints
   */
  keep(complaints = []) {
    this.complaints = complaints;
    this.history.amend(this.fragment, this.isPlaying);
    this.dispatchEvent(new Event("change"));
  }
}
