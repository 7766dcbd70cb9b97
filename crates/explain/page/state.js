// The page's state (the grid, lesson, step and mode), and every way to change it. Each change is saved in the address.

import { readAddress, writeAddress } from "./address.js";
import { Drafts, explainDrafts } from "./drafts.js";
import { AddressHistory } from "./history.js";
import { LESSONS } from "./lessons/all.js";
import { isSameGrid } from "./rooms.js";
import { Run } from "./run.js";
import { study } from "./study.js";
import { UndoList } from "./undo.js";
/** @import { LessonInfo, Language } from "./study.js" */
/** @import { Rooms } from "./text.js" */

/** @typedef {"player" | "quiz" | "editor"} Mode The id of the controls that are under the board. */

/** It dispatches `change` after every change. If the state was loaded from the address, it dispatches `navigate` first. */
export class State extends EventTarget {
  /** The committed grid, which the address and Undo hold. */
  rooms = study.rooms;
  /** @type {Rooms | undefined} The grid that is shown instead while the learner types. */
  preview;
  drafts = new Drafts();
  info = study.lessons[0];
  language = study.languages[0];
  /** @type {Mode} */
  mode = "player";
  isPlaying = false;
  /** A quiz's grades so far, in the order in which the table fills. */
  grades = "";
  /** @type {string[]} What was wrong with the link or the typed text. They are shown until the next change. */
  warnings = [];

  /** @type {Map<LessonInfo, number>} Each lesson's step. Infinity is the result, on any grid. */
  steps = new Map();
  /** @type {Map<LessonInfo, Run>} Each lesson's latest run. */
  runs = new Map();
  undoList = new UndoList();
  history = new AddressHistory(() => this.loadAddress());

  /** @param {LessonInfo} info */
  runOf(info) {
    const latest = this.runs.get(info);
    const rooms = this.preview ?? this.rooms;
    const run = latest?.rooms === rooms ? latest : new Run(LESSONS[info.name], rooms);
    this.runs.set(info, run);
    return run;
  }

  get run() {
    return this.runOf(this.info);
  }

  /** @returns {number} */
  get step() {
    return Math.min(this.steps.get(this.info) ?? 0, this.run.last);
  }

  set step(step) {
    this.steps.set(this.info, step >= this.run.last ? Infinity : Math.max(step, 0));
  }

  get isAtResult() {
    return this.step === this.run.last;
  }

  get fragment() {
    const { rooms, info, step, language } = this;
    return writeAddress({ rooms, info, step, language, quiz: this.mode === "quiz" ? this.grades : null });
  }

  /** Loads the state from the address. Back and Forward leave the editor open. */
  loadAddress() {
    const isNewLink = this.history.takeIsNewLink();
    const { rooms, info, step, language, quiz, warnings, refusal } = readAddress(location.hash, this.rooms);
    Object.assign(this, { rooms, info, language, warnings, preview: undefined, isPlaying: false });
    this.drafts.keepWithin(rooms);
    if (isNewLink) this.drafts = new Drafts();
    if (refusal) this.drafts.set(undefined, { ...refusal, typedOver: rooms });
    this.undoList.add(rooms);
    this.step = step;
    if (step > this.run.last) warnings.push(`There is no step ${step}: the last is ${this.run.last}.`);
    this.grades = quiz ?? "";
    if (quiz !== null) this.mode = "quiz";
    else if (isNewLink || this.mode === "quiz") this.mode = "player";
    this.dispatchEvent(new Event("navigate"));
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
    this.save();
  }

  /** @param {LessonInfo} info */
  open(info) {
    if (info !== this.info) this.pushChange({ info });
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
    if (isSameGrid(rooms, this.rooms)) this.save();
    else this.pushChange({ rooms });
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
    this.save();
  }

  /** @param {"player" | "editor"} mode */
  setMode(mode) {
    const drafts = this.mode === "editor" ? this.drafts.all : [];
    Object.assign(this, { mode, isPlaying: false });
    this.save(drafts.length > 0 ? [explainDrafts(drafts), "Your text was not used. It is still under “Edit grid”."] : []);
  }

  /**
   * Starts a quiz, or goes on with it.
   * @param {string} grades
   */
  setGrades(grades) {
    this.grades = grades;
    if (this.mode === "quiz") this.save();
    else this.pushChange({ mode: "quiz" });
  }

  /**
   * Makes a change in a new history entry, so that Back reverses it.
   * @param {Partial<Pick<State, "rooms" | "info" | "mode">>} change
   */
  pushChange(change) {
    Object.assign(this, change, { isPlaying: false });
    this.history.push(this.fragment);
    this.save();
  }

  /**
   * Saves the state in the current history entry, and redraws the page.
   * @param {string[]} warnings
   */
  save(warnings = []) {
    this.warnings = warnings;
    this.history.replace(this.fragment, this.isPlaying);
    this.dispatchEvent(new Event("change"));
  }
}
