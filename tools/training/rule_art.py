"""Draws the rules that Nonet knows, in the manners of many publishers and games."""

import math
import random

import cairo
import numpy as np
import shapes
from dice import between, often
from shapes import CELLS, Labels, N, Point
from sheet import (
    CAGED,
    FALLING,
    FALLING_TIE,
    HEAVY,
    MARGIN,
    OUTLINED,
    RISING,
    RISING_TIE,
    TINTED,
    UNKNOWN,
    Colour,
    Dashes,
    Sheet,
    hue,
    middle,
    mix,
)
from skin_art import paint_backdrop, paint_skin
from sum_art import paint_sums


def label_sides(sheet: Sheet, output: int, labels: Labels) -> None:
    sheet.truth[:-1, :, output] = labels[1:] != labels[:-1]
    sheet.truth[:, :-1, output + 1] = labels[:, 1:] != labels[:, :-1]


def tint_pieces(sheet: Sheet, labels: Labels) -> None:
    palette = [sheet.tint() for _ in range(random.choice([4, 4, 5, 9]))]
    palette += [sheet.paper] * often(0.3)
    for piece in shapes.pieces(labels):
        near = [sheet.ground(c) for cell in piece for c in shapes.neighbours(cell, shapes.SIDEWAYS)]
        colour = random.choice([tint for tint in palette if tint not in near] or [sheet.tint()])
        for cell in piece:
            sheet.grounds[cell] = colour


def tint_pattern(sheet: Sheet, regions: Labels) -> None:
    """Diagonals, windows, every other box, or what a game lights up."""
    x, y = np.indices((N, N))
    column, row = random.choice(CELLS)
    patterns = [
        (x - y == column - row) | (x + y == column + row),
        (x - y == column - row) | (x + y == column + row),
        ((x + column) % 4 > 0) & ((y + row) % 4 > 0),
        regions % 2 == 0,
        (x == column) | (y == row) | (regions == regions[column, row]),
        np.random.rand(N, N) < between(0.03, 0.4),
    ]
    chosen = random.choice(patterns)
    tint = np.array(sheet.tint())
    sheet.grounds[chosen] = tint if often(0.5) else (sheet.grounds[chosen] + tint) / 2


def tint_selection(sheet: Sheet) -> None:
    for cell in random.sample(CELLS, random.choice([1, 1, 3])):
        sheet.grounds[cell] = sheet.colour()


def paint_grounds(sheet: Sheet, are_tiles: bool) -> None:
    gap, rounding = between(0.015, 0.07), random.choice([0, between(0.04, 0.25)])
    if are_tiles:
        gaps = sheet.shade(between(0.15, 1))
        if sheet.has_skin and often(0.7):
            gaps = mix(sheet.paper, hue(random.random(), between(0.05, 0.4)), between(0.4, 1))
        sheet.cr.set_source_rgb(*gaps)
        sheet.cr.paint()
    for x, y in CELLS:
        if are_tiles:
            sheet.square(middle((x, y)), 0.5 - gap, rounding)
        else:
            sheet.trace([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)])
        sheet.fill(sheet.ground((x, y)))
    if sheet.has_skin and are_tiles:
        paint_skin(sheet, 0.5 - gap, rounding)
    elif sheet.has_skin:
        paint_backdrop(sheet)
    for axis in (0, 1):
        step = np.abs(np.diff(sheet.grounds, axis=axis, append=0)).max(2)
        sheet.truth[..., TINTED + axis] = np.where(step > 0.05, 1, np.where(step > 0, UNKNOWN, 0))


