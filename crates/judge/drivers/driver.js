// Runs solution.js on each grid that comes in. The protocol is in src/program.rs.
// TypeScript is compiled to solution.js first.

const fs = require("node:fs");
const { runMain } = require("node:module");
const path = require("node:path");
const { Worker, isMainThread } = require("node:worker_threads");

const SOLUTION = path.join(__dirname, "solution.js");

/** @param {string} message */
function say(message) {
  fs.writeSync(2, `\n@dungeon ${message.slice(0, 200)}\n`);
}

/** @returns {Generator<number[]>} The numbers on each line of standard input. */
function* lines() {
  const buffer = Buffer.alloc(1 << 16);
  let rest = "";
  for (let length; (length = fs.readSync(0, buffer)) > 0; ) {
    const whole = (rest + buffer.toString("latin1", 0, length)).split("\n");
    rest = whole.pop() ?? "";
    for (const line of whole) yield line.split(" ").map(Number);
  }
}

/** @returns {number} The nanoseconds for which this process has had a CPU. */
function clock() {
  const { user, system } = process.cpuUsage();
  return 1000 * (user + system);
}

function serve() {
  // A worker's output would queue up in memory until it is idle, which this one never is.
  process.stdout.write = process.stderr.write = () => true;
  const exported = require(SOLUTION);
  const solve = globalThis.dungeon_answer ?? exported?.calculateMinimumHP ?? exported;
  if (typeof solve !== "function") {
    throw "Looked for a function `calculateMinimumHP` at the top of the file, but cannot call it.";
  }
  say("ready");

  const input = lines();
  for (const [rows] of input) {
    const grid = Array.from({ length: rows }, () => input.next().value);
    const began = clock();
    const answer = solve(grid);
    const isNumber = ["number", "bigint"].includes(typeof answer);
    say(`${clock() - began} ${isNumber ? answer : JSON.stringify(answer)}`);
  }
}

/** @param {any} error Whatever was thrown. */
function fail(error) {
  const trace = String(error?.stack ?? error).split("\n");
  const isOurs = (line) => /^\s+at |driver\.js|^Require stack/.test(line) && !/solution\.[jt]s/.test(line);
  fs.writeSync(2, `${trace.filter((line) => !isOurs(line)).slice(0, 6).join("\n")}\n`);
  process.exit(1);
}

if (!isMainThread) {
  serve();
} else {
  // Node was started in the user's folder, where the solution is to leave no files.
  process.chdir(__dirname);
  if (process.env.DUNGEON_ENTRY?.endsWith("main")) {
    process.on("uncaughtException", fail);
    process.argv[1] = SOLUTION;
    runMain();
  } else {
    // Only a worker can be given a deep stack.
    const options = { resourceLimits: { stackSizeMb: 256 }, stdout: true, stderr: true };
    new Worker(__filename, options).on("error", fail);
  }
}
