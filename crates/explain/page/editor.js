// Changing the grid: room by room on the board, by its shape, or all at once.

import { element, find, make, onClick, setText } from "./dom.js";
import { parsePaste } from "./paste/paste.js";
import { PRESETS, presetName, randomRooms } from "./presets.js";
import { DOUBLE_PRESS } from "./presses.js";
import { complaint, parseRoom, writeRooms } from "./rooms.js";
import { study } from "./study.js";
import { count } from "./words.js";
/** @import { State } from "./state.js" */
/** @import { Position } from "./words.js" */

export class Editor {
  text = find("grid-text", HTMLTextAreaElement);
  presets = find("presets", HTMLSelectElement);
  board = element("board");
  /** @type {HTMLInputElement | HTMLTextAreaElement | undefined} The box that has the learner's own spelling. */
  typedIn;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
    this.presets.append(...Object.keys(PRESETS).map((name) => make("option", {}, name)));
    this.presets.addEventListener("change", () => state.setRooms(PRESETS[this.presets.value]));
    onClick({
      "edit": () => (state.mode === "editor" ? this.close() : this.open("room-0-0")),
      "edit-done": () => this.close(),
      "random": () => state.setRooms(randomRooms(state.rooms)),
      "more-rows": () => this.resize(1, 0),
      "fewer-rows": () => this.resize(-1, 0),
      "more-cols": () => this.resize(0, 1),
      "fewer-cols": () => this.resize(0, -1),
      "undo": () => state.moveInList(-1),
      "redo": () => state.moveInList(1),
    });
    document.addEventListener("keydown", ({ key }) => key === "Escape" && state.mode === "editor" && this.close());
    state.addEventListener("arrive", () => (this.typedIn = undefined));
    this.listenToText();
    this.listenToRooms();
  }

  listenToText() {
    const { text, state } = this;
    // Writing over a selection, or pasting, begins a new change, so that Undo finds the grid before it.
    text.addEventListener("beforeinput", ({ inputType }) => {
      if (text.selectionStart !== text.selectionEnd || inputType.startsWith("insertFrom")) state.endTyping();
    });
    text.addEventListener("input", (event) => {
      this.typeText(event);
      if (event instanceof InputEvent && event.inputType.startsWith("insertFrom")) state.endTyping();
    });
    text.addEventListener("blur", () => this.leave());
  }

  listenToRooms() {
    const { board, state } = this;
    const cellOf = (/** @type {Event} */ { target }) => (target instanceof Element ? target.closest(".cell:not(.outside)") : null);
    board.addEventListener(DOUBLE_PRESS, (event) => {
      const cell = cellOf(event);
      if (cell && state.mode === "player") this.open(cell.id);
    });
    // A press anywhere in a room selects its number, and does not put a caret in it.
    board.addEventListener("mousedown", (event) => {
      const box = cellOf(event)?.querySelector("input");
      if (!box) return;
      event.preventDefault();
      this.leave();
      box.focus();
      box.select();
    });
    board.addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && target.select());
    board.addEventListener("input", (event) => this.typeRoom(event));
    board.addEventListener("focusout", () => this.leave());
    board.addEventListener("paste", (event) => this.pasteInRoom(event));
    board.addEventListener("keydown", (event) => this.move(event));
  }

  /** @param {string} cell The id of the cell to type in. */
  open(cell) {
    this.state.setMode("editor");
    element(cell).querySelector("input")?.focus();
  }

  close() {
    element("edit").focus();
    this.state.setMode("player");
  }

  /**
   * Adds or removes a row at the bottom, or a column at the right.
   * @param {number} moreRows
   * @param {number} moreCols
   */
  resize(moreRows, moreCols) {
    const { rooms } = this.state;
    const [rows, cols] = [rooms.length + moreRows, rooms[0].length + moreCols];
    if (Math.min(rows, cols) < 1 || Math.max(rows, cols) > study.maxSide) {
      return this.say(`A grid here has 1 to ${study.maxSide} rows and columns.`, true);
    }
    const row = (/** @type {number} */ r) => Array.from({ length: cols }, (_, c) => rooms.at(r)?.at(c) ?? 0);
    this.state.setRooms(Array.from({ length: rows }, (_, r) => row(r)));
  }

  /** @param {Event} event */
  typeText({ timeStamp }) {
    const { value } = (this.typedIn = this.text);
    try {
      this.state.type(parsePaste(value, study.maxSide), timeStamp);
    } catch (error) {
      const message = complaint(error);
      this.state.refuse(isBeginning(value) ? undefined : { text: value, message });
    }
  }

  /** @param {Event} event */
  typeRoom({ target: box, timeStamp }) {
    if (!(box instanceof HTMLInputElement)) return;
    const [r, c] = positionOf((this.typedIn = box));
    const rooms = structuredClone(this.state.rooms);
    try {
      rooms[r][c] = parseRoom(box.value, [r, c]);
      this.state.type(rooms, timeStamp);
    } catch (error) {
      const message = complaint(error);
      this.state.refuse(isBeginning(box.value) ? undefined : { message });
    }
  }

  /**
   * Several rooms that are pasted into one go to the box that is meant for them.
   * @param {ClipboardEvent} event
   */
  pasteInRoom(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    const isGroupedNumber = /^\s*[-+−–]?\d{1,3}([, ]\d{3})+\s*$/.test(text);
    if (isGroupedNumber || !/[[{(]|\S[\s,;]+\S/.test(text)) return;
    event.preventDefault();
    this.text.focus();
    this.text.value = text;
    this.typeText(event);
    this.state.endTyping();
  }

  /** Ends the typing in a box. A room goes back to showing its value. */
  leave() {
    this.state.endTyping();
    this.typedIn = undefined;
    if (this.state.mode === "editor") this.showRooms();
  }

  /**
   * Up and Down move between rooms, and Enter goes on to the next.
   * @param {KeyboardEvent} event
   */
  move(event) {
    const boxes = Array.from(this.board.querySelectorAll("input"));
    const cols = this.state.rooms[0].length;
    const stride = { ArrowUp: -cols, ArrowDown: cols, Enter: 1 }[event.key];
    if (stride === undefined) return;
    event.preventDefault();
    boxes[boxes.findIndex((box) => box === event.target) + stride]?.focus();
  }

  /**
   * @param {string} message
   * @param {boolean} isBad
   */
  say(message, isBad) {
    setText(element("editor-status"), message);
    element("editor-status").classList.toggle("bad", isBad);
  }

  show() {
    const { rooms, run, draft, undoList } = this.state;
    if (this.typedIn !== this.text) this.text.value = draft?.text ?? writeRooms(rooms);
    this.text.ariaInvalid = draft?.text ? "true" : null;
    // The box is as tall as its text, up to the limit in page.css.
    this.text.style.height = "";
    this.text.style.height = `${this.text.scrollHeight + this.text.offsetHeight - this.text.clientHeight}px`;

    this.presets.value = presetName(rooms) ?? "";
    element("rows").textContent = count(rooms.length, "row");
    element("cols").textContent = count(rooms[0].length, "column");
    element("undo").ariaDisabled = String(!draft?.text && !undoList.canMove(-1));
    element("redo").ariaDisabled = String(!undoList.canMove(1));
    if (draft) this.say(`${draft.message} The board keeps the last good grid.`, true);
    else this.say(`Type in any room, or paste a grid below. The knight needs ${run.result.answer}.`, false);
  }

  /** Puts each room's value in its box on the board. */
  showRooms() {
    for (const box of this.board.querySelectorAll("input")) {
      const [r, c] = positionOf(box);
      const value = String(this.state.rooms.at(r)?.at(c) ?? "");
      box.ariaInvalid = box === this.typedIn && this.state.draft ? "true" : null;
      if (box === this.typedIn || box.value === value) continue;
      box.value = value;
      if (box === document.activeElement) box.select();
    }
  }
}

/**
 * A sign, or nothing at all, is how a good number begins.
 * @param {string} text
 */
function isBeginning(text) {
  return /^\s*[-+−–]?$/.test(text);
}

/**
 * @param {{name: string}} box
 * @returns {Position}
 */
function positionOf({ name }) {
  const [r, c] = name.split(",").map(Number);
  return [r, c];
}
