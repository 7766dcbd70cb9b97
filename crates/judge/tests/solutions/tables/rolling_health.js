function calculateMinimumHP(dungeon) {
    let m = dungeon.length;
    let n = dungeon[0].length;
    let health = new Array(n + 1).fill(Number.MAX_SAFE_INTEGER);
    health[n - 1] = 1;

    for (let i = m - 1; i >= 0; --i) {
        for (let j = n - 1; j >= 0; --j) {
            health[j] = Math.min(health[j], health[j + 1]) - dungeon[i][j];
            health[j] = Math.max(health[j], 1);
        }
    }

    return health[0];
}
