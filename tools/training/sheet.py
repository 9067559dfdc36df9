"""A made-up grid as it is drawn, and what the networks should make of it."""

import colorsys
import math
import random
from pathlib import Path

import cairo
import numpy as np
from dice import between, often
from lettering import choose_finish, list_fonts, set_text
from PIL import Image
from shapes import Cell, N, Point

# What the layout network says of each cell, in the order of src/scan/rules/nonet-sights.h.
# The first three pairs are about its right side and its lower one.
OUTLINED, HEAVY, TINTED = 0, 2, 4
CAGED, FILLED, FALLING, RISING, FALLING_TIE, RISING_TIE = range(6, 12)
THERMOMETER, ARROW, LINE, DOT, SYMBOL, SHAPE = range(12, 18)
SUM_CORNER = 18  # four, clockwise from the top left
MARGIN = 22  # how far in the outline of its cage reaches, in tenths of a cell
UNKNOWN = -1.0

# In cells, round the grid.
SURROUND = 0.25

Colour = tuple[float, float, float]
Dashes = tuple[float, ...]
Box = tuple[float, float, float, float]  # left, top, right, bottom


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (x + (y - x) * share for x, y in zip(a, b, strict=True))
    return red, green, blue


def hue(saturation: float, value: float) -> Colour:
    return colorsys.hsv_to_rgb(random.random(), saturation, value)


def measure_lightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


class Sheet:
    """Lengths are in cells."""

    def __init__(self) -> None:
        self.is_photo = often(0.55)
        self.is_paper = often(0.92 if self.is_photo else 0.4)
        self.scale = random.randint(48, 72) if self.is_photo else round(between(30, 100))
        self.snaps = often(0.25 if self.is_photo else 0.65)
        self.has_skin = not self.is_paper and often(0.3)
        self.is_dark = not self.is_paper and often(0.6 if self.has_skin else 0.3)
        if self.is_dark:
            lightest = 0.6 if self.has_skin else 0.3
            self.paper = hue(random.uniform(0, 0.6), random.uniform(0, lightest))
            self.ink = hue(random.uniform(0, 0.2), random.uniform(0.7, 1))
        else:
            self.paper = (1, 1, 1) if often(0.65) else hue(between(0.01, 0.25), between(0.85, 1))
            self.ink = (0, 0, 0) if often(0.6) else hue(random.uniform(0, 0.7), between(0.1, 0.4))
        self.tint_gain = random.choice([1, 1, 1, 1.8])
        self.is_garish = not self.is_paper and often(0.2)
        self.finish = choose_finish(not self.is_photo and self.snaps)
        self.origin = round(SURROUND * self.scale)
        side = N * self.scale + 2 * self.origin
        self.surface = cairo.ImageSurface(cairo.FORMAT_RGB24, side, side)
        self.cr = cairo.Context(self.surface)
        self.cr.set_source_rgb(*self.paper)
        self.cr.paint()
        self.cr.translate(self.origin, self.origin)
        self.cr.scale(self.scale, self.scale)

        self.font = random.choice(list_fonts(False))
        self.type_height = random.uniform(0.25, 0.78)
        self.grounds = np.full((N, N, 3), self.paper, np.float64)
        self.truth = np.zeros((N, N, MARGIN + 1), np.float32)  # by column and row
        self.truth[..., MARGIN] = UNKNOWN
        self.sums: dict[Cell, tuple[int, int, Box]] = {}  # with the number of its letter, or 0
        self.finest = 0.3  # the height of the smallest type that must stay legible

    def shade(self, strength: float) -> Colour:
        return mix(self.paper, self.ink, strength)

    def colour(self) -> Colour:
        """Returns one that stands out from the paper."""
        return hue(random.uniform(0.4, 1), between(0.8, 1) if self.is_dark else between(0.4, 0.85))

    def tint(self) -> Colour:
        if self.is_garish and self.is_dark:
            return hue(random.uniform(0.3, 0.9), random.uniform(0.2, 0.65))
        if self.is_garish and often(0.7):
            return hue(random.uniform(0.3, 1), random.triangular(0.35, 1, 1))
        if often(0.35):
            return self.shade(between(0.06, 0.3) * self.tint_gain)
        return mix(self.paper, hue(1, random.uniform(0.6, 1)), between(0.11, 0.45) * self.tint_gain)

    def ground(self, cell: Cell) -> Colour:
        red, green, blue = self.grounds[cell]
        return red, green, blue

    def legible(self, ink: Colour, cell: Cell) -> Colour:
        """Returns @ink, or black or white if it would not show in @cell."""
        ground = measure_lightness(self.ground(cell))
        if abs(measure_lightness(ink) - ground) > 0.22:
            return ink
        return (0, 0, 0) if ground > 0.5 else (1, 1, 1)

    def fit(self, width: float) -> float:
        """Returns the width that a line is really drawn with."""
        return max(round(width * self.scale), 1) / self.scale if self.snaps else width

    def trace(self, points: list[Point], width: float = 0) -> None:
        half = round(self.fit(width) * self.scale) % 2 / 2 if width else 0
        self.cr.new_sub_path()
        for x, y in points:
            if self.snaps:
                x, y = ((round(v * self.scale - half) + half) / self.scale for v in (x, y))
            self.cr.line_to(x, y)

    def stroke(self, colour: Colour, width: float, dashes: Dashes = ()) -> None:
        self.cr.set_source_rgb(*colour)
        self.cr.set_line_width(self.fit(width))
        self.cr.set_dash(dashes)
        self.cr.stroke()

    def fill(self, colour: Colour) -> None:
        self.cr.set_source_rgb(*colour)
        self.cr.fill()

    def circle(self, middle: Point, radius: float) -> None:
        self.cr.new_sub_path()
        self.cr.arc(*middle, radius, 0, 2 * math.pi)

    def square(self, middle: Point, half: float, rounding: float = 0) -> None:
        self.cr.new_sub_path()
        reach = half - rounding
        for i, (x, y) in enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)]):
            corner = middle[0] + x * reach, middle[1] + y * reach
            self.cr.arc(*corner, rounding, i * math.pi / 2, (i + 1) * math.pi / 2)
        self.cr.close_path()

    def set(self, text: str, height: float, font: Path | None = None) -> cairo.ImageSurface:
        pixels = max(round(height * self.scale), 4)
        return set_text(font or self.font, pixels, text, self.finish)

    def show(
        self,
        text: cairo.ImageSurface,
        middle: Point,
        colour: Colour,
        angle: float = 0,
        width: float = 1,
    ) -> None:
        self.cr.save()
        self.cr.translate(*middle)
        self.cr.rotate(angle)
        self.cr.scale(width / self.scale, 1 / self.scale)
        x, y = self.cr.user_to_device(-text.get_width() / 2, -text.get_height() / 2)
        if self.snaps:
            x, y = round(x), round(y)
        self.cr.set_source_rgb(*colour)
        self.cr.mask_surface(text, *self.cr.device_to_user(x, y))
        self.cr.restore()

    def to_image(self) -> Image.Image:
        size = self.surface.get_width(), self.surface.get_height()
        return Image.frombuffer("RGB", size, bytes(self.surface.get_data()), "raw", "BGRX", 0, 1)


def middle(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5
