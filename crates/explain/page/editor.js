// The editor's buttons, and what its boxes and its message show. typing.js handles the keys in the boxes.

import { element, find, make, onClick, setText } from "./dom.js";
import { explainDrafts } from "./drafts.js";
import { PRESETS, presetName, randomRooms } from "./presets.js";
import { DOUBLE_PRESS } from "./double-press.js";
import { writeRooms } from "./rooms.js";
import { study } from "./study.js";
import { Typing, roomOf } from "./typing.js";
import { count, signed } from "./text.js";
/** @import { State } from "./state.js" */
/** @import { Box } from "./typing.js" */

export class Editor {
  presets = find("presets", HTMLSelectElement);

  /** @param {State} state */
  constructor(state) {
    this.state = state;
    this.typing = new Typing(state);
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
      "undo": () => state.undo(),
      "redo": () => state.redo(),
    });
    document.addEventListener("keydown", ({ key }) => key === "Escape" && state.mode === "editor" && this.close());
    element("board").addEventListener(DOUBLE_PRESS, ({ target }) => {
      const cell = target instanceof Element && target.closest(".cell:not(.outside)");
      if (cell && state.mode === "player") this.open(cell.id);
    });
  }

  /** @param {string} cell The id of the cell to type in. */
  open(cell) {
    this.state.setMode("editor");
    element(cell).querySelector("input")?.focus();
  }

  close() {
    this.typing.finish();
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
    this.state.editRooms(Array.from({ length: rows }, (_, r) => row(r)));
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
    const { run, canUndo, undoList } = this.state;
    this.fill(this.typing.gridBox, writeRooms(run.rooms));
    this.presets.value = presetName(run.rooms) ?? "";
    element("rows").textContent = count(run.rooms.length, "row");
    element("cols").textContent = count(run.rooms[0].length, "column");
    element("undo").ariaDisabled = String(!canUndo);
    element("redo").ariaDisabled = String(!undoList.canMove(1));

    const drafts = this.typing.draftsToReport();
    const newest = drafts.at(-1);
    if (!newest) return this.say(`Type in any room, or paste a grid below. The knight needs ${run.result.answer}.`, false);
    const { at } = newest;
    const outcome = at ? `The room is still ${signed(run.rooms[at[0]][at[1]])}.` : "Fix or delete the text.";
    this.say(`${explainDrafts(drafts)} ${outcome}`, true);
  }

  /** Fills the rooms' boxes. The board must have been drawn. */
  showRooms() {
    const { rooms } = this.state.run;
    for (const box of element("board").querySelectorAll("input")) {
      const [r, c] = roomOf(box);
      this.fill(box, String(rooms[r][c]));
    }
  }

  /**
   * Shows a box's draft, or else its value. The text of the box that is being typed in is left alone.
   * @param {Box} box
   * @param {string} value
   */
  fill(box, value) {
    const draft = this.typing.draftToReport(box);
    const text = draft?.text ?? value;
    box.ariaInvalid = draft ? "true" : null;
    if (box === this.typing.edit?.box || box.value === text) return;
    box.value = text;
    if (box === document.activeElement) box.select();
  }
}
