// The lessons on wavefront and bracket.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generated } from "../command.js";
import { CLASSIC, PHONE, withPage } from "../driver.js";

test("wavefront fills a front a step, counts the steps that it saves, and ends on lanes and tiles", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#tab-wavefront");
    for (const front of [["6"], ["5", "1"], ["2", "11", "1"]]) {
      await person.click("#forward");
      await person.sees("#board .written b", front);
    }
    await person.sees("#headline", "One step fills a front of 3 rooms");
    await person.sees("#costs", /Steps3Table's steps6$/);
    await person.sees("#afterword", []);

    await person.click("#to-answer");
    await person.sees("#sentence", /3×3 = 9 steps became 3\+3−1 = 5/);
    await person.sees("#afterword", /lanes.*tiles.*crates\/solver-wavefront/);
  }));

test("bracket's bounds meet on one offered grid, and the rooms that it never read stay shaded", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#tab-bracket");
    await person.click("#offers button:nth-of-type(1)");
    await person.sees("#costs", /Rooms not read25$/);
    await person.doubleClick("#forward");
    await person.sees("#headline", "Lower bound: he needs at least 6");
    await person.sees("#board :is(.corner, .exit) b", ["6", "4", "6", "1"]);

    await person.press("End", "ArrowLeft");
    await person.sees("#caption", /6 is enough, so the bounds meet\s+Shaded rooms cannot matter/);
    await person.click("#forward");
    await person.sees("#sentence", /10 shaded rooms could hold anything/);
    await person.sees("#board .unread small", ["+4", "−9", "+9", "+9", "−9", "+7", "−8", "+8", "−9", "+5"]);
    // The table's route would cross the +4.
    await person.sees("#board .route small", ["−2", "−3", "+2", "+1", "+3", "+2", "+1", "−2", "−4"]);
    await person.click("#running-line");
    await person.seesWhole(["#afterword"]);
  }, { viewport: PHONE }));

test("on the other offered grid he dies, and the fallback decides", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#offers button:nth-of-type(2)");
    await person.press("End", "ArrowLeft", "ArrowLeft");
    await person.sees("#headline", "He dies in (4,4), which proves nothing");
    await person.sees("#trail-title", "Lower bound: 6. Upper bound: none yet.");
    await person.click("#forward");
    await person.sees("#caption", /The fallback decides: 12.*The bound of 6 was too low/s);
    await person.sees("#board .unread", []);
  }, { fragment: "#tab=bracket" }));

test("bracket doubles its corner while that stays within half of the grid", () =>
  withPage(generated("abyss", 12, 12), async (person) => {
    const headlines = await person.evaluate(() => Array.from({ length: 20 }, () => {
      document.getElementById("forward").click();
      return document.getElementById("headline").textContent;
    }));
    assert.deepEqual(headlines.join().match(/\d+×\d+ corner|fallback/g), ["2×2 corner", "4×4 corner", "8×8 corner", "fallback"]);
  }, { fragment: "#tab=bracket" }));
