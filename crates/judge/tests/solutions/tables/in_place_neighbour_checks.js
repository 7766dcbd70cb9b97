var calculateMinimumHP = function(dungeon) {
    let rows = dungeon.length;
    let cols = dungeon[0].length;
    for (let i = rows - 1; i > -1; i--) {
        for (let j = cols - 1; j > -1; j--) {
            let best = Number.MAX_SAFE_INTEGER;
            if (i + 1 < rows) {
                best = dungeon[i + 1][j];
            }
            if (j + 1 < cols && dungeon[i][j + 1] < best) {
                best = dungeon[i][j + 1];
            }
            if (best == Number.MAX_SAFE_INTEGER) {
                best = 1;
            }
            if (dungeon[i][j] >= best) {
                dungeon[i][j] = 1;
            } else {
                dungeon[i][j] = best - dungeon[i][j];
            }
        }
    }
    return dungeon[0][0];
};
