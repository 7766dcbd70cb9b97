// WRONG: answers 5 for [[1,-3,3],[0,-2,0],[-3,-3,-3]], not 3.
class Solution {
    struct Way {
        int start = 1, gain = 0;
        Way enter(int room) const {
            return {max(start, 1 - (gain + room)), gain + room};
        }
        bool operator<(const Way& other) const {
            if (start != other.start) return start < other.start;
            return gain > other.gain;
        }
    };

public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int rows = dungeon.size(), cols = dungeon[0].size();
        vector best(rows, vector<Way>(cols)); // @start
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                int room = dungeon[r][c];
                vector<Way> ways;
                if (r > 0) ways.push_back(best[r - 1][c].enter(room));
                if (c > 0) ways.push_back(best[r][c - 1].enter(room));
                if (r + c == 0) ways.push_back(Way{}.enter(room));
                best[r][c] = *min_element(ways.begin(), ways.end()); // @keep
            }
        }
        return best[rows - 1][cols - 1].start; // @answer
    }
};
