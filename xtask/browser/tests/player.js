// Moving through the steps, by keys and by controls.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generated } from "../command.js";
import { CLASSIC, withPage } from "../driver.js";

test("keys, the slider and Play all move the step, and the address follows", () =>
  withPage(CLASSIC, async (person) => {
    await person.press("ArrowRight", "ArrowRight", "ArrowLeft");
    await person.seesAddress("tab=table&step=1");
    await person.click("#slider");
    await person.press("ArrowRight");
    await person.seesAddress("tab=table&step=6");
    await person.click("#speed");
    await person.click("#play");
    await person.seesAddress("tab=table&step=10");
  }));

test("after hundreds of quick steps, a reload opens the same step", () =>
  withPage(generated("drain", 3, 3), async (person) => {
    await person.evaluate(() => {
      for (let round = 0; round < 150; round++) for (const id of ["forward", "back"]) document.getElementById(id).click();
    });
    await person.press("ArrowRight", "ArrowRight");
    await person.seesAddress("tab=table&step=2");
    await person.reload();
    await person.sees("#position", "Step 2 of 10");
  }));

test("Space plays and pauses whatever was clicked, and never loses the step", () =>
  withPage(generated("drain", 12, 12), async (person) => {
    const step = async () => Number(await person.text("#slider"));
    for (const id of ["tab-table", "back", "speed", "code-java"]) {
      await person.click(`#${id}`);
      const before = await step();
      await person.press("Space");
      await person.sees("#play", "Pause", id);
      await person.press("Space");
      await person.sees("#play", "Play", id);
      assert(await step() > before, id);
    }
    await person.click("#speed");
    await person.press("Home", "ArrowRight");
    await person.sees("#slider, #speed-name", ["1", "30×"]);

    await person.evaluate(() => document.getElementById("play").focus());
    await person.press("End");
    // A button that was reached by Tab is pressed, as anywhere else.
    await person.press("Shift+Tab", "Space");
    await person.sees("#slider", "144");
  }, { fragment: "#step=5" }));

test("at the answer, Space replays, whether or not Replay has the focus", () =>
  withPage(generated("drain", 12, 12), async (person) => {
    for (const id of ["scroller", "play"]) {
      await person.evaluate((id) => document.getElementById(id).focus(), id);
      await person.press("End");
      await person.sees("#play", "Replay");
      await person.press("Space");
      await person.sees("#play", "Pause");
      await person.sees("#position", /^Step \d\d? of/);
    }
  }, { fragment: "#tab=table" }));

test("the arrows scroll a wide board that was clicked", () =>
  withPage(generated("drain", 2, 30), async (person) => {
    await person.click("#room-0-0");
    await person.press("ArrowRight");
    await person.finds(() => document.getElementById("scroller").scrollLeft > 0, true);
    await person.sees("#position", /^Step 0 /);
  }, { fragment: "#tab=bisect" }));
