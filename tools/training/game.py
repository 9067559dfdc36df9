"""A made-up game in progress: its clues, the player's entries and the selected cell."""

import random
from functools import cache
from typing import TypeAlias

import numpy as np
from dice import between, often
from numpy.typing import NDArray

N_CELLS = 81

Cells: TypeAlias = NDArray[np.bool_]
Numbers: TypeAlias = NDArray[np.int_]

ROWS, COLUMNS = np.divmod(np.arange(N_CELLS), 9)
BOXES = ROWS // 3 * 3 + COLUMNS // 3
DIAGONALS = (ROWS == COLUMNS) | (ROWS + COLUMNS == 8)
WINDOWS = (ROWS % 4 > 0) & (COLUMNS % 4 > 0)
BESIDE = abs(ROWS[:, None] - ROWS) + abs(COLUMNS[:, None] - COLUMNS) == 1


def alike(labels: Numbers) -> Cells:
    """Returns, for each two cells, whether they have one label."""
    return np.equal.outer(labels, labels)


PEERS = (alike(ROWS) | alike(COLUMNS) | alike(BOXES)) & ~np.eye(N_CELLS, dtype=bool)


def choose(cells: Cells, count: int) -> Cells:
    chosen = np.zeros(N_CELLS, bool)
    chosen[np.random.permutation(np.flatnonzero(cells))[:count]] = True
    return chosen


@cache
def divide(largest: int, _variety: int) -> Numbers:
    """Returns cages, or for a @largest of 9 something like regions."""
    labels = np.full(N_CELLS, -1)
    for start in range(N_CELLS):
        if labels[start] < 0:
            labels[start] = start
            for _ in range(8 if largest == 9 else random.randrange(largest)):
                labels[choose(BESIDE[labels == start].any(0) & (labels < 0), 1)] = start
    return labels


def make_solution() -> Numbers:
    rows, columns = (
        np.concatenate([3 * band + np.random.permutation(3) for band in np.random.permutation(3)])
        for _ in range(2)
    )
    pattern = (3 * rows[ROWS] + rows[ROWS] // 3 + columns[COLUMNS]) % 9
    return np.array(np.random.permutation(9)[pattern] + 1)


class Game:
    def __init__(self) -> None:
        rule = random.choices(["classic", "killer", "jigsaw", "x", "hyper"], [66, 18, 7, 6, 3])[0]
        self.is_classic, self.is_killer = rule == "classic", rule == "killer"
        self.is_jigsaw = rule == "jigsaw"
        self.extra = DIAGONALS & (rule == "x") | WINDOWS & (rule == "hyper")
        self.pieces = BOXES
        if self.is_killer or self.is_jigsaw:
            self.pieces = divide(9 if self.is_jigsaw else 5, random.randrange(300))
        self.clues = choose(np.ones(N_CELLS, bool), self.count_clues())
        # A game may show a killer's clues as cells that are in no cage.
        self.uncaged = np.zeros(N_CELLS, bool)
        if self.is_killer and often(0.2):
            self.uncaged = choose(~self.uncaged, round(between(1, 20)))
            self.clues = self.uncaged | self.clues & often(0.2)
        elif self.is_killer and often(0.1):
            self.uncaged = np.isin(self.pieces, np.random.randint(N_CELLS, size=60))
            self.clues = choose(np.ones(N_CELLS, bool), random.randint(5, 35))
        self.pieces = np.where(self.uncaged, N_CELLS - 1, self.pieces)
        solution = make_solution()
        self.entries = self.play(solution)
        self.filled = self.clues | self.entries
        self.digits = solution * self.filled
        self.changed = self.go_wrong()
        self.wrong = self.changed & self.entries
        self.repeats = self.filled & (PEERS & alike(self.digits)).any(1)
        self.selected = self.select()

    def count_clues(self) -> int:
        if self.is_killer:
            return 0 if often(0.5) else random.randint(1, 42)
        if often(0.1):
            return random.randint(45, 74)
        return round(random.triangular(17 if self.is_classic else 11, 48, 29))

    def play(self, solution: Numbers) -> Cells:
        n_free = int((~self.clues).sum())
        counts = [0, random.randint(1, 5), random.randint(1, n_free), n_free - random.randrange(3)]
        count = random.choices(counts, [36, 24, 33, 7])[0]
        # A player works on one place or one digit at a time, or anywhere.
        habit = random.choice([BOXES, ROWS, solution, 0 * ROWS, 0 * ROWS])
        order = np.random.permutation(9)[habit % 9] + np.random.randn(N_CELLS) * random.uniform(
            0.2, 3
        )
        order[self.clues] = np.inf
        entries = np.zeros(N_CELLS, bool)
        entries[np.argsort(order)[:count]] = True
        return entries

    def go_wrong(self) -> Cells:
        wrong = choose(self.entries, random.choices([0, 1, 2, 4, 15], [58, 24, 9, 5, 4])[0])
        # A clue may have been mistyped or misread.
        changed = wrong | choose(self.clues, often(0.06))
        is_careful = often(0.5)
        for cell in np.flatnonzero(changed):
            others = set(range(1, 10)) - {self.digits[cell]}
            unrepeated = others - set(self.digits[PEERS[cell]])
            self.digits[cell] = random.choice(sorted(is_careful and unrepeated or others))
        return changed

    def select(self) -> int:
        """Most often it is where the last digit went."""
        anywhere = np.ones(N_CELLS, bool)
        for cells, share in ((self.wrong, 0.6), (self.entries, 0.4), (self.filled, 0.35)):
            if cells.any() and often(share):
                return int(choose(cells, 1).argmax())
        return int(choose(anywhere, 1).argmax())

    def guess_soundness(self, groups: Cells) -> Cells:
        """Returns whether each of @groups would have one solution. Solving would take too long."""
        if self.is_killer or often(0.08):
            return np.zeros(groups.shape[:-1], bool)
        size, n_missing = groups.sum(-1), (self.clues & ~groups).sum(-1)
        spare_share = 0 if often(0.35) else np.clip((self.clues.sum() - 21) / 21, 0, 0.97)
        by_chance = 1 / (1 + np.exp(((44 if self.is_classic else 36) - size) / 4))
        odds = np.maximum(by_chance, spare_share ** (n_missing + 0.0) * (size >= 11))
        return np.array((odds > random.random()) & ~(groups & self.changed).any(-1))
