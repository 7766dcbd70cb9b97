// Layout and accessibility: what is visible and can be pressed, in windows of several sizes.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { generated } from "../command.js";
import {
  CLASSIC, FORWARD_TRAP, LAPTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE, TABS, ZOOMED, hasDarkScheme, withPage,
} from "../driver.js";

const CONTROLS = ["#caption", "#back", "#play", "#forward", "#to-answer", "#slider", "#legend"];
const NARROWEST_PHONE = { width: 320, height: 568 };
const SHORT = { width: 1366, height: 650 };

for (const [viewport, grid] of [[LAPTOP, generated("drain", 30, 30)], [PHONE, generated("extremes", 30, 30)], [SHORT, CLASSIC]]) {
  test(`the room, its caption and the controls are in view together at ${viewport.width}x${viewport.height}`, () =>
    withPage(grid, async (person) => {
      for (const tab of TABS) {
        await person.click(`#tab-${tab}`);
        const last = await person.evaluate(() => Number(document.getElementById("slider").max));
        for (const step of [Math.round(last * 0.4), last]) {
          await person.visit(`#tab=${tab}&step=${step}`);
          // A step is about the last room that its headline names, or else the one in its sentence.
          const [headline, sentence] = await person.texts("#caption p");
          const named = [...headline.matchAll(/\((\d+),(\d+)\)/g)].at(-1) ?? /\((\d+),(\d+)\)/.exec(sentence);
          const room = named ? [`#room-${named[1]}-${named[2]}`] : [];
          const trail = ["recursion", "memo", "bisect", "wavefront", "bracket"].includes(tab) ? ["#trail"] : [];
          const code = viewport === PHONE ? "#running-line" : ".running";
          await person.seesWhole([...room, ...trail, ...CONTROLS, code], `${tab} ${step}`);
        }
        await person.finds(() => document.documentElement.scrollWidth <= innerWidth && scrollY === 0, true);
      }

      await person.visit("#quiz=rr");
      await person.seesWhole(["#board .asked", "#caption", "#guess", "#check", "#score"]);
      await person.visit("#tab=forward-dp");
      await person.click("#edit");
      await person.seesWhole(["#room-0-0", "#editor"]);
    }, { viewport }));
}

for (const viewport of [PHONE_ON_ITS_SIDE, ZOOMED, SMALL_PHONE, NARROWEST_PHONE]) {
  test(`Next and Play can be pressed, with the whole board in view, at ${viewport.width}x${viewport.height}`, () =>
    withPage(CLASSIC, async (person) => {
      for (const tab of TABS) {
        await person.click(`#tab-${tab}`);
        await person.click("#forward");
        await person.sees("#position", /^Step 1 /, tab);
        await person.seesWhole(["#tabs button", "#board .cell:not(.outside)", ...CONTROLS], tab);
        await person.click("#play");
        await person.sees("#position", /^Step (?!1 )/, tab);
      }
    }, { viewport }));
}

test("on a phone, the border does not push the first room out of view", () =>
  withPage(generated("drain", 8, 8), (person) => person.seesWhole(["#board th", "#board .cell"]), { viewport: PHONE }));

test("a list that is cut off says by how much, and a scroller shades its cut edges", () =>
  withPage(generated("drain", 30, 30), async (person) => {
    await person.seesWhole(["#trail li"]);
    const items = await person.texts("#trail li");
    assert.equal(items[0], "(29,29)");
    assert.equal(items.at(-1), `+${59 - (items.length - 1)} older`);
    await person.finds(() => document.getElementById("board-frame").className, "frame more-above more-left");
  }, { viewport: PHONE, fragment: "#tab=memo&step=59" }));

test("zoomed out, the whole board is in view and each kind of room has its own fill", () =>
  withPage(generated("drain", 30, 30), async (person) => {
    await person.click("#zoom");
    await person.seesWhole(["#board .cell"]);
    await person.finds(() => {
      const kinds = ["#room-0-0", ".held:not(.written, .read)", ".forgotten:not(.read)", ".written", ".read"];
      const styles = kinds.map((kind) => getComputedStyle(document.querySelector(`#board ${kind}`), "::before"));
      return new Set(styles.map(({ backgroundColor, backgroundImage }) => backgroundColor + backgroundImage)).size;
    }, 5);
  }, { fragment: "#tab=rolling&step=400" }));

test("numbers grow into the space that there is, and none is below 11 pixels", () =>
  withPage(generated("drain", 30, 30), async (person) => {
    const isAtLeast = ([selector, pixels]) =>
      [...document.querySelectorAll(selector)].every((number) => parseFloat(getComputedStyle(number).fontSize) >= pixels);
    await person.press("End");
    await person.finds(isAtLeast, true, ["#board :is(th, small, b, span)", 11]);
    await person.visit(`#grid=${generated("ties", 2, 13)}`);
    await person.finds(isAtLeast, true, ["#board b", 15]);
    await person.seesWhole(["#board .cell"]);
  }));

const STATES = [
  "#tab=table&step=10", "#tab=memo&step=8", "#tab=wavefront&step=6", "#tab=bracket&step=4", "#tab=forward-dp&step=12",
  "#quiz=rw", "#tab=bisect&step=x",
];

for (const [colorScheme, viewport] of [["light", LAPTOP], ["dark", PHONE]]) {
  const skip = colorScheme === "dark" && !hasDarkScheme && "this browser's driver cannot turn it dark";
  test(`axe-core finds no fault: ${colorScheme}, ${viewport.width} wide`, { skip }, () =>
    withPage(FORWARD_TRAP, async (person) => {
      const faults = () => person.evaluate(async () =>
        (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`));
      await person.evaluate((textContent) => {
        document.head.append(Object.assign(document.createElement("script"), { textContent }));
      }, axe.source);
      await person.click("summary");
      for (const state of STATES) {
        await person.visit(state);
        assert.deepEqual(await faults(), [], state);
      }
      await person.click("#edit");
      assert.deepEqual(await faults(), [], "the editor");
    }, { viewport, colorScheme }));
}
