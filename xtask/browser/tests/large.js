// The heat map, for a grid too large to step through.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, generated } from "../command.js";
import { LAPTOP, PHONE, withPage } from "../driver.js";

function boxOf(person, selector) {
  return person.evaluate((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector);
}

/** The canvas's shape, and for each entry of the key, how many dots have its colour. */
function dotsOf(person) {
  return person.evaluate(() => {
    const canvas = document.getElementById("heat");
    const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const colours = Array.from({ length: width * height }, (_, dot) => `rgb(${data.slice(4 * dot, 4 * dot + 3).join(", ")})`);
    const shades = [...document.querySelectorAll("#heat-key li")].map(({ textContent, firstChild }) =>
      [textContent, colours.filter((colour) => colour === firstChild.style.backgroundColor).length]);
    return { width, height, shades };
  });
}

test("the map has the grid's shape and axes, and shows a safe corridor among deadly rooms", () => {
  const grid = generated("corridor", 1500, 400);
  return withPage(grid, async (person) => {
    await person.sees("#large-answer", `The knight needs ${answer(grid)}`);
    await person.sees("#tabs", []);
    await person.seesWhole(["#map", "#map-cols", "#heat-key", "#chart"]);
    const { width, height } = await boxOf(person, "#map");
    assert(Math.abs(width / height - 400 / 1500) < 0.01);
    await person.sees("#map-rows span, #map-cols span", ["0", "1499", "0", "399"]);
    await person.finds(() => document.querySelector("#chart .line").points.length, 1900);

    const dots = await dotsOf(person);
    const safe = dots.shades.filter(([rooms]) => !/\d{3}/.test(rooms)).reduce((sum, [, count]) => sum + count, 0);
    assert(safe >= dots.height, JSON.stringify(dots));
  });
});

for (const viewport of [LAPTOP, PHONE]) {
  test(`one deadly column shows from top to bottom, ${viewport.width} wide`, () => {
    const row = Array.from({ length: 400 }, (_, c) => (c === 200 ? -1000 : 0));
    return withPage(JSON.stringify(Array(1500).fill(row)), async (person) => {
      const { width, height, shades } = await dotsOf(person);
      assert.deepEqual(shades, [["−1000", height], ["0", (width - 1) * height]]);
      // A browser drops the dots of a canvas that it has to shrink.
      const map = await boxOf(person, "#heat");
      assert(map.width >= width && map.height >= height, `${width}x${height} dots in ${map.width}x${map.height} pixels`);
      await person.sees("#heat-title", /stands out most in each block of \d+×\d+/);
    }, { viewport });
  });
}

test("a trap's few deadly rooms share no shade with mild ones", () =>
  withPage(generated("trap", 200, 200), async (person) => {
    const { shades } = await dotsOf(person);
    const deadly = shades.filter(([rooms]) => /^−\d{3,}( to −\d{3,})?$/.test(rooms));
    assert.equal(deadly.reduce((sum, [, count]) => sum + count, 0), 36, JSON.stringify(shades));
  }));

test("one extreme room does not flatten the map", () => {
  const rooms = JSON.parse(generated("uniform", 40, 40));
  rooms[5][5] = -(2 ** 31);
  return withPage(JSON.stringify(rooms), async (person) => {
    const { shades } = await dotsOf(person);
    assert(shades.length >= 5 && shades.every(([, count]) => count < 40 * 40 / 3), JSON.stringify(shades));
    await person.sees("#heat-title", "Rooms");
  });
});

test("equal rooms get one colour", () =>
  withPage(generated("zeros", 1, 400), (person) => person.sees("#heat-key li", ["0"])));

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
