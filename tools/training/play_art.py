"""Draws digits, and what players and games add, none of which is a rule."""

import math
import random

import cairo
from dice import between, often
from lettering import list_fonts
from shapes import CELLS, Cell, N
from sheet import FILLED, SHAPE, UNKNOWN, Sheet, middle, mix

# The outline of a mouse's arrow, by its height.
POINTER = [(0, 0), (0, 0.85), (0.2, 0.66), (0.35, 1), (0.48, 0.94), (0.34, 0.6), (0.6, 0.6), (0, 0)]


def paint_type(sheet: Sheet, cells: list[Cell], is_clue: bool) -> None:
    height = min(
        sheet.type_height * random.choice([1, 1, between(0.8, 1.1)]), 0.68 if sheet.sums else 1
    )
    ink = sheet.ink if often(0.9 if is_clue else 0.2) else sheet.colour()
    shift = random.uniform(-0.04, 0.1) if sheet.sums else random.gauss(0, 0.03)
    disc_share = 0 if sheet.is_paper else random.choice([0, 0, 0, 0, 0, 0.15, 1])
    disc, radius = sheet.tint() if often(0.6) else sheet.colour(), random.uniform(0.36, 0.48)
    for cell in cells:
        x, y = middle(cell)
        if often(disc_share) and not sheet.sums:
            sheet.square((x, y), radius, radius * random.choice([1, 1, 0.3]))
            sheet.fill(disc)
        text = sheet.set(str(random.randint(1, 9)), height)
        sheet.show(text, (x + shift / 2, y + shift), sheet.legible(ink, cell))


def paint_notes(sheet: Sheet, cells: list[Cell]) -> None:
    is_caged = bool(sheet.sums)
    height = random.uniform(0.11, 0.17 if is_caged else 0.25)
    ink = sheet.colour() if often(0.4) else sheet.shade(between(0.45, 1))
    pitch, lower = (0.2, 0.09) if is_caged else (random.uniform(0.26, 0.32), 0)
    is_over_sums = often(0.15)
    manner = random.choice(["keypad", "keypad", "keypad", "middle", "top"])
    for cell in cells:
        x, y = middle(cell)
        digits = sorted(random.sample(range(1, 10), random.choice([1, 2, 2, 3, 3, 4, 6])))
        if manner == "keypad":
            for digit in digits:
                row, column = divmod(digit - 1, 3)
                place = x + (column - 1) * pitch + lower / 2, y + (row - 1) * pitch + lower
                if is_over_sums or not (cell in sheet.sums and row == 0 and column < 2):
                    sheet.show(sheet.set(str(digit), height), place, ink)
        else:
            text = sheet.set("".join(map(str, digits[:4])), height)
            left = x - 0.42 + text.get_width() / sheet.scale / 2
            sheet.show(text, (left, y - 0.3) if manner == "top" and not is_caged else (x, y), ink)
        if is_caged and manner == "keypad" and cell in sheet.sums and digits[-1] < 3:
            sheet.truth[cell][FILLED] = UNKNOWN


def paint_handwriting(sheet: Sheet, cells: list[Cell]) -> None:
    font, size = random.choice(list_fonts(True)), random.uniform(0.4, 0.78)
    ink = sheet.colour() if often(0.4) else sheet.shade(between(0.2, 1))
    mark_share, scribble_share = random.choice([0, 0.1, 0.5]), random.choice([0, 0, 0.15])
    are_in_rows = often(0.5)
    for cell in cells:
        x, y = middle(cell)
        if often(mark_share) and are_in_rows and cell not in sheet.sums:
            text = sheet.set(str(random.randint(1, 10 ** random.randint(1, 3))), size * 0.45, font)
            left = x - random.uniform(0.3, 0.45) + text.get_width() / sheet.scale / 2
            sheet.show(text, (min(left, x), y - 0.25), ink, random.gauss(0, 0.08))
            continue
        if often(mark_share):
            for _ in range(random.randint(1, 3)):
                left = 0 if cell in sheet.sums else -0.33
                place = x + random.uniform(left, 0.33), y + random.choice([-0.27, -0.27, 0, 0.27])
                text = sheet.set(str(random.randint(1, 9)), size * 0.42, font)
                sheet.show(text, place, ink, random.gauss(0, 0.15))
            continue
        x, y = x + random.gauss(0.02, 0.07), y + random.gauss(0.03, 0.07)
        text = sheet.set(str(random.randint(1, 9)), size, font)
        sheet.show(text, (x, y), ink, random.gauss(0.05, 0.12), between(0.75, 1.2))
        if often(scribble_share):
            is_ring, spread = often(0.4), between(0.2, 0.45)
            for i in range(15):
                angle = i * (0.47 if is_ring else 2.7) + random.gauss(0, 0.1)
                reach = (0.42 if is_ring else spread) * random.gauss(1, 0.06)
                sheet.cr.line_to(x + reach * math.cos(angle), y + reach * math.sin(angle))
            sheet.stroke(ink, between(0.02, 0.05))


