// Pasting from the clipboard. Which texts are read, and as what, is in ../pastes.test.js.

import { test } from "node:test";
import { generated } from "../command.js";
import { CLASSIC, withPage } from "../driver.js";

async function pasteOverTheBox(person, text) {
  await person.copy(text);
  await person.click("#grid-text");
  await person.press("Control+v");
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

test("a click selects the box's text, so a paste replaces it, and a second click places the caret", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#edit");
    await pasteOverTheBox(person, "7 8 9");
    await person.sees("#grid-text", "7 8 9");
    await person.click("h1");
    await person.click("#grid-text");
    await person.click("#grid-text");
    await person.press("Backspace", ",", "[", "4", ",", "5", ",", "6", "]", "]");
    await person.seesRooms("[[7,8,9],[4,5,6]]");
  }));

test("a grid in a sentence, or in LeetCode's Chinese panel, is read", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#edit");
    for (const [words, grid] of [["My code fails for", "[[0,0,0],[1,1,-1]]"], ["Test case #3:", "[[1,-2],[3,4]]"]]) {
      await person.click("#grid-text");
      await person.type(`${words} ${grid}`);
      await person.press("Tab");
      await person.sees("#grid-text", grid);
    }
    await pasteOverTheBox(person, "解答错误\n41 / 45 个通过的测试用例\n输入\ndungeon =\n[[5,-6]]\n输出\n3\n预期结果\n2");
    await person.seesRooms("[[5,-6]]");
  }));

test("a paste that would be another grid is refused, and stays in the box as text", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#edit");
    for (const [text, message] of [
      ["1\t\t3\n0\t-2\t\n\t-3\t-4", /Room \(0,1\) is empty/],
      ["-1,000\n-2,000", /thousands separator/],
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

test("Undo finds the grid that was committed before a paste", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#edit");
    await person.copy("[[7,8]]");
    await person.click("#grid-text");
    await person.type("[[1,2]]");
    await person.press("Tab", "Shift+Tab", "Control+v");
    await person.seesRooms("[[7,8]]");
    for (const grid of ["[[1,2]]", CLASSIC]) {
      await person.click("#undo");
      await person.seesRooms(grid);
    }
  }));
