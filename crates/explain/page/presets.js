// The example grids and the random grid that the editor offers.

import { isSameGrid } from "./rooms.js";
import { study } from "./study.js";
/** @import { Rooms } from "./text.js" */

/** @type {Record<string, Rooms>} By what they teach. */
export const PRESETS = {
  "The classic example": [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]],
  "Working forwards fails": [[1, -3, 3], [0, -2, 0], [-3, -3, -3]],
  "The richest route is not the safest": [[3, -20, 30], [-3, 4, 0]],
  "The better neighbour is a trap": [[1, 2, 1], [-2, -3, -3], [3, 2, -2]],
  "Healing comes too late": [[-3, 5]],
  "A need is never below 1": [[100]],
  ...Object.fromEntries(study.lessons.flatMap(({ name, offers }) =>
    offers.map(({ ending, rooms }) => [`In ${name}, ${ending}`, rooms]))),
};

/** @param {Rooms} rooms */
export function presetName(rooms) {
  return Object.keys(PRESETS).find((name) => isSameGrid(PRESETS[name], rooms));
}

/**
 * A grid of the same shape that does a little more harm than good.
 * @param {Rooms} rooms
 */
export function randomRooms(rooms) {
  return rooms.map((row) => row.map(() => Math.floor(Math.random() * 17) - 10));
}
