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
        // Each room to visit, with his best health on entering it.
        queue<Entry> todo;
        todo.push({0, 0, start});
        while (!todo.empty()) {
            auto [r, c, entering] = todo.front(); // @visit
            todo.pop(); // @visit
            int health = entering + dungeon[r][c]; // @visit
            if (health < 1) continue;
            if (r == rows - 1 && c == cols - 1) return true;
            for (auto [nr, nc] : {pair{r, c + 1}, pair{r + 1, c}}) {
                if (nr == rows || nc == cols) continue;
                // If it is already queued, it is the last entry.
                Entry* last = todo.empty() ? nullptr : &todo.back();
                if (last && last->r == nr && last->c == nc) {
                    last->best = max(health, last->best);
                } else {
                    todo.push({nr, nc, health});
                }
            }
        }
        return false;
    }
};
