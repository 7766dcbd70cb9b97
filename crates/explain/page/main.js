// Starts the page.

import { App } from "./app.js";
import { element } from "./dom.js";
import { drawLarge } from "./heat.js";
import { showTitle } from "./panels.js";
import { study } from "./study.js";

element(study.large ? "large" : "lessons").hidden = false;
if (study.large) {
  showTitle(study.title, study.large.shape);
  element("large-limit").textContent = `${study.maxSide}×${study.maxSide}`;
  element("large-calls").textContent = study.large.callCounts;
  element("edit").hidden = true;
  drawLarge(study.large);
} else {
  new App();
}
