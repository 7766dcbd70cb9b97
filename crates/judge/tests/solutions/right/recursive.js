// Récursion, avec un appel par salle pour épuiser une petite pile.
const calculateMinimumHP = (dungeon) => {
  const cols = dungeon[0].length;
  console.log(dungeon.length, cols);
  const fill = (room) => {
    if (room === dungeon.length * cols) return;
    fill(room + 1);
    const [r, c] = [Math.floor(room / cols), room % cols];
    const next = Math.min(dungeon[r + 1]?.[c] ?? Infinity, dungeon[r][c + 1] ?? Infinity);
    dungeon[r][c] = Math.max(1, (next === Infinity ? 1 : next) - dungeon[r][c]);
  };
  fill(0);
  return dungeon[0][0];
};
