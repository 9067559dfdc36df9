"""How a made-up app shows a game, and what Nonet would measure in each cell of a screenshot."""

import colorsys
import math
import random
from typing import NamedTuple, TypeAlias

import numpy as np
from dice import between, often
from game import BOXES, COLUMNS, N_CELLS, ROWS, Cells, Game, choose
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]

LUMA = np.array([0.3, 0.59, 0.11])
WHITE, BLACK = np.ones(3), np.zeros(3)


class Looks(NamedTuple):
    """By cell. Colours run from 0 to 1, and sizes are logarithms."""

    grounds: Floats
    inks: Floats
    widths: Floats
    heights: Floats


def mix(a: Floats, b: Floats, share: float | Floats) -> Floats:
    return a + (b - a) * share


def paint(saturation: float, value: float, hue: float | None = None) -> Floats:
    hue = random.random() if hue is None else hue % 1
    return np.array(colorsys.hsv_to_rgb(hue, saturation, value))


def swell(strength: float) -> Floats:
    """Returns, by cell, a colour that changes smoothly across the grid."""
    row, column = np.random.uniform(-2, 10, 2)
    glow = np.exp(-((ROWS - row) ** 2 + (COLUMNS - column) ** 2) / between(10, 80))
    return np.outer((glow - glow.mean()) / np.ptp(glow), np.random.uniform(0.6, 2.4, 3) * strength)


