// The player's keyboard shortcuts. They work wherever the focus is, unless the focused control uses that key.

/** @import { Player } from "./player.js" */
/** @import { State } from "./state.js" */

/**
 * @param {State} state
 * @param {Player} player
 */
export function listenToKeys(state, player) {
  // A click leaves the focus on a button, but only someone who went there by Tab means to press it.
  let hasTabbed = false;
  document.addEventListener("pointerdown", () => (hasTabbed = false));

  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    hasTabbed ||= event.code === "Tab";
    if (state.mode !== "player" || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (!(target instanceof Element)) return;
    const scrolls = target.matches(".scroller") && target.scrollWidth > target.clientWidth;
    const presses = hasTabbed && target.matches("button:not(#play, [aria-selected=true]), summary, a");

    if (key === "ArrowLeft" && !scrolls) state.go(state.step - 1);
    else if (key === "ArrowRight" && !scrolls) state.go(state.step + 1);
    else if (key === "Home") state.go(0);
    else if (key === "End") state.go(Infinity);
    else if (key !== " " || presses) return;
    else if (!event.repeat) player.playOrPause();
    event.preventDefault();
  });
}
