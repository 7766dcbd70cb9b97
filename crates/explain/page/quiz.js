// The quiz: it asks for each need in the table once, and explains each answer.

import { element, find, onClick } from "./dom.js";
import { GRADES } from "./grades.js";
import { count, place, signed } from "./text.js";
/** @import { NeedStep } from "./needs.js" */
/** @import { State } from "./state.js" */
/** @import { Rooms } from "./text.js" */

export class Quiz {
  /** @type {string | undefined} Set while the room that was just answered is still on show. */
  feedback;
  input = find("guess", HTMLInputElement);

  /** @param {State} state */
  constructor(state) {
    this.state = state;
    state.addEventListener("navigate", () => {
      this.feedback = undefined;
      this.input.value = "";
    });
    element("quiz").addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    onClick({
      "quiz-start": () => this.update(""),
      "quiz-restart": () => this.update(""),
      "quiz-end": () => this.update(this.grades.padEnd(this.steps.length, GRADES.skipped)),
      "quiz-close": () => {
        state.setMode("player");
        element("quiz-start").focus();
      },
    });
  }

  get grades() {
    return this.state.grades;
  }

  /** @returns {NeedStep[]} */
  get steps() {
    return this.state.run.steps;
  }

  /** Which step is on show. It is past the last once the quiz is over. */
  get index() {
    return this.grades.length - (this.feedback === undefined ? 0 : 1);
  }

  get isOver() {
    return this.index === this.steps.length;
  }

  /**
   * @param {string} grades
   * @param {string} [feedback]
   */
  update(grades, feedback) {
    this.feedback = feedback;
    // The box is emptied for a new question, and not for a change of language or window.
    if (feedback === undefined) this.input.value = "";
    this.state.setGrades(grades);
    (this.isOver ? element("quiz-close") : this.input).focus({ preventScroll: true });
  }

  submit() {
    if (this.feedback !== undefined) return this.update(this.grades);
    const text = this.input.value.trim().replace("−", "-");
    if (!/^[+-]?\d{1,15}$/.test(text)) {
      element("sentence").textContent = "Type a whole number. This try does not count.";
      return this.input.focus();
    }
    const [step, given] = [this.steps[this.index], Number(text)];
    if (given === step.need) this.update(this.grades + GRADES.right, "✓ Right.");
    else this.update(this.grades + GRADES.wrong, `✗ Not ${signed(given)}. ${hint(step, given, this.state.rooms)}`.trim());
  }

  /** The table as far as the learner has come. It shows no need that is still to be asked. */
  frame() {
    const frame = this.state.run.frame(this.grades.length);
    frame.legend = this.isOver ? { held: "filled", missed: "you missed it" } : { asked: "asked", ...frame.legend };
    if (this.feedback !== undefined) {
      frame.sentence = `${this.feedback} ${frame.sentence}`;
      frame.tone = this.grades.endsWith(GRADES.right) ? "good" : "bad";
      return frame;
    }
    const step = this.steps.at(this.index);
    if (step) {
      frame.write(step.at, "?", "asked");
      frame.marks = [];
      frame.say(step.at, "need", `What is need${place(step.at)}?`,
        "What is the least health with which he can enter this room and survive to the end?");
      return frame;
    }
    const [right, wrong, skipped] = Object.values(GRADES).map((grade) => this.tally(grade));
    frame.marks = this.steps.filter((_, index) => this.grades[index] === GRADES.wrong).map(({ at }) => [at, "missed"]);
    const firstMissed = frame.marks.at(0)?.[0];
    frame.say(firstMissed ?? frame.focus, "answer", `You got ${right} of ${count(this.steps.length, "room")} right`,
      wrong + skipped === 0 ? "That is the whole table." : `Wrong: ${wrong}. Not answered: ${skipped}.`);
    return frame;
  }

  /** @param {string} grade */
  tally(grade) {
    return this.grades.split(grade).length - 1;
  }

  show() {
    const [isOver, isAsking] = [this.isOver, this.feedback === undefined];
    for (const id of ["guess", "check", "score", "quiz-end"]) element(id).hidden = isOver;
    element("quiz-close").hidden = !isOver;
    this.input.readOnly = !isAsking;
    element("check").textContent = isAsking ? "Check" : this.grades.length < this.steps.length ? "Next room" : "Finish";
    element("score").textContent = `Room ${this.index + 1} of ${this.steps.length}, ${this.tally(GRADES.right)} right`;
  }
}

/**
 * A hint, if a common mistake gives this wrong answer.
 * @param {NeedStep} step
 * @param {number} given
 * @param {Rooms} rooms
 */
function hint({ at, below, right, need }, given, rooms) {
  const room = rooms[at[0]][at[1]];
  if (given < 1) return "A need is never less than 1.";
  if (given === Math.max(1, Math.max(below, right) - room)) return "He chooses his route, so use the smaller of the two neighbours' needs.";
  if (given === Math.min(below, right) + room) return room < 0 ? "Damage raises the need." : "Healing lowers the need.";
  return given === need - 1 ? "He dies at health 0, so he needs one more." : "";
}
