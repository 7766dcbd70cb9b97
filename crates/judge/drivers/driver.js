// Runs a JavaScript solution on each grid that comes in. The protocol is in src/trying/program.rs.
// TypeScript is compiled to JavaScript first.

const fs = require("node:fs");
const { createRequire, runMain, syncBuiltinESMExports } = require("node:module");
const { devNull } = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { Worker, isMainThread } = require("node:worker_threads");

const SOLUTION = (process.env.DUNGEON_SOLUTION ?? "").replace(/\.ts$/, ".js");
const ENTRY = process.env.DUNGEON_ENTRY ?? "";

/** What the method takes, such as "grid, rows, cols". It is empty for a whole program. */
const ARGUMENTS = process.env.DUNGEON_ARGUMENTS ?? "";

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

/**
 * Runs the file. Its own entry point may run too, so it finds no input and cannot exit.
 * @returns {Promise<any>} What the file exports.
 */
async function load() {
  const [{ readFileSync }, { exit }] = [fs, process];
  fs.readFileSync = (file, options) => readFileSync([0, "/dev/stdin"].includes(file) ? devNull : file, options);
  process.exit = () => {};
  syncBuiltinESMExports();
  // People mix these into ES modules, which have neither.
  Object.assign(globalThis, { require: createRequire(SOLUTION), module: { exports: {} } });
  try {
    return (await import(pathToFileURL(SOLUTION).href)).default;
  } finally {
    process.exit = exit;
  }
}

async function serve() {
  // A worker's output would queue up in memory until it is idle, which this one never is.
  process.stdout.write = process.stderr.write = () => true;
  const exported = await load();
  const solve = globalThis.dungeon_answer ?? exported?.[ENTRY] ?? exported;
  if (typeof solve !== "function") {
    throw `Looked for a function \`${ENTRY}\` at the top of the file, but cannot call it.`;
  }
  say("ready");

  const input = lines();
  for (const [rows, cols] of input) {
    const values = { grid: Array.from({ length: rows }, () => input.next().value), rows, cols };
    const began = clock();
    const answer = solve(...ARGUMENTS.split(", ").map((name) => values[name]));
    const isNumber = ["number", "bigint"].includes(typeof answer);
    say(`${clock() - began} ${isNumber ? answer : JSON.stringify(answer)}`);
  }
  // A timer that the file left running would keep the worker alive.
  process.exit(0);
}

/** @param {any} error Whatever was thrown. */
function fail(error) {
  const trace = String(error?.stack ?? error).split("\n");
  const isUsers = /dungeon-judge-\w+[/\\]work/;
  const isOurs = (line) => /^\s+at |driver\.js|^Require stack/.test(line) && !isUsers.test(line);
  fs.writeSync(2, `${trace.filter((line) => !isOurs(line)).slice(0, 6).join("\n")}\n`);
  process.exit(1);
}

if (!isMainThread) {
  serve();
} else {
  // Node was started in the user's folder, where the solution is to leave no files.
  process.chdir(path.dirname(SOLUTION));
  if (!ARGUMENTS) {
    process.on("uncaughtException", fail);
    process.argv[1] = SOLUTION;
    runMain();
  } else {
    // Only a worker can be given a deep stack.
    const options = { resourceLimits: { stackSizeMb: 256 }, stdout: true, stderr: true };
    new Worker(__filename, options).on("error", fail);
  }
}
