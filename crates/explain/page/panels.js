// Fills the text panels around the board: the title, the caption, the trail (such as a call stack), the warning
// about a wrong method, the note on the solver's crate, and the costs.

import { element, find, make, setText } from "./dom.js";
import { study } from "./study.js";
/** @import { Frame } from "./frame.js" */
/** @import { Run, Trail } from "./run.js" */
/** @import { LessonInfo } from "./study.js" */

/**
 * @param {string | undefined} title
 * @param {[number, number]} shape
 */
export function showTitle(title, shape) {
  const name = `${title || "Your grid"}, ${shape.join("×")}`;
  setText(element("subtitle"), name);
  document.title = `${name} · Dungeon Game`;
}

/** @param {Frame} frame */
export function showCaption({ headline, sentence, tone }) {
  element("caption").className = tone;
  setText(element("headline"), headline);
  setText(element("sentence"), sentence);
}

/**
 * Shows as many items as fit on one line, and counts the rest.
 * @param {Trail | undefined} trail
 */
export function showTrail(trail) {
  element("trail").hidden = !trail;
  if (!trail) return;
  const { title, items, bar } = trail;
  element("trail-title").textContent = title;
  element("trail-track").hidden = !bar;
  if (bar) Object.assign(element("trail-bar").style, { left: `${100 * bar[0]}%`, right: `${100 * (1 - bar[1])}%` });

  const list = element("trail-items");
  list.hidden = !items;
  if (!items) return;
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
 * @param {LessonInfo} info
 * @param {Run} run
 */
export function showWarning({ isWrong }, { claim, result }) {
  const isLucky = claim === result.answer;
  element("warning").hidden = !isWrong;
  element("warning-text").textContent = isLucky
    ? "It happens to be right on this grid."
    : `It answers ${claim} here, but the answer is ${result.answer}.`;
  element("failing-grid").hidden = !isLucky;
  element("to-mistake").hidden = isLucky;
}

/**
 * @param {LessonInfo} info
 * @param {boolean} isAtResult
 */
export function showAfterword({ name, afterword }, isAtResult) {
  element("afterword").hidden = !afterword || !isAtResult;
  element("afterword-text").textContent = afterword;
  element("below").textContent = element("afterword").hidden ? "Code ↓" : "Read on ↓";
  const link = find("crate", HTMLAnchorElement);
  link.textContent = `crates/solver-${name}`;
  // Only the copy among the docs knows where the source is.
  if (location.pathname.endsWith("/docs/study.html")) link.href = `../crates/solver-${name}/src/lib.rs`;
}

/**
 * @param {LessonInfo} info
 * @param {Frame} frame
 */
export function showCosts({ time, memory }, { totalReads, held, counters }) {
  const costs = { "Time": time, "Memory": memory, "Room reads": totalReads, "Values held": held, ...counters };
  element("costs").replaceChildren(...Object.entries(costs).map(([name, cost]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, String(cost)))));
}

/** @param {(info: LessonInfo) => Run} runOf */
export function showComparison(runOf) {
  element("comparison-rows").replaceChildren(...study.lessons.map((info) => {
    const { claim, end } = runOf(info);
    const cells = [info.time, info.memory, end.totalReads, end.mostHeld, claim];
    return make("tr", {}, make("th", { scope: "row" }, info.name), ...cells.map((cell) => make("td", {}, `${cell}`)));
  }));
}
