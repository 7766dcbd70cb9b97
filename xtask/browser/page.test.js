// Drives the study page in headless Chromium. DUNGEON is the path of the built command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const TABS = ["table", "rolling", "memo", "bisect"];
const EXAMPLE = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";

const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find(existsSync);
assert(executablePath, "chromium is not on PATH");
const browser = await chromium.launch({ executablePath });
const folder = mkdtempSync(join(tmpdir(), "dungeon-page-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const dungeon = (...args) => execFileSync(process.env.DUNGEON, args, { encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });
const generated = (pattern, rows, cols) => dungeon("gen", pattern, `--rows=${rows}`, `--cols=${cols}`);

/** Opens a grid's page for `use`, and fails on any console message, error or request. */
async function withPage(grid, use, { name = "rooms.json", fragment = "", width = 1280 } = {}) {
  const [input, output] = [join(folder, name), join(folder, "page.html")];
  writeFileSync(input, grid);
  dungeon("explain", input, "--html", output);

  const page = await browser.newPage({ viewport: { width, height: 800 } });
  const noise = [];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || noise.push(request.url()));
  await page.goto(pathToFileURL(output) + fragment);
  await use(page, dungeon("solve", input).trim());
  assert.deepEqual(noise, []);
  await page.close();
}

/** Presses Next until the result shows, and returns each step's sentence. */
function stepToTheEnd(page) {
  return page.evaluate(() => {
    // Chromium warns about thousands of changes of address in a moment.
    history.replaceState = () => {};
    const sentences = [];
    while (document.getElementById("result").hidden && sentences.length < 10_000) {
      document.getElementById("forward").click();
      sentences.push(document.getElementById("sentence").textContent);
    }
    return sentences;
  });
}

for (const [label, grid] of [
  ["one room", "[[-4]]"],
  ["no damage", "[[0,5]]"],
  ["the example", EXAMPLE],
  ["a column", generated("drain", 9, 1)],
  ["i32 extremes", generated("extremes", 9, 11)],
]) {
  test(`every tab steps to the answer: ${label}`, () =>
    withPage(grid, async (page, answer) => {
      for (const tab of TABS) {
        await page.getByRole("tab", { name: tab }).click();
        assert(await page.isHidden("#result"));
        const sentences = await stepToTheEnd(page);
        assert.doesNotMatch(sentences.join(), /undefined|NaN|null|Infinity/);
        assert.match(sentences.at(-1), new RegExp(`needs ${answer},`));
        assert.equal(await page.innerText("#answer"), answer);
        assert.equal(await page.locator("#board .end").count(), 1);
        if (tab !== "bisect") assert.equal(await page.locator("#board b").first().innerText(), answer);
        else assert.equal(await page.innerText("#interval"), `The answer is ${answer}`);
      }
    }));
}

test("30x30 reaches the answer, and fits a phone", () =>
  withPage(generated("extremes", 30, 30), async (page, answer) => {
    for (const tab of TABS) {
      await page.getByRole("tab", { name: tab }).click();
      await page.keyboard.press("End");
      assert.match(await page.innerText("#sentence"), new RegExp(`needs ${answer},`));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    }
  }, { width: 390 }));

test("a step shows its reads, its write, its arithmetic and its costs", () =>
  withPage(EXAMPLE, async (page) => {
    assert.match(await page.innerText("#sentence"), /^need\(0,1\) = max\(1, min\(11, 2\) − \(−3\)\) = 5:/);
    assert.deepEqual(await page.locator("#board .read b").allInnerTexts(), ["2", "11"]);
    assert.deepEqual(await page.locator("#board .written b").allInnerTexts(), ["5"]);
    assert.deepEqual(await page.locator("#rooms-read, #values-held").allInnerTexts(), ["8", "3"]);
    assert.equal(await page.locator("#board .forgotten").count(), 5);
  }, { fragment: "#tab=rolling&step=8" }));

test("memo shows its stack and hits, and bisect its frontier and deaths", () =>
  withPage(EXAMPLE, async (page) => {
    assert.deepEqual(await page.locator("#stack li").allInnerTexts(), ["need(2,0)", "need(1,0)", "need(0,0)"]);
    await page.keyboard.press("End");
    assert.equal(await page.innerText("#hits"), "4");

    await page.evaluate(() => (location.hash = "#tab=bisect&step=3"));
    await page.waitForSelector("#search-panel");
    assert.equal(await page.innerText("#interval"), "The answer is from 1 to 11");
    assert.deepEqual(await page.locator("#board .written b").allInnerTexts(), ["1", "−1"]);
    assert.deepEqual(await page.locator("#board .dead b").allInnerTexts(), ["−1"]);
  }, { fragment: "#tab=memo&step=3" }));

test("keys, the slider and Play all move the step, and the address follows", () =>
  withPage(EXAMPLE, async (page) => {
    const fragment = () => page.evaluate(() => location.hash);
    assert.equal(await fragment(), "#tab=table&step=0");
    for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
    assert.equal(await fragment(), "#tab=table&step=1");
    await page.fill("#slider", "6");
    await page.keyboard.press("ArrowRight");
    assert.equal(await fragment(), "#tab=table&step=7");

    await page.selectOption("#speed", "slow");
    await page.getByRole("button", { name: "Play" }).click();
    await page.getByRole("button", { name: "Pause" }).click();
    await page.selectOption("#speed", "fast");
    await page.getByRole("button", { name: "Play" }).click();
    await page.waitForSelector("#result");
    assert.equal(await fragment(), "#tab=table&step=10");
  }, { fragment: "#tab=nonsense&step=-3" }));

test("the quiz tells right from wrong, and why", () =>
  withPage(EXAMPLE, async (page) => {
    const reply = async (need) => {
      await page.keyboard.type(need);
      await page.keyboard.press("Enter");
      return page.innerText("#feedback");
    };
    await page.check("#quiz-on");
    assert.equal(await page.innerText("#question"), "What is need(2,2)?");
    assert.match(await reply("6"), /^✓ Right.*costs 5.*1 of 1/);
    assert.match(await reply("-24"), /^✗ Not −24, but 1.*never less than 1.*1 of 2/);
    assert.equal(await page.innerText("#question"), "What is need(2,0)?");
  }));

test("a large grid shows a heat map and the chart", () =>
  withPage(generated("corridor", 500, 700), async (page, answer) => {
    assert.equal(await page.innerText("#answer"), answer);
    assert(await page.isHidden("#tabs"));
    assert(await page.isVisible("#heat"));
    assert.equal(await page.evaluate(() => document.querySelector("#chart .line").points.length), 1200);
  }));

test("a file's name stays text", () => {
  const name = "<img src=x onerror=alert(1)> &amp; <!--<script>.json";
  return withPage(EXAMPLE, async (page) => {
    assert.equal(await page.innerText("#subtitle"), `${name}, 3×3`);
    assert.equal(await page.locator("img").count(), 0);
  }, { name });
});
