// Starts the page.

element(study.large ? "large" : "lessons").hidden = false;
if (study.large) {
  showTitle(study.title, study.large.shape);
  element("large-limit").textContent = `${study.maxSide}×${study.maxSide}`;
  element("edit").hidden = true;
  drawLarge(study.large);
} else {
  new App();
}
