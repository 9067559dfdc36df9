"""Makes up straightened cells, from crisp screenshots to photos that are barely legible."""

import math
import random
from dataclasses import dataclass

import glyphs
import torch
from torch import Tensor
from torch.nn import functional

CELL = 32
# Cells are drawn with a margin, so that blur brings in what lies outside them.
MARGIN = 4
SIDE = CELL + 2 * MARGIN
# Where each pixel lies, in cell widths from the middle of the cell.
AXIS = (torch.arange(SIDE) + 0.5 - SIDE / 2) / CELL
X, Y = AXIS.view(1, 1, SIDE), AXIS.view(1, SIDE, 1)

N_BLURS = 64


@dataclass
class Batch:
    pixels: Tensor
    digit: Tensor  # 0 for a blank, with or without pencil marks
    is_upright: Tensor
    is_handwritten: Tensor
    height: Tensor  # of the digit, in cell heights


def uniform(n: int, low: float, high: float) -> Tensor:
    return torch.rand(n, 1, 1) * (high - low) + low


def normal(n: int, deviation: float) -> Tensor:
    return torch.randn(n, 1, 1) * deviation


def chance(n: int, probability: float) -> Tensor:
    return (torch.rand(n, 1, 1) < probability).float()


def smooth_noise(n: int, knots: int) -> Tensor:
    """Returns noise that takes @knots independent values across the picture."""
    spread = torch.exp(-(((AXIS * 0.8 + 0.5)[:, None] * (knots - 1) - torch.arange(knots)) ** 2))
    return spread @ torch.randn(n, knots, knots) @ spread.T


def place(shapes: Tensor, height: Tensor, by_hand: Tensor, turns: Tensor) -> Tensor:
    """Sets each glyph in its cell: a little askew if printed, and much more so if written."""
    n = len(shapes)
    angle = normal(n, 0.025) + by_hand * normal(n, 0.11) + turns * math.pi / 2
    x = X - normal(n, 0.04) * (1 + by_hand * 0.6)
    y = Y - normal(n, 0.05) * (1 + by_hand * 0.4)
    u, v = x * angle.cos() - y * angle.sin(), x * angle.sin() + y * angle.cos()
    slant = normal(n, 0.025) + by_hand * (normal(n, 0.14) + 0.06) + chance(n, 0.02) * 0.2
    width = torch.exp(normal(n, 0.09) * (1 + by_hand))
    scale = 2 * glyphs.GLYPH_HEIGHT / glyphs.GLYPH_SIDE / height
    wobble = 0.01 + by_hand * uniform(n, 0.02, 0.085)
    u = (u + slant * v) * scale / width + smooth_noise(n, 7) * wobble
    v = v * scale + smooth_noise(n, 7) * wobble
    grid = torch.stack([u, v], -1)
    return functional.grid_sample(shapes[:, None], grid, align_corners=False)[:, 0]


def band(distance: Tensor, width: Tensor) -> Tensor:
    return ((width / 2 - distance.abs()) * CELL + 0.5).clamp(0, 1)


def grid_lines(n: int) -> Tensor:
    """Returns the four sides of a cell, and whatever tint lies beyond them."""
    lines = torch.zeros(n, SIDE, SIDE)
    for across, along in ((X, Y), (-X, Y), (Y, X), (-Y, X)):
        distance = across - 0.5 - normal(n, 0.025) + along * normal(n, 0.02)
        thick = chance(n, 0.35)
        width = uniform(n, 0.01, 0.05) + thick * uniform(n, 0.01, 0.11)
        strength = (uniform(n, 0, 1) + thick * 0.5) * (1 - 2 * chance(n, 0.04))
        beyond = chance(n, 0.12) * normal(n, 0.4) * (distance * CELL).clamp(0, 1)
        lines += band(distance, width) * strength + beyond
    return lines.clamp(-1, 1.3)


def decorations(n: int) -> Tensor:
    """Returns what programs and wear add: rings, frames, underlines, corner flags and creases."""
    radius = torch.maximum(X.abs(), Y.abs())
    radius = torch.lerp(radius, torch.hypot(X, Y), chance(n, 0.5) * uniform(n, 0.3, 1))
    ring = band(radius - uniform(n, 0.39, 0.49), uniform(n, 0.02, 0.08))
    underline = band(Y - uniform(n, 0.3, 0.42), uniform(n, 0.03, 0.07)) * (X.abs() < 0.27)
    corner = X * normal(n, 1).sign() + Y * normal(n, 1).sign()
    flag = ((corner - uniform(n, 0.45, 0.8)) * CELL).clamp(0, 1)
    angle = uniform(n, 0, math.pi)
    crease = band(X * angle.cos() + Y * angle.sin() - normal(n, 0.3), uniform(n, 0.02, 0.12))
    marks = ring * chance(n, 0.07) + underline * chance(n, 0.03) + flag * chance(n, 0.05)
    return marks * uniform(n, 0.3, 1.1) + crease * chance(n, 0.08) * normal(n, 0.16)


