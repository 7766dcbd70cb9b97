// Links: those of each release, and those that were cut or mangled on the way.

import { test } from "node:test";
import { CLASSIC, withPage } from "../driver.js";

const [SELECTED, BOARD] = ["#tabs [aria-selected=true]", "#board .cell:not(.outside) small"];

/** Each link, as a release wrote it on the classic grid's page, and what that release showed for it. */
const SAVED = {
  "version 1": [
    ["#tab=table&step=8", { tab: "table", position: "Step 8 of 10", caption: /need\(0,1\) = max\(1, min\(11, 2\) − \(−3\)\) = 5/ }],
    ["#tab=rolling&step=10", { tab: "rolling", position: "Step 10 of 10", caption: /needs 7/ }],
    ["#tab=memo&step=10", { tab: "memo", position: "Step 10 of 23", caption: /Memo hit: need\(2,1\) = 1/ }],
    ["#tab=bisect&step=8", { tab: "bisect", position: "Step 8 of 29", caption: /\(7 \+ 11\) \/ 2⌋ = 9/ }],
  ],
  "version 2": [
    ["#grid=1,-3;0,2&tab=memo&step=5&code=java",
      { rooms: "+1−30+2", tab: "memo", position: "Step 5 of 10", caption: /need\(1,0\) = /, language: "Java" }],
    ["#grid=0,1;2,-9&tab=rolling&step=1", { rooms: "0+1+2−9", tab: "rolling", position: "Step 1 of 5", caption: /= 10/ }],
    ["#grid=-1;-2;-3&tab=bisect&step=0&code=rust",
      { rooms: "−1−2−3", tab: "bisect", position: "Step 0 of 11", caption: /at most 7/, language: "Rust" }],
    ["#grid=1,-3,3;0,-2,0;-3,-3,-3&tab=forward-dp&step=11",
      { rooms: "+1−3+30−20−3−3−3", tab: "forward-dp wrong", position: "Step 11 of 13", caption: /The mistake: \(1,2\)/ }],
    ["#tab=table&step=7&quiz=rwrw", { tab: "table", position: "", caption: /What is need\(1,1\)/ }],
  ],
  "version 3": [
    ["#v=3&grid=1,-3;0,2&tab=memo&step=5&code=java&end",
      { rooms: "+1−30+2", tab: "memo", position: "Step 5 of 10", caption: /need\(1,0\) = /, language: "Java" }],
    ["#v=3&tab=wavefront&step=3&end", { tab: "wavefront", position: "Step 3 of 6", caption: /a front of 3 rooms/ }],
    ["#v=3&tab=bracket&step=9&end", { tab: "bracket", position: "Step 9 of 9", caption: /needs 7/ }],
    ["#v=3&step=8&end", { tab: "table", position: "Step 8 of 10", caption: /need\(0,1\) = / }],
  ],
};

for (const [version, links] of Object.entries(SAVED)) {
  test(`a link of ${version} opens at its grid, tab and step`, async () => {
    for (const [fragment, { rooms = "−2−3+3−5−10+1+10+30−5", tab, position, caption, language = "Python" }] of links) {
      await withPage(CLASSIC, async (person) => {
        await person.sees(BOARD, rooms);
        await person.sees(SELECTED, tab);
        await person.sees("#position", position);
        await person.sees("#caption", caption);
        await person.sees("#languages [aria-pressed=true]", language);
        await person.sees("#notice", []);
      }, { fragment });
    }
  });
}

test("a new link says that it was cut, wherever that was, and never shows a part of its grid", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#forward");
    await person.seesAddress("grid=-2,13;5,-10&tab=memo&step=2");
    const link = await person.evaluate(() => location.hash);
    for (let length = link.length - 1; length > 1; length--) {
      await person.visit(link.slice(0, length));
      await person.sees("#notice", /cut short/, link.slice(0, length));
      await person.sees("#subtitle", /2×2$|^rooms.json/);
    }
  }, { fragment: "#grid=-2,13;5,-10&tab=memo&step=1" }));

test("an older link that ends in its grid says that it may have been cut", () =>
  withPage(CLASSIC, (person) => person.sees("#notice", /may have been cut short. It gives 2×3/),
    { fragment: "#grid=-2,-13,3;-5,-10,1" }));

test("punctuation after a link, or escapes in it, do not lose the place", () =>
  withPage(CLASSIC, async (person) => {
    for (const link of ["grid=1,-3;0,2&tab=memo&step=5", "v=3&grid=1,-3;0,2&tab=memo&step=5&end"]) {
      const escaped = encodeURIComponent(link);
      for (const mangled of [`${link}.`, `${link}),`, `${link}]`, escaped, encodeURIComponent(escaped), link.replaceAll("&", "&amp;")]) {
        await person.visit(`#${mangled}`);
        await person.sees(`${SELECTED}, #notice, #position`, ["memo", "Step 5 of 10"], mangled);
      }
    }
  }));

test("a bad link gets a message, and loses neither the grid nor its own text", () =>
  withPage(CLASSIC, async (person) => {
    await person.sees("#notice", /no tab “nonsense”.*no step “-3”/);
    await person.visit("#grid=[[+1,-9]]&tab=memo&step=99");
    await person.sees("#notice", /no step 99: the last is 5/);
    await person.visit("#grid=1,<img src=x>&tab=memo&step=2");
    await person.sees("#notice", /Room \(0,1\) is “<img src=x>”/);
    await person.sees("#position", "Step 2 of 5");
    await person.click("#edit");
    await person.seesRooms("[[1,-9]]");
    await person.sees("#grid-text", "1,<img src=x>");
    await person.finds(() => document.images.length, 0);
  }, { fragment: "#tab=nonsense&step=-3" }));
