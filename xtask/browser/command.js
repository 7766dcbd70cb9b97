// Runs the built `dungeon` command, whose path is in the DUNGEON environment variable.

import { execFileSync } from "node:child_process";

export function dungeon(args, input = "") {
  return execFileSync(process.env.DUNGEON, args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });
}

export function generated(pattern, rows, cols) {
  return dungeon(["gen", pattern, `--rows=${rows}`, `--cols=${cols}`]).trim();
}

export function answer(grid) {
  return dungeon(["solve"], grid).trim();
}
