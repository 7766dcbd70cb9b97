// 記憶化再帰
class Solution {
    long long memo[200][200];

    long long need(vector<vector<int>>& rooms, size_t r, size_t c) {
        if (r == rooms.size() || c == rooms[0].size()) {
            return r + c == rooms.size() + rooms[0].size() - 1 ? 1 : LLONG_MAX;
        }
        if (!memo[r][c]) {
            memo[r][c] = max(1LL, min(need(rooms, r + 1, c), need(rooms, r, c + 1)) - rooms[r][c]);
        }
        return memo[r][c];
    }

public:
    long long calculateMinimumHP(vector<vector<int>>& dungeon) {
        cout << "rows " << dungeon.size();
        cerr << "no newline";
        return need(dungeon, 0, 0);
    }
};
