// The quiz on the table.

import { test } from "node:test";
import { CLASSIC, withPage } from "../driver.js";

/** Answers the question, reads the feedback, and goes on to the next. */
async function reply(person, need, feedback = /^✓/) {
  await person.type(`${need}\n`);
  await person.sees("#sentence", feedback);
  await person.press("Enter");
}

test("each room counts once, across a reload, and a retake starts from nothing", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#quiz-start");
    await reply(person, 6, /^✓ Right.*costs 5/);
    await reply(person, -24, /^✗ Not −24.*never less than 1/);
    await reply(person, 1);
    await reply(person, 7, /^✗ Not 7. Healing lowers the need/);
    await person.seesAddress("tab=table&step=7&quiz=rwrw");
    await person.reload();
    await person.sees("#score", "Room 5 of 9, 2 right");
    for (const need of [11, 6, 2, 5, 7]) await reply(person, need);
    await person.sees("#headline", "You got 7 of 9 rooms right");
    await person.sees("#board .missed small", ["+1", "+30"]);

    await person.click("#quiz-restart");
    await reply(person, 6);
    await person.click("#quiz-end");
    await person.sees("#caption", /You got 1 of 9 rooms right\s+Wrong: 0. Not answered: 8/);
    await person.click("#quiz-close");
    await person.sees("#position", "Step 7 of 10");
  }, { fragment: "#step=7" }));

test("a quick typist loses no answer, and one Enter too many does not skip the score", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#quiz-start");
    await person.type(`${[6, 1, 1, 5, 11, 6, 2, 5, 7].join("\n\n")}\n\n\n`);
    await person.sees("#headline", "You got 9 of 9 rooms right");
  }, { fragment: "#tab=table" }));

test("nothing gives an answer away, and feedback stays with its own room", () =>
  withPage(CLASSIC, async (person) => {
    await person.click("#quiz-start");
    await person.sees("#player, #tabs :enabled", ["table"]);
    await person.click("#room-0-0");
    await person.press("ArrowRight", "End", "Space");
    await person.sees("#board .cell:not(.outside) b", "?");

    await person.click("#guess");
    await person.type("six");
    await person.click("#check");
    await person.sees("#caption", /What is need\(2,2\)\?\s+Type a whole number/);
    await person.press("Control+a", "6");
    await person.click("#check");
    await person.sees("#caption", /need\(2,2\) = .*\s+✓ Right/);
    await person.sees("#board .written small", ["−5"]);
    await person.finds(() => document.activeElement.id, "guess");

    await person.click("#check");
    await person.sees("#caption", /^\s*What is need\(2,1\)\?[^✓]*$/);
    await person.sees("#board .written, #board .read", []);
    await person.sees("#guess", [""]);
  }, { fragment: "#step=10" }));

test("the box shows the longest need whole", () =>
  withPage(CLASSIC, async (person) => {
    const longest = String(59 * 2 ** 31 + 1);
    await person.type(longest);
    await person.sees("#guess", longest);
    await person.finds(() => document.getElementById("guess").scrollWidth <= document.getElementById("guess").clientWidth, true);
  }, { fragment: "#quiz=" }));

test("Restart empties the box", () =>
  withPage(CLASSIC, async (person) => {
    for (const typed of ["5", "6\n"]) {
      await person.type(typed);
      await person.click("#quiz-restart");
      await person.sees("#guess", [""]);
    }
  }, { fragment: "#quiz=" }));
