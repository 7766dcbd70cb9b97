var calculateMinimumHP = function(dungeon) {
    const m = dungeon.length;
    const n = dungeon[0].length;
    const memo = Array.from({ length: m }, () => { return new Array(n).fill(-1); });

    const solve = (i, j) => {
        if (i === m || j === n) return 1e9;
        if (memo[i][j] !== -1) return memo[i][j];

        let next = 1;
        if (i !== m - 1 || j !== n - 1) {
            next = Math.min(solve(i, j + 1), solve(i + 1, j));
        }
        const health = next - dungeon[i][j];
        return memo[i][j] = health > 0 ? health : 1;
    };

    return solve(0, 0);
};
