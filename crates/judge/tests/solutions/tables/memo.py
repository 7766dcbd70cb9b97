from functools import cache


def calculateMinimumHP(dungeon):
    m, n = len(dungeon), len(dungeon[0])

    @cache
    def damage(i, j):
        if i == m or j == n:
            return 1000000000
        if i == m - 1 and j == n - 1:
            return max(0, -dungeon[i][j])  # last room
        return max(0, min(damage(i + 1, j), damage(i, j + 1)) - dungeon[i][j])

    return damage(0, 0) + 1
