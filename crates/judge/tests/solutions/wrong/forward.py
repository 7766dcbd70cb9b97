class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        best = {}
        for r, row in enumerate(dungeon):
            for c, room in enumerate(row):
                ways = [best[at] for at in [(r - 1, c), (r, c - 1)] if at in best] or [(0, 0)]
                best[r, c] = max((min(low, total + room), total + room) for low, total in ways)
        return 1 - best[r, c][0]
