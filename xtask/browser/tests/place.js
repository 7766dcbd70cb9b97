// Keeping the learner's place: the address, the history and the keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE, addressBecomes, generated, press, visit, withPage } from "../driver.js";

const position = (page) => page.innerText("#position");

test("keys, the slider and Play all move the step, and the address follows", () =>
  withPage(EXAMPLE, async (page) => {
    await press(page, "ArrowRight", "ArrowRight", "ArrowLeft");
    await addressBecomes(page, "#tab=table&step=1");
    await page.fill("#slider", "6");
    await press(page, "ArrowRight");
    await addressBecomes(page, "#tab=table&step=7");
    await page.click("#speed");
    await page.click("#play");
    await addressBecomes(page, "#tab=table&step=10");
  }));

test("after hundreds of quick steps, a reload opens the same step", () =>
  withPage(generated("drain", 3, 3), async (page) => {
    await page.evaluate(() => {
      for (let round = 0; round < 150; round++) for (const id of ["forward", "back"]) document.getElementById(id).click();
    });
    await press(page, "ArrowRight", "ArrowRight");
    await addressBecomes(page, "#tab=table&step=2");
    await page.reload();
    assert.equal(await position(page), "Step 2 of 10");
  }));

test("each tab keeps its step, and Back retraces tabs and grids", () =>
  withPage(EXAMPLE, async (page) => {
    await page.click("#tab-memo");
    await press(page, "ArrowRight");
    await page.click("#tab-table");
    assert.equal(await position(page), "Step 4 of 10");
    await page.click("#edit");
    await page.click("#more-rows");

    await visit(page, -1);
    assert.equal(await page.innerText("#subtitle"), "rooms.json, 3×3");
    await visit(page, -1);
    assert.equal(await position(page), "Step 1 of 23");
    await visit(page, -1);
    assert.equal(await position(page), "Step 4 of 10");
  }, { fragment: "#tab=table&step=4" }));

test("Space plays and pauses whatever was clicked, and never loses the step", () =>
  withPage(generated("drain", 6, 6), async (page) => {
    const step = async () => Number(await page.inputValue("#slider"));
    for (const id of ["tab-table", "back", "speed", "code-java"]) {
      await page.click(`#${id}`);
      const before = await step();
      await press(page, "Space");
      assert.equal(await page.innerText("#play"), "Pause", id);
      await press(page, "Space");
      assert.equal(await page.innerText("#play"), "Play", id);
      assert(await step() > before, id);
    }
    await page.click("#speed");
    await press(page, "Home", "ArrowRight");
    assert.deepEqual([await step(), await page.innerText("#speed-name")], [1, "30×"]);

    await page.focus("#play");
    await press(page, "End", "Space");
    assert.equal(await step(), 37);
    // A button that was reached by Tab is pressed, as anywhere else.
    await press(page, "Shift+Tab", "Space");
    assert.equal(await step(), 36);
  }, { fragment: "#step=5" }));

test("the arrows scroll a wide board that has the focus", () =>
  withPage(generated("drain", 2, 30), async (page) => {
    await page.focus("#scroller");
    await press(page, "ArrowRight");
    await page.waitForFunction(() => document.getElementById("scroller").scrollLeft > 0);
    assert.match(await position(page), /^Step 0 /);
  }, { fragment: "#tab=bisect" }));
