// Typing and pasting in the editor's boxes: one box for each room, and one for the whole grid.
//
// Typing only previews a grid, because the beginning of a bad text is often valid, like the 1 of 1.5.
// Leaving the box commits the preview, and so does Enter in a room. While the text is refused, the
// preview is the grid from before the typing began.

import { element, find } from "./dom.js";
import { parsePaste } from "./paste/paste.js";
import { errorMessage, parseRoom } from "./rooms.js";
import { study } from "./study.js";
/** @import { State } from "./state.js" */
/** @import { Position, Rooms } from "./text.js" */

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */

export class Typing {
  gridBox = find("grid-text", HTMLTextAreaElement);
  board = element("board");
  /** @type {{box: Box, before: Rooms} | undefined} The box that is being typed in, and the grid before that began. */
  edit;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
    state.addEventListener("navigate", () => (this.edit = undefined));
    for (const source of [this.gridBox, this.board]) {
      source.addEventListener("input", ({ target }) => isBox(target) && this.preview(target));
      // When the learner comes back from another window, the typing goes on at the caret.
      source.addEventListener("focusin", ({ target }) => isBox(target) && target !== this.edit?.box && target.select());
      // When they leave for one, the box stays the active element. They may be about to copy the address.
      source.addEventListener("focusout", ({ target }) => (target === document.activeElement ? this.commit() : this.finish()));
    }
    // When Tab leads to the grid's box, Safari clears the selection that `focusin` made.
    this.gridBox.addEventListener("keyup", ({ code }) => code === "Tab" && !this.edit && this.gridBox.select());
    // Safari on a phone leaves the focus in a box when a button is tapped.
    addEventListener("click", ({ target }) => target instanceof Element && target.closest("button") && this.finish(), { capture: true });
    this.board.addEventListener("paste", (event) => this.pasteInRoom(event));
    this.board.addEventListener("keydown", (event) => this.moveBetweenRooms(event));
    this.selectOnClick();
  }

  /** A click selects a box's text, so that typing or pasting replaces it. In the grid's box, the next click places the caret. */
  selectOnClick() {
    /** @type {(event: Event, box: Box) => void} */
    const select = (event, box) => {
      event.preventDefault();
      this.finish();
      box.focus();
      box.select();
    };
    this.board.addEventListener("mousedown", (event) => {
      const box = event.target instanceof Element && event.target.closest(".cell")?.querySelector("input");
      if (box) select(event, box);
    });

    let isInUse = false;
    this.gridBox.addEventListener("blur", () => (isInUse = false));
    this.gridBox.addEventListener("input", () => (isInUse = true));
    this.gridBox.addEventListener("mousedown", (event) => {
      if (!isInUse) select(event, this.gridBox);
      isInUse = true;
    });
  }

  /**
   * Shows the grid that leaving the box now would commit. An empty box changes nothing, and is no error.
   * @param {Box} box
   */
  preview(box) {
    const { state } = this;
    const { before } = (this.edit ??= { box, before: state.rooms });
    const [at, text] = [positionOf(box), box.value];
    let rooms = before;
    state.drafts.set(at, undefined);
    try {
      if (text.trim() !== "") {
        rooms = at ? before.with(at[0], before[at[0]].with(at[1], parseRoom(text, at))) : parsePaste(text, study.maxSide);
      }
    } catch (error) {
      state.drafts.set(at, { at, text, message: errorMessage(error), typedOver: before });
    }
    state.setPreview(rooms);
  }

  /** Whether the preview is a whole new grid, which has no place for the rooms' drafts. */
  get isReplacingGrid() {
    return this.edit?.box === this.gridBox && this.state.run.rooms !== this.edit.before;
  }

  commit() {
    const { preview } = this.state;
    if (preview && this.isReplacingGrid) this.state.setRooms(preview);
    else if (preview) this.state.editRooms(preview);
  }

  /** Commits the preview and ends the typing. The box then shows its value, unless its text was refused. */
  finish() {
    if (!this.edit) return;
    this.commit();
    this.edit = undefined;
    this.state.save();
  }

  /** The drafts to mark as errors. A lone sign is none while it is being typed, since a number may follow. */
  draftsToReport() {
    const { edit, state: { drafts } } = this;
    const unfinished = edit && /^\s*[-+−–]$/.test(edit.box.value) && drafts.inBox(positionOf(edit.box));
    return drafts.all.filter((draft) => draft !== unfinished && !(draft.at && this.isReplacingGrid));
  }

  /** @param {Box} box */
  draftToReport(box) {
    const draft = this.state.drafts.inBox(positionOf(box));
    return draft && this.draftsToReport().includes(draft) ? draft : undefined;
  }

  /**
   * Several numbers that are pasted into one room go to the grid's box instead.
   * @param {ClipboardEvent} event
   */
  pasteInRoom(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    const isGroupedNumber = /^\s*[-+−–]?\d{1,3}([, ]\d{3})+\s*$/.test(text);
    if (!isBox(event.target) || isGroupedNumber || !/[[{(]|\S[\s,;]+\S/.test(text)) return;
    event.preventDefault();
    this.finish();
    this.gridBox.focus();
    this.gridBox.value = text;
    this.preview(this.gridBox);
  }

  /**
   * Up and Down move between rooms, and Enter goes on to the next. Each commits, even at the edge of the grid.
   * @param {KeyboardEvent} event
   */
  moveBetweenRooms(event) {
    const { target, key } = event;
    const cols = this.state.rooms[0].length;
    const stride = { ArrowUp: -cols, ArrowDown: cols, Enter: 1 }[key];
    if (stride === undefined || !(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    this.finish();
    const boxes = Array.from(this.board.querySelectorAll("input"));
    const next = boxes[boxes.indexOf(target) + stride] ?? target;
    next.focus();
    next.select();
  }
}

/**
 * @param {EventTarget | null} target
 * @returns {target is Box}
 */
function isBox(target) {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/**
 * The room that a box on the board edits.
 * @param {HTMLInputElement} box
 * @returns {Position}
 */
export function roomOf({ name }) {
  const [r, c] = name.split(",").map(Number);
  return [r, c];
}

/** @param {Box} box The grid's box has no position. */
function positionOf(box) {
  return box instanceof HTMLInputElement ? roomOf(box) : undefined;
}
