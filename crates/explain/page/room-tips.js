// Each room's margins, once the answer is shown: as a tooltip for the mouse, a finger or the keyboard,
// and as hidden text in the room for a screen reader.

import { element, make, reveal } from "./dom.js";
import { describe } from "./margins.js";
/** @import { State } from "./state.js" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class RoomTips {
  board = element("board");
  scroller = element("scroller");
  tip = element("tip");

  /** @param {State} state */
  constructor(state) {
    this.state = state;
    const { board } = this;
    for (const type of ["mouseover", "click", "focusin"]) board.addEventListener(type, ({ target }) => this.pointAt(target));
    board.addEventListener("focusout", () => this.pointAt(null));
    board.addEventListener("mouseleave", () => this.pointAt(document.activeElement));
    addEventListener("scroll", () => this.pointAt(document.activeElement), { capture: true });
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.pointAt(null));
    board.addEventListener("keydown", (event) => this.moveFocus(event));
    // After a click on a room, Left and Right should still step through the lesson.
    board.addEventListener("mouseup", () => this.focusedRoom && this.scroller.focus({ preventScroll: true }));
  }

  get focusedRoom() {
    return this.tabStop === document.activeElement ? this.tabStop : null;
  }

  /** The one room that Tab stops at. The arrow keys lead to the others. */
  get tabStop() {
    return this.board.querySelector("td[tabindex]");
  }

  /** Adds the margins to the board, or removes them. The board must have been drawn. */
  show() {
    const { mode, isAtResult, run } = this.state;
    for (const text of this.board.querySelectorAll(".margin")) text.remove();
    if (mode === "player" && isAtResult) {
      for (const margin of run.margins) {
        const text = make("span", { className: "margin visually-hidden" }, describe(margin, run.result.answer));
        element(`room-${margin.at.join("-")}`).append(text);
      }
      if (!this.tabStop) element("room-0-0").tabIndex = 0;
    } else {
      if (this.focusedRoom) this.scroller.focus({ preventScroll: true });
      this.tabStop?.removeAttribute("tabindex");
    }
    this.pointAt(this.focusedRoom);
  }

  /**
   * Shows the tooltip of the room that holds `target`, or hides it if there is none.
   * @param {EventTarget | null} target
   */
  pointAt(target) {
    const { tip } = this;
    const cell = target instanceof Element ? target.closest(".cell") : null;
    const text = cell?.querySelector(".margin");
    tip.hidden = !text;
    if (!cell || !text) return;
    tip.textContent = text.textContent;

    // It lies above the room if there is space, and within the window.
    const { top, bottom, left, width } = cell.getBoundingClientRect();
    tip.style.top = `${top > tip.offsetHeight ? top - tip.offsetHeight : bottom}px`;
    tip.style.left = `${Math.max(0, Math.min(left + (width - tip.offsetWidth) / 2, innerWidth - tip.offsetWidth))}px`;
  }

  /** @param {KeyboardEvent} event */
  moveFocus(event) {
    const [from, arrow] = [this.focusedRoom, ARROWS[event.key]];
    if (!from || !arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // Otherwise keys.js would step through the lesson as well.
    event.stopPropagation();
    const [r, c] = from.id.split("-").slice(1).map(Number);
    const to = this.board.querySelector(`#room-${r + arrow[0]}-${c + arrow[1]}:not(.outside)`);
    if (!(to instanceof HTMLElement)) return;
    reveal(this.scroller, to);
    to.tabIndex = 0;
    to.focus({ preventScroll: true });
    from.removeAttribute("tabindex");
  }
}
