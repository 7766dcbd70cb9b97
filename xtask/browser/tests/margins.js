// The rooms' margins at the answer, by mouse, keyboard and screen reader.

import { test } from "node:test";
import { generated } from "../command.js";
import { CLASSIC, LAPTOP, PHONE, withPage } from "../driver.js";

for (const viewport of [LAPTOP, PHONE]) {
  test(`a room tells what it can lose and must gain, but only at the answer, ${viewport.width} wide`, () =>
    withPage(CLASSIC, async (person) => {
      await person.click("#room-1-0");
      await person.sees("#tip", []);
      await person.press("End");
      for (const [room, words] of [
        ["1-0", /^Room \(1,0\) can lose any amount, and the answer stays 7. It must gain 2 to lower the answer to 6.$/],
        ["2-0", /No gain here lowers the answer/],
        ["0-2", /can lose nothing.* must gain 1/],
      ]) {
        await person.click(`#room-${room}`);
        await person.sees("#tip", words);
        await person.seesWhole(["#tip"]);
      }
      await person.sees("#margins", /adding 2 to \(1,0\)/);
    }, { viewport }));
}

/** Puts the focus on the board, and goes on to its first room with Tab. */
async function tabToRooms(person) {
  await person.evaluate(() => document.getElementById("scroller").focus());
  await person.press("Tab");
}

test("Tab and the arrow keys reach every room's margins, and leave the step alone", () =>
  withPage(CLASSIC, async (person) => {
    await tabToRooms(person);
    await person.sees("#tip", /^Room \(0,0\) can lose nothing/);
    await person.press("ArrowUp", "ArrowDown", "ArrowRight", "ArrowLeft");
    await person.sees("#tip", /^Room \(1,0\) can lose any amount/);
    await person.press("ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight");
    await person.sees("#tip", /^Room \(2,2\)/);
    await person.sees("#position", "Step 10 of 10");
    await person.press("Escape");
    await person.sees("#tip", []);

    // The rooms are one stop for Tab.
    await person.press("Shift+Tab");
    await person.finds(() => document.activeElement.id, "scroller");
    await person.press("Tab", "Home", "ArrowRight");
    await person.sees("#tip, #position", ["Step 1 of 10"]);
    // After a click, the arrows still step.
    await person.press("End");
    await person.click("#room-0-0");
    await person.press("ArrowLeft");
    await person.sees("#position", "Step 9 of 10");
  }, { fragment: "#tab=table&step=10" }));

test("the arrow keys scroll a large board to the room, and its tooltip stays", () =>
  withPage(generated("drain", 3, 30), async (person) => {
    await tabToRooms(person);
    await person.press(...Array(29).fill("ArrowRight"));
    await person.seesWhole(["#room-0-29", "#tip"]);
    await person.sees("#tip", /^Room \(0,29\)/);
  }, { viewport: PHONE, fragment: "#tab=table&step=91" }));

test("a screen reader finds the margins in each room, but only at the answer", () =>
  withPage("[[-3,5]]", async (person) => {
    await person.sees("#board .margin", []);
    await person.press("End");
    await person.sees("#room-0-0 .margin", /^Room \(0,0\) can lose nothing/);
    await person.sees("#room-0-1 .margin", /^Room \(0,1\) can lose 5/);
    await person.click("#edit");
    await person.sees("#board .margin, #board [tabindex]", []);
  }, { fragment: "#tab=table" }));

test("the result marks the other best routes, the rooms that all pass, and the cheapest changes", () =>
  withPage("[[-1,2,-90],[3,-4,5]]", async (person) => {
    await person.press("End");
    await person.sees("#board :is(.route, .best) small", ["−1", "+3", "−4", "+5"]);
    await person.visit("#grid=-1,3,-90;3,-2,5&step=7");
    await person.sees("#board .best small", ["+3"]);
    await person.sees("#board .unavoidable small", ["−1", "−2", "+5"]);
    await person.sees("#board .cheapest small", ["−1"]);
  }));
