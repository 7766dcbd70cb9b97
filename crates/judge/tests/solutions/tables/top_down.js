var calculateMinimumHP = function(dungeon) {
    const rows = dungeon.length;
    const cols = dungeon[0].length;
    const memo = Array.from({ length: rows }, () => new Array(cols).fill(-1));

    const dfs = (r, c) => {
        if (r >= rows || c >= cols) return Infinity;
        if (r === rows - 1 && c === cols - 1) return Math.max(1, 1 - dungeon[r][c]);
        if (memo[r][c] !== -1) return memo[r][c];

        const right = dfs(r, c + 1);
        const down = dfs(r + 1, c);
        memo[r][c] = Math.max(1, Math.min(right, down) - dungeon[r][c]);
        return memo[r][c];
    };

    return dfs(0, 0);
};
