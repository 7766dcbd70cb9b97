// Runs solution.js on each grid that comes in. The protocol is in src/program.rs.

const fs = require("node:fs");
const vm = require("node:vm");
const { Worker, isMainThread } = require("node:worker_threads");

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

function serve() {
  // A worker's output would queue up in memory until it is idle, which this one never is.
  process.stdout.write = process.stderr.write = () => true;
  const source = `${fs.readFileSync("solution.js", "utf8")}\n;return calculateMinimumHP;`;
  const load = vm.compileFunction(source, ["require", "module"], { filename: "solution.js" });
  const solve = load(require, { exports: {} });
  say("ready");

  const input = lines();
  for (const [rows] of input) {
    const answer = solve(Array.from({ length: rows }, () => input.next().value));
    say(["number", "bigint"].includes(typeof answer) ? String(answer) : `${JSON.stringify(answer)}`);
  }
}

if (isMainThread) {
  // Only a worker can be given a deep stack.
  const options = { resourceLimits: { stackSizeMb: 256 }, stdout: true, stderr: true };
  new Worker(__filename, options).on("error", (error) => {
    const trace = String(error?.stack ?? error).split("\n");
    const ofSolution = trace.filter((line) => !/^\s+at /.test(line) || line.includes("solution.js"));
    fs.writeSync(2, `${ofSolution.slice(0, 6).join("\n")}\n`);
    process.exit(1);
  });
} else {
  serve();
}
