// The controls that move through a lesson's steps.

import { element, find, onClick, setText } from "./dom.js";
/** @import { State } from "./state.js" */

/** In the order in which the button goes through them. */
const SPEEDS = [{ name: "1×", ms: 1200 }, { name: "4×", ms: 300 }, { name: "30×", ms: 40 }, { name: "½×", ms: 2400 }];

export class Player {
  /** @type {number | undefined} */
  timer;
  speed = 0;
  slider = find("slider", HTMLInputElement);

  /** @param {State} state */
  constructor(state) {
    this.state = state;
    this.slider.addEventListener("input", () => state.go(this.slider.valueAsNumber));
    onClick({
      "back": () => state.go(state.step - 1),
      "forward": () => state.go(state.step + 1),
      "to-answer": () => state.go(Infinity),
      "play": () => this.playOrPause(),
      "speed": () => {
        this.speed = (this.speed + 1) % SPEEDS.length;
        this.wait();
        this.show();
      },
    });
  }

  /** What the Play button and Space do. At the answer, it is Replay. */
  playOrPause() {
    const { state } = this;
    if (state.isPlaying) state.go(state.step);
    else this.playFrom(state.isAtResult ? 0 : state.step + 1);
  }

  /** @param {number} step */
  playFrom(step) {
    this.wait();
    this.state.go(step, true);
  }

  /** Schedules the next step. Any other action stops play, so the timer checks that play is still on. */
  wait() {
    const { state } = this;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => state.isPlaying && this.playFrom(state.step + 1), SPEEDS[this.speed].ms);
  }

  show() {
    const { step, run, isAtResult, isPlaying } = this.state;
    this.slider.max = String(run.last);
    this.slider.value = String(step);
    element("position").textContent = `Step ${step} of ${run.last}`;
    element("position").style.minWidth = `${8 + 2 * String(run.last).length}ch`;
    setText(element("play"), isAtResult ? "Replay" : isPlaying ? "Pause" : "Play");
    setText(element("speed-name"), SPEEDS[this.speed].name);
    // A screen reader could not keep up with Play.
    element("caption").ariaLive = isPlaying ? "off" : "polite";
    // A button that is truly disabled would drop the keyboard's focus.
    element("back").ariaDisabled = String(step === 0);
    element("forward").ariaDisabled = element("to-answer").ariaDisabled = String(isAtResult);
  }
}
