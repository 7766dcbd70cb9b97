// Which lesson and step is on show, and the controls that move between them.

/* exported Player */

class Player {
  lesson = study.lessons[0];
  index = 0;
  /** @type {number | undefined} Set while playing. */
  timer;
  board = new Board(this.lesson);
  quiz = new Quiz(this);
  slider = find("slider", HTMLInputElement);

  constructor() {
    for (const lesson of study.lessons) {
      const tab = make("button", { id: `tab-${lesson.name}`, type: "button", role: "tab" }, lesson.name);
      tab.addEventListener("click", () => this.open(lesson, 0));
      element("tabs").append(tab);

      const { roomsRead, mostHeld } = new Frame(lesson, Frame.last(lesson));
      const costs = [roomsRead, mostHeld].map((count) => make("td", {}, String(count)));
      element("costs").append(make("tr", { id: `cost-${lesson.name}` }, make("th", { scope: "row" }, lesson.name), ...costs));
    }

    element("back").addEventListener("click", () => this.go(this.index - 1));
    element("forward").addEventListener("click", () => this.go(this.index + 1));
    element("play").addEventListener("click", () => this.playOrPause());
    this.slider.addEventListener("input", () => this.go(this.slider.valueAsNumber));
    element("fit-switch").hidden = Math.max(study.rows, study.cols) <= 5;
    element("fit").addEventListener("change", () => this.show());
    document.addEventListener("keydown", (event) => this.onKey(event));
    window.addEventListener("hashchange", () => this.followAddress());
    this.followAddress();
  }

  /** Opens what the address names, such as `#tab=memo&step=12`. */
  followAddress() {
    const fragment = new URLSearchParams(location.hash.slice(1));
    /** @param {string | null} name */
    const named = (name) => study.lessons.find((lesson) => lesson.name === name);
    this.open(named(fragment.get("tab")) ?? named(study.first) ?? this.lesson, Math.trunc(Number(fragment.get("step"))) || 0);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { target, key } = event;
    const isTyping = target === this.quiz.input || target instanceof HTMLSelectElement;
    if (isTyping || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (key === "ArrowLeft") this.go(this.index - 1);
    else if (key === "ArrowRight") this.go(this.index + 1);
    else if (key === "Home") this.go(0);
    else if (key === "End") this.go(Infinity);
    else if (key === " " && target === document.body) this.playOrPause();
    else return;
    event.preventDefault();
  }

  /**
   * @param {Lesson} lesson
   * @param {number} index
   */
  open(lesson, index) {
    this.lesson = lesson;
    this.board = new Board(lesson);
    for (const other of study.lessons) {
      element(`tab-${other.name}`).ariaSelected = String(other === lesson);
      element(`cost-${other.name}`).classList.toggle("current", other === lesson);
    }
    element("lesson").setAttribute("aria-labelledby", `tab-${lesson.name}`);
    element("idea").textContent = lesson.idea;
    element("stack-panel").hidden = element("hits-counter").hidden = lesson.name !== "memo";
    element("search-panel").hidden = lesson.name !== "bisect";
    this.slider.max = String(Frame.last(lesson));
    this.go(index);
  }

  /**
   * Pauses at a step.
   * @param {number} index
   */
  go(index) {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.index = Math.min(Math.max(index, 0), Frame.last(this.lesson));
    this.show();
  }

  playOrPause() {
    if (this.timer !== undefined) return this.go(this.index);
    const wait = () => setTimeout(tick, Number(find("speed", HTMLSelectElement).value));
    const tick = () => {
      this.index += 1;
      this.timer = this.index < Frame.last(this.lesson) ? wait() : undefined;
      this.show();
    };
    if (this.index === Frame.last(this.lesson)) this.index = 0;
    this.timer = wait();
    this.show();
  }

  show() {
    const { lesson, index } = this;
    const frame = new Frame(lesson, index);
    const last = Frame.last(lesson);

    this.slider.value = String(index);
    element("position").textContent = `Step ${index} of ${last}`;
    element("play").textContent = this.timer === undefined ? "Play" : "Pause";
    // A button that is truly disabled would drop the keyboard's focus.
    element("back").ariaDisabled = String(index === 0);
    element("forward").ariaDisabled = String(index === last);
    element("sentence").textContent = frame.sentence;
    element("result").hidden = index < last;
    this.board.table.classList.toggle("fit", find("fit", HTMLInputElement).checked);
    this.board.show(frame, this.quiz.ask(lesson, index));
    showPanels(frame);

    try {
      history.replaceState(null, "", `#tab=${lesson.name}&step=${index}`);
    } catch {
      // Some browsers refuse rapid changes of address. A later step sets it again.
    }
  }
}

/** @param {Frame} frame */
function showPanels(frame) {
  element("rooms-read").textContent = String(frame.roomsRead);
  element("values-held").textContent = String(frame.held);
  element("hits").textContent = String(frame.hits);

  const calls = frame.stack.map((at) => `need${place(at)}`).reverse();
  element("stack").replaceChildren(...(calls.length ? calls : ["empty"]).map((call) => make("li", {}, call)));

  const [low, high] = frame.interval;
  const whole = frame.guesses.at(0)?.high ?? high;
  element("interval").textContent = low === high ? `The answer is ${low}` : `The answer is from ${low} to ${high}`;
  element("interval-bar").style.cssText = `margin-left: ${(100 * (low - 1)) / whole}%; width: ${(100 * (high - low + 1)) / whole}%`;
  const guesses = frame.guesses.map(({ start, survives }) =>
    make("li", {}, `${start}: ${survives === undefined ? "searching…" : survives ? "✓ enough" : "✗ too little"}`));
  element("guesses").replaceChildren(...guesses.reverse());
}
