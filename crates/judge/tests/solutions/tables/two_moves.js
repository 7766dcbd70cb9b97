function calculateMinimumHP(dungeon) {
  const m = dungeon.length, n = dungeon[0].length;
  const memo = new Map();
  function need(i, j) {
    if (i >= m || j >= n) return 1000000000;
    if (i === m - 1 && j === n - 1) return Math.max(1, 1 - dungeon[i][j]);
    const key = `${i},${j}`;
    if (!memo.has(key)) {
      const down = Math.max(1, need(i + 1, j) - dungeon[i][j]);
      const right = Math.max(1, need(i, j + 1) - dungeon[i][j]);
      memo.set(key, Math.min(down, right));
    }
    return memo.get(key);
  }
  return need(0, 0);
}
