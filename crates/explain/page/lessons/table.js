// The full table of needs.

/** @type {Lesson<NeedStep>} */
const TABLE = {
  *steps(rooms) {
    const [rows, cols] = [rooms.length, rooms[0].length];
    const need = Array.from({ length: rows + 1 }, () => Array(cols + 1).fill(Infinity));
    need[rows][cols - 1] = need[rows - 1][cols] = 1;
    for (let r = rows - 1; r >= 0; r--) {
      for (let c = cols - 1; c >= 0; c--) {
        const step = needStep(rooms, [r, c], need[r + 1][c], need[r][c + 1]);
        need[r][c] = step.need;
        yield step;
      }
    }
    return need[0][0];
  },

  bold: "its need",
  legend: { written: "written", read: "read", held: "filled" },
  hasBorder: true,
  hasQuiz: true,

  begin: showBorder,

  apply(frame, step, { rooms }) {
    showNeed(frame, step, rooms);
    frame.held += 1;
  },

  finish: () => "That is the first room's need. The route always steps to the smaller need.",
};

LESSONS["table"] = TABLE;
