// The learner's place, and every way to change it. Each change is kept in the address.

import { readAddress, writeAddress } from "./address.js";
import { Drafts, explainDrafts } from "./drafts.js";
import { PlaceHistory } from "./history.js";
import { LESSONS } from "./lessons/all.js";
import { isSameGrid } from "./rooms.js";
import { Run } from "./run.js";
import { study } from "./study.js";
import { UndoList } from "./undo.js";
/** @import { About, Language } from "./study.js" */
/** @import { Rooms } from "./words.js" */

/** @typedef {"player" | "quiz" | "editor"} Mode The id of the controls that are under the board. */

/** It sends `change` after every change, and before that `arrive` if the place came from the history. */
export class State extends EventTarget {
  /** The committed grid, which the address and Undo hold. */
  rooms = study.rooms;
  /** @type {Rooms | undefined} The grid that is shown instead while the learner types. */
  preview;
  drafts = new Drafts();
  about = study.lessons[0];
  language = study.languages[0];
  /** @type {Mode} */
  mode = "player";
  isPlaying = false;
  /** A quiz's grades so far, in the order in which the table fills. */
  grades = "";
  /** @type {string[]} What was wrong with the link or the text, until the learner's next move. */
  complaints = [];

  /** @type {Map<About, number>} Each lesson's step. Infinity is the result, on any grid. */
  steps = new Map();
  /** @type {Map<About, Run>} Each lesson's latest run. */
  runs = new Map();
  undoList = new UndoList();
  history = new PlaceHistory(() => this.arrive());

  /** @param {About} about */
  runOf(about) {
    const latest = this.runs.get(about);
    const rooms = this.preview ?? this.rooms;
    const run = latest?.rooms === rooms ? latest : new Run(LESSONS[about.name], rooms);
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
    const { rooms, about, step, language, quiz, complaints, refusal } = readAddress(location.hash, this.rooms);
    Object.assign(this, { rooms, about, language, complaints, preview: undefined, isPlaying: false });
    this.drafts.keepWithin(rooms);
    if (isNewLink) this.drafts = new Drafts();
    if (refusal) this.drafts.set(undefined, { ...refusal, typedOver: rooms });
    this.undoList.add(rooms);
    this.step = step;
    if (step > this.run.last) complaints.push(`There is no step ${step}: the last is ${this.run.last}.`);
    this.grades = quiz ?? "";
    if (quiz !== null) this.mode = "quiz";
    else if (isNewLink || this.mode === "quiz") this.mode = "player";
    this.dispatchEvent(new Event("arrive"));
    this.dispatchEvent(new Event("change"));
  }

  get canUndo() {
    return this.drafts.newestOver(this.rooms) !== undefined || this.undoList.canMove(-1);
  }

  undo() {
    const draft = this.drafts.newestOver(this.rooms);
    if (draft) this.drafts.set(draft.at, undefined);
    this.editRooms(!draft && this.canUndo ? this.undoList.move(-1) : this.rooms);
  }

  redo() {
    if (this.undoList.canMove(1)) this.editRooms(this.undoList.move(1));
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
   * Commits a whole new grid. Every room's box then shows its new value, even if it held a draft.
   * @param {Rooms} rooms
   * @param {number} [step]
   */
  setRooms(rooms, step) {
    this.drafts.keepWithin([]);
    this.editRooms(rooms);
    if (step !== undefined) this.go(step);
  }

  /**
   * Commits a change to the grid, and keeps the drafts of the rooms that remain.
   * @param {Rooms} rooms
   */
  editRooms(rooms) {
    Object.assign(this, { preview: undefined, isPlaying: false });
    this.drafts.keepWithin(rooms);
    this.undoList.add(rooms);
    if (isSameGrid(rooms, this.rooms)) this.keep();
    else this.advance({ rooms });
  }

  /**
   * Shows a grid without committing it.
   * @param {Rooms} rooms
   */
  setPreview(rooms) {
    this.preview = rooms;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Language} language */
  setLanguage(language) {
    this.language = language;
    this.keep();
  }

  /** @param {"player" | "editor"} mode */
  setMode(mode) {
    const drafts = this.mode === "editor" ? this.drafts.all : [];
    Object.assign(this, { mode, isPlaying: false });
    this.keep(drafts.length > 0 ? [explainDrafts(drafts), "Your text was not used. It is still under “Edit grid”."] : []);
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
