class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int rows = dungeon.size(), cols = dungeon[0].size();
        // A front is the rooms with r + c == d, kept by row.
        vector<int> ahead(rows + 1, INT_MAX), front = ahead; // @start
        ahead[rows - 1] = 1; // @start
        for (int d = rows + cols - 2; d >= 0; d--) {
            int top = max(0, d - cols + 1);
            // No turn of this loop reads what another writes.
            for (int r = top; r < rows && r <= d; r++) { // @front
                int least = min(ahead[r + 1], ahead[r]); // @front
                front[r] = max(1, least - dungeon[r][d - r]); // @front
            }
            swap(ahead, front);
        }
        return ahead[0]; // @answer
    }
};