def paint_cursor(sheet: Sheet) -> None:
    cell = random.choice(CELLS)
    sheet.square(middle(cell), random.uniform(0.43, 0.5), random.choice([0, 0.1]))
    sheet.stroke(sheet.colour(), between(0.03, 0.1))


def paint_placeholders(sheet: Sheet, cells: list[Cell]) -> None:
    """A game may show a blank as a 0 or a dot."""
    text = sheet.set(random.choice("00."), sheet.type_height)
    for cell in cells:
        sheet.show(text, middle(cell), sheet.ink)


def paint_caret(sheet: Sheet, cell: Cell) -> None:
    (x, y), half = middle(cell), min(sheet.type_height * random.uniform(0.6, 0.95), 0.42)
    x += random.choice([0, 0, 0, -0.3])
    sheet.trace([(x, y - half), (x, y + half)], 0.02)
    sheet.stroke(sheet.legible(sheet.ink, cell), between(0.01, 0.03))


def paint_pointer(sheet: Sheet, cell: Cell) -> None:
    size = random.uniform(0.3, 0.6)
    x, y = cell[0] + random.uniform(0.2, 0.7), cell[1] + random.uniform(0.15, 1 - size)
    inside, outside = random.sample([(0.0, 0.0, 0.0), (1.0, 1.0, 1.0)], 2)
    sheet.trace([(x + across * size, y + down * size) for across, down in POINTER])
    sheet.cr.set_source_rgb(*inside)
    sheet.cr.fill_preserve()
    sheet.stroke(outside, size / 18)


def paint_wear(sheet: Sheet) -> None:
    """Print from overleaf, and folds."""
    ghost = mix(sheet.paper, sheet.ink, between(0.02, 0.12))
    for _ in range(random.randint(0, 12)):
        text = sheet.set(str(random.randint(1, 99999)), random.choice([0.2, 0.5]))
        sheet.show(text, (random.uniform(0, N), random.uniform(0, N)), ghost, width=-1)
    if often(0.3):
        x, y = random.random(), random.random()
        for i in range(N):
            sheet.trace([(x + i, 0), (x + i + 0.1, N)])
            sheet.trace([(0, y + i), (N, y + i - 0.1)])
        sheet.stroke(ghost, between(0.03, 0.1))
    for _ in range(random.choice([0, 1, 1, 3])):
        start, slope = random.uniform(0, N), random.gauss(0, 0.15)
        fold = [(i - 0.5, start + slope * i + random.gauss(0, 0.04)) for i in range(N + 2)]
        sheet.trace(fold if often(0.5) else [(y, x) for x, y in fold])
        sheet.stroke(sheet.shade(between(0.04, 0.25)), between(0.02, 0.2))


def paint_play(sheet: Sheet) -> None:
    cells = random.sample(CELLS, len(CELLS))
    n_clues = random.choice([0, 0, 2, 10]) if sheet.sums else random.randint(3, 17)
    n_entries = random.randint(2, len(cells) - n_clues) * often(0.45)
    n_noted = random.randint(2, 25) * often(0.08 if sheet.is_paper else 0.5)
    clues, entries = cells[:n_clues], cells[n_clues : n_clues + n_entries]
    for cell in cells[: n_clues + n_entries + n_noted]:
        sheet.truth[cell][FILLED] = 1
        sheet.truth[cell][SHAPE] = -abs(sheet.truth[cell][SHAPE])
    paint_type(sheet, clues, True)
    if sheet.is_paper and sheet.is_photo and often(0.8):
        paint_handwriting(sheet, entries)
    else:
        paint_type(sheet, entries, False)
    paint_notes(sheet, cells[n_clues + n_entries :][:n_noted])
    blanks = cells[n_clues + n_entries + n_noted :]
    if blanks and not sheet.is_paper and not sheet.sums and often(0.15):
        paint_placeholders(sheet, blanks)
    elif not sheet.is_paper and often(0.4):
        for paint, cell in zip((paint_caret, paint_pointer), blanks, strict=False):
            paint(sheet, cell)
    if not sheet.is_paper and often(0.35):
        paint_cursor(sheet)
    if sheet.is_paper and sheet.is_photo and often(0.35):
        sheet.cr.set_operator(cairo.Operator.DARKEN)
        paint_wear(sheet)
