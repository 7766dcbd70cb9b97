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
        # The rooms that he enters next, each with his best health.
        frontier = {(0, 0): start}
        while frontier:
            ahead: dict[tuple[int, int], int] = {}
            for (r, c), entering in frontier.items():  # @visit
                health = entering + dungeon[r][c]  # @visit
                if health < 1:
                    continue
                if r == rows - 1 and c == cols - 1:
                    return True
                for nr, nc in (r, c + 1), (r + 1, c):
                    if nr < rows and nc < cols:
                        other_way = ahead.get((nr, nc), 0)
                        ahead[nr, nc] = max(health, other_way)
            frontier = ahead
        return False
