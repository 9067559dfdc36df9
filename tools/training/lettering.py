"""Sets text as screens and printers do."""

import random
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import cairo
import glyphs
from dice import often
from PIL import Image, ImageDraw, ImageFont


class Finish(NamedTuple):
    is_jagged: bool
    oversampling: int  # above 1, the shapes are not fitted to the pixels
    spread: int  # of the ink, in oversampled pixels
    gamma: float


def choose_finish(may_be_jagged: bool) -> Finish:
    if may_be_jagged and often(0.08):
        return Finish(True, 1, 0, 1)
    gamma = random.choice([1, 1, 0.7, 1.4])
    return Finish(False, 4, int(often(0.2)), gamma) if often(0.5) else Finish(False, 1, 0, gamma)


@cache
def list_fonts(by_hand: bool) -> list[Path]:
    if by_hand:
        return glyphs.find_fonts(glyphs.HAND_FONTS)
    fonts = glyphs.find_fonts(glyphs.PRINT_FONTS | glyphs.GAME_FONTS)
    # Most sums are set in a plain grotesque.
    plain = ("NimbusSans-", "LiberationSans", "Roboto-R", "Roboto-M", "Roboto-B", "OpenSans-R")
    return fonts + [font for font in fonts if font.stem.startswith(plain)] * 5


@lru_cache(256)
def load_font(path: Path, height: int) -> ImageFont.FreeTypeFont:
    """@height is that of a digit, in pixels."""
    _, top, _, bottom = ImageFont.truetype(str(path), 100).getbbox("8")
    return ImageFont.truetype(str(path), max(round(height * 100 / (bottom - top)), 4))


@lru_cache(4096)
def set_text(path: Path, height: int, text: str, finish: Finish) -> cairo.ImageSurface:
    font, spread = load_font(path, height * finish.oversampling), finish.spread
    left, top, right, bottom = (int(side) for side in font.getbbox(text, stroke_width=spread))
    large = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
    draw = ImageDraw.Draw(large)
    draw.fontmode = "1" if finish.is_jagged and height > 6 else "L"
    draw.text((-left, -top), text, 255, font, stroke_width=spread)
    ink = large.reduce(finish.oversampling)
    if finish.gamma != 1:
        ink = ink.point([round(255 * (grey / 255) ** finish.gamma) for grey in range(256)])
    # Cairo's rows are whole words.
    rows = ink.crop((0, 0, -(-ink.width // 4) * 4, ink.height))
    pixels = memoryview(bytearray(rows.tobytes()))
    return cairo.ImageSurface.create_for_data(pixels, cairo.FORMAT_A8, *ink.size)
