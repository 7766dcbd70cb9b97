// The heat maps, for a grid too large to step through.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, generated } from "../command.js";
import { LAPTOP, PHONE, withPage } from "../driver.js";

function boxOf(person, selector) {
  return person.evaluate((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector);
}

/** How light each dot of the canvas is, from 0 to 255, row by row. */
function dotsOf(person, map = "#worst-map") {
  return person.evaluate((map) => {
    const canvas = document.querySelector(`${map} canvas`);
    const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const light = (dot) => 0.3 * data[4 * dot] + 0.6 * data[4 * dot + 1] + 0.1 * data[4 * dot + 2];
    return Array.from({ length: height }, (_, r) => Array.from({ length: width }, (_, c) => light(r * width + c)));
  }, map);
}

/** A grid of a pattern, with `change` made to each room. */
function changed(pattern, rows, cols, change) {
  const rooms = JSON.parse(generated(pattern, rows, cols));
  return JSON.stringify(rooms.map((row, r) => row.map((room, c) => change(room, r, c))));
}

test("the map has the grid's shape and axes, and marks the blocks of the best routes", () => {
  const grid = generated("corridor", 1500, 400);
  return withPage(grid, async (person) => {
    await person.sees("#large-answer", `The knight needs ${answer(grid)}`);
    await person.sees("#large-margins", /[Bb]est route/);
    await person.sees("#tabs", []);
    await person.seesWhole([".map", ".map-cols", ".map-key", "#chart"]);
    const { width, height } = await boxOf(person, ".map");
    assert(Math.abs(width / height - 400 / 1500) < 0.01);
    await person.sees("#worst-map .axes > div:not(.map) span", ["0", "1499", "0", "399"]);
    await person.finds(() => document.querySelector("#chart .line").points.length, 1900);

    const dots = await dotsOf(person);
    const specks = await person.evaluate(() => document.querySelector(".map-best path").getAttribute("d").split("M").length - 1);
    assert(specks >= dots.length && specks < dots.flat().length / 4, String(specks));
  });
});

test("where every block has a bad room, the map of averages still shows the regions", async () => {
  await withPage(generated("mirage", 2000, 2000), async (person) => {
    await person.sees(".map-figure figcaption", ["The average of each 25×25 block", "The worst room of each 25×25 block"]);
    await person.seesWhole([".map", ".map-key", "#chart"]);
    const averages = await dotsOf(person, "#average-map");
    assert(averages[5][5] > 150 && averages[75][75] < 80, `${averages[5][5]} and ${averages[75][75]}`);
    assert((await dotsOf(person)).flat().every((light) => light < 80));
    await person.finds(() => [...document.querySelectorAll(".map")].map((map) => getComputedStyle(map).outlineStyle), ["solid", "solid"]);

    await person.seesWhole(["#average-map .line", "#worst-map .line"]);
    await person.sees(".map-best", []);
    await person.click("#show-route");
    await person.sees(".map svg, .map .pin", []);
    await person.click("#show-best");
    await person.seesWhole([".map-best path"]);
  });
  await withPage(generated("uniform", 2000, 2000), async (person) => {
    const lights = (await dotsOf(person, "#average-map")).flat();
    assert(Math.max(...lights) - Math.min(...lights) > 150);
    await person.finds(() => document.documentElement.scrollWidth <= innerWidth, true);
  }, { viewport: PHONE });
});

test("where each block is one room, there is one map", () =>
  withPage(generated("uniform", 40, 40), (person) => person.sees(".map-figure figcaption", ["The rooms"])));

/** Each has a name, the grid, and how many dots should stand out, given the canvas's width. */
const DEADLY = [
  ["a wall in a grid that heals", changed("mirage", 1500, 400, (room, r) => (r === 300 ? -10000 : room)), (width) => width],
  ["a wall among noise", changed("uniform", 600, 600, (room, r) => (r === 301 ? -1000 : Math.round(room * 0.3))), (width) => width],
  ["five rooms among noise", changed("drain", 600, 600, (room, r, c) => (r === c && r % 120 === 3 ? -10000 : room)), () => 5],
];

for (const [name, grid, expected] of DEADLY) {
  test(`${name}: dark, and large enough to see`, () =>
    withPage(grid, async (person) => {
      const dots = await dotsOf(person);
      assert.equal(dots.flat().filter((light) => light < 50).length, expected(dots[0].length));
      assert.equal(dots.flat().filter((light) => light < 120).length, expected(dots[0].length));
      for (const viewport of [LAPTOP, PHONE]) {
        await person.resize(viewport);
        const { width, height } = await boxOf(person, "#worst-map canvas");
        assert(width / dots[0].length > 3 && height / dots.length > 3, `${width}x${height} pixels`);
      }
      await person.sees("#worst-map figcaption", /^The worst room of each \d+×\d+ block/);
    }));
}

test("rooms from all of 32 bits look deadly, and equal rooms get one colour", async () => {
  await withPage(generated("extremes", 600, 600), async (person) => {
    assert((await dotsOf(person)).flat().every((light) => light < 50));
    await person.sees("#worst-map .map-key span", ["−2147483648", "0"]);
  });
  await withPage(generated("zeros", 1, 400), async (person) => {
    assert.equal(new Set((await dotsOf(person)).flat()).size, 1);
  });
});

for (const [rows, cols, viewport] of [[2, 2000, LAPTOP], [2000, 2, LAPTOP], [2, 2000, PHONE]]) {
  test(`a ${rows}x${cols} map is stretched, and its labels are beside it, ${viewport.width} wide`, () =>
    withPage(generated("uniform", rows, cols), async (person) => {
      await person.seesWhole([".map", "#map-stretched"]);
      const map = await boxOf(person, ".map");
      const lastRow = await boxOf(person, ".map-rows span:last-child");
      const lastColumn = await boxOf(person, ".map-cols span:last-child");
      const gaps = [lastRow.right - map.left, lastRow.bottom - map.bottom, lastColumn.top - map.bottom, lastColumn.right - map.right];
      assert(gaps.every((gap) => Math.abs(gap) < 16), String(gaps));
    }, { viewport }));
}
