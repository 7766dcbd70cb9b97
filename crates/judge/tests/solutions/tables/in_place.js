function calculateMinimumHP(d) {
  const m = d.length, n = d[0].length;
  for (let i = m - 1; i >= 0; i--) {
    for (let j = n - 1; j >= 0; j--) {
      if (i === m - 1 && j === n - 1)
        d[i][j] = Math.min(0, d[i][j]); // last room
      else if (i === m - 1)
        d[i][j] = Math.min(0, d[i][j] + d[i][j + 1]); // last row
      else if (j === n - 1)
        d[i][j] = Math.min(0, d[i][j] + d[i + 1][j]); // last column
      else
        d[i][j] = Math.min(0, d[i][j] + Math.max(d[i + 1][j], d[i][j + 1])); // two moves
    }
  }
  return 1 - d[0][0];
}
