# WRONG: answers 5 for [[1,-3,3],[0,-2,0],[-3,-3,-3]], not 3.
class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        # A way in is (the start that it needs, its gain).
        best: dict[tuple[int, int], tuple[int, int]] = {}  # @start
        for r, rooms in enumerate(dungeon):
            for c, room in enumerate(rooms):
                sides = [(r - 1, c), (r, c - 1)]
                before = [best[at] for at in sides if at in best]
                ways = [
                    (max(start, 1 - (gain + room)), gain + room)
                    for start, gain in before or [(1, 0)]
                ]
                best[r, c] = min(ways, key=lambda w: (w[0], -w[1]))  # @keep
        return best[len(dungeon) - 1, len(dungeon[0]) - 1][0]  # @answer
