// A simulated user of the page, who clicks by coordinates, types key by key, and checks what is visible.

import assert from "node:assert/strict";
import { until } from "./until.js";

/**
 * How far the events' clock moves between one act and the next.
 *
 * The page tells a double press from two presses by their events' time stamps. The tests set those,
 * so that they need not pause between presses, and a slow machine cannot pull a double press apart.
 */
const PAUSE_MS = 2000;

let clicks = 0;

export class Person {
  clock = 0;

  constructor(engine) {
    this.engine = engine;
  }

  evaluate(script, argument) {
    return this.engine.evaluate(script, argument);
  }

  // Actions

  /** Moves the events' clock on, and lets the page finish its layout. */
  pause() {
    this.clock += PAUSE_MS;
    return this.evaluate((now) => {
      Object.defineProperty(Event.prototype, "timeStamp", { configurable: true, get: () => now });
      return new Promise((resolve) => requestAnimationFrame(() => resolve()));
    }, this.clock);
  }

  /** Clicks where the element is, `down` of the way from its top. Fails if something else lies there. Returns the point. */
  async click(selector, { times = 1, down = 0.5 } = {}) {
    await this.pause();
    // A browser counts clicks on one pixel as a double click, by a clock that the tests cannot set.
    const aside = clicks++ % 2 ? 4 : -4;
    const { problem, ...point } = await this.evaluate(({ selector, down, aside }) => {
      const target = document.querySelector(selector);
      if (!target?.checkVisibility()) return { problem: "is not shown" };
      target.scrollIntoView({ block: "nearest", inline: "nearest" });
      const box = target.getBoundingClientRect();
      const [x, y] = [box.left + box.width / 2 + aside, box.top + box.height * down].map(Math.round);
      const top = document.elementFromPoint(x, y);
      return { x, y, problem: target.contains(top) ? "" : `lies under #${top?.closest("[id]")?.id}` };
    }, { selector, down, aside });
    assert(!problem, `${selector} ${problem}`);
    await this.engine.click(point, times);
    return point;
  }

  /** Clicks whatever is now at a point. */
  async clickAt(point) {
    await this.pause();
    await this.engine.click(point, 1);
  }

  doubleClick(selector) {
    return this.click(selector, { times: 2 });
  }

  /** Presses keys such as `Enter` or `Control+a`, in quick succession. */
  async press(...keys) {
    await this.pause();
    await this.engine.press(keys);
  }

  type(text) {
    return this.press(...Array.from(text, (key) => (key === "\n" ? "Enter" : key)));
  }

  /** Copies `text` to the real clipboard, from a box outside the page's own. It takes the focus away. */
  async copy(text) {
    await this.evaluate((value) => {
      const box = Object.assign(document.createElement("textarea"), { id: "elsewhere", value });
      box.style.cssText = "position: fixed; top: 0";
      document.body.append(box);
      box.focus();
      box.select();
    }, text);
    await this.press("Control+c");
    await this.evaluate(() => document.getElementById("elsewhere").remove());
  }

  // The browser's own controls

  /** Opens a link to the same page, and waits for the page to follow. */
  visit(fragment) {
    return this.evaluate((fragment) => new Promise((resolve) => {
      addEventListener("hashchange", () => resolve(), { once: true });
      location.hash = fragment;
    }), fragment);
  }

  back() {
    return this.engine.back();
  }

  forward() {
    return this.engine.forward();
  }

  reload() {
    return this.engine.reload();
  }

  async resize({ width, height }) {
    await this.engine.resize({ width, height });
    await this.finds(() => [innerWidth, innerHeight], [width, height]);
  }

  // Checks

  /** The text of everything that matches and is shown, or its value if it is a box to type in. */
  texts(selector) {
    return this.evaluate((selector) => [...document.querySelectorAll(selector)]
      .filter((element) => element.checkVisibility())
      .map((element) => (element.matches("input, textarea") ? element.value : element.textContent)), selector);
  }

  async text(selector) {
    return (await this.texts(selector)).join("");
  }

  /** Waits for a text, a text that matches a pattern, or a list of texts. `[]` is for what is not shown. */
  sees(selector, expected, context = "") {
    return until(async () => {
      const found = await (Array.isArray(expected) ? this.texts(selector) : this.text(selector));
      const message = `${context} ${selector} shows ${JSON.stringify(found)}, and not ${expected}`;
      if (expected instanceof RegExp) assert.match(found, expected, message);
      else assert.deepEqual(found, expected, message);
    });
  }

  /** Waits for a script to give `expected`. */
  finds(script, expected, argument) {
    return until(async () => assert.deepEqual(await this.evaluate(script, argument), expected));
  }

  /** Waits for the address to name this place, whatever its version's own parts are. */
  seesAddress(place) {
    return this.finds(() => location.hash.replace(/^#(v=\d+&)?|&end$/g, ""), place);
  }

  /** Waits for the editor's board to hold this grid. */
  seesRooms(grid) {
    return this.finds(() => {
      const rows = [...document.querySelectorAll("#board tbody tr")].map((row) => [...row.querySelectorAll("input")]);
      return `[${rows.filter((row) => row.length > 0).map((row) => `[${row.map((room) => room.value)}]`)}]`;
    }, grid);
  }

  /** Waits until each selector matches something, and all of that is inside the window and any scroller. */
  seesWhole(selectors, context = "") {
    const cutOff = (selectors) => {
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
    };
    return until(async () => {
      const outside = await this.evaluate(cutOff, selectors);
      assert.deepEqual(outside, [], `${outside} out of view ${context}`);
    });
  }
}
