class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int rows = dungeon.size(), cols = dungeon[0].size();
        vector<int> row(cols + 1, INT_MAX); // @start
        row[cols - 1] = 1; // @start
        for (int r = rows - 1; r >= 0; r--) {
            for (int c = cols - 1; c >= 0; c--) {
                int ahead = min(row[c], row[c + 1]); // @need
                row[c] = max(1, ahead - dungeon[r][c]); // @need
            }
        }
        return row[0]; // @answer
    }
};