def paint_hatching(sheet: Sheet) -> None:
    """Nonet gives each of a player's colours a pattern."""
    for x, y in random.sample(CELLS, random.randint(2, 10)):
        tint = sheet.grounds[x, y] = sheet.tint()
        sheet.cr.save()
        sheet.cr.rectangle(x, y, 1, 1)
        sheet.cr.clip()
        sheet.cr.set_source_rgb(*tint)
        sheet.cr.paint()
        sheet.cr.translate(x + 0.5, y + 0.5)
        sheet.cr.rotate(random.randrange(4) * math.pi / 4)
        for _ in range(random.choice([1, 1, 2])):
            sheet.cr.rotate(math.pi / 2)
            for i in range(-4, 5):
                sheet.cr.move_to(-1, i / 5)
                sheet.cr.line_to(1, i / 5)
        dashes = random.choice([(), (), (0.08, 0.12)])
        sheet.stroke(mix(sheet.paper, tint, 2), between(0.035, 0.12), dashes)
        sheet.cr.restore()
    sheet.truth[..., TINTED : TINTED + 2] = UNKNOWN


def paint_frames(sheet: Sheet) -> None:
    """Some games draw each cell as a button, which is no cage."""
    half, rounding = random.uniform(0.36, 0.47), random.choice([0, between(0.03, 0.15)])
    inks, width = [sheet.shade(between(0.15, 1)) for _ in range(2)], between(0.012, 0.04)
    other_share = random.choice([0, 0.4])
    for cell in CELLS:
        sheet.square(middle(cell), half, rounding)
        sheet.stroke(inks[often(other_share)], width)


def paint_lines(
    sheet: Sheet, regions: Labels, has_thin_lines: bool, may_be_bold: bool, bounds_cages: bool
) -> float:
    """Returns half the width of a heavy one."""
    width, strength = between(0.008, 0.036), random.choice([1, between(0.12, 1)])
    if may_be_bold and often(0.25):
        width = between(0.035, 0.09)
    dashes = (between(0.03, 0.12),) if often(0.25 if bounds_cages else 0.03) else ()
    if has_thin_lines:
        for _, _, start, end in shapes.inner_sides():
            sheet.trace([start, end], width)
        sheet.stroke(sheet.shade(strength), width, dashes)

    heavy = min(max(sheet.fit(width) * between(1.7, 5), 0.025), 0.16 if may_be_bold else 0.13)
    is_slight = strength < 0.4 or bool(dashes)
    if is_slight and often(0.4):
        heavy = width * between(1, 2)
    ink = sheet.colour() if often(0.1) else sheet.shade(random.choice([1, 1, max(strength, 0.6)]))
    is_plain = sheet.fit(heavy) > 1.45 * sheet.fit(width) or is_slight
    label_sides(sheet, HEAVY, regions)
    if often(0.04) and not dashes:
        heavy, ink, is_plain = width, sheet.shade(strength), True
        sheet.truth[..., HEAVY : HEAVY + 2] = 0
    if not is_plain:
        sheet.truth[..., HEAVY : HEAVY + 2] *= UNKNOWN
    coats = [(ink, heavy)]
    if may_be_bold and is_plain and heavy > width and often(0.08):
        coats = [(ink, heavy + 2 * min(width, 0.025)), (sheet.paper, heavy)]
    sheet.cr.set_line_cap(random.choice([cairo.LINE_CAP_SQUARE, cairo.LINE_CAP_ROUND]))
    for colour, breadth in coats:
        for a, b, start, end in shapes.inner_sides():
            if regions[a] != regions[b]:
                sheet.trace([start, end], breadth)
        sheet.stroke(colour, breadth)
    frame = heavy * random.choice([0.3, 1, 1, 1, 1.4])
    sheet.trace([(0, 0), (N, 0), (N, N), (0, N), (0, 0)], frame)
    sheet.stroke(ink, frame)
    sheet.cr.set_line_cap(cairo.LINE_CAP_BUTT)
    return sheet.fit(heavy) / 2


