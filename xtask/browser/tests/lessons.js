// What the steps and the result show. That the steps are right is tested in crates/explain/src/page.rs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE, FORWARD_TRAP, TABS, generated, press, texts, visit, withPage } from "../driver.js";

/** Presses Next until the result shows. Returns each step's caption, and the marks that its legend lacks. */
function stepToTheEnd(page) {
  return page.evaluate(() => {
    const classes = (selector) => new Set([...document.querySelectorAll(selector)].flatMap((cell) => [...cell.classList]));
    const obvious = ["cell", "outside", "right", "down"];
    const [captions, unexplained] = [[], []];
    for (const next = document.getElementById("forward"); ; next.click()) {
      captions.push(document.getElementById("caption").textContent);
      const legend = classes("#legend .cell");
      unexplained.push(...[...classes("#board .cell")].filter((mark) => !legend.has(mark) && !obvious.includes(mark)));
      if (!document.querySelector(".running")) unexplained.push("no running line");
      if (next.ariaDisabled === "true") return { captions, unexplained };
    }
  });
}

for (const [label, grid] of [
  ["one room", "[[-4]]"],
  ["no damage", "[[0,5]]"],
  ["the forward trap", FORWARD_TRAP],
  ["a column", generated("drain", 5, 1)],
  ["i32 extremes", generated("extremes", 2, 3)],
]) {
  test(`every lesson steps to the answer, with a legend for every mark: ${label}`, () =>
    withPage(grid, async (page, answer) => {
      for (const tab of TABS) {
        await page.click(`#tab-${tab}`);
        const { captions, unexplained } = await stepToTheEnd(page);
        assert.doesNotMatch(captions.join(), /undefined|NaN|null|Infinity/);
        assert.deepEqual(unexplained, [], tab);
        assert.equal(await page.innerText("#headline"), `The knight needs ${answer}`);
      }
    }));
}

test("rolling holds its starting row, and then overwrites it", () =>
  withPage(EXAMPLE, async (page) => {
    assert.deepEqual(await texts(page, "#board .held"), ["∞", "∞", "1"]);
    await press(page, "ArrowRight");
    assert.deepEqual(await texts(page, "#board .held b"), ["6", "∞", "∞"]);
    assert.match(await page.innerText("#sentence"), /The 6 overwrites the 1 below it/);

    await visit(page, "#tab=rolling&step=8");
    assert.equal(await page.innerText("#headline"), "need(0,1) = max(1, min(11, 2) − (−3)) = 5");
    assert.deepEqual(await texts(page, "#board .read b"), ["2", "11"]);
    assert.deepEqual(await texts(page, "#board .written b"), ["5"]);
    assert.deepEqual(await texts(page, "#costs dd"), ["O(RC)", "O(C)", "8", "3"]);
    assert.equal(await page.locator("#board .forgotten").count(), 8);
  }, { fragment: "#tab=rolling" }));

test("memo shows its stack, returns and hits, and bisect its frontier and deaths", () =>
  withPage(EXAMPLE, async (page) => {
    assert.deepEqual(await texts(page, "#trail li"), ["(2,0)", "(1,0)", "(0,0)"]);
    await visit(page, "#tab=memo&step=8");
    assert.match(await page.innerText("#sentence"), /stores 1 and returns it to need\(1,0\)/);
    await press(page, "End");
    assert.equal((await texts(page, "#costs div")).at(-1), "Memo hits4");

    await visit(page, "#tab=bisect&step=3");
    assert.equal(await page.innerText("#trail-title"), "Range: 1 to 11");
    assert.deepEqual(await texts(page, "#board .written b"), ["1", "−1"]);
    assert.deepEqual(await texts(page, "#board .dead b"), ["−1"]);

    await page.click("summary");
    await page.waitForSelector("#comparison-rows td");
    assert.deepEqual(await texts(page, "#comparison-rows td:nth-child(4)"), ["9", "9", "9", "37", "9"]);
  }, { fragment: "#tab=memo&step=3" }));

test("forward-dp admits its luck, offers a grid where it fails, and shows why", () =>
  withPage(EXAMPLE, async (page) => {
    await page.getByRole("tab", { name: "forward-dp wrong" }).click();
    assert.match(await page.innerText("#warning"), /wrong method.*happens to be right/);
    await page.click("#failing-grid");
    assert.match(await page.innerText("#warning"), /answers 5 here, but the answer is 3/);
    await page.click("#to-mistake");
    assert.equal(await page.innerText("#headline"), "The mistake: (1,2) threw away the better way");
    assert.deepEqual(await texts(page, "#board .on-thrown"), ["♥4", "♥1", "♥4", "♥4"]);
    await page.click("#forward");
    assert.equal(await page.innerText("#headline"), "The way thrown away wins");
    assert.deepEqual(await texts(page, "#board .dead div span"), ["♥−1", "♥1"]);
  }));

test("the result is one click away, on the table's route, with his health and where one less dies", () =>
  withPage("[[-6,2,-7],[10,-4,8],[3,0,7]]", async (page) => {
    await page.getByRole("button", { name: "Answer" }).click();
    assert.match(await page.getAttribute("#room-1-0", "class"), /\bdown\b/);
    assert.deepEqual(await texts(page, "#board .route div"), ["♥1", "♥11", "♥14", "♥14", "♥21"]);
    assert.equal(await page.getAttribute("#board .fatal", "id"), "room-0-0");
    assert.match(await page.innerText("#sentence"), /With 6 he dies in room \(0,0\)/);

    await visit(page, "#grid=5&step=2");
    assert.match(await page.innerText("#sentence"), /With 0 he would be dead before the first room/);
    assert.equal(await page.locator("#board .fatal").count(), 0);
    assert(await page.isHidden("#chart-tightest"));
  }));

test("a file's name stays text", () => {
  const name = "<img src=x onerror=alert(1)> &amp; <!--<script>.json";
  return withPage(EXAMPLE, async (page) => {
    assert.equal(await page.textContent("#subtitle"), `${name}, 3×3`);
    assert.equal(await page.locator("img").count(), 0);
  }, { name });
});
