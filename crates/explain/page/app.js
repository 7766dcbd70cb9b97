// Creates every part of the lessons' page, and redraws them all whenever the state changes.

import { Board } from "./board.js";
import { Code } from "./code.js";
import { element, find, make, onClick, setText } from "./dom.js";
import { Editor } from "./editor.js";
import { drawChart } from "./figures.js";
import { listenToKeys } from "./keys.js";
import { summary } from "./margins.js";
import { showAfterword, showCaption, showComparison, showCosts, showTitle, showTrail, showWarning } from "./panels.js";
import { Player } from "./player.js";
import { presetName } from "./presets.js";
import { ignoreSecondPresses } from "./double-press.js";
import { Quiz } from "./quiz.js";
import { isSameGrid } from "./rooms.js";
import { State } from "./state.js";
import { study } from "./study.js";
import { RoomTips } from "./room-tips.js";

export class App {
  state = new State();
  board = new Board();
  player = new Player(this.state);
  quiz = new Quiz(this.state);
  editor = new Editor(this.state);
  tips = new RoomTips(this.state);
  code = new Code((language) => this.state.setLanguage(language));

  /** A button for each grid that a lesson offers. */
  offers = study.lessons.flatMap((info) => info.offers.map(({ ending, rooms }) => {
    const button = make("button", { type: "button", onclick: () => this.state.setRooms(rooms, 0) }, ending);
    return { info, rooms, button };
  }));

  constructor() {
    const { state } = this;
    element("tabs").append(...study.lessons.map((info) => {
      const tab = make("button", { id: `tab-${info.name}`, type: "button", role: "tab" }, info.name);
      tab.addEventListener("click", () => state.open(info));
      if (info.isWrong) tab.append(" ", make("span", { className: "wrong" }, "wrong"));
      return tab;
    }));
    element("offers").append(...this.offers.map(({ button }) => button));
    onClick({
      "notice-close": () => state.save(),
      "to-mistake": () => state.go(1 + state.run.steps.findIndex((step) => step.kind === "regret")),
      "failing-grid": () => {
        state.setRooms(state.info.example, 0);
        element("to-mistake").focus();
      },
    });
    ignoreSecondPresses();
    listenToKeys(state, this.player);
    element("comparison").addEventListener("toggle", () => this.draw());
    addEventListener("resize", () => this.draw());
    state.addEventListener("change", () => this.draw());
    // The box cannot take the focus until it has been drawn.
    state.addEventListener("navigate", () => queueMicrotask(() => state.mode === "quiz" && this.quiz.input.focus()));
    state.loadAddress();
  }

  draw() {
    const { state } = this;
    const { info, run, mode, step } = state;
    const frame = mode === "quiz" ? this.quiz.frame() : run.frame(step);
    const showsResult = mode !== "quiz" && state.isAtResult;
    this.drawHeading();
    this.drawBanners();
    for (const other of ["player", "quiz", "editor"]) element(other).hidden = other !== mode;
    this[mode].show();
    element("caption").hidden = mode === "editor";
    element("quiz-start").hidden = !run.lesson.hasQuiz;
    document.body.classList.toggle("editing", mode === "editor");
    document.body.classList.toggle("begun", step > 0 || mode !== "player");

    showCaption(frame);
    showTrail(mode === "player" ? run.lesson.trail?.(frame, run) : undefined);
    showAfterword(info, showsResult);
    showCosts(info, frame);
    element("comparison").hidden = mode === "quiz";
    if (find("comparison", HTMLDetailsElement).open) showComparison((other) => state.runOf(other));
    element("margins").hidden = element("chart-figure").hidden = !showsResult;
    if (showsResult) setText(element("margins-text"), summary(run.margins, run.result.answer));
    if (showsResult) drawChart(run.result);
    this.code.show(info, state.language, frame.line);

    // The board takes the space that is left, so it comes last.
    this.board.show(run, frame, mode);
    if (mode === "editor") this.editor.showRooms();
    this.tips.show();
  }

  drawHeading() {
    const { info, run: { rooms }, mode } = this.state;
    const title = (isSameGrid(rooms, study.rooms) && study.title) || presetName(rooms);
    showTitle(title, [rooms.length, rooms[0].length]);
    for (const other of study.lessons) {
      const tab = find(`tab-${other.name}`, HTMLButtonElement);
      tab.ariaSelected = String(other === info);
      // The other lessons would give a quiz's answers away.
      tab.disabled = mode === "quiz" && other !== info;
    }
    find("edit", HTMLButtonElement).disabled = mode === "quiz";
    element("edit").ariaExpanded = String(mode === "editor");
    element("lesson").setAttribute("aria-labelledby", `tab-${info.name}`);
    element("idea").textContent = info.idea;
  }

  drawBanners() {
    const { info, rooms, run, mode, warnings } = this.state;
    element("notice").hidden = warnings.length === 0;
    setText(element("notice-text"), warnings.join(" "));
    showWarning(info, run);
    element("offers").hidden = info.offers.length === 0 || mode !== "player";
    for (const offer of this.offers) {
      offer.button.hidden = offer.info !== info;
      offer.button.ariaPressed = String(isSameGrid(offer.rooms, rooms));
    }
  }
}
