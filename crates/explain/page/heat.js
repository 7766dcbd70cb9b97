// The heat map that stands in for a grid too large to step through.

import { element, find, make } from "./dom.js";
import { drawChart, pin, plot } from "./figures.js";
import { evidence } from "./result.js";
import { signed } from "./words.js";
/** @import { Heat, Large, Shade } from "./study.js" */

/** As many as src/heat.rs counts on, darkest first. They differ in lightness, not only in hue. */
const COLOURS = [
  [45, 20, 90], [84, 39, 122], [131, 55, 128], [178, 75, 120], [219, 112, 101], [243, 166, 96], [250, 225, 120],
];

/** The map is at most this many times as long as it is broad, or a thin grid could not be seen. */
const MOST_ASPECT = 10;

/** In CSS pixels. A smaller dot would be missed by the eye, or dropped by the browser. */
const SMALLEST_DOT = 2;

/** @param {Large} large */
export function drawLarge({ shape: [rows, cols], result, heat }) {
  element("large-answer").textContent = `The knight needs ${result.answer}`;
  element("large-evidence").textContent = evidence(result);
  element("large-figures").append(element("chart-figure"));
  drawChart(result);

  /** @type {[number, number][]} */
  const points = result.route.map(([r, c]) => [(c + 0.5) / cols, (r + 0.5) / rows]);
  plot("map-route", points, points);
  pin("map-tightest", result.tightest === null ? undefined : points[result.tightest]);

  const aspect = Math.min(Math.max(cols / rows, 1 / MOST_ASPECT), MOST_ASPECT);
  element("map-figure").style.setProperty("--aspect", String(aspect));
  element("map-stretched").hidden = aspect === cols / rows;
  for (const [id, length] of Object.entries({ "map-rows": rows, "map-cols": cols })) {
    element(id).append(...Array.from(new Set([0, length - 1]), (index) => make("span", {}, String(index))));
  }
  drawKey(heat);
  drawDots(heat);
  addEventListener("resize", () => drawDots(heat));
}

/** @param {Heat} heat */
function drawKey({ key }) {
  element("heat-key").append(...key.map(({ colour, low, high }) => {
    const swatch = make("span", { className: "swatch" });
    swatch.style.background = `rgb(${COLOURS[colour]})`;
    return make("li", {}, swatch, low === high ? signed(low) : `${signed(low)} to ${signed(high)}`);
  }));
}

/**
 * Where the map is too small for every pixel, a dot has the shade that stands out most among its own.
 * @param {Heat} heat
 */
function drawDots({ block, key, pixels }) {
  const canvas = find("heat", HTMLCanvasElement);
  const { clientHeight, clientWidth } = element("map");
  /** @type {(length: number, room: number) => number} */
  const pixelsToDot = (length, room) => Math.ceil(length / Math.max(1, Math.floor(room / SMALLEST_DOT)));
  const [down, across] = [pixelsToDot(pixels.length, clientHeight), pixelsToDot(pixels[0].length, clientWidth)];
  [canvas.height, canvas.width] = [Math.ceil(pixels.length / down), Math.ceil(pixels[0].length / across)];

  /** @type {Shade[]} */
  const dots = Array(canvas.width * canvas.height);
  pixels.forEach((row, r) => row.forEach((index, c) => {
    const dot = Math.floor(r / down) * canvas.width + Math.floor(c / across);
    if (key[index].contrast > (dots[dot]?.contrast ?? -1)) dots[dot] = key[index];
  }));
  const image = new ImageData(canvas.width, canvas.height);
  dots.forEach(({ colour }, dot) => image.data.set([...COLOURS[colour], 255], 4 * dot));
  canvas.getContext("2d")?.putImageData(image, 0, 0);

  const [rows, cols] = [block[0] * down, block[1] * across];
  element("heat-title").textContent = rows * cols === 1
    ? "Rooms"
    : `The room that stands out most in each block of ${rows}×${cols}`;
}
