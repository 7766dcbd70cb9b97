// Starts the page.

document.title = `${study.title} · Dungeon Game`;
element("subtitle").textContent = `${study.title}, ${study.rows}×${study.cols}`;
drawResult();

if (study.lessons.length > 0) {
  element("lessons").hidden = false;
  element("board-area").append(element("result"));
  new Player();
} else {
  element("subtitle").append(": too large to step through");
  element("result").hidden = false;
}
