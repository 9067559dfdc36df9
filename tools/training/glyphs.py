"""The digits of freely licensed fonts, as small pictures of ink from 0 to 1.

DejaVu and Cantarell are left out on purpose: the tests draw their pictures in those.
"""

import random
from pathlib import Path

import numpy as np
import torch
from PIL import Image, ImageDraw, ImageFont

FONT_FOLDER = Path("/usr/share/fonts")

# Debian package: the names of its files, without their suffixes.
PRINT_FONTS = {
    "fonts-b612": "B612-Regular B612-Bold",
    "fonts-cabin": "Cabin-Regular Cabin-Bold",
    "fonts-clear-sans": "ClearSans-Light ClearSans-Regular ClearSans-Bold",
    "fonts-cmu": "cmunrm cmunbx cmunss",
    "fonts-comfortaa": "Comfortaa-Light Comfortaa-Bold",
    "fonts-crosextra-caladea": "Caladea-Regular Caladea-Bold",
    "fonts-crosextra-carlito": "Carlito-Regular Carlito-Bold",
    "fonts-freefont-ttf": "FreeSans FreeSansBold FreeSerifBold FreeMonoBold",
    "fonts-go": "Go-Regular Go-Bold Go-Mono",
    "fonts-inter": "Inter-Light Inter-Regular Inter-Medium Inter-Bold Inter-Black",
    "fonts-karla": "Karla-Regular Karla-Bold",
    "fonts-lato": "Lato-Light Lato-Regular Lato-Bold Lato-Black",
    "fonts-league-spartan": "LeagueSpartan-Regular LeagueSpartan-Bold",
    "fonts-liberation2": "LiberationSans-Regular LiberationSans-Bold LiberationSerif-Regular "
    "LiberationSerif-Bold LiberationMono-Regular LiberationMono-Bold",
    "fonts-linuxlibertine": "LinLibertine_R LinLibertine_RB LinBiolinum_R",
    "fonts-manrope": "Manrope-Regular Manrope-Bold",
    "fonts-open-sans": "OpenSans-Light OpenSans-Regular OpenSans-Semibold OpenSans-Bold "
    "OpenSans-ExtraBold OpenSans-CondBold",
    "fonts-oxygen": "Oxygen-Sans Oxygen-Sans-Bold",
    "fonts-paratype": "PTS55F PTS75F PTN57F PTN77F PTF55F PTF75F PTM55F",
    "fonts-quicksand": "Quicksand-Regular Quicksand-Bold",
    "fonts-roboto-slab": "RobotoSlab-Regular RobotoSlab-Bold",
    "fonts-roboto-unhinted": "Roboto-Thin Roboto-Light Roboto-Regular Roboto-Medium Roboto-Bold "
    "RobotoCondensed-Regular RobotoCondensed-Bold",
    "fonts-sil-charis": "CharisSIL-Regular CharisSIL-Bold",
    "fonts-urw-base35": "NimbusSans-Regular NimbusSans-Bold NimbusSansNarrow-Regular "
    "NimbusSansNarrow-Bold C059-Roman C059-Bold P052-Roman P052-Bold URWBookman-Demi "
    "URWGothic-Book URWGothic-Demi",
    "fonts-vollkorn": "Vollkorn-Regular Vollkorn-Bold",
}

# Rarer, squarer and rounder ones, which only the readers of rules learn from.
GAME_FONTS = {
    "fonts-adf-gillius": "GilliusADF-Regular GilliusADF-Bold",
    "fonts-adf-verana": "Verana-Regular VeranaSans-Regular VeranaSans-Bold",
    "fonts-bebas-neue": "BebasNeue-Regular",
    "fonts-comic-neue": "ComicNeue-Regular ComicNeue-Bold",
    "fonts-dosis": "Dosis-Medium",
    "fonts-dotgothic16": "DotGothic16-Regular",
    "fonts-firacode": "FiraCode-Regular FiraCode-Bold",
    "fonts-gemunu-libre": "GemunuLibre-Light GemunuLibre-Bold",
    "fonts-inconsolata": "Inconsolata",
    "fonts-jetbrains-mono": "JetBrainsMono-Regular JetBrainsMono-Italic",
    "fonts-jura": "Jura-Bold",
    "fonts-liberation2": "LiberationSans-Italic LiberationSerif-Italic",
    "fonts-mplus": "Mplus1-Regular Mplus1-Bold",
    "fonts-national-park": "NationalPark-Regular NationalPark-Heavy",
    "fonts-ocr-a": "OCRA",
    "fonts-oldstandard": "OldStandard-Regular OldStandard-Bold",
    "fonts-play": "Play-Regular Play-Bold",
    "fonts-proggy": "ProggyTiny",
    "fonts-sora": "Sora-Regular Sora-Bold",
    "fonts-spleen": "spleen-6x12 spleen-16x32",
    "fonts-urw-base35": "NimbusRoman-Regular NimbusRoman-Bold NimbusMonoPS-Regular",
    "fonts-vlgothic": "VL-Gothic-Regular VL-PGothic-Regular",
}

