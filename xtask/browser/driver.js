// Opens study pages from file://. DUNGEON is the path of the built command, and ENGINE a key of ENGINES.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const TABS = ["table", "rolling", "memo", "bisect", "forward-dp"];
export const EXAMPLE = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";
export const FORWARD_TRAP = "[[1,-3,3],[0,-2,0],[-3,-3,-3]]";
export const [LAPTOP, SHORT, PHONE] = [[1280, 720], [1366, 650], [390, 844]].map(([width, height]) => ({ width, height }));

const ENGINES = {
  chromium: {
    type: chromium,
    names: ["chromium", "chromium-browser", "google-chrome"],
    // Playwright's own flags would hide two things that a learner's browser does.
    options: { ignoreDefaultArgs: ["--disable-ipc-flooding-protection", "--hide-scrollbars"] },
  },
  // This channel drives an ordinary Firefox, through WebDriver BiDi. Playwright is pinned because
  // version 1.66 sends a command that Firefox ESR 153 does not know.
  firefox: { type: firefox, names: ["firefox-esr", "firefox"], options: { channel: "moz-firefox" } },
};

const { type, names, options } = ENGINES[process.env.ENGINE ?? "chromium"];
const executablePath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
assert(executablePath, `none of ${names.join(", ")} is on PATH`);
const browser = await type.launch({ executablePath, ...options });
const page = await browser.newPage();
const noise = [];
page.on("console", (message) => noise.push(message.text()));
page.on("pageerror", (error) => noise.push(error.message));
page.on("request", (request) => request.isNavigationRequest() || request.url().startsWith("data:") || noise.push(request.url()));
const folder = mkdtempSync(join(tmpdir(), "dungeon-page-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const dungeon = (...args) => execFileSync(process.env.DUNGEON, args, { encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });
export const generated = (pattern, rows, cols) => dungeon("gen", pattern, `--rows=${rows}`, `--cols=${cols}`);

/** Opens a grid's page for `use`, and fails on any console message, error or request. */
export async function withPage(grid, use, { name = "rooms.json", fragment = "", viewport = LAPTOP, colorScheme = "light" } = {}) {
  const [input, output] = [join(folder, name), join(folder, "page.html")];
  writeFileSync(input, grid);
  dungeon("explain", input, "--html", output);

  await page.goto("about:blank");
  noise.length = 0;
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme });
  await page.goto(pathToFileURL(output) + fragment);
  await use(page, dungeon("solve", input).trim());
  assert.deepEqual(noise, []);
}

export const texts = (page, selector) => page.locator(selector).allTextContents();

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Goes to a fragment, or a number of entries through the history, and waits for the page to follow. */
export function visit(page, target) {
  return page.evaluate((target) => new Promise((resolve) => {
    addEventListener("hashchange", () => resolve(), { once: true });
    if (typeof target === "number") history.go(target);
    else location.hash = target;
  }), target);
}

export const addressBecomes = (page, fragment) => page.waitForFunction((fragment) => location.hash === fragment, fragment);

/** Fails unless each selector matches something, and all of that is inside the window and any scroller. */
export async function assertInView(page, selectors, context = "") {
  const outside = await page.evaluate(async (selectors) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const isInView = (element) => {
      const box = element.getBoundingClientRect();
      const clip = element.parentElement.closest(".scroller, #trail-items")?.getBoundingClientRect();
      const views = [new DOMRect(0, 0, innerWidth, innerHeight), ...(clip ? [clip] : [])];
      // A line of code may be longer than its panel is wide.
      const right = element.matches(".running") ? box.left : box.right;
      return box.height > 0 && views.every((view) =>
        box.top >= view.top - 1 && box.bottom <= view.bottom + 1 && box.left >= view.left - 1 && right <= view.right + 1);
    };
    return selectors.filter((selector) => {
      const found = [...document.querySelectorAll(selector)];
      return found.length === 0 || !found.every(isInView);
    });
  }, selectors);
  assert.deepEqual(outside, [], `${outside} out of view ${context}`);
}
