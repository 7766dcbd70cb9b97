from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        rows, cols = len(dungeon), len(dungeon[0])
        memo: dict[tuple[int, int], float] = {}

        def need(r: int, c: int) -> float:
            if r == rows or c == cols:  # @start
                return 1 if r + c == rows + cols - 1 else inf  # @start
            if (r, c) in memo:
                return memo[r, c]  # @hit
            ahead = min(need(r + 1, c), need(r, c + 1))  # @call
            memo[r, c] = max(1, ahead - dungeon[r][c])  # @need
            return memo[r, c]  # @need

        return int(need(0, 0))  # @answer
