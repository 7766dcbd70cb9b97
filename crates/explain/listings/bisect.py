from collections import deque


class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        route = dungeon[0] + [rooms[-1] for rooms in dungeon[1:]]  # @start
        low, high = 1, 1 - sum(min(room, 0) for room in route)  # @start
        while low < high:
            start = (low + high) // 2  # @guess
            if self.survives(dungeon, start):
                high = start  # @enough
            else:
                low = start + 1  # @short
        return low  # @answer

    def survives(self, dungeon: list[list[int]], start: int) -> bool:
        rows, cols = len(dungeon), len(dungeon[0])
        best = [[0] * cols for _ in range(rows)]
        best[0][0] = start
        queue = deque([(0, 0)])
        while queue:
            r, c = queue.popleft()  # @visit
            health = best[r][c] + dungeon[r][c]  # @visit
            if health < 1:
                continue
            if r == rows - 1 and c == cols - 1:
                return True
            for nr, nc in (r, c + 1), (r + 1, c):
                if nr < rows and nc < cols and health > best[nr][nc]:
                    if best[nr][nc] == 0:
                        queue.append((nr, nc))
                    best[nr][nc] = health
        return False
