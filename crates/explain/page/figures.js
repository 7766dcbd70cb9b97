// Draws the chart of health along the route. The heat maps share its helpers for lines and rings.

import { element, find } from "./dom.js";
/** @import { Result } from "./result.js" */

/** @param {Result} result */
export function drawChart({ answer, healths, tightest }) {
  const top = Math.max(answer, ...healths);
  /** @type {[number, number][]} */
  const points = [answer, ...healths].map((health, index) => [index / healths.length, 1 - health / top]);
  plot(find("chart", SVGSVGElement), [[0, 1], ...points, [1, 1]], points);
  pin(element("chart-tightest"), tightest === null ? undefined : points[tightest + 1]);
  element("chart-top").textContent = String(top);
  element("chart-start").textContent = `starts with ${answer}`;
  element("chart-end").textContent = `ends with ${healths.at(-1)}`;
  element("chart-ring").hidden = tightest === null;
}

/**
 * Gives an SVG's two shapes their points, each from 0 to 1.
 * @param {SVGSVGElement} svg
 * @param {[number, number][][]} shapes
 */
export function plot(svg, ...shapes) {
  svg.setAttribute("viewBox", "0 0 1000 1000");
  shapes.forEach((points, index) => {
    svg.children[index].setAttribute("points", points.map(([x, y]) => `${1000 * x},${1000 * y}`).join(" "));
  });
}

/**
 * Puts a ring at a point, or hides it.
 * @param {HTMLElement} ring
 * @param {[number, number] | undefined} point
 */
export function pin(ring, point) {
  ring.hidden = !point;
  if (point) Object.assign(ring.style, { left: `${100 * point[0]}%`, top: `${100 * point[1]}%` });
}
