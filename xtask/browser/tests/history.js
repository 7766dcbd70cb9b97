// The browser's Back and Forward, which restore a tab, grid and step, and Undo and Redo, which restore only a grid.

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
  await person.type(`${text}\n`);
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

test("Undo has one step for each grid that was committed, and none for those typed on the way", () =>
  withPage(ROW, async (person) => {
    await person.click("#edit");
    await person.click("#room-0-1");
    await person.type("-80");
    await person.type("00");
    await typeInRoom(person, 2, "9");
    for (const row of ["1,-8000,3", "1,2,3"]) {
      await person.click("#undo");
      await seesRow(person, row);
    }
    await person.sees("#undo[aria-disabled=true], #redo[aria-disabled=true]", "Undo");
  }));

test("Undo changes only the grid, and Redo outlasts a change of tab", () =>
  withPage(ROW, async (person) => {
    await person.click("#edit");
    await person.copy("[[7,8]]");
    await person.click("#grid-text");
    await person.press("Control+a", "Control+v");
    await person.click("#tab-memo");
    await person.click("#code-java");
    await person.click("#undo");
    await person.seesAddress("tab=memo&step=0&code=java");
    await person.click("#tab-bisect");
    await person.click("#redo");
    await person.seesAddress("grid=7,8&tab=bisect&step=0&code=java");
  }));

test("Undo goes back further than the browser's history", () =>
  withPage(ROW, async (person) => {
    await person.click("#edit");
    await person.evaluate(() => {
      for (const id of ["random", "undo"]) for (let times = 0; times < 120; times++) document.getElementById(id).click();
    });
    await seesRow(person, "1,2,3");
  }));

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

/** Waits until the address has followed play, which it will not do again for a second. */
function seesAddressFollow(person) {
  return person.finds(() => /tab=memo&step=[1-9]\d/.test(location.hash), true);
}

test("the address follows fast play, and Back returns to the earlier tab and step", () =>
  withPage(LONG, async (person) => {
    await person.click("#speed");
    await person.click("#speed");
    await person.click("#tab-memo");
    await person.click("#play");
    await seesAddressFollow(person);
    await person.sees("#play", "Pause");
    await person.back();
    await person.sees("[aria-selected=true], #position, #play", ["table", "Step 3 of 257", "Play"]);
    await person.seesAddress("tab=table&step=3");
  }, { fragment: "#tab=table&step=3" }));

test("changing tab during fast play leaves the very step that was reached", () =>
  withPage(LONG, async (person) => {
    await person.click("#speed");
    await person.click("#speed");
    await person.evaluate(() => addEventListener("click", () => {
      window.reached = document.getElementById("position").textContent;
    }, { capture: true }));
    await person.click("#play");
    await person.sees("#position", /Step ([5-9]\d|\d{3}) of/);
    await person.click("#tab-table");
    await person.seesAddress("tab=table&step=0");
    const reached = await person.evaluate(() => window.reached);
    await person.back();
    await person.sees("#position", reached);
    await person.seesAddress(`tab=memo&step=${reached.split(" ")[1]}`);
  }, { fragment: "#tab=memo" }));
