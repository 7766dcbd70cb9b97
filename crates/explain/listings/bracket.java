class Solution {
    private static final int WALL = Integer.MIN_VALUE;

    private int[][] rooms;
    // The corner is h rooms high and w wide.
    private int rows, cols, h, w;

    private record Knight(int r, int c, int health) {}

    public int calculateMinimumHP(int[][] dungeon) {
        rooms = dungeon;
        rows = rooms.length;
        cols = rooms[0].length;
        takeCorner(2); // @start
        while (true) {
            int lower = leastStart(); // @corner
            if (walk(healthiestExit(lower))) return lower; // @met
            takeCorner(2 * Math.max(h, w)); // @died
            if (2 * h * w > rows * cols) { // @died
                takeCorner(Math.max(rows, cols)); // @fallback
                return leastStart(); // @fallback
            }
        }
    }

    private void takeCorner(int side) {
        h = Math.min(side, rows);
        w = Math.min(side, cols);
    }

    private boolean isExit(int r, int c) {
        boolean bottom = r == h - 1, right = c == w - 1;
        return (bottom && right)
            || (bottom && h < rows) || (right && w < cols);
    }

    private int leastStart() {
        int[][] need = new int[h + 1][w + 1];
        for (int[] row : need) Arrays.fill(row, Integer.MAX_VALUE);
        for (int r = h - 1; r >= 0; r--) {
            for (int c = w - 1; c >= 0; c--) {
                int ahead = Math.min(need[r + 1][c], need[r][c + 1]);
                if (isExit(r, c)) ahead = 1; // @lower
                need[r][c] = Math.max(1, ahead - rooms[r][c]); // @lower
            }
        }
        return need[0][0];
    }

    private Knight healthiestExit(int start) {
        Knight best = new Knight(0, 0, 0);
        int[] health = new int[w];
        health[0] = start;
        for (int r = 0; r < h; r++) {
            for (int c = 0; c < w; c++) {
                int left = c > 0 ? health[c - 1] : 0;
                int enter = Math.max(health[c], left);
                health[c] = enter > 0 ? enter + rooms[r][c] : 0;
                if (isExit(r, c) && health[c] > best.health) // @exit
                    best = new Knight(r, c, health[c]); // @exit
            }
        }
        return best;
    }

    private boolean walk(Knight from) {
        int r = from.r, c = from.c, health = from.health;
        while (health > 0 && (r < rows - 1 || c < cols - 1)) {
            int below = r < rows - 1 ? rooms[r + 1][c] : WALL;
            int right = c < cols - 1 ? rooms[r][c + 1] : WALL;
            if (below > right) r++; // @walk
            else c++; // @walk
            health += rooms[r][c]; // @walk
        }
        return health > 0;
    }
}
