class Solution(object):
    def calculateMinimumHP(self, dungeon):
        m = len(dungeon)
        n = len(dungeon[0])
        for i in reversed(range(m)):
            for j in reversed(range(n)):
                if i == m-1 and j == n-1:
                    pass
                elif i == m-1:
                    dungeon[i][j] += dungeon[i][j+1]
                elif j == n-1:
                    dungeon[i][j] += dungeon[i+1][j]
                else:
                    dungeon[i][j] += max(dungeon[i][j+1], dungeon[i+1][j])
                if dungeon[i][j] > 0:
                    dungeon[i][j] = 0
        return abs(dungeon[0][0]) + 1