def paint_diagonals(sheet: Sheet) -> None:
    ink = sheet.colour() if often(0.35) else sheet.shade(between(0.2, 1))
    width = between(0.012, 0.06)
    dashes: Dashes = (between(0.04, 0.2),) if often(0.25) else ()
    if often(0.08):
        ink, width = sheet.tint(), between(0.08, 0.25)
    elif often(0.1):
        width, dashes = between(0.04, 0.13), (0.001, between(0.16, 0.5))
    shift, total = random.choice([0, 0, -1, 1, 2]), N - 1 + random.choice([0, 0, -1, 1, -2])
    sheet.cr.save()
    sheet.cr.rectangle(0, 0, N, N)
    sheet.cr.clip()
    sheet.cr.set_line_cap(cairo.LINE_CAP_ROUND)
    sheet.trace([(shift, 0), (shift + N, N)])
    sheet.trace([(total + 1, 0), (total + 1 - N, N)])
    sheet.stroke(ink, width, dashes)
    sheet.cr.restore()
    x, y = np.indices((N, N))
    sheet.truth[..., FALLING], sheet.truth[..., RISING] = x - y == shift, x + y == total


def trace_rounded(sheet: Sheet, loop: list[Point], radius: float) -> None:
    sheet.cr.new_sub_path()
    for i, corner in enumerate(loop):
        ends = []
        for other in (loop[i - 1], loop[(i + 1) % len(loop)]):
            share = radius / math.dist(corner, other)
            ends.append([c + (o - c) * share for c, o in zip(corner, other, strict=True)])
        sheet.cr.line_to(*ends[0])
        sheet.cr.curve_to(*corner, *corner, *ends[1])
    sheet.cr.close_path()


def paint_bands(sheet: Sheet, pieces: Labels) -> float:
    """A skin has a band round each piece for its heavy lines. Returns how far in that reaches."""
    inset, radius = random.uniform(0, 0.04), between(0.05, 0.2)
    width = 2 * inset + between(0.03, 0.08) if often(0.6) else inset + between(0.035, 0.06)
    ink = mix(sheet.colour(), sheet.ink, random.uniform(0, 0.7))
    ink, lit = mix(sheet.paper, ink, between(0.45, 1)), random.choice(CELLS)
    for piece in sorted(shapes.pieces(pieces), key=lambda piece: lit in piece):
        for loop in shapes.outlines(piece, inset):
            trace_rounded(sheet, loop, radius)
        sheet.stroke(sheet.colour() if lit in piece and often(0.4) else ink, width)
    label_sides(sheet, HEAVY, pieces)
    return inset + width / 2


def paint_ties(sheet: Sheet, cages: Labels, ink: Colour, width: float) -> None:
    """Nonet joins pieces of a cage that touch at a corner."""
    for x, y in random.sample([(x, y) for x, y in CELLS if max(x, y) < N - 1], 12):
        down, output = random.choice([(1, FALLING_TIE), (-1, RISING_TIE)])
        square = cages[x : x + 2, y : y + 2][:, ::down]
        is_free = not sheet.truth[x, y, FALLING_TIE : RISING_TIE + 1].any()
        if is_free and all(square[i, i] not in (square[0, 1], square[1, 0], -1) for i in (0, 1)):
            sheet.trace([(x + 0.85, y + 1 - 0.15 * down), (x + 1.15, y + 1 + 0.15 * down)])
            sheet.stroke(ink, 2 * width)
            sheet.truth[x, y, output] = 1


def paint_outlines(sheet: Sheet, cages: Labels, line_reach: float) -> float:
    """Returns their inset."""
    width = between(0.011, 0.036)
    inset = max(random.uniform(0.045, 0.135), line_reach + width * random.uniform(0.5, 1.5))
    dash = between(0.025, 0.16)
    dashes: Dashes = (dash, max(dash * between(0.4, 1.6), 0.025)) if often(0.8) else ()
    ink = sheet.colour() if often(0.2) else sheet.shade(random.choice([1, between(0.4, 1)]))
    radius, are_coloured = between(0.08, 0.25) * often(0.2), often(0.06)
    if often(0.07):
        inset, width, dashes = 0, between(0.04, 0.07), (between(0.05, 0.12),)
    elif often(0.12):
        width, dashes = between(0.022, 0.045), (0.001, between(0.06, 0.11))
        sheet.cr.set_line_cap(cairo.LINE_CAP_ROUND)
    for piece in shapes.pieces(cages):
        for loop in shapes.outlines(piece, inset):
            if radius:
                trace_rounded(sheet, loop, radius)
            else:
                sheet.trace([*loop, loop[0]], width)
        sheet.stroke(sheet.colour() if are_coloured else ink, width, dashes)
    sheet.cr.set_line_cap(cairo.LINE_CAP_BUTT)
    if often(0.4 if (cages < 0).any() else 0.1):
        paint_ties(sheet, cages, ink, width)
    label_sides(sheet, OUTLINED, cages)
    sheet.truth[..., CAGED] = cages >= 0
    sheet.truth[cages >= 0, MARGIN] = 10 * (inset + sheet.fit(width) / 2 + radius / 8)
    return inset


