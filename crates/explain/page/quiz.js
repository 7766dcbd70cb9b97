// The quiz: the learner gives the table's next need, and is told why.

/* exported Quiz */

class Quiz {
  /** @type {NeedStep | undefined} */
  step;
  right = 0;
  asked = 0;
  input = find("guess", HTMLInputElement);
  toggle = find("quiz-on", HTMLInputElement);

  /** @param {Player} player */
  constructor(player) {
    this.toggle.addEventListener("change", () => {
      player.go(player.index);
      if (this.step) this.input.focus();
    });
    element("quiz").addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.step) return;
      const feedback = this.grade(this.step, this.input.valueAsNumber);
      player.go(player.index + 1);
      element("feedback").textContent = feedback;
    });
  }

  /**
   * Poses the question that follows step `index`, and returns the room that it is about.
   * @param {Lesson} lesson
   * @param {number} index
   */
  ask(lesson, index) {
    const isOffered = lesson.name === "table";
    const isOn = isOffered && this.toggle.checked;
    const next = lesson.steps.at(index);
    this.step = isOn && next?.kind === "need" ? next : undefined;

    element("quiz-switch").hidden = !isOffered;
    element("quiz").hidden = !isOn;
    element("question").textContent = this.step ? `What is need${place(this.step.at)}?` : "The table is full.";
    element("feedback").textContent = "";
    this.input.hidden = element("check").hidden = !this.step;
    this.input.value = "";
    return this.step?.at;
  }

  /**
   * @param {NeedStep} step
   * @param {number} given
   */
  grade(step, given) {
    const isRight = given === step.need;
    this.asked += 1;
    this.right += Number(isRight);
    const verdict = isRight ? `✓ Right, it is ${step.need}` : `✗ Not ${signed(given)}, but ${step.need}`;
    const hint = isRight ? "" : Quiz.slip(step, given);
    return `${verdict}: ${Frame.reason(step)}. ${hint} Score: ${this.right} of ${this.asked}.`;
  }

  /**
   * Names the slip that gives this wrong answer, if a common one does.
   * @param {NeedStep} step
   * @param {number} given
   */
  static slip({ at, below, right, need }, given) {
    const room = study.rooms[at[0]][at[1]];
    const ways = [below ?? Infinity, right ?? Infinity];
    if (given < 1) return "A need is never less than 1.";
    if (given === Math.max(...ways) - room) return "He chooses his way, so take the smaller neighbour.";
    if (given === Math.min(...ways) + room) return "Subtract the room: damage raises the need.";
    return given === need - 1 ? "Health 0 is dead, so he needs one more." : "";
  }
}
