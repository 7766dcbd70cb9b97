// A learner's own grid.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE, TABS, addressBecomes, dungeon, generated, press, texts, visit, withPage } from "../driver.js";

const gridOf = (page) => page.locator("#board tbody tr").evaluateAll((rows) => JSON.stringify(rows
  .map((row) => [...row.querySelectorAll("input")].map((room) => Number(room.value)))
  .filter((row) => row.length > 0)));

test("a room is edited in place, and every lesson and the address follow", () =>
  withPage(EXAMPLE, async (page) => {
    await page.dispatchEvent("#room-1-2", "dblclick");
    await page.keyboard.type("-40");
    assert.equal(await page.textContent("#room-0-0 b"), "8");
    await press(page, "Escape");
    await addressBecomes(page, "#grid=-2,-3,3;-5,-10,-40;10,30,-5&tab=table&step=10");
    await page.reload();
    for (const tab of TABS) {
      await page.click(`#tab-${tab}`);
      await press(page, "End");
      assert.equal(await page.innerText("#headline"), "The knight needs 8");
    }
  }, { fragment: "#step=10" }));

test("a bad room gets a message, and the grid is as it was", () =>
  withPage(EXAMPLE, async (page) => {
    await page.click("#edit");
    for (const [typed, message] of [["1.5", /\(0,0\) is “1.5”, which is not a whole/], ["-2147483649", /outside −2147483648 to/]]) {
      await page.keyboard.type(typed);
      assert.match(await page.innerText("#editor-status"), message);
      await press(page, "ArrowDown", "ArrowUp");
      assert.equal(await gridOf(page), EXAMPLE);
    }
    assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true");
  }));

test("rows and columns come and go between 1 and 30, and Undo brings rooms back", () =>
  withPage("[[1,2],[3,4]]", async (page) => {
    await page.click("#edit");
    for (const id of ["more-cols", "fewer-rows", "fewer-rows"]) await page.click(`#${id}`);
    assert.equal(await gridOf(page), "[[1,2,0]]");
    assert.match(await page.innerText("#editor-status"), /1 to 30/);
    await page.click("#undo");
    assert.equal(await gridOf(page), "[[1,2,0],[3,4,0]]");

    await page.fill("#grid-text", generated("ties", 30, 1));
    await page.click("#more-rows");
    assert.equal(await page.innerText("#rows"), "30 rows");
  }));

test("a pasted grid is read as people write it, and anything else is refused and kept", () =>
  withPage(EXAMPLE, async (page) => {
    await page.click("#edit");
    for (const [index, form] of [
      "[[N,-2],[3,4]]",
      "Input: dungeon = [[N,−2],[3,4]]\nOutput: 1",
      "int[][] d = {\n {N, -2},\n {3, +4},\n};",
      "vec![vec![N, -2], vec![3, 4]]",
      "N -2\n3\t4\n",
      "N;-2\n3;4",
    ].entries()) {
      await page.fill("#grid-text", form.replace("N", index));
      assert.equal(await gridOf(page), `[[${index},-2],[3,4]]`);
    }
    for (const [text, message] of [
      ["[[1,2],[3]]", /Row 1 has 1 room, but row 0 has 2/],
      ["[[1,,2]]", /Room \(0,1\) is empty/],
      ["[[1,2],[3,4]", /brackets/],
      ["[[1,2]],[3,4]]", /brackets/],
      ["[[1]] [[2]]", /brackets/],
      ["[]", /no rooms/],
      ["[[1,<img src=x>]]", /“<img src=x>”/],
      [generated("ties", 2, 31), /2×31, and the limit here is 30×30/],
    ]) {
      await page.fill("#grid-text", text);
      await page.locator("#grid-text").blur();
      assert.match(await page.innerText("#editor-status"), message);
      assert.equal(await page.inputValue("#grid-text"), text);
      assert.equal(await gridOf(page), "[[5,-2],[3,4]]");
    }
    assert.equal(await page.locator("img").count(), 0);
  }));

test("each preset, and a random grid, gets the command's answer", () =>
  withPage("[[0,0,0],[0,0,0]]", async (page) => {
    const seen = new Set();
    const check = async () => {
      const grid = await gridOf(page);
      seen.add(grid);
      assert.match(await page.innerText("#editor-status"), new RegExp(`needs ${dungeon("solve", "--grid", grid).trim()}\\.`));
    };
    await page.click("#edit");
    await check();
    await page.click("#random");
    await check();
    const presets = await texts(page, "#presets option:enabled");
    for (const preset of presets) {
      await page.selectOption("#presets", preset);
      await check();
    }
    assert.equal(seen.size, presets.length + 2);
  }));

test("a bad address gets a message, and loses neither the grid nor its own text", () =>
  withPage(EXAMPLE, async (page) => {
    assert.match(await page.innerText("#notice"), /no tab “nonsense”.*no step “-3”/);
    await visit(page, "#grid=[[+1,-9]]&tab=memo&step=99");
    assert.match(await page.innerText("#notice"), /no step 99: the last is 5/);
    await visit(page, "#grid=1,<img src=x>&tab=memo&step=2");
    assert.match(await page.innerText("#notice"), /Room \(0,1\) is “<img src=x>”/);
    assert.equal(await page.innerText("#position"), "Step 2 of 5");
    await page.click("#edit");
    assert.equal(await gridOf(page), "[[1,-9]]");
    assert.equal(await page.inputValue("#grid-text"), "1,<img src=x>");
    assert.equal(await page.locator("img").count(), 0);
  }, { fragment: "#tab=nonsense&step=-3" }));
