"""Draws what a game's skin adds: a backdrop, and tiles with rims and gloss."""

import random

import cairo
import numpy as np
from dice import between, often
from shapes import CELLS, N
from sheet import Sheet, middle, mix

BLACK, WHITE = (0.0, 0.0, 0.0), (1.0, 1.0, 1.0)


def paint_backdrop(sheet: Sheet) -> None:
    """A picture shows through the cells, as slow swells of colour and a few soft shapes."""
    cr, strength = sheet.cr, between(0.06, 0.3)
    wash = cairo.LinearGradient(random.uniform(0, N), 0, random.uniform(0, N), N)
    for stop in (0, 0.5, 1):
        wash.add_color_stop_rgba(stop, *random.choice([sheet.colour(), BLACK]), strength)
    cr.set_source(wash)
    cr.paint()
    for _ in range(random.choice([0, 3, 6])):
        sheet.circle((random.uniform(-2, N + 2), random.uniform(-2, N + 2)), between(1, 6))
        cr.set_source_rgba(*sheet.colour(), strength * between(0.15, 0.5))
        cr.set_line_width(between(0.15, 2))
        cr.set_dash(())
        cr.stroke()


def paint_rims(sheet: Sheet, half: float, rounding: float) -> None:
    ink = random.choice([BLACK, WHITE, sheet.colour()])
    for _ in range(random.choice([1, 2, 3])):
        width = between(0.012, 0.04)
        for cell in CELLS:
            sheet.square(middle(cell), half - width / 2, min(rounding, half / 2))
        sheet.stroke(mix(sheet.paper, ink, between(0.25, 0.8)), width)
        half, ink = half - width, BLACK if ink != BLACK else WHITE


def paint_gloss(sheet: Sheet, half: float, rounding: float) -> None:
    """It is on every tile, or on those of one ground."""
    ground = sheet.grounds[random.choice(CELLS)] if often(0.6) else None
    strength, across = between(0.12, 0.45), random.choice([0, 1])
    for x, y in CELLS:
        if ground is None or np.array_equal(ground, sheet.grounds[x, y]):
            gloss = cairo.LinearGradient(x, y, x + across, y + 1)
            gloss.add_color_stop_rgba(0, *WHITE, strength)
            gloss.add_color_stop_rgba(0.5, *WHITE, 0)
            gloss.add_color_stop_rgba(1, *BLACK, strength)
            sheet.square(middle((x, y)), half, rounding)
            sheet.cr.set_source(gloss)
            sheet.cr.fill()


def paint_skin(sheet: Sheet, half: float, rounding: float) -> None:
    if often(0.5):
        paint_gloss(sheet, half, rounding)
    if often(0.6):
        paint_rims(sheet, half, rounding)
    if often(0.7):
        paint_backdrop(sheet)
