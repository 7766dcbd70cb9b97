// The listing beside the board.

import { test } from "node:test";
import { dungeon } from "../command.js";
import { CLASSIC, TABS, withPage } from "../driver.js";

/** For each kind of step, one such step of the classic grid, and what its running lines must say. */
const RUNNING = {
  "recursion": { 0: /rows \+ cols - 1/, 1: /r \+ 1, c/, 6: /max\(1/, 39: /0, 0\)/ },
  "table": { 0: /\[cols - 1\].*= \(?1/, 1: /need\[r\]\[c\] = /, 10: /need\[0\]\[0\]/ },
  "rolling": { 0: /row\[cols - 1\] = 1/, 1: /row\[c\] = /, 10: /row\[0\]/ },
  "memo": { 0: /rows \+ cols - 1/, 1: /r \+ 1, c/, 6: /max\(1/, 10: /^\s*(if .*)?return memo/, 23: /0, 0\)/ },
  "bisect": { 0: /min\(.*0\)/, 1: /start = .*\/ 2/, 2: /health = /, 7: /low = start \+ 1/, 14: /high = start/, 29: /low/ },
  "wavefront": { 0: /ahead\[rows - 1\] = 1/, 1: /front\[r\] = /, 6: /ahead\[0\]/ },
  "bracket": { 0: /\(2\)/, 1: /lower = /, 2: /need\[r\]\[c\] = /, 3: /best = /, 4: /health \+= /, 7: /\(2 \* /, 9: /return .*least/ },
  "forward-dp": { 0: /best/, 1: /min/, 10: /best\[/ },
};

for (const language of ["python", "java", "cpp", "rust"]) {
  test(`each step marks its own lines, in view: ${language}`, () =>
    withPage(CLASSIC, async (person) => {
      for (const tab of TABS) {
        for (const [step, expected] of Object.entries(RUNNING[tab])) {
          const fragment = `#tab=${tab}&step=${step}&code=${language}`;
          await person.visit(fragment);
          await person.sees(".running", expected, fragment);
          await person.seesWhole([".running"], fragment);
        }
        await person.sees("#listing", dungeon(["explain", "--strategy", tab, "--code", language]));
      }
      await person.visit(`#grid=-1,0&tab=bracket&step=5&code=${language}`);
      await person.sees(".running", /return lower/);
    }));
}

test("Copy puts the chosen listing on the clipboard", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#code-cpp");
    await person.click("#copy");
    await person.sees("#copy", "Copied");
    // Several lines that are pasted into a room go to the editor's box.
    await person.click("#edit");
    await person.press("Control+v");
    await person.sees("#grid-text", dungeon(["explain", "--strategy", "table", "--code", "cpp"]));
  }));
