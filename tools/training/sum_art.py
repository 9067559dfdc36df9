"""Draws the sums of a killer."""

import random

import shapes
from dice import between, often
from lettering import list_fonts
from shapes import Labels
from sheet import SUM_CORNER, Sheet, hue

# Those of src/drawing/nonet-cage-label.c, which join the pieces of a cage.
LETTERS = "acdefhkmnprtuvwxy"


def paint_sums(sheet: Sheet, cages: Labels, inset: float, badge_share: float) -> None:
    height = max(random.triangular(0.09, 0.35, 0.15), 6 / sheet.scale)
    font = sheet.font if often(0.5) else random.choice(list_fonts(False))
    is_inside = inset > 0 and often(0.35)
    if is_inside:
        left, top = inset + between(0.02, 0.08), inset + between(0.025, 0.09)
    else:
        left = random.uniform(0.02, max(inset + 0.02, 0.12))
        top = max(left + random.gauss(0.005, 0.03), -0.01)
    ink = sheet.colour() if often(0.15) else sheet.shade(random.choice([1, 1, between(0.55, 1)]))
    room, width = between(0.008, 0.045), random.choice([1, 1, between(0.7, 1.2)])
    has_patch, is_badge = not is_inside and inset > 0 and often(0.92), often(badge_share)
    by_columns, has_letters, has_gaps = often(0.15), often(0.1), often(0.06)
    is_patch_white = often(0.15)
    badge, badge_ink = ink, sheet.paper
    if is_badge and often(0.65):
        badge, badge_ink = hue(random.choice([0, random.random()]), between(0.3, 0.6)), (1, 1, 1)
        left, top, room = between(0.05, 0.2), between(0.05, 0.2), between(0.03, 0.08)
        height = max(min(height, between(0.11, 0.22)), 5.5 / sheet.scale)
    sheet.finest = height
    for piece in shapes.pieces(cages):
        if has_gaps and often(0.4):
            continue
        x, y = cell = min(piece) if by_columns else piece[0]
        total = random.choice([random.randint(1, 45), random.randint(3, 29), random.randint(3, 19)])
        letter = random.randint(1, random.choice([3, len(LETTERS)])) * (has_letters and often(0.7))
        total *= not letter or often(0.6)
        text = sheet.set(f"{total or ''}{LETTERS[letter - 1] if letter else ''}", height, font)
        across, down = text.get_width() * width / sheet.scale, text.get_height() / sheet.scale
        if has_patch or is_badge:
            sheet.cr.rectangle(x + left - room, y + top - room, across + 2 * room, down + 2 * room)
            sheet.fill(badge if is_badge else sheet.paper if is_patch_white else sheet.ground(cell))
        place = x + left + across / 2, y + top + down / 2
        own_ink = ink if has_patch and is_patch_white else sheet.legible(ink, cell)
        sheet.show(text, place, badge_ink if is_badge else own_ink, width=width)
        sheet.sums[cell] = total, letter, (left, top, left + across, top + down)
        sheet.truth[x, y, SUM_CORNER] = 1
