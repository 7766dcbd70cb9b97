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

    private record Room(int r, int c) {
        Room right() { return new Room(r, c + 1); }
        Room below() { return new Room(r + 1, c); }
    }

    private boolean survives(int[][] dungeon, int start) {
        int rows = dungeon.length, cols = dungeon[0].length;
        // The rooms that he enters next, each with his best health.
        Map<Room, Integer> frontier = Map.of(new Room(0, 0), start);
        while (!frontier.isEmpty()) {
            Map<Room, Integer> ahead = new LinkedHashMap<>();
            for (Room at : frontier.keySet()) { // @visit
                int r = at.r(), c = at.c(); // @visit
                int health = frontier.get(at) + dungeon[r][c]; // @visit
                if (health < 1) continue;
                if (r == rows - 1 && c == cols - 1) return true;
                for (Room to : List.of(at.right(), at.below())) {
                    if (to.r() == rows || to.c() == cols) continue;
                    ahead.merge(to, health, Math::max);
                }
            }
            frontier = ahead;
        }
        return false;
    }
}
