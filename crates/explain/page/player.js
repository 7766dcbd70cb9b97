// The controls that move through a lesson's steps.

/* exported Player */

/** In the order in which the button goes through them. */
const SPEEDS = [{ name: "1×", ms: 1200 }, { name: "4×", ms: 300 }, { name: "30×", ms: 40 }, { name: "½×", ms: 2400 }];

class Player {
  /** @type {number | undefined} Set while playing. */
  timer;
  speed = 0;
  slider = find("slider", HTMLInputElement);

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.slider.addEventListener("input", () => this.go(this.slider.valueAsNumber));
    onClick({
      "back": () => this.go(app.step - 1),
      "forward": () => this.go(app.step + 1),
      "to-answer": () => this.go(Infinity),
      "play": () => (app.isAtResult ? this.playFrom(0) : this.playOrPause()),
      "speed": () => {
        this.speed = (this.speed + 1) % SPEEDS.length;
        if (this.timer !== undefined) this.wait();
        this.show();
      },
    });
  }

  /**
   * Pauses at a step.
   * @param {number} step
   */
  go(step) {
    this.pause();
    this.app.step = step;
    this.app.show();
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  playOrPause() {
    if (this.timer === undefined) this.playFrom(this.app.step + 1);
    else this.go(this.app.step);
  }

  /** @param {number} step */
  playFrom(step) {
    this.app.step = step;
    if (this.app.isAtResult) this.pause();
    else this.wait();
    this.app.show();
  }

  wait() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.playFrom(this.app.step + 1), SPEEDS[this.speed].ms);
  }

  show() {
    const { step, run, isAtResult } = this.app;
    this.slider.max = String(run.last);
    this.slider.value = String(step);
    element("position").textContent = `Step ${step} of ${run.last}`;
    element("position").style.minWidth = `${8 + 2 * String(run.last).length}ch`;
    element("play").textContent = isAtResult ? "Replay" : this.timer === undefined ? "Play" : "Pause";
    element("speed-name").textContent = SPEEDS[this.speed].name;
    // A screen reader could not keep up with Play.
    element("caption").ariaLive = this.timer === undefined ? "polite" : "off";
    // A button that is truly disabled would drop the keyboard's focus.
    element("back").ariaDisabled = String(step === 0);
    element("forward").ariaDisabled = element("to-answer").ariaDisabled = String(isAtResult);
  }
}
