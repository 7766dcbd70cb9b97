// The note on the room that is pointed at or tapped, once the result is on show.

import { element } from "./dom.js";
import { describe } from "./margins.js";
/** @import { State } from "./state.js" */

/** @param {State} state */
export function listenToPointing(state) {
  const [board, tip] = [element("board"), element("tip")];
  const hide = () => (tip.hidden = true);
  const show = (/** @type {Event} */ { target }) => {
    const cell = target instanceof Element ? target.closest(".cell") : null;
    const margin = state.run.margins.find(({ at }) => cell?.id === `room-${at.join("-")}`);
    if (!cell || !margin || state.mode !== "player" || !state.isAtResult) return hide();
    tip.textContent = describe(margin, state.run.result.answer);
    tip.hidden = false;

    // It lies above the room if there is space, and within the window.
    const { top, bottom, left, width } = cell.getBoundingClientRect();
    tip.style.top = `${top > tip.offsetHeight ? top - tip.offsetHeight : bottom}px`;
    tip.style.left = `${Math.max(0, Math.min(left + (width - tip.offsetWidth) / 2, innerWidth - tip.offsetWidth))}px`;
  };
  board.addEventListener("mouseover", show);
  board.addEventListener("click", show);
  board.addEventListener("mouseleave", hide);
  addEventListener("scroll", hide, { capture: true });
  state.addEventListener("change", hide);
}
