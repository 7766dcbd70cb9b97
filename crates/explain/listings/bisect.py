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
        # Each room to visit, with his best health on entering it.
        queue = deque([(0, 0, start)])
        while queue:
            r, c, entering = queue.popleft()  # @visit
            health = entering + dungeon[r][c]  # @visit
            if health < 1:
                continue
            if r == rows - 1 and c == cols - 1:
                return True
            for nr, nc in (r, c + 1), (r + 1, c):
                if nr == rows or nc == cols:
                    continue
                # If it is already queued, it is the last entry.
                if queue and queue[-1][:2] == (nr, nc):
                    queue[-1] = (nr, nc, max(health, queue[-1][2]))
                else:
                    queue.append((nr, nc, health))
        return False
