class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        rows, cols = len(dungeon), len(dungeon[0])
        below = [10**9] * cols
        below[-1] = 0
        for r in range(rows)[::-1]:
            cur = [0] * cols
            cur[-1] = max(below[-1] - dungeon[r][-1], 0)
            for c in range(cols - 2, -1, -1):
                cur[c] = max(min(below[c], cur[c + 1]) - dungeon[r][c], 0)
            below = cur
        return below[0] + 1
