// The keys that drive the player, wherever the focus is, unless it has a use for them.

/* exported listenToKeys */

/** @param {App} app */
function listenToKeys(app) {
  // A click leaves the focus on a button, but only someone who went there by Tab means to press it.
  let hasTabbed = false;
  document.addEventListener("pointerdown", () => (hasTabbed = false));

  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    hasTabbed ||= key === "Tab";
    if (app.mode !== "player" || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (!(target instanceof Element)) return;
    const scrolls = target.matches(".scroller") && target.scrollWidth > target.clientWidth;
    const presses = hasTabbed && target.matches("button:not(#play, [aria-selected=true]), summary");

    if (key === "ArrowLeft" && !scrolls) app.player.go(app.step - 1);
    else if (key === "ArrowRight" && !scrolls) app.player.go(app.step + 1);
    else if (key === "Home") app.player.go(0);
    else if (key === "End") app.player.go(Infinity);
    else if (key === " " && !presses) app.player.playOrPause();
    else return;
    event.preventDefault();
  });
}
