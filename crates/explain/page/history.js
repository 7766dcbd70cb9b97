// Writes the page's address to the browser's history. A browser drops changes that come too fast, so this spaces them out.

/** Safari allows 100 changes in 10 seconds, so a burst is followed by gaps. */
const BURST = 30;
const GAP_MS = 150;

/** A browser may drop a press of Back that meets a change of address, so during play those are rare. */
const PLAY_GAP_MS = 1000;

/** The `history.state` of an entry that the page has seen. That of a new link is null. */
const SEEN = "seen";

export class AddressHistory {
  /** @type {string | undefined} The fragment that is waiting to be written to the current entry. */
  pending;
  /** @type {number | undefined} */
  timer;
  writtenAt = -Infinity;
  /** When the next change is allowed. */
  readyAt = -Infinity;

  /** @param {() => void} onNavigate Called when the learner has changed the address. */
  constructor(onNavigate) {
    history.scrollRestoration = "manual";
    // Unlike `hashchange`, this comes as the address changes, before any timer can overwrite it.
    addEventListener("popstate", () => {
      this.pending = undefined;
      onNavigate();
    });
    // Someone who leaves the page for its address may be about to copy that.
    addEventListener("blur", () => this.flush());
  }

  /** Whether the learner came here by a link, and not by Back, Forward or a reload. Only the first call for a link returns true. */
  takeIsNewLink() {
    const isNew = history.state === null;
    if (isNew) this.write("replaceState", location.href);
    return isNew;
  }

  /**
   * Changes the present entry, now or soon.
   * @param {string} fragment
   * @param {boolean} isPlaying
   */
  replace(fragment, isPlaying) {
    this.pending = fragment;
    clearTimeout(this.timer);
    const wait = Math.max(this.readyAt, isPlaying ? this.writtenAt + PLAY_GAP_MS : 0) - performance.now();
    if (wait > 0) this.timer = setTimeout(() => this.flush(), wait);
    else this.flush();
  }

  /**
   * Adds an entry, unless changes are coming too fast for each to have its own.
   * @param {string} fragment
   */
  push(fragment) {
    if (performance.now() < this.readyAt) return;
    this.flush();
    this.write("pushState", fragment);
  }

  flush() {
    if (this.pending !== undefined && this.pending !== location.hash) this.write("replaceState", this.pending);
    this.pending = undefined;
  }

  /**
   * @param {"pushState" | "replaceState"} method
   * @param {string} address
   */
  write(method, address) {
    this.writtenAt = performance.now();
    this.readyAt = Math.max(this.readyAt, this.writtenAt - BURST * GAP_MS) + GAP_MS;
    try {
      history[method](SEEN, "", address);
    } catch {
      // An older Safari allows fewer changes, and a preview in a sandbox allows none.
    }
  }
}
