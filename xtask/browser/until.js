// Waits for a condition by polling it. No test waits in any other way.

import { setTimeout } from "node:timers/promises";

/** Only a failing test waits this long, so it is ample for the slowest machine. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
const POLL_MS = 20;

/** Runs `check` again and again until it no longer throws, and returns what it then returns. */
export async function until(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(POLL_MS);
    }
  }
}
