from math import inf


class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        self.rooms = dungeon
        self.rows, self.cols = len(dungeon), len(dungeon[0])
        self.take_corner(2)  # @start
        while True:
            lower = self.least_start()  # @corner
            if self.walk(*self.healthiest_exit(lower)):
                return lower  # @met
            self.take_corner(2 * max(self.h, self.w))  # @died
            if 2 * self.h * self.w > self.rows * self.cols:  # @died
                self.take_corner(max(self.rows, self.cols))  # @fallback
                return self.least_start()  # @fallback

    # The corner is h rooms high and w wide.
    def take_corner(self, side: int) -> None:
        self.h, self.w = min(side, self.rows), min(side, self.cols)

    def is_exit(self, r: int, c: int) -> bool:
        bottom, right = r == self.h - 1, c == self.w - 1
        return ((bottom and right)
                or (bottom and self.h < self.rows)
                or (right and self.w < self.cols))

    def least_start(self) -> int:
        need = [[inf] * (self.w + 1) for _ in range(self.h + 1)]
        for r in reversed(range(self.h)):
            for c in reversed(range(self.w)):
                ahead = min(need[r + 1][c], need[r][c + 1])
                if self.is_exit(r, c):  # @lower
                    ahead = 1  # @lower
                need[r][c] = max(1, ahead - self.rooms[r][c])  # @lower
        return int(need[0][0])

    def healthiest_exit(self, start: int) -> tuple[int, int, int]:
        best = (0, 0, 0)
        health = [start] + [0] * (self.w - 1)
        for r in range(self.h):
            for c in range(self.w):
                enter = max(health[c], health[c - 1] if c else 0)
                room = self.rooms[r][c]
                health[c] = enter + room if enter > 0 else 0
                if self.is_exit(r, c) and health[c] > best[2]:  # @exit
                    best = (r, c, health[c])  # @exit
        return best

    def walk(self, r: int, c: int, health: int) -> bool:
        rooms = self.rooms
        last_r, last_c = self.rows - 1, self.cols - 1
        while health > 0 and (r, c) != (last_r, last_c):
            below = rooms[r + 1][c] if r < last_r else -inf
            right = rooms[r][c + 1] if c < last_c else -inf
            r, c = (r + 1, c) if below > right else (r, c + 1)  # @walk
            health += rooms[r][c]  # @walk
        return health > 0
