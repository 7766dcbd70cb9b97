// The browser's history, and the page's own copy of it. Back, Forward and Undo all move along it.
//
// A browser hides its other entries, travels between them only after a delay, and drops changes that
// come too fast. So the page changes its copy at once, and `catchUp` brings the browser into line.

/** @typedef {{id: number, fragment: string}} Entry The id is also the entry's `history.state`. */

/** Safari allows 100 changes in 10 seconds, so after a burst they are spaced out. */
const BURST = 30;
const GAP_MS = 150;

/** How long to wait for a browser that refuses a change, or that neither travels nor says so. */
const PATIENCE_MS = 5000;

const STORAGE_KEY = `dungeon-history:${location.pathname}`;

export class PlaceHistory {
  /** @type {Entry[]} What the browser should have, oldest first. */
  entries = [];
  index = 0;
  /** @type {Entry[]} What it has. */
  written = [];
  writtenIndex = 0;
  /** @type {Entry[] | undefined} The entries as they were before the last `push`. */
  beforePush;

  /** @type {Entry | undefined} Where the browser has been sent, until it gets there. */
  destination;
  /** @type {number | undefined} */
  timer;
  /** When the next change is allowed. */
  readyAt = -Infinity;

  /** @param {(isNewLink: boolean) => void} arrive Called when the learner has changed the address. */
  constructor(arrive) {
    history.scrollRestoration = "manual";
    addEventListener("pagehide", () => this.save());
    // Unlike `hashchange`, this comes as the address changes, before any timer can overwrite it.
    addEventListener("popstate", () => {
      if (this.destination && history.state === this.destination.id) return this.land(this.destination);
      const isNewLink = history.state === null;
      this.follow();
      arrive(isNewLink);
    });
    this.restore();
    this.follow();
  }

  get fragment() {
    return this.entries[this.index].fragment;
  }

  /**
   * Changes the present entry, in the copy only. The browser has it at the next `catchUp`.
   * @param {string} fragment
   */
  amend(fragment) {
    this.entries[this.index].fragment = fragment;
  }

  /** @param {string} fragment */
  push(fragment) {
    this.beforePush = this.entries;
    this.index += 1;
    this.entries = [...this.entries.slice(0, this.index), { id: Math.random(), fragment }];
    this.catchUp();
  }

  /** Takes back the last `push`, and restores the entries that Forward led to before it. */
  retract() {
    if (!this.beforePush) return;
    // A browser cannot drop its last entry, so that one is left as a copy of the one before.
    this.amend(this.beforePush[this.index - 1].fragment);
    this.index -= 1;
    this.entries = this.beforePush;
    this.catchUp();
  }

  /**
   * The index of the latest earlier entry that passes `test`, or -1. A browser keeps only so many.
   * @param {(fragment: string) => boolean} test
   */
  findBack(test) {
    const oldest = this.written.length - history.length;
    return this.entries.findLastIndex(({ fragment }, index) => index >= oldest && index < this.index && test(fragment));
  }

  /** @param {number} index */
  goTo(index) {
    this.index = index;
    this.catchUp();
  }

  catchUp() {
    if (this.destination) return;
    clearTimeout(this.timer);
    const change = this.nextChange();
    if (!change) return;
    const now = performance.now();
    if (now < this.readyAt) {
      this.timer = setTimeout(() => this.catchUp(), this.readyAt - now);
      return;
    }
    this.readyAt = Math.max(this.readyAt, now - BURST * GAP_MS) + GAP_MS;
    try {
      change();
    } catch {
      // An older Safari allows fewer changes, and a preview in a sandbox allows none.
      this.readyAt = now + PATIENCE_MS;
    }
    this.catchUp();
  }

  /** The first thing that the browser has still to do, if there is any. */
  nextChange() {
    const here = this.written[this.writtenIndex];
    if (location.hash !== here.fragment || history.state !== here.id) {
      return () => history.replaceState(here.id, "", here.fragment || location.href.split("#")[0]);
    }
    const missing = this.entries.findIndex((entry, index) => entry !== this.written[index]);
    const goal = missing < 0 ? this.index : missing - 1;
    if (goal !== this.writtenIndex) return () => this.travel(goal);
    if (missing < 0) return undefined;
    return () => {
      const entry = this.entries[missing];
      history.pushState(entry.id, "", entry.fragment);
      this.written = this.entries.slice(0, missing + 1);
      this.writtenIndex = missing;
    };
  }

  /** @param {number} index */
  travel(index) {
    this.destination = this.written[index];
    this.timer = setTimeout(() => this.startOver(), PATIENCE_MS);
    history.go(index - this.writtenIndex);
  }

  /** @param {Entry} entry */
  land(entry) {
    this.writtenIndex = this.written.indexOf(entry);
    this.destination = undefined;
    this.catchUp();
  }

  /** Keeps the present place, and forgets the other entries, since the browser has lost one. */
  startOver() {
    this.written = this.entries = [this.entries[this.index]];
    this.beforePush = undefined;
    this.index = 0;
    this.land(this.entries[0]);
  }

  /** Makes the copy agree with the browser, after the learner has moved it. */
  follow() {
    let index = this.written.findIndex(({ id }) => id === history.state);
    // Opening the address that is already open adds no entry, but clears its state.
    if (history.state === null && location.hash === this.written.at(this.writtenIndex)?.fragment) {
      index = this.writtenIndex;
    }
    if (index < 0) {
      // A new link comes after the present entry. Nothing is known of the entries around any other.
      const before = history.state === null ? this.written.slice(0, this.writtenIndex + 1) : [];
      this.written = [...before, { id: Math.random(), fragment: location.hash }];
      index = before.length;
    }
    this.entries = this.written;
    this.index = this.writtenIndex = index;
    this.destination = undefined;
    this.catchUp();
  }

  /** Keeps the copy for a reload. */
  save() {
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(this.written));
    } catch {
      // Without storage, Undo starts afresh after a reload, and Back still works.
    }
  }

  restore() {
    try {
      if (history.state !== null) this.written = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]");
    } catch {
      // As in `save`.
    }
  }
}
