// Draws the grid as a table of cells, as large as its space allows, with its legend.

import { element, find, make, onClick, reveal, setText, shadeCutEdges } from "./dom.js";
import { change, lastRoom, place, signed } from "./text.js";
/** @import { Frame } from "./frame.js" */
/** @import { Run } from "./run.js" */
/** @import { Mode } from "./state.js" */
/** @import { Position, Rooms } from "./text.js" */

/** @typedef {{cell: HTMLElement, room: HTMLElement, value: HTMLElement, note: HTMLElement}} Cell */

export class Board {
  /** In pixels. A board that does not fit at the smallest size scrolls. */
  static SMALLEST_FONT = 13;
  /** The font may shrink by this further factor if the whole board then fits. */
  static EXTRA_SHRINK = 0.9;
  static LARGEST_FONT_REM = 2.4;

  /** @type {Map<string, Cell>} By place. */
  cells = new Map();
  /** Cache keys: the cells are rebuilt when the first changes, and resized when the second does. */
  built = "";
  sized = "";
  /** @type {Position} */
  focus = [0, 0];
  isZoomedOut = false;
  /** Editing and the quiz need the numbers. */
  mayZoomOut = true;
  table = find("board", HTMLTableElement);
  scroller = element("scroller");

  constructor() {
    shadeCutEdges(this.scroller);
    new ResizeObserver(() => this.fit()).observe(element("board-frame"));
    onClick({
      zoom: () => {
        this.isZoomedOut = !this.isZoomedOut;
        this.fit();
      },
    });
  }

  /**
   * @param {Run} run
   * @param {Frame} frame
   * @param {Mode} mode
   */
  show({ rooms, lesson, end }, frame, mode) {
    const border = lesson.hasBorder ? 1 : 0;
    const built = [lastRoom(rooms), border, mode === "editor"].join();
    if (built !== this.built) this.build(rooms, border, mode === "editor");
    this.built = built;
    this.fill(rooms, frame);
    this.showLegend(frame);

    // Cells have room for their widest value from the start, so the board does not shift.
    const widest = Math.max(end.widest, ...rooms.flat().map((room) => change(room).length));
    const notes = Math.max(0, ...Array.from(this.cells.values(), (cell) => cell.note.textContent.length));
    this.table.style.setProperty("--digits", String(Math.max(widest, notes)));
    this.table.classList.toggle("with-notes", frame.hasNotes || notes > 0);
    this.table.classList.toggle("without-values", frame.bold === "");
    this.focus = frame.focus;
    this.mayZoomOut = mode === "player";
    const sized = [built, Math.max(widest, notes), this.table.className, mode].join();
    if (sized === this.sized) this.reveal();
    else this.fit();
    this.sized = sized;
  }

  /**
   * @param {Rooms} rooms
   * @param {number} border
   * @param {boolean} isEditable
   */
  build(rooms, border, isEditable) {
    const [rows, cols] = [rooms.length, rooms[0].length];
    /** @type {<T>(length: number, item: (index: number) => T) => T[]} */
    const times = (length, item) => Array.from({ length }, (_, index) => item(index));
    /** @type {(scope: string, index: number, outside: number) => HTMLElement} */
    const heading = (scope, index, outside) =>
      make("th", { scope }, index < outside ? String(index) : make("span", { className: "visually-hidden" }, "outside"));
    /** @type {(r: number, c: number) => HTMLElement} */
    const makeCell = (r, c) => {
      const room = isEditable && r < rows && c < cols
        ? Object.assign(document.createElement("input"), { name: `${r},${c}`, ariaLabel: `Room ${place([r, c])}` })
        : make("small", {});
      const [value, note] = [make("b", {}), make("div", {})];
      const cell = make("td", { id: `room-${r}-${c}` }, room, value, note, make("i", {}));
      this.cells.set(place([r, c]), { cell, room, value, note });
      return cell;
    };

    this.cells.clear();
    this.table.replaceChildren(
      make("thead", {}, make("tr", {}, make("td", {}), ...times(cols + border, (c) => heading("col", c, cols)))),
      make("tbody", {}, ...times(rows + border, (r) =>
        make("tr", {}, heading("row", r, rows), ...times(cols + border, (c) => makeCell(r, c))))),
    );
  }

  /**
   * @param {Rooms} rooms
   * @param {Frame} frame
   */
  fill(rooms, frame) {
    /** @type {Map<string, string>} */
    const marks = new Map();
    for (const [at, mark] of [...frame.marks, ...frame.knights]) {
      marks.set(place(at), `${marks.get(place(at)) ?? ""} ${mark}`);
    }
    const values = new Map(rooms.flatMap((row, r) => row.map((room, c) => [place([r, c]), room])));

    for (const [at, { cell, room, value, note }] of this.cells) {
      const [number, shown] = [values.get(at), frame.cells.get(at)];
      const classes = `cell ${number === undefined ? "outside" : ""} ${shown?.mark ?? ""} ${marks.get(at) ?? ""}`;
      if (cell.className !== classes) cell.className = classes;
      setText(value, shown?.value ?? "");
      setText(note, shown?.note ?? "");
      if (!(room instanceof HTMLInputElement)) setText(room, number === undefined ? "" : change(number));
    }
    for (const [at, mark, health] of frame.knights) {
      this.cells.get(place(at))?.note.append(make("span", { className: `on-${mark}` }, `♥${signed(health)}`));
    }
  }

  /** @param {Frame} frame */
  showLegend({ bold, legend, knights }) {
    const numbers = ["top: room value", bold && `bold: ${bold}`, knights.length > 0 && "♥ health on leaving"];
    const entries = Object.entries(legend).map(([mark, meaning]) =>
      make("li", {}, make("span", { className: `cell ${mark}`, ariaHidden: "true" }, make("i", {})), meaning));
    element("legend").replaceChildren(make("li", {}, numbers.filter(Boolean).join("; ")), ...entries);
  }

  fit() {
    const { table } = this;
    const space = element("board-frame");
    const largest = Board.LARGEST_FONT_REM * parseFloat(getComputedStyle(document.documentElement).fontSize);

    element("stage").classList.remove("zoomed-out");
    table.style.fontSize = `${Board.SMALLEST_FONT}px`;
    // A few pixels are spared, since sizes are rounded and do not quite scale with the font.
    const scale = Math.min((space.clientWidth - 4) / table.offsetWidth, (space.clientHeight - 4) / table.offsetHeight);
    const fits = scale >= Board.EXTRA_SHRINK;
    table.style.fontSize = `${Math.min(Board.SMALLEST_FONT * (fits ? scale : 1), largest)}px`;

    const offersZoom = !fits && this.mayZoomOut;
    const { rows } = table.tBodies[0];
    const side = Math.min(space.clientWidth / (rows[0].cells.length - 1), space.clientHeight / rows.length);
    table.style.setProperty("--side", `${Math.floor(side) - 1}px`);
    element("stage").classList.toggle("zoomed-out", offersZoom && this.isZoomedOut);
    element("zoom").hidden = !offersZoom;
    element("zoom").textContent = this.isZoomedOut ? "Zoom in" : "Zoom out";
    this.reveal();
  }

  /** Scrolls to the room that has the keyboard's focus, or else to the room of the current step. */
  reveal() {
    const cell = document.activeElement?.closest("#board td") ?? this.cells.get(place(this.focus))?.cell;
    if (cell) reveal(this.scroller, cell);
  }
}
