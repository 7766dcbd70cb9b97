// The chart of health, and the heat map that stands in for a grid too large to step through.

/* exported drawChart, drawLarge */

/** One for each of the shades in src/heat.rs. They differ in lightness, not only in hue. */
const HEAT_COLOURS = [
  [45, 20, 90], [84, 39, 122], [131, 55, 128], [178, 75, 120], [219, 112, 101], [243, 166, 96], [250, 225, 120],
];

/** The map is at most this many times as long as it is broad, or a thin grid could not be seen. */
const MOST_ASPECT = 10;

/** @param {Result} result */
function drawChart({ answer, healths, tightest }) {
  const top = Math.max(answer, ...healths);
  /** @type {[number, number][]} */
  const points = [answer, ...healths].map((health, index) => [index / healths.length, 1 - health / top]);
  plot("chart", [[0, 1], ...points, [1, 1]], points);
  pin("chart-tightest", tightest === null ? undefined : points[tightest + 1]);
  element("chart-top").textContent = String(top);
  element("chart-start").textContent = `starts with ${answer}`;
  element("chart-end").textContent = `gets out with ${healths.at(-1)}`;
  element("chart-ring").hidden = tightest === null;
}

/** @param {Large} large */
function drawLarge({ shape: [rows, cols], result, heat }) {
  element("large-answer").textContent = `The knight needs ${result.answer}`;
  element("large-evidence").textContent = evidence(result);
  element("large-figures").append(element("chart-figure"));
  drawChart(result);
  drawHeat(heat);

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
}

/** @param {Heat} heat */
function drawHeat({ block, key, pixels }) {
  const canvas = find("heat", HTMLCanvasElement);
  const image = new ImageData(pixels[0].length, pixels.length);
  pixels.flat().forEach((shade, pixel) => image.data.set([...HEAT_COLOURS[key[shade].colour], 255], 4 * pixel));
  [canvas.width, canvas.height] = [image.width, image.height];
  canvas.getContext("2d")?.putImageData(image, 0, 0);

  const round = (/** @type {number} */ mean) => signed(Number(mean.toFixed(2)));
  const isExact = block[0] * block[1] === 1;
  element("heat-title").textContent = isExact ? "Rooms" : `Mean of each block of ${block.join("×")} rooms`;
  element("heat-key").append(...key.map(({ colour, low, high }) => {
    const swatch = make("span", { className: "swatch" });
    swatch.style.background = `rgb(${HEAT_COLOURS[colour]})`;
    return make("li", {}, swatch, low === high ? round(low) : `${round(low)} to ${round(high)}`);
  }));
}

/**
 * Gives an SVG's two shapes their points, each from 0 to 1.
 * @param {string} id
 * @param {[number, number][][]} shapes
 */
function plot(id, ...shapes) {
  const svg = find(id, SVGSVGElement);
  svg.setAttribute("viewBox", "0 0 1000 1000");
  shapes.forEach((points, index) => {
    svg.children[index].setAttribute("points", points.map(([x, y]) => `${1000 * x},${1000 * y}`).join(" "));
  });
}

/**
 * @param {string} id
 * @param {[number, number] | undefined} point
 */
function pin(id, point) {
  element(id).hidden = !point;
  if (point) Object.assign(element(id).style, { left: `${100 * point[0]}%`, top: `${100 * point[1]}%` });
}
