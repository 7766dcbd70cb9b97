class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int rows = dungeon.length, cols = dungeon[0].length;
        // A front is the rooms with r + c == d, kept by row.
        int[] ahead = new int[rows + 1];
        Arrays.fill(ahead, Integer.MAX_VALUE); // @start
        int[] front = ahead.clone(); // @start
        ahead[rows - 1] = 1; // @start
        for (int d = rows + cols - 2; d >= 0; d--) {
            int top = Math.max(0, d - cols + 1);
            // No turn of this loop reads what another writes.
            for (int r = top; r < rows && r <= d; r++) { // @front
                int least = Math.min(ahead[r + 1], ahead[r]); // @front
                front[r] = Math.max(1, least - dungeon[r][d - r]); // @front
            }
            int[] spare = ahead;
            ahead = front;
            front = spare;
        }
        return ahead[0]; // @answer
    }
}
