// The listing beside the board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE, TABS, assertInView, dungeon, texts, visit, withPage } from "../driver.js";

const LANGUAGES = ["python", "java", "cpp", "rust"];

/** For each kind of step, one such step of the example, and what its running lines must say. */
const RUNNING = {
  "table": { 0: /\[cols - 1\].*= \(?1/, 1: /need\[r\]\[c\] = /, 10: /need\[0\]\[0\]/ },
  "rolling": { 0: /row\[cols - 1\] = 1/, 1: /row\[c\] = /, 10: /row\[0\]/ },
  "memo": { 0: /rows \+ cols - 1/, 1: /r \+ 1, c/, 6: /max\(1/, 10: /^\s*(if .*)?return memo/, 23: /0, 0\)/ },
  "bisect": { 0: /min\(.*0\)/, 1: /start = .*\/ 2/, 2: /health = /, 7: /low = start \+ 1/, 14: /high = start/, 29: /low/ },
  "forward-dp": { 0: /best/, 1: /min/, 10: /best\[/ },
};

test("each step marks its own lines, in view, in every language", () =>
  withPage(EXAMPLE, async (page) => {
    for (const language of LANGUAGES) {
      for (const tab of TABS) {
        for (const [step, expected] of Object.entries(RUNNING[tab])) {
          const fragment = `#tab=${tab}&step=${step}&code=${language}`;
          await visit(page, fragment);
          assert.match((await texts(page, ".running")).join(""), expected, fragment);
          await assertInView(page, [".running"], fragment);
        }
        assert.equal(await page.textContent("#listing"), dungeon("explain", "--strategy", tab, "--code", language));
      }
    }
  }));

test("Copy puts the chosen listing on the clipboard", () =>
  withPage(EXAMPLE, async (page) => {
    await page.getByRole("button", { name: "C++" }).click();
    await page.click("#copy");
    await page.getByRole("button", { name: "Copied" }).waitFor();
    // Several lines that are pasted into a room go to the editor's box.
    await page.click("#edit");
    await page.keyboard.press("ControlOrMeta+v");
    assert.equal(await page.inputValue("#grid-text"), dungeon("explain", "--strategy", "table", "--code", "cpp").trim());
  }));
