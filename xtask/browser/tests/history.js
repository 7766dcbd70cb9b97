// Back, Forward and Undo, which tell one story.

import { test } from "node:test";
import { generated } from "../command.js";
import { CLASSIC, withPage } from "../driver.js";

const ROW = "[[1,2,3]]";

/** Waits for the editor and the address to show a grid of one row. */
async function seesRow(person, row) {
  const isPagesOwn = `[[${row}]]` === ROW;
  await person.seesAddress(isPagesOwn ? "tab=table&step=0" : `grid=${row}&tab=table&step=0`);
  await person.seesRooms(`[[${row}]]`);
}

async function typeInRoom(person, column, text) {
  await person.click(`#room-0-${column} input`);
  await person.type(text);
}

test("each tab keeps its step, and Back retraces tabs and grids", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#tab-memo");
    await person.press("ArrowRight");
    await person.click("#tab-table");
    await person.sees("#position", "Step 4 of 10");
    await person.click("#edit");
    await person.click("#more-rows");
    await person.click("#edit-done");
    await person.sees("#subtitle", "Your grid, 4×3");

    await person.back();
    await person.sees("#subtitle", "rooms.json, 3×3");
    await person.back();
    await person.sees("#position", "Step 1 of 23");
    await person.back();
    await person.sees("#position", "Step 4 of 10");
  }, { fragment: "#tab=table&step=4" }));

test("a change after Back is a new entry, so Back again stays on the page", () =>
  withPage(ROW, async (person) => {
    await person.click("#edit");
    for (const [column, row] of [[1, "1,9,3"], [2, "1,2,9"], [1, "1,9,3"]]) {
      await typeInRoom(person, column, "9");
      await seesRow(person, row);
      await person.back();
      await seesRow(person, "1,2,3");
    }
  }));

test("Undo after Back goes further back, and Forward brings back what Undo took", () =>
  withPage(ROW, async (person) => {
    await person.click("#edit");
    await typeInRoom(person, 1, "-80");
    await typeInRoom(person, 2, "9");
    await seesRow(person, "1,-80,9");
    await person.back();
    await seesRow(person, "1,-80,3");
    await person.click("#undo");
    await seesRow(person, "1,2,3");
    await person.forward();
    await seesRow(person, "1,-80,3");
  }));

test("a slip that is refused leaves Forward as it was", () =>
  withPage(ROW, async (person) => {
    await person.click("#edit");
    await person.click("#more-cols");
    await seesRow(person, "4,5,6,0");
    await person.back();
    await seesRow(person, "4,5,6");
    const length = await person.evaluate(() => {
      // The page rebuilds Forward, and travels back twice to do so.
      window.travels = 0;
      addEventListener("popstate", () => window.travels++);
      return history.length;
    });
    await typeInRoom(person, 2, "1.5");
    await person.sees("#editor-status", /not a whole number/);
    await person.finds(() => [window.travels >= 2, history.length], [true, length]);
    await person.forward();
    await seesRow(person, "4,5,6,0");
  }, { fragment: "#grid=4,5,6&tab=table&step=0" }));

test("Undo still works after a reload", () =>
  withPage(ROW, async (person) => {
    await person.click("#edit");
    await typeInRoom(person, 1, "9");
    await seesRow(person, "1,9,3");
    await person.reload();
    await person.click("#edit");
    await person.click("#undo");
    await person.seesAddress("tab=table&step=0");
    await person.sees("#subtitle", "rooms.json, 1×3");
  }));

/** Long enough that play at 30× does not end during a test. */
const LONG = generated("drain", 16, 16);

async function playFast(person) {
  await person.click("#play");
  await person.sees("#position", /Step [1-9]\d+ of/);
}

test("Back during fast play returns to the earlier tab and step", () =>
  withPage(LONG, async (person) => {
    await person.click("#speed");
    await person.click("#speed");
    // The fault was a race, which about half of all tries lost.
    for (let tries = 0; tries < 5; tries++) {
      await person.click("#tab-memo");
      await person.press("Home");
      await playFast(person);
      await person.back();
      await person.sees("[aria-selected=true], #position, #play", ["table", "Step 3 of 257", "Play"]);
      await person.seesAddress("tab=table&step=3");
    }
  }, { fragment: "#tab=table&step=3" }));

test("changing tab during fast play leaves the very step that was reached", () =>
  withPage(LONG, async (person) => {
    await person.click("#speed");
    await person.click("#speed");
    await person.evaluate(() => addEventListener("click", () => {
      window.reached = document.getElementById("position").textContent;
    }, { capture: true }));
    await person.click("#play");
    // By then the page has had to space its changes of address out.
    await person.sees("#position", /Step ([5-9]\d|\d{3}) of/);
    await person.click("#tab-table");
    await person.seesAddress("tab=table&step=0");
    const reached = await person.evaluate(() => window.reached);
    await person.back();
    await person.sees("#position", reached);
    await person.seesAddress(`tab=memo&step=${reached.split(" ")[1]}`);
  }, { fragment: "#tab=memo" }));
