"""Draws the signs of rules that Nonet does not know, so that it can name them."""

import math
import random

import cairo
import shapes
from dice import between, often
from shapes import CELLS, Cell, Point
from sheet import (
    ARROW,
    DOT,
    FALLING,
    FILLED,
    LINE,
    RISING,
    SHAPE,
    SYMBOL,
    THERMOMETER,
    UNKNOWN,
    Sheet,
    hue,
    middle,
    mix,
)


def choose_paths(sheet: Sheet) -> list[list[Cell]]:
    taken: set[Cell] = set()
    paths = [shapes.walk(random.randint(2, 6), taken) for _ in range(random.randint(1, 5))]
    paths = [path for path in paths if len(path) > 1]
    for path in paths:
        for x, y in path:
            sheet.truth[x, y, LINE] = 1
            sheet.truth[x, y, [FALLING, RISING, FILLED, SHAPE]] = UNKNOWN
    return paths


def paint_thermometers(sheet: Sheet) -> None:
    ink = sheet.shade(between(0.14, 0.5)) if often(0.85) else mix(sheet.paper, sheet.colour(), 0.5)
    radius = random.uniform(0.27, 0.45)
    width, is_hollow = radius * random.uniform(0.4, 1.1), often(0.12)
    for path in choose_paths(sheet):
        coats = [(sheet.ink, 0.025), (sheet.paper, 0)] if is_hollow else [(ink, 0)]
        for colour, more in coats:
            sheet.trace([middle(cell) for cell in path])
            sheet.stroke(colour, width + 2 * more)
            sheet.circle(middle(path[0]), radius + more)
            sheet.fill(colour)
        sheet.truth[path[0]][THERMOMETER] = 1


def paint_arrows(sheet: Sheet) -> None:
    ink = sheet.shade(between(0.3, 1)) if often(0.85) else sheet.colour()
    radius, width, barb = random.uniform(0.32, 0.45), between(0.02, 0.08), between(0.14, 0.3)
    for path in choose_paths(sheet):
        (x, y), before = middle(path[-1]), middle(path[-2])
        back = math.atan2(before[1] - y, before[0] - x)
        barbs = [
            (x + barb * math.cos(back + a), y + barb * math.sin(back + a)) for a in (-0.7, 0.7)
        ]
        sheet.trace([middle(cell) for cell in path])
        sheet.trace([barbs[0], (x, y), barbs[1]])
        sheet.stroke(ink, width)
        sheet.circle(middle(path[0]), radius)
        sheet.fill(sheet.ground(path[0]))
        sheet.circle(middle(path[0]), radius)
        sheet.stroke(ink, width)
        sheet.truth[path[0]][ARROW] = UNKNOWN
        sheet.truth[path[-1]][ARROW] = 1


def paint_paths(sheet: Sheet) -> None:
    ink = sheet.shade(between(0.2, 0.6))
    width, are_coloured = between(0.05, 0.35), often(0.7)
    for path in choose_paths(sheet):
        sheet.trace([middle(cell) for cell in path])
        sheet.stroke(
            mix(sheet.paper, sheet.colour(), between(0.4, 1)) if are_coloured else ink, width
        )


def choose_sides(sheet: Sheet, output: int, share: float) -> list[tuple[Point, bool]]:
    """Returns the middle of each, and whether it is upright. Its first cell gets the label."""
    chosen = [side for side in shapes.inner_sides() if often(share)]
    for first, _, _, _ in chosen:
        sheet.truth[first][output] = 1
    return [(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2), a[0] == b[0]) for _, _, a, b in chosen]


def paint_dots(sheet: Sheet) -> None:
    radius, width = between(0.07, 0.2), between(0.012, 0.04)
    solid_share, is_clear = random.choice([0, 0.3, 0.5, 1]), often(0.2)
    ink = sheet.colour() if often(0.2) else sheet.shade(random.choice([1, 1, between(0.45, 1)]))
    for place, _ in choose_sides(sheet, DOT, between(0.08, 0.45)):
        is_solid = often(solid_share)
        if is_solid or not is_clear:
            sheet.circle(place, radius)
            sheet.fill(ink if is_solid else sheet.paper)
        sheet.circle(place, radius)
        sheet.stroke(ink, width)


def paint_bars(sheet: Sheet) -> None:
    ink = sheet.colour() if often(0.4) else sheet.shade(random.choice([0, 0.4, 1]))
    half, depth = min(random.uniform(0.2, 0.58), 0.5), between(0.05, 0.1)
    if half > 0.42:
        # Or it would be a heavy line.
        ink = mix(sheet.paper, hue(1, 1), between(0.5, 1))
    for (x, y), is_upright in choose_sides(sheet, SYMBOL, between(0.08, 0.4)):
        across, down = (depth, half) if is_upright else (half, depth)
        sheet.cr.rectangle(x - across, y - down, 2 * across, 2 * down)
        sheet.cr.set_source_rgb(*ink)
        sheet.cr.fill_preserve()
        sheet.stroke(sheet.ink if ink == sheet.paper or half > 0.42 else ink, 0.02)


def paint_symbols(sheet: Sheet) -> None:
    are_letters, size, has_patch = often(0.5), between(0.18, 0.5), often(0.6)
    width, depth = between(0.02, 0.07), random.uniform(0.25, 0.5)
    for (x, y), is_upright in choose_sides(sheet, SYMBOL, between(0.08, 0.8)):
        if has_patch:
            sheet.square((x, y), size * 0.5, size * 0.2)
            sheet.fill(sheet.paper)
        if are_letters:
            sheet.show(sheet.set(random.choice("XV"), size), (x, y), sheet.ink)
            continue
        point = random.choice([-1, 1]) * size * depth
        ends = [(-point, -size / 2), (point, 0), (-point, size / 2)]
        sheet.trace([(x + u, y + v) if is_upright else (x + v, y + u) for u, v in ends])
        sheet.stroke(sheet.ink, width)


def paint_shapes(sheet: Sheet) -> None:
    ink, half, is_hollow = sheet.shade(between(0.14, 0.45)), random.uniform(0.28, 0.43), often(0.2)
    triangle_share = random.choice([0, 0, 0, 0.5])
    for cell in random.sample(CELLS, random.randint(3, 14)):
        x, y = middle(cell)
        if often(triangle_share):
            sheet.trace([(x, y - half), (x + half, y + half), (x - half, y + half), (x, y - half)])
        else:
            sheet.square((x, y), half, half if is_hollow or often(0.5) else 0)
        if is_hollow:
            sheet.stroke(sheet.shade(0.8), 0.025)
        else:
            sheet.fill(ink)
        sheet.truth[cell][[SHAPE, FILLED]] = 1, UNKNOWN


def paint_signs(sheet: Sheet) -> None:
    painters = [paint_thermometers, paint_arrows, paint_paths, paint_dots, paint_symbols]
    choices = [*painters, paint_thermometers, paint_dots, paint_bars, paint_shapes]
    sheet.cr.set_line_cap(cairo.LINE_CAP_ROUND)
    sheet.cr.set_line_join(cairo.LINE_JOIN_ROUND)
    for painter in random.sample(choices, random.choice([1, 1, 1, 2])):
        # Signs mostly lie under the lines of the grid.
        is_under = painter in painters[:3] and often(0.6)
        if is_under:
            sheet.cr.push_group()
        painter(sheet)
        if is_under:
            sheet.cr.pop_group_to_source()
            sheet.cr.set_operator(
                cairo.Operator.LIGHTEN if sheet.is_dark else cairo.Operator.DARKEN
            )
            sheet.cr.paint()
            sheet.cr.set_operator(cairo.Operator.OVER)
