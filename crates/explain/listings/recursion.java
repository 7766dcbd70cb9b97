class Solution {
    private int[][] dungeon;

    public int calculateMinimumHP(int[][] dungeon) {
        this.dungeon = dungeon;
        return need(0, 0); // @answer
    }

    // Correct, but slow on a large grid: it tries every route.
    private int need(int r, int c) {
        int rows = dungeon.length, cols = dungeon[0].length;
        if (r == rows || c == cols) { // @start
            return r + c == rows + cols - 1 ? 1 : Integer.MAX_VALUE; // @start
        }
        int ahead = Math.min(need(r + 1, c), need(r, c + 1)); // @call
        return Math.max(1, ahead - dungeon[r][c]); // @need
    }
}
