// WebKitGTK, which Playwright cannot drive, through plain WebDriver. It needs an X display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { until } from "../until.js";

/** WebDriver's codes for the keys that have names. */
const KEYS = {
  Backspace: "\uE003", Tab: "\uE004", Enter: "\uE006", Shift: "\uE008", Control: "\uE009", Escape: "\uE00C", Space: " ",
  End: "\uE010", Home: "\uE011", ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015",
};

/** A style for the window's toolbar, which would otherwise keep the window wider than a phone. */
const SLIM_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; border: 0; font-size: 4px; }";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts the driver and its browser, with their settings in `home`. */
async function startSession(home) {
  mkdirSync(join(home, "gtk-3.0"));
  writeFileSync(join(home, "gtk-3.0", "gtk.css"), SLIM_TOOLBAR);
  const port = await freePort();
  const env = { ...process.env, XDG_CONFIG_HOME: home, GDK_BACKEND: "x11" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  await once(driver, "spawn");

  const request = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await until(() => request("GET", "/status"));
    const { sessionId } = await request("POST", "/session", { capabilities: {} });
    return {
      send: (path, body = {}) => request("POST", `/session/${sessionId}/${path}`, body),
      get: (path) => request("GET", `/session/${sessionId}/${path}`),
      close: () => request("DELETE", `/session/${sessionId}`).finally(() => driver.kill()),
    };
  } catch (error) {
    driver.kill();
    throw error;
  }
}

/** Presses and releases a key such as `5`, `Enter` or `Control+a`. */
function stroke(key) {
  const values = (key.length === 1 ? [key] : key.split("+")).map((name) => KEYS[name] ?? name);
  const actions = (type, values) => values.map((value) => ({ type, value }));
  return [...actions("keyDown", values), ...actions("keyUp", values.toReversed())];
}

export async function launch(home) {
  const { send, get, close } = await startSession(home);
  const evaluate = (script, argument) => send("execute/sync", { script: `return (${script})(...arguments)`, args: [argument ?? null] });
  const act = (type, actions) => send("actions", { actions: [{ id: type, type, actions }] });
  // WebDriver does not report a page's errors, so the page collects them once it has loaded.
  const load = async (path, body) => {
    await send(path, body);
    await evaluate(() => {
      window.noise = [];
      addEventListener("error", ({ message }) => window.noise.push(message));
    });
  };
  const toolbar = await evaluate(() => outerHeight - innerHeight);

  return {
    open: (url) => load("url", { url }),
    reload: () => load("refresh"),
    back: () => send("back"),
    forward: () => send("forward"),
    resize: ({ width, height }) => send("window/rect", { width, height: height + toolbar }),
    // The colour scheme is the desktop's, which WebDriver cannot change.
    setColorScheme: undefined,
    evaluate,
    click({ x, y }, times) {
      const click = [{ type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      return act("pointer", [{ type: "pointerMove", x, y }, ...Array(times).fill(click).flat()]);
    },
    press: (keys) => act("key", keys.flatMap(stroke)),
    screenshot: async () => Buffer.from(await get("screenshot"), "base64"),
    takeNoise: () => evaluate(() => window.noise?.splice(0) ?? []),
    close,
  };
}
