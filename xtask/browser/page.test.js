// Every test that needs a browser. They are in one process so that they share one.

import "./tests/lessons.js";
import "./tests/fast-lessons.js";
import "./tests/margins.js";
import "./tests/code.js";
import "./tests/editing.js";
import "./tests/typing.js";
import "./tests/pasting.js";
import "./tests/links.js";
import "./tests/history.js";
import "./tests/player.js";
import "./tests/quiz.js";
import "./tests/double-presses.js";
import "./tests/view.js";
import "./tests/large.js";
