class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int rows = dungeon.size(), cols = dungeon[0].size();
        vector need(rows + 1, vector<int>(cols + 1, INT_MAX)); // @start
        need[rows][cols - 1] = need[rows - 1][cols] = 1; // @start
        for (int r = rows - 1; r >= 0; r--) {
            for (int c = cols - 1; c >= 0; c--) {
                int ahead = min(need[r + 1][c], need[r][c + 1]); // @need
                need[r][c] = max(1, ahead - dungeon[r][c]); // @need
            }
        }
        return need[0][0]; // @answer
    }
};
