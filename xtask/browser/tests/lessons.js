// What the steps and the result show. That the steps are right is tested in crates/explain/src/page.rs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, generated } from "../command.js";
import { CLASSIC, FORWARD_TRAP, PHONE, TABS, withPage } from "../driver.js";

/** Runs in the page, since it takes hundreds of steps. Returns what is amiss at any of them. */
function stepToTheEnd() {
  const classes = (selector) => new Set([...document.querySelectorAll(selector)].flatMap((cell) => [...cell.classList]));
  const obvious = ["cell", "outside", "right", "down"];
  const faults = [];
  for (const next = document.getElementById("forward"); ; next.click()) {
    const words = document.getElementById("lesson").innerText;
    faults.push(...(words.match(/undefined|NaN|null|Infinity/) ?? []));
    const legend = classes("#legend .cell");
    faults.push(...[...classes("#board .cell")].filter((mark) => !legend.has(mark) && !obvious.includes(mark)));
    if (!document.querySelector(".running")) faults.push("no running line");
    if (next.ariaDisabled === "true") return faults;
  }
}

for (const [label, grid] of [
  ["one room", "[[-4]]"],
  ["no damage", "[[0,5]]"],
  ["the forward trap", FORWARD_TRAP],
  ["more calls than recursion shows", generated("drain", 4, 5)],
  ["a column", generated("drain", 9, 1)],
  ["i32 extremes", generated("extremes", 2, 3)],
]) {
  test(`every lesson steps to the answer, with a legend for every mark: ${label}`, () =>
    withPage(grid, async (person) => {
      const headline = `The knight needs ${answer(grid)}`;
      for (const tab of TABS) {
        await person.click(`#tab-${tab}`);
        await person.sees("[aria-selected=true]", new RegExp(`^${tab}`));
        assert.deepEqual(await person.evaluate(stepToTheEnd), [], tab);
        await person.sees("#headline", headline);
      }
    }));
}

test("the tabs are in the order in which to learn them", () =>
  withPage(CLASSIC, (person) => person.sees("#tabs button:nth-child(-n+4)", ["recursion", "memo", "table", "rolling"])));

