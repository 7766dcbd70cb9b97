// The list of grids that Undo and Redo move through.

import { isSameGrid } from "./rooms.js";
/** @import { Rooms } from "./text.js" */

const STORAGE_KEY = `dungeon-grids:${location.pathname}`;

export class UndoList {
  /** @type {Rooms[]} Oldest first. */
  grids = [];
  index = -1;

  /** The list outlasts a reload, if the browser has storage for it. */
  constructor() {
    /** @type {(use: () => void) => void} */
    const tryTo = (use) => {
      try {
        use();
      } catch {
        // Undo then starts afresh.
      }
    };
    const isNewLink = history.state === null;
    if (!isNewLink) tryTo(() => Object.assign(this, JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}")));
    addEventListener("pagehide", () => tryTo(() => sessionStorage.setItem(STORAGE_KEY, JSON.stringify(this))));
  }

  get present() {
    return this.grids[this.index];
  }

  /**
   * Puts a new grid after the present one, in place of those that Redo led to.
   * @param {Rooms} rooms
   */
  add(rooms) {
    if (this.index >= 0 && isSameGrid(rooms, this.present)) return;
    this.index += 1;
    this.grids.splice(this.index, Infinity, rooms);
  }

  /** @param {-1 | 1} way */
  canMove(way) {
    return this.index + way in this.grids;
  }

  /** @param {-1 | 1} way */
  move(way) {
    this.index += way;
    return this.present;
  }
}
