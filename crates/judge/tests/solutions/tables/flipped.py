def calculateMinimumHP(dungeon):
    rooms = [list(reversed(row)) for row in reversed(dungeon)]
    need = {}
    for i, row in enumerate(rooms):
        for j, room in enumerate(row):
            ways = []
            if i > 0:
                ways.append(need[i - 1, j])
            if j > 0:
                ways.append(need[i, j - 1])
            health = min(ways, default=1) - room
            if health < 1:
                health = 1
            need[i, j] = health
    return need[i, j]