test("recursion counts the calls for each room, and memo says how many it saved", () =>
  withPage(CLASSIC, async (person) => {
    await person.sees("#caption", /need\(1,1\) calls need\(2,1\)\s+This is call number 2 for this room/);
    await person.sees("#trail-title", "7 calls so far. Stack:");
    await person.sees("#board .held b", ["1"]);
    await person.sees("#costs", /Values held1$/);
    await person.press("End");
    await person.sees("#sentence", /19 calls, where a memo works out 9 rooms/);
    const notes = await person.texts("#board .cell:not(.outside) div");
    assert.deepEqual(notes.map((note) => note.split("♥")[0]), ["×1", "×1", "×1", "×1", "×2", "×3", "×1", "×3", "×6"]);

    await person.click("#tab-memo");
    await person.press("End");
    await person.sees("#sentence", /saved 10 of plain recursion's 19 calls/);
  }, { fragment: "#tab=recursion&step=10" }));

test("at 30x30, recursion skips to exact counts", () =>
  withPage(generated("drain", 30, 30), async (person) => {
    await person.press("End", "ArrowLeft");
    await person.sees("#headline", "Skip the other 118264581564861323 calls");
    await person.sees("#room-29-29 div", "×30067266499541040");
    await person.press("End");
    await person.sees("#sentence", /118264581564861423 calls, where a memo works out 900 rooms/);
    await person.click("summary");
    await person.sees("#comparison-rows tr:first-child td:nth-child(n+4)", ["118264581564861423", "30", await person.text("#room-0-0 b")]);
    await person.finds(() => document.documentElement.scrollWidth <= innerWidth, true);
  }, { viewport: PHONE, fragment: "#tab=recursion" }));

test("a grid too large for steps still gets the count of calls", () =>
  withPage(generated("drain", 2, 40), (person) => person.sees("#large-calls", /860 calls for 80 rooms/),
    { flags: ["--strategy", "recursion"] }));

test("rolling holds its starting row, and then overwrites it", () =>
  withPage(CLASSIC, async (person) => {
    await person.sees("#board .held", ["∞", "∞", "1"]);
    await person.press("ArrowRight");
    await person.sees("#board .held b", ["6", "∞", "∞"]);
    await person.sees("#sentence", /The 6 overwrites the 1 below it/);

    await person.visit("#tab=rolling&step=8");
    await person.sees("#headline", "need(0,1) = max(1, min(11, 2) − (−3)) = 5");
    await person.sees("#board .read b", ["2", "11"]);
    await person.sees("#board .written b", ["5"]);
    await person.sees("#costs dd", ["O(RC)", "O(C)", "8", "3"]);
    assert.equal((await person.texts("#board .forgotten")).length, 8);
  }, { fragment: "#tab=rolling" }));

test("memo shows its stack, returns and hits, and bisect its frontier and deaths", () =>
  withPage(CLASSIC, async (person) => {
    await person.sees("#trail li", ["(2,0)", "(1,0)", "(0,0)"]);
    await person.visit("#tab=memo&step=8");
    await person.sees("#sentence", /stores 1 and returns it to need\(1,0\)/);
    await person.press("End");
    await person.sees("#costs", /Memo hits4$/);

    await person.visit("#tab=bisect&step=3");
    await person.sees("#trail-title", "Range: 1 to 11");
    await person.sees("#board .written b", ["1", "−1"]);
    await person.sees("#board .dead b", ["−1"]);

    await person.click("summary");
    await person.sees("#comparison-rows td:nth-child(4)", ["19", "9", "9", "9", "37", "9", "21", "9"]);
  }, { fragment: "#tab=memo&step=3" }));

test("memo holds the values that it has stored, and not its open calls", () =>
  withPage(generated("drain", 4, 5), async (person) => {
    await person.sees("#trail-title", /8 deep/);
    await person.sees("#costs", /Values held0/);
    await person.press("ArrowRight");
    await person.sees("#costs", /Values held1/);
    await person.press("End");
    await person.sees("#costs", /Values held20/);
  }, { fragment: "#tab=memo&step=8" }));

test("forward-dp admits its luck, offers a grid where it fails, and shows why", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#tab-forward-dp");
    await person.sees("#warning p", /wrong method.*happens to be right/);
    await person.click("#failing-grid");
    await person.sees("#warning p", /answers 5 here, but the answer is 3/);
    await person.click("#to-mistake");
    await person.sees("#headline", "The mistake: (1,2) threw away the better way");
    await person.sees("#board .on-thrown", ["♥4", "♥1", "♥4", "♥4"]);
    await person.click("#forward");
    await person.sees("#headline", "The way thrown away wins");
    await person.sees("#board .dead div span", ["♥−1", "♥1"]);
  }));

test("the result is one click away, on the table's route, with his health and where one less dies", () =>
  withPage("[[-6,2,-7],[10,-4,8],[3,0,7]]", async (person) => {
    await person.click("#to-answer");
    await person.sees("#board .route div", ["♥1", "♥11", "♥14", "♥14", "♥21"]);
    await person.sees("#room-1-0.down div", "♥11");
    await person.sees("#board .fatal small", ["−6"]);
    await person.sees("#sentence", /With 6 he dies in room \(0,0\)/);

    await person.visit("#grid=5&step=2");
    await person.sees("#sentence", /With 0 he would be dead before the first room/);
    await person.sees("#board .fatal, #chart-tightest", []);
  }));

test("a file's name stays text", () => {
  const name = "<img src=x onerror=alert(1)> &amp; <!--<script>.json";
  return withPage(CLASSIC, async (person) => {
    await person.sees("#subtitle", `${name}, 3×3`);
    await person.finds(() => document.images.length, 0);
  }, { name });
});