HAND_FONTS = {
    "fonts-breip": "Breip",
    "fonts-bwht": "BecauseWeBuild-Regular BecauseWeConnect-Regular BecauseWeCreate-Regular "
    "BecauseWeLearn-Regular BecauseWeMentor-Regular BecauseWeOrganize-Regular",
    "fonts-comic-neue": "ComicNeue-Light",
    "fonts-dkg-handwriting": "dkg dkgIt",
    "fonts-humor-sans": "Humor-Sans",
    "fonts-kristi": "Kristi",
    "fonts-rufscript": "Rufscript010",
    "fonts-sjfonts": "Delphine SteveHand",
    "fonts-tomsontalks": "TomsonTalks",
}

# A glyph is GLYPH_HEIGHT pixels high, in the middle of a square of GLYPH_SIDE.
GLYPH_SIDE = 40
GLYPH_HEIGHT = 26
OVERSAMPLING = 4


def find_fonts(packages: dict[str, str]) -> list[Path]:
    installed = {path.stem: path for path in sorted(FONT_FOLDER.rglob("*.[ot]tf"))}
    missing = [p for p, names in packages.items() if not set(names.split()) <= installed.keys()]
    if missing:
        raise SystemExit(f"Install these font packages: {' '.join(missing)}")
    return [installed[name] for names in packages.values() for name in names.split()]


def draw_large(font: Path, digit: int) -> Image.Image:
    """Centres the digit's ink on a square OVERSAMPLING times the size of a glyph."""
    sheet = Image.new("L", (400, 400))
    ImageDraw.Draw(sheet).text((100, 50), str(digit), 255, ImageFont.truetype(str(font), 160))
    ink = sheet.crop(sheet.getbbox())
    side, height = GLYPH_SIDE * OVERSAMPLING, GLYPH_HEIGHT * OVERSAMPLING
    width = min(round(ink.width * height / ink.height), height)
    square = Image.new("L", (side, side))
    square.paste(ink.resize((width, height)), ((side - width) // 2, (side - height) // 2))
    return square


def to_tensor(image: Image.Image) -> torch.Tensor:
    return torch.tensor(np.asarray(image.reduce(OVERSAMPLING)), dtype=torch.float32) / 255


def print_glyphs() -> torch.Tensor:
    """Returns glyphs indexed by font and digit - 1."""
    fonts = find_fonts(PRINT_FONTS)
    glyphs = [to_tensor(draw_large(font, digit)) for font in fonts for digit in range(1, 10)]
    return torch.stack(glyphs).view(-1, 9, GLYPH_SIDE, GLYPH_SIDE)


def note_places(rng: random.Random, height: float) -> list[tuple[int, float, float]]:
    """Returns (digit, x, y) for notes, in cell widths from the middle of the cell."""
    digits = sorted(rng.sample(range(1, 10), rng.choice([2, 2, 2, 3, 3, 4, 5, 6, 7, 9])))
    layout = rng.random()
    if layout < 0.55:
        pitch = rng.uniform(max(0.23, height * 1.1), 0.33)
        packed = rng.random() < 0.25
        slots = range(len(digits)) if packed else [digit - 1 for digit in digits]
        return [
            (digit, (slot % 3 - 1) * pitch, (slot // 3 - 1) * pitch)
            for digit, slot in zip(digits, slots, strict=True)
        ]
    if layout < 0.65:
        corners = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0)]
        pitch = rng.uniform(0.25, 0.33)
        return [(d, x * pitch, y * pitch) for d, (x, y) in zip(digits, corners, strict=False)]
    digits = digits[: int(0.9 / (height * 0.8))]
    y = rng.choice([-0.3, -0.3, 0, 0.3]) + rng.uniform(-0.04, 0.04)
    left = rng.choice([-0.33, -(len(digits) - 1) * height * 0.4])
    return [(digit, left + i * height * 0.8, y) for i, digit in enumerate(digits)]


def note_sheets(count: int, side: int, cell: int, rng: random.Random) -> torch.Tensor:
    """Returns @count squares of @side pixels, each a cell of several printed notes."""
    fonts = find_fonts(PRINT_FONTS)[::2]
    glyphs = [[draw_large(font, digit) for digit in range(1, 10)] for font in fonts]
    side, cell = side * OVERSAMPLING, cell * OVERSAMPLING
    sheets = []
    for _ in range(count):
        sheet = Image.new("L", (side, side))
        font, height = rng.choice(glyphs), rng.uniform(0.12, 0.29)
        size = round(height * cell * GLYPH_SIDE / GLYPH_HEIGHT)
        for digit, x, y in note_places(rng, height):
            corner = (round((side - size) / 2 + x * cell), round((side - size) / 2 + y * cell))
            sheet.paste(255, corner, font[digit - 1].resize((size, size)))
        sheets.append(to_tensor(sheet))
    return torch.stack(sheets)
