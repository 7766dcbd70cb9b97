// WRONG: answers 5 for [[1,-3,3],[0,-2,0],[-3,-3,-3]], not 3.
class Solution {
    record Way(int start, int gain) {
        Way enter(int room) {
            int total = gain + room;
            return new Way(Math.max(start, 1 - total), total);
        }
    }

    public int calculateMinimumHP(int[][] dungeon) {
        int rows = dungeon.length, cols = dungeon[0].length;
        Way[][] best = new Way[rows][cols]; // @start
        Comparator<Way> order = Comparator.comparingInt(Way::start)
            .thenComparingInt(way -> -way.gain());
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                int room = dungeon[r][c];
                List<Way> ways = new ArrayList<>();
                if (r > 0) ways.add(best[r - 1][c].enter(room));
                if (c > 0) ways.add(best[r][c - 1].enter(room));
                if (r + c == 0) ways.add(new Way(1, 0).enter(room));
                best[r][c] = Collections.min(ways, order); // @keep
            }
        }
        return best[rows - 1][cols - 1].start(); // @answer
    }
}
