// Typing previews a grid, and leaving the box commits it. Refused text changes nothing, and stays to be fixed.

import { test } from "node:test";
import { withPage } from "../driver.js";

const GRID = "[[-8,2,-3],[4,-5,6]]";
const BOARD = "#board .cell:not(.outside) small";
const UNCHANGED = ["−8", "+2", "−3", "+4", "−5", "+6"];
const NO_ERROR = /^Type in any room/;

/** Opens the editor on GRID. The focus is then in the first room. */
function withEditor(use) {
  return withPage(GRID, async (person) => {
    await person.click("#edit");
    await use(person);
  }, { fragment: "#tab=table&step=0" });
}

async function typeIn(person, box, text) {
  await person.click(box);
  await person.type(text);
}

/** Types as a slow typist does, with a long pause after every key. */
async function typeSlowly(person, text) {
  for (const key of text) await person.type(key);
}

for (const [how, leave] of [
  ["Done", (person) => person.click("#edit-done")],
  ["Escape", (person) => person.press("Escape")],
]) {
  test(`1.5 in a room and then ${how} leaves the room as it was, with a message`, () =>
    withEditor(async (person) => {
      await typeSlowly(person, "1.5");
      await leave(person);
      await person.sees(BOARD, UNCHANGED);
      await person.sees("#notice-text", /^Room \(0,0\) is “1.5”, which is not a whole number/);
      await person.seesAddress("tab=table&step=0");

      await person.click("#edit");
      await person.sees("#room-0-0 input[aria-invalid=true]", "1.5");
      await person.press("End", "Backspace", "Backspace", "5", "Enter");
      await person.seesAddress("grid=15,2,-3;4,-5,6&tab=table&step=0");
      await person.sees("#editor-status", NO_ERROR);
    }));
}

for (const [text, message] of [
  ["1.5", /^Line 1: Room \(0,0\) is “1.5”/],
  ["1 2 3\n4 5", /^Line 2, “4 5”: Row 1 has 2 rooms/],
  ["[[1,2]] * 3", /^Line 1: The “\*” beside/],
  ["-", /^Line 1: Room \(0,0\) is “-”/],
]) {
  test(`${JSON.stringify(text)} in the grid's box leaves the grid as it was, and nothing for Undo`, () =>
    withEditor(async (person) => {
      await person.click("#grid-text");
      await typeSlowly(person, text);
      await person.seesRooms(GRID);
      await person.click("#edit-done");
      await person.sees(BOARD, UNCHANGED);
      await person.sees("#notice-text", message);
      await person.seesAddress("tab=table&step=0");

      await person.click("#edit");
      await person.sees("#grid-text", text);
      await person.click("#undo");
      await person.sees("#grid-text", GRID);
      await person.sees("#undo[aria-disabled=true], #redo[aria-disabled=true]", ["Undo", "Redo"]);
    }));
}

test("typing shows the new answer at once, and Enter, an arrow, Tab or a click commits it", () =>
  withEditor(async (person) => {
    let address = "tab=table&step=0";
    for (const [room, leave] of [
      [20, () => person.press("Enter")],
      [30, () => person.press("ArrowUp")],
      [40, () => person.press("Tab")],
      [50, () => person.click("h1")],
    ]) {
      await typeIn(person, "#room-0-0", `-${room}`);
      await person.sees("#editor-status", new RegExp(`needs ${room + 2}\\.`));
      await person.seesAddress(address);
      await leave();
      address = `grid=-${room},2,-3;4,-5,6&tab=table&step=0`;
      await person.seesAddress(address);
    }
    await typeIn(person, "#room-1-2", "9\n");
    await person.seesAddress("grid=-50,2,-3;4,-5,9&tab=table&step=0");
  }));

test("a shape button acts on the grid that was just typed", () =>
  withEditor(async (person) => {
    await typeIn(person, "#grid-text", "7 8 9");
    await person.click("#more-rows");
    await person.seesRooms("[[7,8,9],[0,0,0]]");
    await person.sees("#grid-text", "[[7,8,9],[0,0,0]]");
  }));

test("refused text outlasts a shape button, a key in a room and Random, until it is deleted", () =>
  withEditor(async (person) => {
    const text = "1 2 3\n4 5";
    await typeIn(person, "#grid-text", text);
    await person.click("#fewer-rows");
    await typeIn(person, "#room-0-1", "7\n");
    await person.seesAddress("grid=-8,7,-3&tab=table&step=0");
    await person.click("#random");
    await person.click("#undo");
    await person.seesRooms("[[-8,7,-3]]");
    await person.sees("#grid-text[aria-invalid=true]", text);
    await person.sees("#editor-status", /^Line 2/);

    await person.click("#grid-text");
    await person.press("Backspace", "Tab");
    await person.sees("#grid-text", "[[-8,7,-3]]");
    await person.sees("#editor-status", NO_ERROR);
  }));

test("each room keeps its refused text, and its message lasts exactly as long", () =>
  withEditor(async (person) => {
    await person.type("1.5\n9\n2147483648\n");
    await person.click("#more-rows");
    await person.seesRooms("[[1.5,9,2147483648],[4,-5,6],[0,0,0]]");
    await person.seesAddress("grid=-8,9,-3;4,-5,6;0,0,0&tab=table&step=0");
    await person.sees("#editor-status", /^Room \(0,2\) .* is outside .*1 more error.* still −3/);
    await person.click("#fewer-cols");
    await person.sees("#editor-status", /^Room \(0,0\) is “1.5”[^(]* still −8/);
    await typeIn(person, "#grid-text", "[[7,7]]");
    await person.seesRooms("[[7,7]]");
    await person.press("Tab");
    await person.seesRooms("[[7,7]]");
    await person.sees("#editor-status", NO_ERROR);
  }));

test("a lone sign is no error until the room is left, and an emptied room gets its number back", () =>
  withEditor(async (person) => {
    await person.type("-");
    await person.sees("#editor-status", NO_ERROR);
    await person.press("Enter");
    await person.sees("#editor-status", /^Room \(0,0\) is “-”/);
    await person.click("#room-0-0");
    await person.press("Backspace", "Enter");
    await person.seesRooms(GRID);
    await person.sees("#editor-status", NO_ERROR);
  }));

test("a visit to another window updates the address, and the typing then goes on", () =>
  withEditor(async (person) => {
    await typeIn(person, "#grid-text", "1 2 3");
    // A driver cannot switch windows. The box then gets these events, and stays the active element.
    await person.evaluate(() => {
      for (const type of ["blur", "focusout", "focus", "focusin"]) {
        document.activeElement.dispatchEvent(new FocusEvent(type, { bubbles: type.length > 5 }));
      }
    });
    await person.seesAddress("grid=1,2,3&tab=table&step=0");
    await person.type("\n4 5");
    await person.sees("#grid-text", "1 2 3\n4 5");
    await person.click("#edit-done");
    await person.sees(BOARD, UNCHANGED);
  }));

test("Back drops a preview", () =>
  withEditor(async (person) => {
    await person.click("#more-rows");
    await typeIn(person, "#room-2-0", "7");
    await person.back();
    await person.seesRooms(GRID);
    await person.click("#edit-done");
    await person.sees(BOARD, UNCHANGED);
  }));
