// Every test of the study page. They are in one process so that they share one browser.

import "./tests/lessons.js";
import "./tests/code.js";
import "./tests/editing.js";
import "./tests/place.js";
import "./tests/quiz.js";
import "./tests/view.js";
import "./tests/large.js";
