// The learner's place, kept in the address: `#grid=1,-3;0,2&tab=memo&step=12&code=java`.

/* exported Address */

/**
 * @typedef {object} Place
 * @property {Rooms} rooms
 * @property {About} about The lesson.
 * @property {number} step
 * @property {Language} language
 * @property {string | null} quiz A quiz's grades so far.
 */

class Address {
  /** Browsers drop changes of address that come too fast, so after a burst they are spaced out. */
  static BURST = 30;
  static GAP_MS = 150;

  /** When the next change is allowed. */
  readyAt = -Infinity;
  /** @type {number | undefined} */
  timer;
  /** Whether the next change adds to the history, so that Back undoes it. */
  isNewEntry = false;

  /**
   * What the address names. A part that is missing or bad gets its default, but a bad grid leaves
   * the `current` one.
   * @param {Rooms} current
   * @returns {Place & {complaints: string[], badGrid?: string}}
   */
  read(current) {
    clearTimeout(this.timer);
    this.isNewEntry = false;
    // A plus sign belongs to a room, and does not stand for a space.
    const parts = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
    /** @type {string[]} */
    const complaints = [];
    /** @type {<T>(key: string, parse: (text: string) => T | undefined) => T | undefined} */
    const part = (key, parse) => {
      const text = parts.get(key);
      try {
        const value = text === null ? undefined : parse(text);
        if (text !== null && value === undefined) complaints.push(`There is no ${key} ${quote(text)}.`);
        return value;
      } catch (error) {
        complaints.push(complaint(error));
      }
    };
    /** @type {<T extends {name: string}>(list: T[]) => (name: string) => T | undefined} */
    const named = (list) => (name) => list.find((entry) => entry.name === name);

    const given = part("grid", parseRooms);
    const rooms = given ?? (parts.has("grid") ? current : study.rooms);
    const about = part("tab", named(study.lessons)) ?? named(study.lessons)(study.first) ?? study.lessons[0];
    const isQuiz = (/** @type {string} */ grades) => LESSONS[about.name].hasQuiz && Quiz.isRecord(grades, rooms);
    return {
      rooms,
      about,
      step: part("step", (text) => (/^\d+$/.test(text) ? Number(text) : undefined)) ?? 0,
      language: part("code", named(study.languages)) ?? study.languages[0],
      quiz: part("quiz", (grades) => (isQuiz(grades) ? grades : undefined)) ?? null,
      complaints,
      badGrid: given ? undefined : (parts.get("grid") ?? undefined),
    };
  }

  /** @param {Place} place */
  write({ rooms, about, step, language, quiz }) {
    const parts = [
      !isSameGrid(rooms, study.rooms) && `grid=${rooms.join(";")}`,
      `tab=${about.name}&step=${step}`,
      language !== study.languages[0] && `code=${language.name}`,
      quiz !== null && `quiz=${quiz}`,
    ];
    clearTimeout(this.timer);
    this.change(`#${parts.filter(Boolean).join("&")}`);
  }

  /** @param {string} fragment */
  change(fragment) {
    const now = performance.now();
    if (fragment === location.hash) {
      this.isNewEntry = false;
    } else if (now < this.readyAt) {
      this.timer = setTimeout(() => this.change(fragment), this.readyAt - now);
    } else {
      this.readyAt = Math.max(this.readyAt, now - Address.BURST * Address.GAP_MS) + Address.GAP_MS;
      history[this.isNewEntry ? "pushState" : "replaceState"](null, "", fragment);
      this.isNewEntry = false;
    }
  }
}
