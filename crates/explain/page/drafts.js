// Text that the editor refused. It stays in its box, with its message, until the learner fixes or deletes it.

import { isSameGrid } from "./rooms.js";
import { count } from "./text.js";
/** @import { Position, Rooms } from "./text.js" */

/**
 * @typedef {object} Draft
 * @property {Position} [at] The room whose box holds the text. It is absent for the box of the whole grid.
 * @property {string} text
 * @property {string} message Why the text was refused.
 * @property {Rooms} typedOver The grid from before the text was typed.
 */

export class Drafts {
  /** @type {Draft[]} Oldest first, and at most one for each box. */
  all = [];

  /** @param {Position | undefined} at */
  inBox(at) {
    return this.all.find((draft) => String(draft.at) === String(at));
  }

  /**
   * Replaces or removes the draft of one box.
   * @param {Position | undefined} at
   * @param {Draft | undefined} draft
   */
  set(at, draft) {
    const old = this.inBox(at);
    this.all = this.all.filter((other) => other !== old).concat(draft ?? []);
  }

  /**
   * Removes the drafts of rooms that are not in this grid.
   * @param {Rooms} rooms
   */
  keepWithin(rooms) {
    this.all = this.all.filter(({ at }) => !at || rooms[at[0]]?.[at[1]] !== undefined);
  }

  /**
   * The newest draft that was typed over this grid. Undo removes it before it goes to an earlier grid.
   * @param {Rooms} rooms
   */
  newestOver(rooms) {
    return this.all.findLast(({ typedOver }) => isSameGrid(typedOver, rooms));
  }
}

/**
 * The newest draft's message, and how many other drafts there are.
 * @param {Draft[]} drafts At least one.
 */
export function explainDrafts(drafts) {
  const { message } = drafts[drafts.length - 1];
  return drafts.length === 1 ? message : `${message} (And ${count(drafts.length - 1, "more error")}.)`;
}
