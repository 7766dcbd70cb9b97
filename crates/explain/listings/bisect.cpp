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
    struct Entry { int r, c, best; };

    bool survives(const vector<vector<int>>& dungeon, int start) {
        int rows = dungeon.size(), cols = dungeon[0].size();
        // The rooms that he enters next, each with his best health.
        vector<Entry> frontier = {{0, 0, start}};
        while (!frontier.empty()) {
            vector<Entry> ahead;
            for (auto [r, c, entering] : frontier) { // @visit
                int health = entering + dungeon[r][c]; // @visit
                if (health < 1) continue;
                if (r == rows - 1 && c == cols - 1) return true;
                // Was the room on the right just reached from above?
                if (!ahead.empty() && ahead.back().r == r) {
                    int& best = ahead.back().best;
                    best = max(best, health);
                } else if (c + 1 < cols) {
                    ahead.push_back({r, c + 1, health});
                }
                if (r + 1 < rows) ahead.push_back({r + 1, c, health});
            }
            frontier = ahead;
        }
        return false;
    }
};
