// The heat map that stands in for a grid too large to step through.

import { element, find, make } from "./dom.js";
import { drawChart, pin, plot } from "./figures.js";
import { evidence } from "./result.js";
import { signed } from "./words.js";
/** @import { Heat, Large } from "./study.js" */

/** The stops of the scale, deadliest first. They differ in lightness, not only in hue. */
const COLOURS = [
  [45, 20, 90], [84, 39, 122], [131, 55, 128], [178, 75, 120], [219, 112, 101], [243, 166, 96], [250, 225, 120],
];

/** The map is at most this many times as long as it is broad, or a thin grid could not be seen. */
const MOST_ASPECT = 10;

/** @param {Large} large */
export function drawLarge({ shape: [rows, cols], result, margins, heat }) {
  element("large-answer").textContent = `The knight needs ${result.answer}`;
  element("large-evidence").textContent = evidence(result);
  element("large-margins").textContent = margins;
  element("large-figures").append(element("chart-figure"));
  drawChart(result);

  // The last blocks may be smaller than the rest, but their dots are not.
  const [down, across] = [heat.block[0] * heat.worst.length, heat.block[1] * heat.worst[0].length];
  /** @type {[number, number][]} */
  const points = result.route.map(([r, c]) => [(c + 0.5) / across, (r + 0.5) / down]);
  plot("map-route", points, points);
  pin("map-tightest", result.tightest === null ? undefined : points[result.tightest]);

  const aspect = Math.min(Math.max(cols / rows, 1 / MOST_ASPECT), MOST_ASPECT);
  element("map-figure").style.setProperty("--aspect", String(aspect));
  element("map-stretched").hidden = aspect === cols / rows;
  for (const [id, length] of Object.entries({ "map-rows": rows, "map-cols": cols })) {
    element(id).append(...Array.from(new Set([0, length - 1]), (index) => make("span", {}, String(index))));
  }
  drawDots(heat);
  drawSpecks(heat);
}

/**
 * The scale is linear, and takes in 0, so that harm never looks like healing.
 * @param {Heat} heat
 */
function drawDots({ block, worst }) {
  const rooms = worst.flat();
  const [low, high] = [Math.min(0, ...rooms), Math.max(0, ...rooms)];
  const canvas = find("heat", HTMLCanvasElement);
  [canvas.height, canvas.width] = [worst.length, worst[0].length];
  const dots = rooms.flatMap((room) => [...colour(high > low ? (room - low) / (high - low) : 1), 255]);
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(dots), canvas.width), 0, 0);

  element("heat-title").textContent = block[0] * block[1] === 1 ? "Rooms" : `The worst room in each block of ${block.join("×")}`;
  const stops = high > low ? COLOURS : [colour(1), colour(1)];
  element("heat-scale").style.background = `linear-gradient(to right, ${stops.map((stop) => `rgb(${stop})`)})`;
  element("heat-key").append(...[low, high].map((room) => make("span", {}, signed(room))));
}

/** @param {number} share How far along the scale, from 0 to 1. */
function colour(share) {
  const along = share * (COLOURS.length - 1);
  const [before, after] = [COLOURS[Math.floor(along)], COLOURS[Math.ceil(along)]];
  return before.map((channel, index) => channel + (after[index] - channel) * (along % 1));
}

/**
 * A speck in the middle of a dot leaves its colour to be seen.
 * @param {Heat} heat
 */
function drawSpecks({ worst, best }) {
  const svg = find("map-best", SVGSVGElement);
  svg.setAttribute("viewBox", `0 0 ${worst[0].length} ${worst.length}`);
  svg.children[0].setAttribute("d", best.map(([r, c]) => `M${c + 0.35} ${r + 0.35}h.3v.3h-.3z`).join(""));
}
