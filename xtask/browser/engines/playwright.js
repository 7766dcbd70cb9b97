// Chromium and Firefox, driven by Playwright. webkit.js has the same methods.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

const BROWSERS = {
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

export async function launch(name) {
  const { type, names, options } = BROWSERS[name];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = paths.find(existsSync);
  assert(executablePath, `none of ${names.join(", ")} is on PATH`);
  const browser = await type.launch({ executablePath, ...options });
  const page = await browser.newPage();

  const noise = [];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  page.on("request", (request) => {
    if (!request.isNavigationRequest() && !request.url().startsWith("data:")) noise.push(request.url());
  });

  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    back: () => page.goBack({ waitUntil: "commit" }),
    forward: () => page.goForward({ waitUntil: "commit" }),
    resize: (size) => page.setViewportSize(size),
    setColorScheme: (colorScheme) => page.emulateMedia({ colorScheme }),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: ({ x, y }, clickCount) => page.mouse.click(x, y, { clickCount }),
    async press(keys) {
      for (const key of keys) await (key.length === 1 ? page.keyboard.type(key) : page.keyboard.press(key));
    },
    screenshot: () => page.screenshot(),
    /** The console's messages, errors and requests since the last call. */
    takeNoise: () => noise.splice(0),
    close: () => browser.close(),
  };
}
