var calculateMinimumHP = function(dungeon) {
    var m = dungeon.length;
    var n = dungeon[0].length;
    var dp = [];
    for (var i = 0; i < m; i++) {
        dp.push(new Array(n).fill(0));
    }
    dp[m-1][n-1] = dungeon[m-1][n-1] >= 0 ? 1 : 1 - dungeon[m-1][n-1];
    for (var i = m-2; i >= 0; i--) {
        dp[i][n-1] = Math.max(dp[i+1][n-1] - dungeon[i][n-1], 1);
    }
    for (var j = n-2; j >= 0; j--) {
        dp[m-1][j] = Math.max(dp[m-1][j+1] - dungeon[m-1][j], 1);
    }
    for (var i = m-2; i >= 0; i--) {
        for (var j = n-2; j >= 0; j--) {
            var goDown = Math.max(dp[i+1][j] - dungeon[i][j], 1);
            var goRight = Math.max(dp[i][j+1] - dungeon[i][j], 1);
            dp[i][j] = Math.min(goDown, goRight);
        }
    }
    return dp[0][0];
};
