// Changing the grid: room by room on the board, by its shape, or all at once.

/* exported Editor */

class Editor {
  /** @type {Rooms[]} The grids that Undo goes back to. */
  past = [];
  /** @type {Rooms | undefined} The grid before the present run of typing, which is one change. */
  beforeTyping;
  text = find("grid-text", HTMLTextAreaElement);
  presets = find("presets", HTMLSelectElement);
  /** Text that is no grid yet stays in the box until it is mended, or the grid changes. */
  hasDraft = false;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.presets.append(...Object.keys(PRESETS).map((name) => make("option", {}, name)));
    this.presets.addEventListener("change", () => this.change(PRESETS[this.presets.value]));
    onClick({
      "edit": () => (app.mode === "editor" ? this.close() : this.open("room-0-0")),
      "edit-done": () => this.close(),
      "random": () => this.change(randomRooms(app.rooms)),
      "more-rows": () => this.resize(1, 0),
      "fewer-rows": () => this.resize(-1, 0),
      "more-cols": () => this.resize(0, 1),
      "fewer-cols": () => this.resize(0, -1),
      "undo": () => {
        this.hasDraft = false;
        app.setRooms(this.past.pop() ?? app.rooms, true);
      },
    });

    const board = element("board");
    for (const boxes of [board, this.text]) {
      boxes.addEventListener("input", ({ target }) => this.type(target));
      boxes.addEventListener("focusout", ({ target }) => this.leave(target));
    }
    board.addEventListener("paste", (event) => this.pasteInRoom(event));
    board.addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && target.select());
    board.addEventListener("keydown", (event) => this.move(event));
    board.addEventListener("dblclick", ({ target }) => {
      const cell = target instanceof Element && target.closest(".cell:not(.outside)");
      if (cell && app.mode === "player") this.open(cell.id);
    });
    document.addEventListener("keydown", ({ key }) => key === "Escape" && app.mode === "editor" && this.close());
  }

  /** @param {string} cell The id of the cell to type in. */
  open(cell) {
    this.app.setMode("editor");
    element(cell).querySelector("input")?.focus();
  }

  close() {
    element("edit").focus();
    this.app.setMode("player");
  }

  /** @param {Rooms} rooms */
  change(rooms) {
    if (isSameGrid(rooms, this.app.rooms)) return;
    this.past.push(this.app.rooms);
    this.hasDraft = false;
    this.app.setRooms(rooms, true);
  }

  /**
   * Adds or removes a row at the bottom, or a column at the right.
   * @param {number} moreRows
   * @param {number} moreCols
   */
  resize(moreRows, moreCols) {
    const { rooms } = this.app;
    const [rows, cols] = [rooms.length + moreRows, rooms[0].length + moreCols];
    if (Math.min(rows, cols) < 1 || Math.max(rows, cols) > study.maxSide) {
      return this.complain(`A grid here has 1 to ${study.maxSide} rows and columns.`);
    }
    this.change(Array.from({ length: rows }, (_, r) => Array.from({ length: cols }, (_, c) => rooms.at(r)?.at(c) ?? 0)));
  }

  /**
   * Follows what is being typed. A bad room goes back to its old value, or "1.5" would leave a 1.
   * @param {EventTarget | null} box
   */
  type(box) {
    if (!(box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement)) return;
    const before = (this.beforeTyping ??= this.app.rooms);
    let [rooms, message] = [box === this.text ? this.app.rooms : before, ""];
    try {
      rooms = box === this.text ? parseRooms(box.value) : withRoom(before, box);
    } catch (error) {
      message = complaint(error);
    }
    const [wasChanged, isChanged] = [this.past.at(-1) === before, !isSameGrid(rooms, before)];
    if (wasChanged) this.past.pop();
    if (isChanged) this.past.push(before);
    this.hasDraft = box === this.text && message !== "";
    this.app.setRooms(rooms, isChanged && !wasChanged);
    // A minus sign, or nothing at all, is how a good number begins.
    const isBad = message !== "" && !/^\s*[-+−]?$/.test(box.value);
    box.ariaInvalid = String(isBad);
    if (isBad) this.complain(`${message} The grid is unchanged.`);
  }

  /**
   * A whole grid that is pasted into a room goes to the box that is meant for it.
   * @param {ClipboardEvent} event
   */
  pasteInRoom(event) {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (!/[[{\n]/.test(text)) return;
    event.preventDefault();
    this.text.focus();
    this.text.value = text;
    this.type(this.text);
  }

  /** @param {EventTarget | null} box */
  leave(box) {
    this.beforeTyping = undefined;
    if (!(box instanceof HTMLInputElement)) return;
    const [r, c] = positionOf(box);
    box.value = String(this.app.rooms.at(r)?.at(c) ?? "");
    box.ariaInvalid = null;
  }

  /**
   * Up and Down move between rooms, and Enter goes on to the next.
   * @param {KeyboardEvent} event
   */
  move(event) {
    const boxes = Array.from(element("board").querySelectorAll("input"));
    const cols = this.app.rooms[0].length;
    const stride = { ArrowUp: -cols, ArrowDown: cols, Enter: 1 }[event.key];
    if (stride === undefined) return;
    event.preventDefault();
    boxes[boxes.findIndex((box) => box === event.target) + stride]?.focus();
  }

  /** @param {string} message */
  complain(message) {
    element("editor-status").textContent = message;
    element("editor-status").classList.add("bad");
  }

  /** @param {string} text */
  keepDraft(text) {
    this.text.value = text;
    this.hasDraft = true;
  }

  show() {
    const { rooms, run } = this.app;
    if (!this.hasDraft && document.activeElement !== this.text) {
      this.text.value = writeRooms(rooms);
      this.text.ariaInvalid = null;
    }
    this.presets.value = presetName(rooms) ?? "";
    element("rows").textContent = count(rooms.length, "row");
    element("cols").textContent = count(rooms[0].length, "column");
    element("undo").ariaDisabled = String(this.past.length === 0);
    setText(element("editor-status"), `Type in any room, or paste a grid below. The knight needs ${run.result.answer}.`);
    element("editor-status").classList.remove("bad");
  }
}

/**
 * @param {{name: string}} box
 * @returns {Position}
 */
function positionOf({ name }) {
  const [r, c] = name.split(",").map(Number);
  return [r, c];
}

/**
 * @param {Rooms} rooms
 * @param {{name: string, value: string}} box
 */
function withRoom(rooms, box) {
  const [r, c] = positionOf(box);
  const changed = structuredClone(rooms);
  changed[r][c] = parseRoom(box.value, [r, c]);
  return changed;
}

/** @param {Rooms} rooms */
function presetName(rooms) {
  return Object.keys(PRESETS).find((name) => isSameGrid(PRESETS[name], rooms));
}
