class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int low = 1, high = 1, last = dungeon[0].size() - 1;
        for (int c = 0; c < last; c++) high -= min(dungeon[0][c], 0); // @start
        for (auto& rooms : dungeon) high -= min(rooms[last], 0); // @start
        while (low < high) {
            int start = low + (high - low) / 2; // @guess
            if (survives(dungeon, start)) high = start; // @enough
            else low = start + 1; // @short
        }
        return low; // @answer
    }

private:
    bool survives(const vector<vector<int>>& dungeon, int start) {
        int rows = dungeon.size(), cols = dungeon[0].size();
        vector best(rows, vector<int>(cols, 0));
        best[0][0] = start;
        queue<pair<int, int>> frontier;
        frontier.push({0, 0});
        while (!frontier.empty()) {
            auto [r, c] = frontier.front(); // @visit
            frontier.pop(); // @visit
            int health = best[r][c] + dungeon[r][c]; // @visit
            if (health < 1) continue;
            if (r == rows - 1 && c == cols - 1) return true;
            for (auto [nr, nc] : {pair{r, c + 1}, pair{r + 1, c}}) {
                if (nr == rows || nc == cols) continue;
                if (best[nr][nc] == 0) frontier.push({nr, nc});
                best[nr][nc] = max(best[nr][nc], health);
            }
        }
        return false;
    }
};