class Screen:
    def __init__(self, game: Game) -> None:
        self.game = game
        # A skin has a picture behind its tiles, and lays its colours over them.
        self.has_skin = often(0.1)
        self.is_dark = often(0.8 if self.has_skin else 0.26)
        self.accent = random.gauss(0.6, 0.05) if often(0.55) else random.random()
        if self.is_dark:
            value = random.uniform(0.25, 0.6) if self.has_skin else random.uniform(0, 0.38)
            self.paper = paint(random.uniform(0, 0.6) * often(0.7), value)
            self.black = paint(random.uniform(0, 0.2) * often(0.5), random.triangular(0.75, 1, 1))
        else:
            self.paper = WHITE if often(0.55) else paint(between(0.01, 0.45), between(0.8, 1))
            self.black = BLACK if often(0.45) else paint(random.random() ** 2, between(0.08, 0.4))
        self.grounds = np.tile(self.paper, (N_CELLS, 1))
        self.grounds += self.has_skin * swell(between(0.02, 0.13))
        self.inks = np.tile(self.black, (N_CELLS, 1))
        self.widths = np.full(N_CELLS, math.log(between(0.9, 7)))
        self.heights = np.zeros(N_CELLS)
        self.hides_by_lighting = often(0.6)

        if not self.has_skin:
            self.tint_pattern()
        # Where nothing sets the entries apart, they count as clues.
        self.has_two_styles = self.style_owners()
        self.told_apart = game.entries & self.has_two_styles
        if self.has_skin:
            self.tint_pattern()
        self.light_up()

    def colour(self, hue: float | None = None) -> Floats:
        """Returns one for type."""
        while True:
            if self.is_dark:
                colour = paint(random.uniform(0.1, 0.9), random.uniform(0.7, 1), hue)
            else:
                colour = paint(random.uniform(0.45, 1), random.uniform(0.4, 0.95), hue)
            if abs((colour - self.paper) @ LUMA) > 0.2:
                return colour

    def tint(self, hue: float | None = None, least: float = 0.07) -> Floats:
        if hue is None and often(0.45):
            return mix(self.paper, self.black, between(least / 2, 0.3))
        return mix(self.paper, paint(between(0.6, 1), between(0.6, 1), hue), between(least, 0.55))

    def shade(self, cells: Cells, tint: Floats, hides: bool) -> None:
        if self.has_skin:
            cover = paint(random.uniform(0.4, 1), random.uniform(0.5, 0.95))
            self.grounds[cells] = mix(self.grounds[cells], cover, random.uniform(0.15, 0.55))
        elif hides:
            self.grounds[cells] = tint
        elif often(0.5):
            self.grounds[cells] = mix(self.grounds[cells], tint, random.uniform(0.4, 0.8))
        else:
            self.grounds[cells] = (self.grounds[cells] + tint - self.paper).clip(0, 1)

    def tint_pattern(self) -> None:
        game = self.game
        if not self.has_skin and often(0.45 if game.is_killer or game.is_jigsaw else 0.04):
            palette = np.array([self.tint(least=0.2) for _ in range(random.choice([4, 5, 9, 30]))])
            palette[0] = self.paper if often(0.4) else palette[0]
            self.grounds = palette[np.random.randint(0, len(palette), N_CELLS)[game.pieces]]
        elif often(0.18):
            pattern = random.choices([BOXES, ROWS + COLUMNS, ROWS], [8, 1, 1])[0]
            self.shade(pattern % 2 == random.randrange(2), self.tint(), True)
        if often(0.75):
            self.shade(game.extra, self.tint(least=0.15), often(0.5))

    def tile(self, cells: Cells) -> None:
        """Gloss makes the ground of a tile measure lighter or darker, by chance."""
        cover = paint(random.uniform(0.3, 1), random.uniform(0.05, 0.8))
        self.grounds[cells] = mix(self.grounds[cells], cover, random.uniform(0.35, 0.85))
        self.grounds[cells] += np.random.randn(cells.sum(), 1) * between(0.003, 0.04)

    def style_owners(self) -> bool:
        """Returns whether the entries look unlike the clues."""
        clues, entries = self.game.clues, self.game.entries
        coloured = 0.5 if self.game.is_killer else 4
        manners: dict[str, float] = {"colour": 48, "paler": 7, "pale clues": 5, "one": 30}
        manners |= {"coloured clues": coloured, "both": coloured}
        manners["one"] += 150 * self.has_skin
        manner = random.choices(list(manners), list(manners.values()))[0]
        paler = mix(self.black, self.paper, random.uniform(0.15, 0.55))
        if manner in ("colour", "both"):
            self.inks[entries] = self.colour(self.accent)
        if manner in ("coloured clues", "both"):
            self.inks[clues] = self.colour()
        if manner == "paler":
            self.inks[entries] = paler
        if manner == "pale clues":
            self.inks[clues] = paler
            self.inks[entries] = self.colour(self.accent) if often(0.3) else self.black
        if manner == "one" and often(coloured / 25):
            self.inks[:] = self.colour()
        elif manner == "one" and often(0.04):
            self.inks = np.array([self.colour() for _ in range(10)])[self.game.digits]

        is_lighter, is_sized = often(0.1 if self.has_skin else 0.35), often(0.2 * (manner != "one"))
        self.widths[entries] -= is_lighter * between(0.15, 0.6) * (-1 if often(0.06) else 1)
        self.heights[entries] += is_sized * random.gauss(-0.04, 0.1)
        is_shaded = often(0.65 if manner == "one" else 0.25)
        if is_shaded and self.has_skin:
            self.tile(clues)
        elif is_shaded:
            shares = [75, 45 if self.is_dark else 12, 8]
            shaded = random.choices([clues, ~clues, entries], shares)[0]
            self.shade(shaded, self.tint(), often(0.7))
            if shaded is not entries and often(0.12):
                self.shade(entries, self.tint(), True)
        elif often(0.08):
            self.shade(self.game.filled, self.tint(), True)
        if not clues.any():
            return self.has_skin or bool(np.ptp(self.inks[entries.argmax()]) > 0.22)
        return manner != "one" or is_lighter or is_shaded

    def light(self, cells: Cells, tint: Floats, ink_share: float) -> None:
        if often(0.12):
            # Laid over the cell, and so over its digit.
            cover, share = mix(self.paper, tint, 2.5).clip(0, 1), random.uniform(0.1, 0.4)
            self.grounds[cells] = mix(self.grounds[cells], cover, share)
            self.inks[cells] = mix(self.inks[cells], cover, share)
            return
        self.shade(cells, tint, self.hides_by_lighting != often(0.15))
        if often(ink_share):
            self.inks[cells] = self.colour(self.accent) if often(0.6) else self.black

    def light_strongly(self, cells: Cells, hue: float | None) -> None:
        self.grounds[cells] = self.colour(hue)
        if often(0.7):
            self.inks[cells] = self.paper if often(0.7) else random.choice([WHITE, BLACK])
        # Reversed or outlined type measures otherwise.
        self.widths[cells] += often(0.3) * random.gauss(-0.1, 0.25)

    def light_up(self) -> None:
        game, at = self.game, self.game.selected
        has_cursor, cursor = often(0.62), np.arange(N_CELLS) == at
        cross = (ROWS[at] == ROWS) | (COLUMNS[at] == COLUMNS)
        if has_cursor and often(0.55):
            unit = random.choice([BOXES, game.pieces])
            around = cross | (unit == unit[at]) & often(0.7)
            parts = [cross, unit == unit[at]] if self.has_skin and often(0.6) else [around]
            for part in parts:
                self.light(part, self.tint(self.accent if often(0.6) else None), 0.04)
        if often(0.07):
            unit = random.choice([ROWS, COLUMNS, BOXES])
            cells = unit == unit[at] if often(0.6) else np.random.rand(N_CELLS) < between(0.03, 0.3)
            self.light(cells, self.tint(least=0.2), 0.15)
        if often(0.5 if has_cursor else 0.12):
            self.light_digit(int(game.digits[at]) if has_cursor else random.randint(1, 9))
        marks_last = often(0.6)
        if not marks_last:
            self.mark_mistakes()
        if has_cursor:
            if often(0.25):
                self.light_strongly(cursor, self.accent)
            else:
                self.light(cursor, self.tint(self.accent if often(0.5) else None, 0.2), 0.12)
            self.widths[at] += often(0.15) * random.gauss(0.1, 0.15)
        if marks_last:
            self.mark_mistakes()
        if often(0.06):
            hints = choose(game.entries, round(between(1, 15)))
            self.inks[hints] = self.black if self.has_two_styles and often(0.3) else self.colour()
            self.told_apart |= hints

    def light_digit(self, digit: int) -> None:
        cells = self.game.filled & (self.game.digits == digit)
        if digit > 0 and often(0.15):
            cells |= ~self.game.filled & (np.random.rand(N_CELLS) < 0.25)
        manner = random.choices(["tint", "strong", "ink"], [60, 22, 18])[0]
        if manner == "tint":
            self.light(cells, self.tint(self.accent if often(0.6) else None, 0.15), 0.2)
        elif manner == "strong":
            self.light_strongly(cells, self.accent)
        else:
            self.inks[cells] = self.colour(self.accent if often(0.5) else None)
        if often(0.2):
            self.widths[cells] += random.gauss(0.1, 0.2)

    def mark_mistakes(self) -> None:
        game, red = self.game, random.gauss(0, 0.03)
        own = random.choice([game.wrong, game.entries & game.repeats])
        if often(0.55):
            self.inks[own] = self.colour(red)
            self.told_apart |= own
        elif often(0.6):
            self.inks[game.repeats] = self.colour(red)
            self.told_apart |= own & game.repeats
        if often(0.45):
            cells = random.choice([own, game.repeats, game.repeats, game.repeats & ~game.wrong])
            if often(0.25):
                self.light_strongly(cells, red)
            else:
                self.light(cells, self.tint(red, 0.15), 0)
            self.told_apart |= own & cells

    def measure(self) -> Looks:
        """Blur makes thin strokes pale, and compression takes their hue."""
        filled, digits = self.game.filled, self.game.digits
        noise, grounds = between(0.001, 0.025), self.grounds.copy()
        if often(0.08):
            slope = np.outer(ROWS - 4, np.random.randn(3) * 0.003 + random.gauss(0, 0.006))
            grounds += slope + np.random.randn(N_CELLS, 1) * between(0.001, 0.02)
        grounds += np.random.randn(N_CELLS, 3) * noise * 0.15
        reach = self.inks - grounds
        lost = np.abs(reach @ LUMA) < 0.12
        reach[lost] = np.where(grounds[lost] @ LUMA > 0.5, 0, 1)[:, None] - grounds[lost]

        by_digit = np.random.randn(10) * 0.03 * np.array([1, 1.2, 1, 1, 2.7, 1, 1, 1.5, 1.2, 1])
        widths = np.exp(self.widths + by_digit[digits])
        blur = between(0.8, 3.2)
        # Whether a stem falls on a pixel or between two decides how deep it gets, and how wide.
        luck = np.random.randn(N_CELLS) * between(0.005, 0.17) + np.random.randn(10)[digits] * 0.07
        kept = np.tanh(widths / blur * 1.3 * np.exp(luck))
        if often(0.3):
            reach = mix(reach, (reach @ LUMA)[:, None], random.uniform(0.05, 0.45))
        grain = np.random.randn(N_CELLS, 1) + np.random.randn(N_CELLS, 3) * random.choice(
            [0.3, 1.5]
        )
        inks = np.where(filled[:, None], grounds + reach * kept[:, None] + grain * noise, grounds)
        seen = np.log(widths) - np.log(kept) * random.uniform(0.55, 1)
        seen += np.random.randn(N_CELLS) * (0.005 + noise * 1.6)
        # Gamma, and the rim of a disc or a tile, change the width that a highlighted digit has.
        seen += (reach @ LUMA) * random.gauss(0, 0.06)
        seen += np.abs(self.grounds - self.paper).max(1).clip(0, 0.3) * random.gauss(0, 0.2)
        seen += np.random.randn(N_CELLS) * 0.2 * (np.random.rand(N_CELLS) < 0.015)
        heights = self.heights + (np.random.randn(10) * 0.018)[digits]
        heights += np.random.standard_t(3, N_CELLS) * between(0.005, 0.04)
        return Looks(grounds.clip(0, 1), inks.clip(0, 1), seen.clip(0) * filled, heights * filled)
