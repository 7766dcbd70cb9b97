class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int rows = dungeon.size(), cols = dungeon[0].size();

        // Correct, but slow on a large grid: it tries every route.
        function<int(int, int)> need = [&](int r, int c) {
            if (r == rows || c == cols) { // @start
                return r + c == rows + cols - 1 ? 1 : INT_MAX; // @start
            }
            int below = need(r + 1, c), right = need(r, c + 1); // @call
            return max(1, min(below, right) - dungeon[r][c]); // @need
        };
        return need(0, 0); // @answer
    }
};
