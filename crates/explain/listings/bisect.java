class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int[] top = dungeon[0];
        int low = 1, high = 1, last = top.length - 1;
        for (int c = 0; c < last; c++) high -= Math.min(top[c], 0); // @start
        for (int[] rooms : dungeon) high -= Math.min(rooms[last], 0); // @start
        while (low < high) {
            int start = low + (high - low) / 2; // @guess
            if (survives(dungeon, start)) high = start; // @enough
            else low = start + 1; // @short
        }
        return low; // @answer
    }

    private boolean survives(int[][] dungeon, int start) {
        int rows = dungeon.length, cols = dungeon[0].length;
        // Each room to visit: its row, its column, and his best
        // health on entering it.
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, start});
        while (!queue.isEmpty()) {
            int[] entry = queue.poll(); // @visit
            int r = entry[0], c = entry[1]; // @visit
            int health = entry[2] + dungeon[r][c]; // @visit
            if (health < 1) continue;
            if (r == rows - 1 && c == cols - 1) return true;
            for (int[] next : new int[][] {{r, c + 1}, {r + 1, c}}) {
                int nr = next[0], nc = next[1];
                if (nr == rows || nc == cols) continue;
                // If it is already queued, it is the last entry.
                int[] last = queue.peekLast();
                if (last != null && last[0] == nr && last[1] == nc) {
                    last[2] = Math.max(health, last[2]);
                } else {
                    queue.add(new int[] {nr, nc, health});
                }
            }
        }
        return false;
    }
}
