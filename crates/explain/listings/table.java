class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int rows = dungeon.length, cols = dungeon[0].length;
        int[][] need = new int[rows + 1][cols + 1];
        for (int[] row : need) Arrays.fill(row, Integer.MAX_VALUE); // @start
        need[rows][cols - 1] = need[rows - 1][cols] = 1; // @start
        for (int r = rows - 1; r >= 0; r--) {
            for (int c = cols - 1; c >= 0; c--) {
                int ahead = Math.min(need[r + 1][c], need[r][c + 1]); // @need
                need[r][c] = Math.max(1, ahead - dungeon[r][c]); // @need
            }
        }
        return need[0][0]; // @answer
    }
}
