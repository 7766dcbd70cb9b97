from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        rows, cols = len(dungeon), len(dungeon[0])
        # A front is the rooms with r + c == d, kept by row.
        ahead, front = [inf] * (rows + 1), [inf] * (rows + 1)  # @start
        ahead[rows - 1] = 1  # @start
        for d in reversed(range(rows + cols - 1)):
            # No turn of this loop reads what another writes.
            for r in range(max(0, d - cols + 1), min(rows, d + 1)):  # @front
                least = min(ahead[r + 1], ahead[r])  # @front
                front[r] = max(1, least - dungeon[r][d - r])  # @front
            ahead, front = front, ahead
        return int(ahead[0])  # @answer
