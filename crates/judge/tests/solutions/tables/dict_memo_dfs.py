class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        rows = len(dungeon)
        cols = len(dungeon[0])
        memo = {}

        def dfs(r, c):
            if r >= rows or c >= cols:
                return inf
            if r == rows - 1 and c == cols - 1:
                if dungeon[r][c] < 0:
                    return abs(dungeon[r][c]) + 1
                return 1
            if (r, c) in memo:
                return memo[(r, c)]
            down = dfs(r + 1, c)
            right = dfs(r, c + 1)
            memo[(r, c)] = max(1, min(down, right) - dungeon[r][c])
            return memo[(r, c)]

        return dfs(0, 0)
