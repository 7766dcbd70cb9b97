// The editor's rooms, text box, shape buttons and examples. typing.js tests when typing is committed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, generated } from "../command.js";
import { CLASSIC, PHONE, PHONE_ON_ITS_SIDE, TABS, withPage } from "../driver.js";

async function typeOverTheBox(person, text) {
  await person.click("#grid-text");
  await person.type(text);
}

test("a room is edited in place, and every lesson and the address follow", () =>
  withPage(CLASSIC, async (person) => {
    await person.doubleClick("#room-1-2");
    await person.type("-40");
    await person.sees("#room-0-0 b", "8");
    await person.press("Escape");
    await person.seesAddress("grid=-2,-3,3;-5,-10,-40;10,30,-5&tab=table&step=10");
    await person.reload();
    for (const tab of TABS) {
      await person.click(`#tab-${tab}`);
      await person.press("End");
      await person.sees("#headline", "The knight needs 8");
    }
  }, { fragment: "#step=10" }));

test("a click on any room, the first included, selects its number", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#edit");
    for (const room of ["#room-0-0", "#room-1-1", "#room-1-1"]) {
      await person.click(`${room} input`);
      await person.type("5");
    }
    await person.seesRooms("[[5,-3,3],[-5,5,1],[10,30,-5]]");
  }));

test("on a phone the lower half of a room opens it, and the box shows a 5x5 grid whole", () =>
  withPage(generated("drain", 5, 5), async (person) => {
    await person.click("#edit");
    await person.click("#room-2-3", { down: 0.85 });
    await person.type("7");
    await person.sees("#room-2-3 input", "7");
    await person.finds(() => {
      const box = document.getElementById("grid-text");
      return box.scrollHeight <= box.clientHeight + 1;
    }, true);
  }, { viewport: PHONE }));

test("a typo in a committed grid leaves that grid, which Undo and Redo both reach", () =>
  withPage(CLASSIC, async (person) => {
    const typed = "[[5,-6,7],[-8,9,-10]]";
    await person.click("#edit");
    await typeOverTheBox(person, typed);
    await person.press("Tab", "Shift+Tab", "ArrowRight", "ArrowLeft", "ArrowLeft", ".", "5");
    await person.sees("#editor-status", /“-10.5”/);
    await person.seesRooms(typed);
    await person.click("#redo");
    await person.sees("#grid-text", "[[5,-6,7],[-8,9,-10.5]]");
    for (const [button, grid] of [["#undo", typed], ["#undo", CLASSIC], ["#redo", typed]]) {
      await person.click(button);
      await person.seesRooms(grid);
      await person.sees("#grid-text", grid);
    }
  }));

test("a text that is fixed becomes the grid, as one change", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#edit");
    await typeOverTheBox(person, "[[1,2,3],[4,5,x]]");
    await person.press("ArrowLeft", "ArrowLeft", "Backspace", "6", "Tab");
    await person.seesRooms("[[1,2,3],[4,5,6]]");
    await person.seesAddress("grid=1,2,3;4,5,6&tab=table&step=0");
    await person.click("#undo");
    await person.seesRooms(CLASSIC);
    await person.sees("#grid-text", CLASSIC);
  }));

test("bad text keeps its message for as long as it stays, and another link clears both", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#edit");
    await typeOverTheBox(person, "[[1,x]]");
    await person.click("#edit-done");
    await person.sees("#notice-text", /“x”.* was not used/);
    await person.click("#tab-memo");
    await person.click("#edit");
    await person.sees("#grid-text", "[[1,x]]");
    await person.sees("#editor-status", /“x”/);

    await person.visit("#grid=7,8&tab=table&step=0");
    await person.click("#edit");
    await person.sees("#grid-text", "[[7,8]]");
    await person.sees("#editor-status", /The knight needs 1/);
  }));

test("rows and columns come and go between 1 and 30, and Undo brings rooms back", () =>
  withPage("[[1,2],[3,4]]", async (person) => {
    await person.click("#edit");
    await person.click("#more-cols");
    await person.doubleClick("#fewer-rows");
    await person.seesRooms("[[1,2,0]]");
    await person.sees("#editor-status", /1 to 30/);
    await person.click("#undo");
    await person.seesRooms("[[1,2,0],[3,4,0]]");
    await person.seesAddress("grid=1,2,0;3,4,0&tab=table&step=0");

    await person.visit(`#grid=${generated("ties", 29, 1)}`);
    await person.click("#edit");
    await person.doubleClick("#more-rows");
    await person.sees("#editor-status", /1 to 30/);
    await person.sees("#rows", "30 rows");
  }));

for (const viewport of [{ width: 320, height: 568 }, PHONE, PHONE_ON_ITS_SIDE]) {
  test(`the shape buttons stay under a finger that taps again, at ${viewport.width}x${viewport.height}`, () =>
    withPage("[[-100]]", async (person) => {
      for (const tab of ["table", "forward-dp"]) {
        await person.visit(`#tab=${tab}&step=2`);
        await person.click("#edit");
        await person.seesWhole(["#editor"], tab);
        for (const [button, taps, shape] of [["#more-rows", 11, "12×1"], ["#more-cols", 11, "12×12"], ["#fewer-rows", 12, "1×12"]]) {
          const point = await person.click(button);
          for (let tap = 1; tap < taps; tap++) await person.clickAt(point);
          await person.sees("#subtitle", `Your grid, ${shape}`, `${tab} ${button}`);
        }
      }
    }, { viewport }));
}

test("a random grid, and each example, gets the command's answer", () =>
  withPage("[[0,0,0],[0,0,0]]", async (person) => {
    const seen = new Set();
    const check = async () => {
      await person.finds((seen) => seen.includes(document.getElementById("grid-text").value), false, [...seen]);
      const grid = await person.text("#grid-text");
      seen.add(grid);
      await person.sees("#editor-status", new RegExp(`needs ${answer(grid)}\\.`));
    };
    await person.click("#edit");
    await check();
    await person.click("#random");
    await check();
    await person.evaluate(() => document.getElementById("presets").focus());
    const examples = await person.evaluate(() => document.querySelectorAll("#presets option:enabled").length);
    assert(examples >= 8);
    for (let left = examples; left > 0; left--) {
      await person.press("ArrowDown");
      await check();
    }
  }));
