// Shows the lesson's code listing, and highlights the lines that the current step runs.

import { element, make, onClick, reveal, setText, shadeCutEdges } from "./dom.js";
import { study } from "./study.js";
/** @import { LessonInfo, Language, Line } from "./study.js" */

/** Those that the listings use, in any of the languages. */
const KEYWORDS = new RegExp("\\b(auto|bool|boolean|class|const|continue|def|else|final|fn|for|from|if|impl|import|in"
  + "|int|let|loop|mut|new|private|pub|public|record|return|static|struct|type|use|void|while)\\b");

export class Code {
  /** @type {Line[]} */
  lines = [];
  listing = element("listing");

  /** @param {(language: Language) => void} choose */
  constructor(choose) {
    element("languages").append(...study.languages.map((language) =>
      make("button", { id: `code-${language.name}`, type: "button", onclick: () => choose(language) }, language.label)));
    shadeCutEdges(element("code-scroller"));
    new ResizeObserver(() => this.reveal()).observe(element("code-scroller"));
    onClick({ "copy": () => this.copy(), "running-line": () => element("side").scrollIntoView() });
  }

  /**
   * @param {LessonInfo} info
   * @param {Language} language
   * @param {string} tag
   */
  show(info, language, tag) {
    const lines = info.listings[study.languages.indexOf(language)];
    if (lines !== this.lines) this.listing.replaceChildren(...lines.map(({ text }) => highlight(text, language)));
    this.lines = lines;
    lines.forEach((line, index) => this.listing.children[index].classList.toggle("running", line.tag === tag));
    for (const other of study.languages) element(`code-${other.name}`).ariaPressed = String(other === language);
    const running = lines.filter((line) => line.tag === tag);
    element("running-text").textContent = running.slice(-2).map(({ text }) => text.trim()).join("\n");
    setText(element("copy"), "Copy");
    this.reveal();
  }

  reveal() {
    const scroller = element("code-scroller");
    const left = scroller.scrollLeft;
    for (const line of this.listing.querySelectorAll(".running")) reveal(scroller, line);
    scroller.scrollLeft = left;
  }

  async copy() {
    try {
      await navigator.clipboard.writeText(this.lines.map(({ text }) => `${text}\n`).join(""));
      element("copy").textContent = "Copied";
    } catch {
      // A browser may refuse the clipboard, but not the learner's own copy key.
      getSelection()?.selectAllChildren(this.listing);
      element("copy").textContent = "Selected: now copy it";
    }
  }
}

/**
 * @param {string} text
 * @param {Language} language
 */
function highlight(text, { comment }) {
  if (text.trimStart().startsWith(comment)) return make("span", { className: "comment" }, `${text}\n`);
  // Splitting on a group leaves its matches at the odd places.
  const pieces = text.split(KEYWORDS).map((piece, index) =>
    (index % 2 ? make("span", { className: "keyword" }, piece) : piece));
  return make("span", {}, ...pieces, "\n");
}
