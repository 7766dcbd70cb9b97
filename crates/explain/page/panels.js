// What is said around the board: the title, the caption, the trail, the warning, and the costs.

/* exported showTitle, showCaption, showTrail, showWarning, showCosts, showComparison */

/**
 * @param {string | undefined} title
 * @param {[number, number]} shape
 */
function showTitle(title, shape) {
  const name = `${title || "Your grid"}, ${shape.join("×")}`;
  setText(element("subtitle"), name);
  document.title = `${name} · Dungeon Game`;
}

/** @param {Frame} frame */
function showCaption({ headline, sentence, tone }) {
  element("caption").className = tone;
  setText(element("headline"), headline);
  setText(element("sentence"), sentence);
}

/**
 * Shows as many items as fit on one line, and counts the rest.
 * @param {Trail | undefined} trail
 */
function showTrail(trail) {
  element("trail").hidden = !trail;
  if (!trail) return;
  const { title, items, bar } = trail;
  element("trail-title").textContent = title;
  element("trail-track").hidden = !bar;
  if (bar) Object.assign(element("trail-bar").style, { left: `${100 * bar[0]}%`, right: `${100 * (1 - bar[1])}%` });

  const list = element("trail-items");
  const more = make("li", { className: "more" }, `+${items.length} older`);
  const entries = items.map((item) => make("li", {}, item));
  list.replaceChildren(...entries, more);
  /** @type {(reserved: number) => HTMLElement[]} */
  const fitting = (reserved) =>
    entries.filter((entry) => entry.offsetLeft + entry.offsetWidth + reserved <= list.clientWidth);
  if (fitting(0).length === entries.length) return more.remove();
  const shown = fitting(more.offsetWidth + parseFloat(getComputedStyle(list).columnGap));
  more.textContent = `+${items.length - shown.length} older`;
  list.replaceChildren(...shown, more);
}

/**
 * @param {About} about
 * @param {Run} run
 */
function showWarning({ isWrong }, { claim, result }) {
  const isLucky = claim === result.answer;
  element("warning").hidden = !isWrong;
  element("warning-text").textContent = isLucky
    ? "It happens to be right on this grid."
    : `It answers ${claim} here, but the answer is ${result.answer}.`;
  element("failing-grid").hidden = !isLucky;
  element("to-mistake").hidden = isLucky;
}

/**
 * @param {About} about
 * @param {Frame} frame
 */
function showCosts({ time, memory }, { roomsRead, held, hits }) {
  const costs = { "Time": time, "Memory": memory, "Rooms read": roomsRead, "Values held": held, "Memo hits": hits };
  element("costs").replaceChildren(...Object.entries(costs).flatMap(([name, cost]) =>
    cost === undefined ? [] : make("div", {}, make("dt", {}, name), make("dd", {}, String(cost)))));
}

/** @param {(about: About) => Run} runOf */
function showComparison(runOf) {
  element("comparison-rows").replaceChildren(...study.lessons.map((about) => {
    const { claim, end } = runOf(about);
    const cells = [about.time, about.memory, end.roomsRead, end.mostHeld, claim];
    return make("tr", {}, make("th", { scope: "row" }, about.name), ...cells.map((cell) => make("td", {}, `${cell}`)));
  }));
}
