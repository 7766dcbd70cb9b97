// The heat map, for a grid too large to step through.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, generated } from "../command.js";
import { LAPTOP, PHONE, withPage } from "../driver.js";

function boxOf(person, selector) {
  return person.evaluate((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector);
}

/** How light each dot of the canvas is, from 0 to 255, row by row. */
function dotsOf(person) {
  return person.evaluate(() => {
    const canvas = document.getElementById("heat");
    const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const light = (dot) => 0.3 * data[4 * dot] + 0.6 * data[4 * dot + 1] + 0.1 * data[4 * dot + 2];
    return Array.from({ length: height }, (_, r) => Array.from({ length: width }, (_, c) => light(r * width + c)));
  });
}

/** A grid of a pattern, with `change` made to each room. */
function changed(pattern, rows, cols, change) {
  const rooms = JSON.parse(generated(pattern, rows, cols));
  return JSON.stringify(rooms.map((row, r) => row.map((room, c) => change(room, r, c))));
}

test("the map has the grid's shape and axes, and specks along the best routes", () => {
  const grid = generated("corridor", 1500, 400);
  return withPage(grid, async (person) => {
    await person.sees("#large-answer", `The knight needs ${answer(grid)}`);
    await person.sees("#large-margins", /[Bb]est route/);
    await person.sees("#tabs", []);
    await person.seesWhole(["#map", "#map-cols", "#heat-key", "#chart"]);
    const { width, height } = await boxOf(person, "#map");
    assert(Math.abs(width / height - 400 / 1500) < 0.01);
    await person.sees("#map-rows span, #map-cols span", ["0", "1499", "0", "399"]);
    await person.finds(() => document.querySelector("#chart .line").points.length, 1900);

    const dots = await dotsOf(person);
    const specks = await person.evaluate(() => document.querySelector("#map-best path").getAttribute("d").split("M").length - 1);
    assert(specks >= dots.length && specks < dots.flat().length / 4, String(specks));
  });
});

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
        const { width, height } = await boxOf(person, "#heat");
        assert(width / dots[0].length > 3 && height / dots.length > 3, `${width}x${height} pixels`);
      }
      await person.sees("#heat-title", /^The worst room in each block of \d+×\d+/);
    }));
}

test("rooms from all of 32 bits look deadly, and equal rooms get one colour", async () => {
  await withPage(generated("extremes", 600, 600), async (person) => {
    assert((await dotsOf(person)).flat().every((light) => light < 50));
    await person.sees("#heat-key span", ["−2147483648", "0"]);
  });
  await withPage(generated("zeros", 1, 400), async (person) => {
    assert.equal(new Set((await dotsOf(person)).flat()).size, 1);
  });
});

for (const [rows, cols, viewport] of [[2, 2000, LAPTOP], [2000, 2, LAPTOP], [2, 2000, PHONE]]) {
  test(`a ${rows}x${cols} map is stretched, and its labels are beside it, ${viewport.width} wide`, () =>
    withPage(generated("uniform", rows, cols), async (person) => {
      await person.seesWhole(["#map", "#map-stretched"]);
      const map = await boxOf(person, "#map");
      const lastRow = await boxOf(person, "#map-rows span:last-child");
      const lastColumn = await boxOf(person, "#map-cols span:last-child");
      const gaps = [lastRow.right - map.left, lastRow.bottom - map.bottom, lastColumn.top - map.bottom, lastColumn.right - map.right];
      assert(gaps.every((gap) => Math.abs(gap) < 16), String(gaps));
    }, { viewport }));
}
