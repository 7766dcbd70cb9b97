// The quiz on the table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE, addressBecomes, press, texts, withPage } from "../driver.js";

/** Answers the question, and goes on to the next. Returns the feedback. */
async function reply(page, need) {
  await page.keyboard.type(String(need));
  await press(page, "Enter");
  const feedback = await page.innerText("#sentence");
  await press(page, "Enter");
  return feedback;
}

test("each room counts once, across a reload, and a retake starts from nothing", () =>
  withPage(EXAMPLE, async (page) => {
    await page.click("#quiz-start");
    assert.match(await reply(page, 6), /^✓ Right.*costs 5/);
    assert.match(await reply(page, -24), /^✗ Not −24.*never less than 1/);
    assert.match(await reply(page, 1), /^✓/);
    assert.match(await reply(page, 7), /^✗ Not 7. Healing lowers the need/);
    await addressBecomes(page, "#tab=table&step=7&quiz=rwrw");
    await page.reload();
    assert.equal(await page.innerText("#score"), "Room 5 of 9, 2 right");
    await page.focus("#guess");
    for (const need of [11, 6, 2, 5, 7]) await reply(page, need);
    assert.equal(await page.innerText("#headline"), "You got 7 of 9 rooms right");
    assert.equal(await page.locator("#board .missed").count(), 2);

    await page.click("#quiz-restart");
    await reply(page, 6);
    await page.click("#quiz-end");
    assert.match(await page.innerText("#caption"), /You got 1 of 9 rooms right\s+Wrong: 0. Not answered: 8/);
    await page.click("#quiz-close");
    assert.equal(await page.innerText("#position"), "Step 7 of 10");
  }, { fragment: "#step=7" }));

test("nothing gives an answer away, and feedback stays with its own room", () =>
  withPage(EXAMPLE, async (page) => {
    await page.click("#quiz-start");
    assert(await page.isHidden("#player") && await page.isDisabled("#tab-rolling"));
    await page.focus("#scroller");
    await press(page, "ArrowRight", "End", "Space");
    assert.deepEqual(await texts(page, "#board .cell:not(.outside) b:not(:empty)"), ["?"]);

    await page.fill("#guess", "six");
    await page.click("#check");
    assert.match(await page.innerText("#caption"), /What is need\(2,2\)\?\s+Type a whole number/);
    await page.fill("#guess", "6");
    await page.click("#check");
    assert.match(await page.innerText("#caption"), /^need\(2,2\) = .*\s+✓ Right/);
    assert.equal(await page.getAttribute("#board .written", "id"), "room-2-2");
    assert.equal(await page.evaluate(() => document.activeElement.id), "guess");

    await page.click("#check");
    assert.doesNotMatch(await page.innerText("#caption"), /✓|2,2/);
    assert.equal(await page.locator("#board .written, #board .read").count(), 0);
    assert.equal(await page.inputValue("#guess"), "");
  }, { fragment: "#step=10" }));

test("the box shows the longest need whole", () =>
  withPage(EXAMPLE, async (page) => {
    await page.fill("#guess", String(59 * 2 ** 31 + 1));
    assert(await page.locator("#guess").evaluate((box) => box.scrollWidth <= box.clientWidth));
  }, { fragment: "#quiz=" }));
