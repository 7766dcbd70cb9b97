// The answer, the route on a heat map, and the chart of health.

/* exported drawResult */

/** The ends of the heat map's scale, as in `.ramp`. They differ in lightness, not only in hue. */
const HEAT_COLOURS = [[45, 20, 90], [250, 225, 120]];

/** Up to this side, the board itself shows the route well enough. */
const MAP_ABOVE_SIDE = 8;

function drawResult() {
  const tightest = place(study.route[study.tightest]);
  element("answer").textContent = String(study.answer);
  element("evidence").textContent = study.answer === 1
    ? `His health is lowest after room ${tightest}. No start can be less than 1.`
    : `His health falls to 1 in room ${tightest}. With ${study.answer - 1} he would die there, and no other route does better.`;
  element("map-figure").hidden = Math.max(study.rows, study.cols) <= MAP_ABOVE_SIDE;
  drawHeat();
  drawMapRoute();
  drawChart();
}

function drawHeat() {
  const { levels, low, high, block } = study.heat;
  const canvas = find("heat", HTMLCanvasElement);
  const image = new ImageData(levels[0].length, levels.length);
  const [dark, light] = HEAT_COLOURS;
  levels.flat().forEach((level, pixel) => {
    image.data.set([...dark.map((from, i) => from + ((light[i] - from) * level) / 255), 255], 4 * pixel);
  });
  [canvas.width, canvas.height] = [image.width, image.height];
  canvas.getContext("2d")?.putImageData(image, 0, 0);

  // A very thin grid is stretched, so that it can be seen.
  element("map").style.aspectRatio = String(Math.min(Math.max(study.cols / study.rows, 1 / 2), 6));
  element("heat-low").textContent = signed(low);
  element("heat-high").textContent = signed(high);
  const pixel = block[0] * block[1] === 1 ? "" : ` Each point is the mean of ${block[0]}×${block[1]} rooms.`;
  element("map-caption").textContent = `The route, from the top left. Darker rooms are worse.${pixel}`;
}

function drawMapRoute() {
  /** @type {[number, number][]} */
  const points = study.route.map(([r, c]) => [(c + 0.5) / study.cols, (r + 0.5) / study.rows]);
  plot("map-route", points, points);
  pin("map-tightest", points[study.tightest]);
}

function drawChart() {
  const healths = [study.answer, ...study.healths];
  const top = Math.max(...healths);
  /** @type {[number, number][]} */
  const points = healths.map((health, index) => [index / study.healths.length, 1 - health / top]);
  plot("chart", [[0, 1], ...points, [1, 1]], points);
  pin("chart-tightest", points[study.tightest + 1]);
  element("chart-top").textContent = String(top);
  element("chart-end").textContent = `exit, with ${study.healths.at(-1)}`;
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
 * @param {[number, number]} point
 */
function pin(id, [x, y]) {
  Object.assign(element(id).style, { left: `${100 * x}%`, top: `${100 * y}%` });
}
