from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        cols = len(dungeon[0])
        row = [inf] * (cols + 1)  # @start
        row[cols - 1] = 1  # @start
        for rooms in reversed(dungeon):
            for c in reversed(range(cols)):
                ahead = min(row[c], row[c + 1])  # @need
                row[c] = max(1, ahead - rooms[c])  # @need
        return int(row[0])  # @answer
