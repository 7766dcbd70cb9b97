class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        rooms = dungeon.data();
        rows = dungeon.size();
        cols = dungeon[0].size();
        takeCorner(2); // @start
        while (true) {
            int lower = leastStart(); // @corner
            if (walk(healthiestExit(lower))) return lower; // @met
            takeCorner(2 * max(h, w)); // @died
            if (2 * h * w > rows * cols) { // @died
                takeCorner(max(rows, cols)); // @fallback
                return leastStart(); // @fallback
            }
        }
    }

private:
    const vector<int>* rooms;
    // The corner is h rooms high and w wide.
    int rows, cols, h, w;

    struct Knight { int r, c, health; };

    void takeCorner(int side) {
        h = min(side, rows);
        w = min(side, cols);
    }

    bool isExit(int r, int c) {
        bool bottom = r == h - 1, right = c == w - 1;
        return (bottom && right)
            || (bottom && h < rows) || (right && w < cols);
    }

    int leastStart() {
        vector need(h + 1, vector<int>(w + 1, INT_MAX));
        for (int r = h - 1; r >= 0; r--) {
            for (int c = w - 1; c >= 0; c--) {
                int ahead = min(need[r + 1][c], need[r][c + 1]);
                if (isExit(r, c)) ahead = 1; // @lower
                need[r][c] = max(1, ahead - rooms[r][c]); // @lower
            }
        }
        return need[0][0];
    }

    Knight healthiestExit(int start) {
        Knight best{0, 0, 0};
        vector<int> health(w, 0);
        health[0] = start;
        for (int r = 0; r < h; r++) {
            for (int c = 0; c < w; c++) {
                int enter = max(health[c], c > 0 ? health[c - 1] : 0);
                health[c] = enter > 0 ? enter + rooms[r][c] : 0;
                if (isExit(r, c) && health[c] > best.health) // @exit
                    best = {r, c, health[c]}; // @exit
            }
        }
        return best;
    }

    bool walk(Knight from) {
        auto [r, c, health] = from;
        while (health > 0 && (r < rows - 1 || c < cols - 1)) {
            int below = r < rows - 1 ? rooms[r + 1][c] : INT_MIN;
            int right = c < cols - 1 ? rooms[r][c + 1] : INT_MIN;
            if (below > right) r++; // @walk
            else c++; // @walk
            health += rooms[r][c]; // @walk
        }
        return health > 0;
    }
};
