"""What a camera or a screenshot, and then Nonet, does to a whole grid."""

import io
import random
from functools import cache

import numpy as np
from dice import between, often
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter
from shapes import N
from sheet import Sheet

# Pixels to a cell, once the grid is straightened.
CELL = 64
NOISE_SIDE = 1024


@cache
def make_noise(strength: int) -> Image.Image:
    grain = (
        np.random.randn(NOISE_SIDE, NOISE_SIDE, 1) + np.random.randn(NOISE_SIDE, NOISE_SIDE, 3) / 2
    )
    return Image.fromarray((128 + grain * strength).clip(0, 255).astype(np.uint8))


def light(image: Image.Image) -> Image.Image:
    """Dims and tints the page unevenly, at times with the edge of a shadow."""
    x, y = np.indices((48, 48)) / 48 - 0.5
    slope = np.random.randn(4) * random.uniform(0, 0.22)
    level = 1 + slope[0] * x + slope[1] * y + (slope[2] * x * x + slope[3] * x * y) * 2
    if often(0.3):
        angle = random.uniform(0, 7)
        across = x * np.cos(angle) + y * np.sin(angle) + random.uniform(-0.4, 0.4)
        level *= 1 - random.uniform(0.1, 0.5) * (across / between(0.02, 0.3) + 0.5).clip(0, 1)
    cast = np.exp(np.random.randn(3) * 0.05)
    field = level[..., None] * cast / level.max() / cast.max() * random.uniform(170, 255)
    lamp = Image.fromarray(field.clip(20, 255).astype(np.uint8))
    black = random.uniform(0, 0.25) * 255
    image = image.point([round(black + grey * (1 - black / 255)) for grey in range(256)] * 3)
    return ImageChops.multiply(image, lamp.resize(image.size, Image.Resampling.BILINEAR))


def compress(image: Image.Image, quality: int) -> Image.Image:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality)
    return Image.open(file).convert("RGB")


def photograph(sheet: Sheet, image: Image.Image) -> Image.Image:
    blur = min(sheet.finest * 0.2, 0.05) * random.uniform(0.1, 1) * sheet.scale
    image = image.filter(ImageFilter.GaussianBlur(blur))
    cell = min(between(max(24, 5.5 / sheet.finest), 90), sheet.scale)
    across, down = (round(image.width * cell / sheet.scale * between(0.85, 1)) for _ in range(2))
    image = light(image.resize((across, down), Image.Resampling.BILINEAR))
    image = add_grain(image, random.choice([1, 2, 3, 3, 4, 6, 8]))
    if often(0.25):
        image = image.filter(ImageFilter.UnsharpMask(between(1, 2.5), random.randint(40, 130), 0))
    return compress(image, random.randint(35, 92))


def add_grain(image: Image.Image, strength: int) -> Image.Image:
    left, top = (random.randrange(NOISE_SIDE - side) for side in image.size)
    noise = make_noise(strength).crop((left, top, left + image.width, top + image.height))
    return ImageChops.add(image, noise, 1, -128)


def capture(sheet: Sheet, image: Image.Image) -> Image.Image:
    if often(0.1):
        image = add_grain(image, 3)
    if often(0.4):
        cell = between(min(max(24, 5 / sheet.finest), sheet.scale), sheet.scale)
        side = round(image.width * cell / sheet.scale)
        kind = random.choice([Image.Resampling.BILINEAR, Image.Resampling.LANCZOS])
        image = image.resize((side, side), kind)
    return compress(image, random.randint(50, 95)) if often(0.25) else image


def straighten(sheet: Sheet, image: Image.Image) -> Image.Image:
    """The crossings of the lines are never found exactly."""
    nodes = np.indices((N + 1, N + 1)).transpose(1, 2, 0).astype(np.float64)
    nodes += (
        np.random.randn(N + 1, N + 1, 2) * between(0.003, 0.028) * (sheet.is_photo or often(0.3))
    )
    nodes += np.random.randn(2) * 0.015 + (nodes - N / 2) * random.gauss(0, 0.005)
    nodes = (nodes * sheet.scale + sheet.origin) * image.size / sheet.surface.get_width()
    mesh = [
        (
            (x * CELL, y * CELL, (x + 1) * CELL, (y + 1) * CELL),
            tuple(nodes[[x, x, x + 1, x + 1], [y, y + 1, y + 1, y]].flat),
        )
        for x, y in np.ndindex(N, N)
    ]
    size = N * CELL, N * CELL
    return image.transform(size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)


def find_levels(pixels: NDArray[np.uint8]) -> NDArray[np.float32]:
    """Returns the matrix and, in a last row, the offset that turn a pixel into the network's input.

    It does what src/scan/rules/nonet-sights.c does; keep the two in step.
    """
    luma = np.array([77, 150, 29]) / 256
    dark, ground, bright = np.percentile(pixels[::3, ::3] @ luma, [1, 50, 99])
    reach = dark - ground if ground - dark >= bright - ground else bright - ground
    gain = 1 / np.copysign(max(abs(reach), 24), reach)
    matrix = np.stack([luma * gain, (np.eye(3)[0] - luma) / 40, (np.eye(3)[2] - luma) / 40], 1)
    return np.vstack([matrix, [-ground * gain, 0, 0]]).astype(np.float32)


def take(sheet: Sheet) -> Image.Image:
    return straighten(sheet, (photograph if sheet.is_photo else capture)(sheet, sheet.to_image()))
