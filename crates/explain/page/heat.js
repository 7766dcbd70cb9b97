// The page for a grid that is too large to step through: its answer, and two heat maps.

import { element, find, findIn, make } from "./dom.js";
import { drawChart, pin, plot } from "./figures.js";
import { evidence } from "./result.js";
import { signed } from "./text.js";
/** @import { Heat, Large } from "./study.js" */

/** The stops of the scale, deadliest first. They differ in lightness, not only in hue. */
const COLOURS = [
  [45, 20, 90], [84, 39, 122], [131, 55, 128], [178, 75, 120], [219, 112, 101], [243, 166, 96], [250, 225, 120],
];

/** The map is at most this many times as long as it is broad, or a thin grid could not be seen. */
const MAX_ASPECT = 10;

/** @param {Large} large */
export function drawLarge(large) {
  const { shape: [rows, cols], result, margins, heat } = large;
  element("large-answer").textContent = `The knight needs ${result.answer}`;
  element("large-evidence").textContent = evidence(result);
  element("large-margins").textContent = margins;
  drawChart(result);

  const aspect = Math.min(Math.max(cols / rows, 1 / MAX_ASPECT), MAX_ASPECT);
  element("large-figures").style.setProperty("--aspect", String(aspect));
  element("map-stretched").hidden = aspect === cols / rows;
  const block = heat.block.join("×");
  const maps = block === "1×1" ? [makeMap("rooms-map", "The rooms", heat.worst, large)] : [
    makeMap("average-map", `The average of each ${block} block`, heat.average, large),
    makeMap("worst-map", `The worst room of each ${block} block`, heat.worst, large),
  ];
  element("large-figures").append(...maps, element("chart-figure"));
}

/**
 * @param {string} id
 * @param {string} title
 * @param {number[][]} values One for each block of rooms.
 * @param {Large} large
 */
function makeMap(id, title, values, { shape: [rows, cols], result, heat }) {
  const figure = findIn(document.importNode(find("map-template", HTMLTemplateElement).content, true), "figure", HTMLElement);
  figure.id = id;
  findIn(figure, "figcaption", HTMLElement).textContent = title;
  findIn(figure, "canvas", HTMLCanvasElement).ariaLabel = `Heat map: ${title}`;
  for (const [axis, length] of Object.entries({ ".map-rows": rows, ".map-cols": cols })) {
    findIn(figure, axis, HTMLElement).append(...Array.from(new Set([0, length - 1]), (index) => make("span", {}, String(index))));
  }
  drawColours(figure, values);
  drawBestBlocks(findIn(figure, ".map-best", SVGSVGElement), heat);

  // The last blocks may hold fewer rooms than the rest, but are drawn at the same size.
  const [down, across] = [heat.block[0] * values.length, heat.block[1] * values[0].length];
  /** @type {[number, number][]} */
  const points = result.route.map(([r, c]) => [(c + 0.5) / across, (r + 0.5) / down]);
  plot(findIn(figure, ".map-route", SVGSVGElement), points, points);
  pin(findIn(figure, ".pin", HTMLElement), result.tightest === null ? undefined : points[result.tightest]);
  return figure;
}

/**
 * Each map has its own linear scale. It includes 0, so that damage never looks like healing.
 * @param {HTMLElement} figure
 * @param {number[][]} values
 */
function drawColours(figure, values) {
  const all = values.flat();
  const [low, high] = [Math.min(0, ...all), Math.max(0, ...all)];
  const canvas = findIn(figure, "canvas", HTMLCanvasElement);
  [canvas.height, canvas.width] = [values.length, values[0].length];
  const pixels = all.flatMap((value) => [...colour(high > low ? (value - low) / (high - low) : 1), 255]);
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels), canvas.width), 0, 0);

  const stops = high > low ? COLOURS : [colour(1), colour(1)];
  findIn(figure, ".map-scale", HTMLElement).style.background = `linear-gradient(to right, ${stops.map((stop) => `rgb(${stop})`)})`;
  figure.querySelectorAll(".map-key span").forEach((label, index) => (label.textContent = signed([low, high][index])));
}

/** @param {number} share How far along the scale, from 0 to 1. */
function colour(share) {
  const along = share * (COLOURS.length - 1);
  const [before, after] = [COLOURS[Math.floor(along)], COLOURS[Math.ceil(along)]];
  return before.map((channel, index) => channel + (after[index] - channel) * (along % 1));
}

/**
 * Marks each block that a best route crosses. The mark is small, so that the block's colour still shows.
 * @param {SVGSVGElement} svg
 * @param {Heat} heat
 */
function drawBestBlocks(svg, { worst, best }) {
  svg.setAttribute("viewBox", `0 0 ${worst[0].length} ${worst.length}`);
  svg.children[0].setAttribute("d", best.map(([r, c]) => `M${c + 0.35} ${r + 0.35}h.3v.3h-.3z`).join(""));
}
