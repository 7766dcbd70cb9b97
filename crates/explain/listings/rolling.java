class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int rows = dungeon.length, cols = dungeon[0].length;
        int[] row = new int[cols + 1];
        Arrays.fill(row, Integer.MAX_VALUE); // @start
        row[cols - 1] = 1; // @start
        for (int r = rows - 1; r >= 0; r--) {
            for (int c = cols - 1; c >= 0; c--) {
                int ahead = Math.min(row[c], row[c + 1]); // @need
                row[c] = Math.max(1, ahead - dungeon[r][c]); // @need
            }
        }
        return row[0]; // @answer
    }
}
