from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        rows, cols = len(dungeon), len(dungeon[0])
        need = [[inf] * (cols + 1) for _ in range(rows + 1)]  # @start
        need[rows][cols - 1] = need[rows - 1][cols] = 1  # @start
        for r in reversed(range(rows)):
            for c in reversed(range(cols)):
                ahead = min(need[r + 1][c], need[r][c + 1])  # @need
                need[r][c] = max(1, ahead - dungeon[r][c])  # @need
        return int(need[0][0])  # @answer