def blur_bank(per_size: int) -> Tensor:
    """Returns spectra of defocus, shake and sharpening, indexed by size and variant."""
    n = N_BLURS * per_size
    size = (torch.arange(n) // per_size).view(n, 1, 1) / 14 + 0.25
    offset = torch.fft.fftfreq(SIDE, 1 / SIDE)
    x, y = offset.view(1, 1, SIDE), offset.view(1, SIDE, 1)
    angle, stretch = uniform(n, 0, math.pi), 1 + uniform(n, 0, 1) ** 3 * 1.5
    along, across = x * angle.cos() + y * angle.sin(), y * angle.cos() - x * angle.sin()
    radius = torch.hypot(along / stretch**0.2, across * stretch) / size
    disc = torch.sigmoid((1.75 - radius) * size * 3)
    kernel = torch.lerp(torch.exp(-(radius**2) / 2), disc, uniform(n, -0.5, 1.5).clamp(0, 1))
    spectrum = torch.fft.rfft2(kernel / kernel.sum((1, 2), keepdim=True)).real
    frequency = torch.hypot(x[..., : SIDE // 2 + 1], y) / SIDE
    halo = torch.exp(-2 * (math.pi * frequency * uniform(n, 0.8, 2.5)) ** 2)
    sharpening = 1 + chance(n, 0.4) * uniform(n, 0, 1.2) * (1 - halo)
    spectra: Tensor = spectrum * sharpening
    return spectra.view(N_BLURS, per_size, SIDE, -1)


def compress(pixels: Tensor, step: Tensor) -> Tensor:
    """Rounds the cosine transform of each block of eight pixels, as JPEG does."""
    k = torch.arange(8.0)
    block = torch.cos((k[None] + 0.5) * k[:, None] * math.pi / 8) / 2
    block[0] /= math.sqrt(2)
    basis = torch.kron(torch.eye(SIDE // 8), block)
    order = torch.arange(SIDE) % 8
    steps = step * (1 + 0.3 * (order[:, None] + order[None]))
    return basis.T @ ((basis @ pixels @ basis.T / steps).round() * steps) @ basis


def normalise(ink: Tensor, typical: Tensor) -> Tensor:
    """Does what src/scan/read/nonet-cell-images.c does; keep the two in step."""
    paper = ink[:, 4:28, 4:28].flatten(1).median(1).values.view(-1, 1, 1)
    darkest = ink[:, 6:26, 6:26].flatten(1).topk(8).values[:, -1].view(-1, 1, 1)
    return ((ink - paper) / torch.maximum(darkest - paper, typical / 2)).clamp(-1, 1.5)


class CellMaker:
    def __init__(self, seed: int) -> None:
        self.printed = glyphs.print_glyphs()
        self.written = glyphs.hand_glyphs()
        self.notes = glyphs.note_sheets(2000, SIDE, CELL, random.Random(seed))
        self.blurs = blur_bank(32)

    def shapes(self, digit: Tensor, by_hand: Tensor) -> Tensor:
        n = len(digit)
        printed = self.printed[torch.randint(len(self.printed), (n,)), digit - 1]
        written = self.written[torch.randint(len(self.written), (n,)), digit - 1]
        return torch.lerp(printed, written, by_hand)

    def photograph(self, ink: Tensor, blur: Tensor, roughness: Tensor) -> tuple[Tensor, Tensor]:
        """Returns the cells as a camera sees them, and the contrast left to a usual stroke."""
        n = len(ink)
        size = (blur.flatten() * 14).long().clamp(max=N_BLURS - 1)
        spectrum = self.blurs[size, torch.randint(self.blurs.shape[1], (n,))]
        ink = torch.fft.irfft2(torch.fft.rfft2(ink) * spectrum)
        contrast = 1 / (1 + (blur / 1.4) ** 2).sqrt()
        # Cameras blur light, not its logarithm, and then bend the tones.
        ink = ink + ink * (ink / contrast - 1).clamp(-1, 1) * normal(n, 0.15)
        grain = torch.randn(n, SIDE, SIDE) * uniform(n, 0, 0.07)
        grain += smooth_noise(n, 26) * uniform(n, 0, 0.08)
        shade = smooth_noise(n, 4) * uniform(n, 0, 0.4) ** 2 + smooth_noise(n, 10) * 0.025
        ink = ink + (grain + shade) * contrast * roughness
        return compress(ink, uniform(n, 0, 0.3) * contrast * roughness + 0.001), contrast

    def batch(self, n: int) -> Batch:
        digit = torch.randint(1, 10, (n,))
        filled, by_hand = chance(n, 0.8), chance(n, 0.15)
        turns = chance(n, 0.1) * torch.randint(1, 4, (n, 1, 1))
        height = uniform(n, 0.35, 0.78)
        is_photo = chance(n, 0.8)

        shapes = self.shapes(digit, by_hand)
        ink = place(shapes, height, by_hand, turns) * (1 + smooth_noise(n, 10) * 0.1 * is_photo)
        # A blank may show the other side of the page, mirrored.
        through = ink.flip(2).roll(random.randint(-8, 8), 1) * uniform(n, 0, 0.16) * chance(n, 0.4)
        notes = self.notes[torch.randint(len(self.notes), (n,))] * uniform(n, 0.3, 1.2)
        has_notes = torch.lerp(chance(n, 0.65), chance(n, 0.06) * by_hand * 0.5, filled)
        ink = torch.lerp(through, ink, filled) + notes * has_notes + grid_lines(n) + decorations(n)

        worst = height * CELL * (0.145 - 0.06 * by_hand) * (1 - 0.5 * has_notes)
        blur = worst * uniform(n, 0, 1) * (0.2 + 0.8 * is_photo)
        ink, contrast = self.photograph(ink, blur, is_photo * uniform(n, 0.1, 0.85))
        typical = contrast * (uniform(n, 0.6, 1.4) + filled * chance(n, 0.15) * uniform(n, 0, 3))
        pixels = normalise(ink[:, MARGIN:-MARGIN, MARGIN:-MARGIN], typical)
        return Batch(
            pixels[:, None],
            digit * filled.flatten().long(),
            turns.flatten() == 0,
            by_hand.flatten() > 0,
            height.flatten(),
        )
