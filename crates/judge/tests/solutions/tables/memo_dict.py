class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m = len(dungeon)
        n = len(dungeon[0])
        memo = {}

        def solve(i, j):
            if i >= m or j >= n:
                return float('inf')
            if i == m - 1 and j == n - 1:
                return 1 if dungeon[i][j] > 0 else abs(dungeon[i][j]) + 1
            if (i, j) in memo:
                return memo[(i, j)]

            res = min(solve(i + 1, j), solve(i, j + 1)) - dungeon[i][j]
            memo[(i, j)] = res if res > 0 else 1
            return memo[(i, j)]

        return solve(0, 0)
