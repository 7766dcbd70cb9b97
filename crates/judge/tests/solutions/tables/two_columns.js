function calculateMinimumHP(dungeon) {
  const m = dungeon.length, n = dungeon[0].length;
  let next = new Array(m + 1).fill(1000000000);
  for (let j = n - 1; j >= 0; j--) {
    const column = new Array(m + 1).fill(1000000000);
    for (let i = m - 1; i >= 0; i--) {
      const ahead = i === m - 1 && j === n - 1 ? 1 : Math.min(column[i + 1], next[i]);
      column[i] = dungeon[i][j] >= ahead ? 1 : ahead - dungeon[i][j];
    }
    next = column;
  }
  return next[0];
}
