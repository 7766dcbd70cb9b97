class Solution {
    private int[][] dungeon, memo;

    public int calculateMinimumHP(int[][] dungeon) {
        this.dungeon = dungeon;
        // No need is below 1, so 0 can mean "unknown".
        memo = new int[dungeon.length][dungeon[0].length];
        return need(0, 0); // @answer
    }

    private int need(int r, int c) {
        int rows = dungeon.length, cols = dungeon[0].length;
        if (r == rows || c == cols) { // @start
            return r + c == rows + cols - 1 ? 1 : Integer.MAX_VALUE; // @start
        }
        if (memo[r][c] != 0) return memo[r][c]; // @hit
        int ahead = Math.min(need(r + 1, c), need(r, c + 1)); // @call
        return memo[r][c] = Math.max(1, ahead - dungeon[r][c]); // @need
    }
}
