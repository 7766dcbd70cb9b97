// Pasting from the clipboard. Which texts are read, and as what, is in ../pastes.test.js.

import { test } from "node:test";
import { generated } from "../command.js";
import { CLASSIC, withPage } from "../driver.js";

async function pasteOverTheBox(person, text) {
  await person.copy(text);
  await person.click("#grid-text");
  await person.press("Control+a", "Control+v");
}

test("a grid is read as other programs print it", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#edit");
    for (const [first, form] of [
      "((N, -3), (2, 4))",
      "[[ N. -3.]\n [ 2.  4.]]",
      "Out[3]: array([[ N, -3],\n       [ 2,  4]])",
      "new int[][]{{N,-3},{2,4}}",
      "[[N,–3],[2,4]]",
    ].entries()) {
      await pasteOverTheBox(person, form.replace("N", first));
      await person.seesRooms(`[[${first},-3],[2,4]]`);
    }
  }));

test("a paste that would be another grid is refused, and stays in the box as text", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#edit");
    for (const [text, message] of [
      ["1\t\t3\n0\t-2\t\n\t-3\t-4", /Room \(0,1\) is empty/],
      ["-1,000\n-2,000", /thousands mark/],
      ["[[1,<img src=x>]]", /“<img src=x>”/],
      [generated("ties", 2, 31), /2×31, and the limit here is 30×30/],
    ]) {
      await pasteOverTheBox(person, text);
      await person.sees("#editor-status", message);
      await person.sees("#grid-text", text);
      await person.seesRooms(CLASSIC);
    }
    await person.finds(() => document.images.length, 0);
  }));

test("in a room, a spreadsheet's cell changes that room, and its row becomes the grid", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#edit");
    for (const [text, grid] of [["-7\n", "[[-2,-7,3],[-5,-10,1],[10,30,-5]]"], ["4\t-5\t6\n", "[[4,-5,6]]"]]) {
      await person.copy(text);
      await person.click("#room-0-1 input");
      await person.press("Control+v");
      await person.seesRooms(grid);
    }
  }));

test("Undo finds the grid that was typed before a paste", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#edit");
    await person.copy("[[7,8]]");
    await person.click("#grid-text");
    await person.press("Control+a");
    await person.type("[[1,2]]");
    await person.press("Control+a", "Control+v");
    await person.seesRooms("[[7,8]]");
    for (const grid of ["[[1,2]]", CLASSIC]) {
      await person.click("#undo");
      await person.seesRooms(grid);
    }
  }));
