// A double press acts as one press, except on buttons that are meant to be pressed repeatedly.

import { test } from "node:test";
import { generated } from "../command.js";
import { CLASSIC, LAPTOP, PHONE, withPage } from "../driver.js";

for (const viewport of [LAPTOP, PHONE]) {
  test(`a double click on Quiz me, Edit grid or Done presses only that, ${viewport.width} wide`, () =>
    withPage(CLASSIC, async (person) => {
      await person.doubleClick("#edit");
      await person.sees("#edit-done", "Done");
      await person.doubleClick("#edit-done");
      await person.sees("#position", "Step 0 of 10");
      await person.doubleClick("#quiz-start");
      await person.sees("#headline", "What is need(2,2)?");
    }, { viewport }));
}

test("a double click skips neither a quiz's reason nor its score", () =>
  withPage("[[-4]]", async (person) => {
    await person.click("#quiz-start");
    await person.type("5");
    await person.doubleClick("#check");
    await person.sees("#sentence", /✓ Right/);
    await person.sees("#check", "Finish");
    await person.doubleClick("#check");
    await person.sees("#headline", "You got 1 of 1 room right");
  }));

test("a double click on Play plays, and on Pause pauses", () =>
  withPage(generated("drain", 12, 12), async (person) => {
    await person.doubleClick("#play");
    await person.sees("#play", "Pause");
    await person.doubleClick("#play");
    await person.sees("#play", "Play");
  }));

test("Next and Back take every quick click, and every quick Enter", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#forward", { times: 3 });
    await person.press("Enter", "Enter");
    await person.sees("#position", "Step 5 of 10");
    await person.doubleClick("#back");
    await person.sees("#position", "Step 3 of 10");
  }));

test("Space twice on End quiz does not skip the score", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#quiz-start");
    await person.evaluate(() => document.getElementById("quiz-end").focus());
    await person.press("Space", "Space");
    await person.sees("#headline", "You got 0 of 9 rooms right");
  }));
