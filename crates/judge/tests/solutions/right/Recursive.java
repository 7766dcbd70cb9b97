// Größe: höchstens 200 × 200
class Solution {
    private final Map<Integer, Long> memo = new HashMap<>();

    public long calculateMinimumHP(int[][] dungeon) {
        System.out.println(Arrays.toString(dungeon[0]));
        return need(dungeon, 0, 0);
    }

    private long need(int[][] rooms, int r, int c) {
        if (r == rooms.length || c == rooms[0].length) {
            return r + c == rooms.length + rooms[0].length - 1 ? 1 : Long.MAX_VALUE;
        }
        Long known = memo.get(r * 1000 + c);
        if (known != null) return known;
        long need = Math.max(1, Math.min(need(rooms, r + 1, c), need(rooms, r, c + 1)) - rooms[r][c]);
        memo.put(r * 1000 + c, need);
        return need;
    }
}
