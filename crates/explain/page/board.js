// The grid of cells, and its legend.

/* exported Board */

/** @type {Record<string, [Mark, string][]>} What the marks mean in each lesson. */
const LEGENDS = {
  table: [["read", "read"], ["written", "written"]],
  rolling: [["read", "read"], ["written", "written"], ["forgotten", "forgotten"]],
  memo: [["read", "read"], ["written", "written"], ["open", "call is open"]],
  bisect: [["read", "read"], ["written", "frontier"], ["dead", "he dies"]],
};

class Board {
  /** @type {Map<string, {cell: HTMLElement, value: HTMLElement, base: string}>} By place. */
  cells = new Map();
  table = find("board", HTMLTableElement);

  /** @param {Lesson} lesson */
  constructor(lesson) {
    const border = lesson.name === "bisect" ? 0 : 1;
    const [rows, cols] = [study.rows + border, study.cols + border];
    /** @param {"row" | "col"} scope @param {number} index @param {number} count */
    const heading = (scope, index, count) => make("th", { scope }, index < count ? String(index) : "");

    const top = Array.from({ length: cols }, (_, c) => heading("col", c, study.cols));
    const body = Array.from({ length: rows }, (_, r) => {
      const cells = Array.from({ length: cols }, (_, c) => this.makeCell([r, c]));
      return make("tr", {}, heading("row", r, study.rows), ...cells);
    });
    this.table.replaceChildren(make("thead", {}, make("tr", {}, make("td", {}), ...top)), make("tbody", {}, ...body));

    // Cells are as wide as their widest value from the start, so the board does not shift.
    const values = lesson.steps.flatMap((step) =>
      step.kind === "need" ? [step.need] : step.kind === "level" ? step.visits.map((visit) => visit[2]) : []);
    const digits = values.reduce((most, value) => Math.max(most, String(value).length), 1);
    const side = Math.max(study.rows, study.cols);
    this.table.classList.add(side > 12 ? "large" : side > 5 ? "medium" : "small");
    this.table.style.cssText = `--digits: ${digits}; --rows: ${rows}; --aspect: ${cols / rows}`;

    /** @type {[Mark, string][]} */
    const legend = [...LEGENDS[lesson.name], ["right", "route"]];
    element("legend").replaceChildren(
      make("li", {}, `small: the room; bold: ${border ? "its need" : "health on leaving it"}`),
      ...legend.map(([mark, meaning]) => {
        const sample = make("b", {}, mark === "forgotten" ? "8" : "");
        return make("li", {}, make("span", { className: `cell ${mark}`, ariaHidden: "true" }, sample), meaning);
      }),
    );
  }

  /** @param {Position} at */
  makeCell(at) {
    const room = study.rooms.at(at[0])?.at(at[1]);
    const value = make("b", {});
    const cell = make("td", {}, value);
    if (room !== undefined) cell.prepend(make("small", {}, room > 0 ? `+${room}` : signed(room)));
    this.cells.set(place(at), { cell, value, base: room === undefined ? "cell outside" : "cell" });
    return cell;
  }

  /**
   * @param {Frame} frame
   * @param {Position | undefined} asked The room that the quiz is asking about.
   */
  show(frame, asked) {
    for (const [at, { cell, value, base }] of this.cells) {
      const shown = frame.values.get(at);
      const text = asked && at === place(asked) ? "?" : shown === undefined ? "" : signed(shown);
      if (value.textContent !== text) value.textContent = text;
      cell.className = base;
    }
    /** @type {[Position, Mark][]} */
    const marks = [...frame.lasting, ...frame.marks];
    for (const at of frame.stack) marks.push([at, "open"]);
    if (asked) marks.push([asked, "asked"]);
    for (const [at, mark] of marks) this.cells.get(place(at))?.cell.classList.add(mark);

    const written = frame.marks.filter(([, mark]) => mark === "written");
    const focus = asked ?? (written.at(written.length >> 1) ?? frame.marks.at(0))?.[0];
    if (focus) this.reveal(focus);
  }

  /**
   * Scrolls the board, and not the page, until a room and its neighbours are in view.
   * @param {Position} at
   */
  reveal(at) {
    const scroller = element("scroller");
    const cell = this.cells.get(place(at))?.cell.getBoundingClientRect();
    if (!cell) return;
    const view = scroller.getBoundingClientRect();
    if (cell.left - cell.width < view.left || cell.right + cell.width > view.right) {
      scroller.scrollLeft += (cell.left + cell.right - view.left - view.right) / 2;
    }
    if (cell.top - cell.height < view.top || cell.bottom + cell.height > view.bottom) {
      scroller.scrollTop += (cell.top + cell.bottom - view.top - view.bottom) / 2;
    }
  }
}
