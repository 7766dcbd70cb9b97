// The recurrence for a room's need, and how a step that applies it is shown. Most lessons share these.

import { lastRoom, place, signed } from "./text.js";
/** @import { Frame } from "./frame.js" */
/** @import { Position, Rooms } from "./text.js" */

/**
 * @typedef {{at: Position, below: number, right: number, need: number}} Need
 * @typedef {Need & {kind: "need"}} NeedStep
 */

/**
 * @param {Rooms} rooms
 * @param {Position} at
 * @param {number} below
 * @param {number} right
 * @returns {NeedStep}
 */
export function needStep(rooms, at, below, right) {
  const need = Math.max(1, Math.min(below, right) - rooms[at[0]][at[1]]);
  return { kind: "need", at, below, right, need };
}

/**
 * The full table, from the last room back.
 * @param {Rooms} rooms
 * @returns {Generator<NeedStep, number>}
 */
export function* tableSteps(rooms) {
  const [rows, cols] = [rooms.length, rooms[0].length];
  const need = Array.from({ length: rows + 1 }, () => Array(cols + 1).fill(Infinity));
  need[rows][cols - 1] = need[rows - 1][cols] = 1;
  for (let r = rows - 1; r >= 0; r--) {
    for (let c = cols - 1; c >= 0; c--) {
      const step = needStep(rooms, [r, c], need[r + 1][c], need[r][c + 1]);
      need[r][c] = step.need;
      yield step;
    }
  }
  return need[0][0];
}

/**
 * Fills the border with whatever the strategy reads there.
 * @param {Frame} frame
 * @param {{rooms: Rooms, steps: (Need | {at: Position})[]}} run
 */
export function showBorder(frame, { rooms, steps }) {
  const last = lastRoom(rooms);
  for (const step of steps) {
    if (!("below" in step)) continue;
    const [r, c] = step.at;
    if (r === last[0]) frame.write([r + 1, c], signed(step.below), "outside");
    if (c === last[1]) frame.write([r, c + 1], signed(step.right), "outside");
  }
  frame.say(last, "start", "Start with the border",
    "Outside the grid the need is ∞, so no route goes there. Just past the last room it is 1: he must end alive.");
}

/**
 * @param {Frame} frame
 * @param {Need} step
 * @param {Rooms} rooms
 */
export function showNeed(frame, step, rooms) {
  const { at, below, right, need } = step;
  const [r, c] = at;
  frame.write(at, String(need));
  frame.marks.push([at, "written"], [[r + 1, c], "read"], [[r, c + 1], "read"]);
  frame.roomsRead += 1;

  const operand = rooms[r][c] < 0 ? `(${signed(rooms[r][c])})` : rooms[r][c];
  const sum = `max(1, min(${signed(below)}, ${signed(right)}) − ${operand})`;
  frame.say(at, "need", `need${place(at)} = ${sum} = ${need}`, reason(step, rooms));
}

/**
 * @param {Need} step
 * @param {Rooms} rooms
 */
function reason({ at, below, right }, rooms) {
  const room = rooms[at[0]][at[1]];
  const ahead = Math.min(below, right);
  const way = below === right ? "Either way" : below < right ? "Going down" : "Going right";
  const isLast = place(at) === place(lastRoom(rooms));
  const onward = isLast ? "He must leave the last room with 1" : `${way} needs ${ahead}`;
  if (room >= ahead) return `${onward}. This room's +${room} covers that, but he must enter alive.`;
  if (room === 0) return `${onward}, and this room changes nothing.`;
  return `${onward}, and this room ${room < 0 ? `costs ${-room}` : `heals ${room}`}.`;
}
