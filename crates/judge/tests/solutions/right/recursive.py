# 从终点倒推 — работает с конца
class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        rows, cols = len(dungeon), len(dungeon[0])
        print("размер", rows, cols)

        @cache
        def need(r: int, c: int) -> float:
            if r == rows or c == cols:
                return 1 if r + c == rows + cols - 1 else inf
            return max(1, min(need(r + 1, c), need(r, c + 1)) - dungeon[r][c])

        return need(0, 0)
