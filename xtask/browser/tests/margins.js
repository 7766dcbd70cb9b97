// Which rooms matter, on the page's result.

import { test } from "node:test";
import { CLASSIC, LAPTOP, PHONE, withPage } from "../driver.js";

for (const viewport of [LAPTOP, PHONE]) {
  test(`a room tells what it can lose and must gain, but only at the answer, ${viewport.width} wide`, () =>
    withPage(CLASSIC, async (person) => {
      await person.click("#room-1-0");
      await person.sees("#tip", []);
      await person.press("End");
      for (const [room, words] of [
        ["1-0", /^Room \(1,0\) can lose any amount with the answer still 7. It must gain 2 to make it 6.$/],
        ["2-0", /No gain here lowers it/],
        ["0-2", /can lose nothing .* must gain 1/],
      ]) {
        await person.click(`#room-${room}`);
        await person.sees("#tip", words);
        await person.seesWhole(["#tip"]);
      }
      await person.sees("#margins", /it takes 2 more in \(1,0\)/);
    }, { viewport }));
}

test("the result marks the other best routes, the rooms that all pass, and the cheapest changes", () =>
  withPage("[[-1,2,-90],[3,-4,5]]", async (person) => {
    await person.press("End");
    await person.sees("#board :is(.route, .best) small", ["−1", "+3", "−4", "+5"]);
    await person.visit("#grid=-1,3,-90;3,-2,5&step=7");
    await person.sees("#board .best small", ["+3"]);
    await person.sees("#board .unavoidable small", ["−1", "−2", "+5"]);
    await person.sees("#board .cheapest small", ["−1"]);
  }));