def choose_cages() -> Labels:
    cages = shapes.divide(random.choice([[2, 2, 3], [1, 2, 2, 3, 3, 4, 5], [2, 3, 4, 5, 7, 9]]))
    if often(0.2):
        if often(0.3):
            cages = shapes.divide([1, 1, 2, 3])
        cages[np.isin(cages, random.sample(range(N * N), random.randint(12, 30)))] = -1
    return cages


def paint_windows(sheet: Sheet) -> None:
    """Some games outline the windows of a hyper, which the network takes for cages."""
    x, y = np.indices((N, N)) + np.random.randint(0, 4, (2, 1, 1))
    windows = np.where((x % 4 > 0) & (y % 4 > 0), x // 4 + y // 4 * 4, -1)
    if often(0.5):
        paint_outlines(sheet, windows, 0.04)
        return
    for piece in shapes.pieces(windows):
        loop = next(shapes.outlines(piece, 0))
        sheet.trace([*loop, loop[0]])
    sheet.stroke(sheet.colour(), between(0.04, 0.09))
    label_sides(sheet, OUTLINED, windows)
    sheet.truth[..., [HEAVY, HEAVY + 1, CAGED]] = UNKNOWN


def paint_rules(sheet: Sheet, is_killer: bool) -> None:
    regions = shapes.boxes() if often(0.6 if is_killer else 0.45) else shapes.divide([9, 9, 12])
    cages = choose_cages()
    shares = [58, 24, 11, 90 if sheet.has_skin else 10]
    manner = random.choices(["outlines", "tints", "both", "heavy"], shares)[0]
    if is_killer and manner in ("tints", "both"):
        tint_pieces(sheet, cages)
    elif often(0.15):
        tint_pieces(sheet, regions)
    for _ in range(random.choice([0, 0, 1] if sheet.is_paper else [0, 1, 1, 2 + sheet.has_skin])):
        tint_pattern(sheet, regions)
    if not sheet.is_paper and often(0.2):
        tint_selection(sheet)
    are_tiles = not sheet.is_paper and often(0.75 if sheet.has_skin else 0.08)
    paint_grounds(sheet, are_tiles)
    if often(0.07):
        paint_hatching(sheet)
    if often(0.16):
        paint_diagonals(sheet)
    are_framed = not is_killer and not sheet.is_paper and often(0.12)
    if are_framed:
        paint_frames(sheet)
    has_thin_lines = not are_tiles and not are_framed and often(0.93 if is_killer else 0.98)
    bounds_cages = is_killer and manner == "heavy"
    lined = cages if bounds_cages else regions
    if sheet.has_skin and are_tiles and (bounds_cages or not is_killer) and often(0.8):
        reach = paint_bands(sheet, lined)
    else:
        reach = paint_lines(
            sheet, lined, has_thin_lines, not is_killer or bounds_cages, bounds_cages
        )
    if is_killer:
        inset = paint_outlines(sheet, cages, reach) if manner in ("outlines", "both") else 0
        paint_sums(sheet, cages, inset, 0.4 if bounds_cages else 0.12)
    elif often(0.04):
        paint_windows(sheet)
