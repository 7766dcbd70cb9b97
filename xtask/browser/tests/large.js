// The heat map, for a grid too large to step through.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertInView, generated, texts, withPage } from "../driver.js";

test("the map has the grid's shape and axes, and its key says that it shows means", () =>
  withPage(generated("corridor", 1500, 400), async (page, answer) => {
    assert.equal(await page.innerText("#large-answer"), `The knight needs ${answer}`);
    assert(await page.isHidden("#tabs"));
    await assertInView(page, ["#map", "#map-cols", "#heat-key", "#chart"]);
    const { width, height } = await page.locator("#map").boundingBox();
    assert(Math.abs(width / height - 400 / 1500) < 0.01);
    assert.deepEqual(await texts(page, "#map-rows span, #map-cols span"), ["0", "1499", "0", "399"]);
    assert.equal(await page.innerText("#heat-title"), "Mean of each block of 3×1 rooms");
    assert.equal(await page.evaluate(() => document.querySelector("#chart .line").points.length), 1900);
  }));

test("one extreme room does not flatten the map", () => {
  const rooms = JSON.parse(generated("uniform", 40, 40));
  rooms[5][5] = -(2 ** 31);
  return withPage(JSON.stringify(rooms), async (page) => {
    const colours = await page.locator("#heat").evaluate((canvas) =>
      new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 40, 40).data.buffer)).size);
    assert.equal(colours, 7);
    assert.equal(await page.innerText("#heat-title"), "Rooms");
  });
});

test("equal rooms get one colour, and a thin grid says that it is stretched", () =>
  withPage(generated("zeros", 1, 400), async (page) => {
    assert.deepEqual(await texts(page, "#heat-key li"), ["0"]);
    await assertInView(page, ["#map", "#map-stretched"]);
  }, { viewport: PHONE }));
