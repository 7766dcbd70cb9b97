var calculateMinimumHP = function(dungeon) {
  const rows = dungeon.length, cols = dungeon[0].length
  const hp = Array(cols + 1).fill(Infinity)
  hp[cols - 1] = 1
  for (let r = rows - 1; r >= 0; --r) {
    for (let c = cols - 1; c >= 0; --c) {
      hp[c] = Math.max(1, Math.min(hp[c], hp[c + 1]) - dungeon[r][c])
    }
  }
  return hp[0]
};
