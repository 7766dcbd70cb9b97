from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        rows, cols = len(dungeon), len(dungeon[0])

        # Correct, but slow on a large grid: it tries every route.
        def need(r: int, c: int) -> float:
            if r == rows or c == cols:  # @start
                return 1 if r + c == rows + cols - 1 else inf  # @start
            ahead = min(need(r + 1, c), need(r, c + 1))  # @call
            return max(1, ahead - dungeon[r][c])  # @need

        return int(need(0, 0))  # @answer
