// Opens study pages from file://, in the browser that ENGINE names: chromium, firefox or webkit.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { dungeon } from "./command.js";
import * as playwright from "./engines/playwright.js";
import * as webkit from "./engines/webkit.js";
import { Person } from "./person.js";

export const TABS = ["recursion", "memo", "table", "rolling", "bisect", "wavefront", "bracket", "forward-dp"];
export const CLASSIC = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";
export const FORWARD_TRAP = "[[1,-3,3],[0,-2,0],[-3,-3,-3]]";

export const LAPTOP = { width: 1280, height: 720 };
export const PHONE = { width: 390, height: 844 };
export const SMALL_PHONE = { width: 375, height: 553 };
export const PHONE_ON_ITS_SIDE = { width: 667, height: 375 };
/** The laptop at 200%. */
export const ZOOMED = { width: 640, height: 360 };

const folder = mkdtempSync(join(tmpdir(), "dungeon-page-"));
const engineName = process.env.ENGINE ?? "chromium";
const engine = await (engineName === "webkit" ? webkit.launch(folder) : playwright.launch(engineName));
after(async () => {
  await engine.close();
  rmSync(folder, { recursive: true });
});

export const hasDarkScheme = engine.setColorScheme !== undefined;

/** Opens a grid's page and passes `use` a Person to drive it. Fails on any console message, error or request. */
export async function withPage(grid, use, { name = "rooms.json", flags = [], fragment = "", viewport = LAPTOP, colorScheme = "light" } = {}) {
  const [input, output] = [join(folder, name), join(folder, "page.html")];
  writeFileSync(input, grid);
  dungeon(["explain", input, "--html", output, ...flags]);

  const person = new Person(engine);
  await engine.open("about:blank");
  await engine.takeNoise();
  await person.resize(viewport);
  await engine.setColorScheme?.(colorScheme);
  await engine.open(pathToFileURL(output) + fragment);
  await use(person);
  assert.deepEqual(await engine.takeNoise(), []);
}
