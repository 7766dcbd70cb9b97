class Solution:
    def calculateMinimumHP(self, dungeon):
        def survives(start):
            best = [start] + [0] * len(dungeon[0])
            for row in dungeon:
                for c, room in enumerate(row):
                    entering = max(best[c], best[c - 1])
                    best[c] = entering + room if entering > 0 else 0
            return best[-2] > 0

        return bisect.bisect_left(range(1 << 40), True, key=survives)
