// What can be seen, measured against the window.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { EXAMPLE, FORWARD_TRAP, LAPTOP, PHONE, SHORT, TABS, assertInView, generated, press, texts, visit, withPage } from "../driver.js";

const CONTROLS = ["#caption", "#back", "#play", "#forward", "#to-answer", "#slider", "#legend"];

for (const [viewport, grid] of [[LAPTOP, generated("drain", 30, 30)], [PHONE, generated("extremes", 30, 30)], [SHORT, EXAMPLE]]) {
  test(`the room, its caption and the controls are in view together at ${viewport.width}x${viewport.height}`, () =>
    withPage(grid, async (page) => {
      for (const tab of TABS) {
        await page.click(`#tab-${tab}`);
        const last = Number(await page.getAttribute("#slider", "max"));
        for (const step of [1, Math.round(last * 0.3), Math.round(last * 0.7), last]) {
          await page.fill("#slider", String(step));
          // A step is about the last room that its headline names, or else the one in its sentence.
          const [headline, sentence] = await texts(page, "#caption p");
          const named = [...headline.matchAll(/\((\d+),(\d+)\)/g)].at(-1) ?? /\((\d+),(\d+)\)/.exec(sentence);
          const room = named ? [`#room-${named[1]}-${named[2]}`] : [];
          const trail = ["memo", "bisect"].includes(tab) ? ["#trail"] : [];
          await assertInView(page, [...room, ...trail, ...CONTROLS, viewport === PHONE ? "#running-line" : ".running"], `${tab} ${step}`);
        }
        assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth && scrollY === 0));
      }

      await visit(page, "#quiz=rr");
      await assertInView(page, ["#board .asked", "#caption", "#guess", "#check", "#score"]);
      await visit(page, "#tab=forward-dp");
      await page.click("#edit");
      await assertInView(page, ["#room-0-0", "#editor"]);
    }, { viewport }));
}

test("a list that is cut off says by how much, and a scroller shades its cut edges", () =>
  withPage(generated("drain", 30, 30), async (page) => {
    await assertInView(page, ["#trail li"]);
    const items = await texts(page, "#trail li");
    assert.equal(items[0], "(29,29)");
    assert.equal(items.at(-1), `+${59 - (items.length - 1)} older`);
    assert.equal(await page.getAttribute("#board-frame", "class"), "frame more-above more-left");
  }, { viewport: PHONE, fragment: "#tab=memo&step=59" }));

test("zoomed out, the whole board is in view and each kind of room has its own fill", () =>
  withPage(generated("drain", 30, 30), async (page) => {
    await page.click("#zoom");
    await assertInView(page, ["#board .cell"]);
    const fills = await page.evaluate(() => ["#room-0-0", ".held:not(.written, .read)", ".forgotten:not(.read)", ".written", ".read"]
      .map((kind) => getComputedStyle(document.querySelector(`#board ${kind}`), "::before"))
      .map(({ backgroundColor, backgroundImage }) => backgroundColor + backgroundImage));
    assert.equal(new Set(fills).size, 5);
  }, { fragment: "#tab=rolling&step=400" }));

test("numbers grow into the space that there is, and none is below 11 pixels", () =>
  withPage(generated("drain", 30, 30), async (page) => {
    const smallest = (selector) => page.locator(selector).evaluateAll((all) =>
      Math.min(...all.map((number) => parseFloat(getComputedStyle(number).fontSize))));
    await press(page, "End");
    assert(await smallest("#board :is(th, small, b, span)") >= 11);
    await visit(page, `#grid=${generated("ties", 2, 13).trim()}`);
    assert(await smallest("#board b") > 15);
    await assertInView(page, ["#board .cell"]);
  }));

for (const [colorScheme, viewport] of [["light", LAPTOP], ["dark", PHONE]]) {
  test(`axe-core finds no fault: ${colorScheme}, ${viewport.width} wide`, () =>
    withPage(FORWARD_TRAP, async (page) => {
      await page.evaluate(axe.source);
      await page.click("summary");
      for (const state of ["#tab=table&step=10", "#tab=memo&step=8", "#tab=forward-dp&step=12", "#quiz=rw", "#tab=bisect&step=x", "edit"]) {
        await (state === "edit" ? page.click("#edit") : visit(page, state));
        const faults = await page.evaluate(async () => (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`));
        assert.deepEqual(faults, [], state);
      }
    }, { viewport, colorScheme }));
}
