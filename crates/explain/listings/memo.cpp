class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int rows = dungeon.size(), cols = dungeon[0].size();
        // No need is below 1, so 0 can mean "unknown".
        vector memo(rows, vector<int>(cols, 0));

        function<int(int, int)> need = [&](int r, int c) {
            if (r == rows || c == cols) { // @start
                return r + c == rows + cols - 1 ? 1 : INT_MAX; // @start
            }
            if (memo[r][c] != 0) return memo[r][c]; // @hit
            int below = need(r + 1, c), right = need(r, c + 1); // @call
            memo[r][c] = max(1, min(below, right) - dungeon[r][c]); // @need
            return memo[r][c]; // @need
        };
        return need(0, 0); // @answer
    }
};
