#!/usr/bin/python3
"""Trains the reader of a killer's sums on made-up grids, and writes sums.model.

src/scan/rules/nonet-sum-reader.c runs the same layers.
"""

import random

import numpy as np
import snapshot
import torch
from dealer import Example, deal
from learner import Learner
from network import build, export, list_kernels, run, set_up
from play_art import paint_play
from rule_art import paint_rules
from shapes import CELLS
from sheet import Sheet
from sum_art import LETTERS
from torch import Tensor, nn
from torch.nn import functional

SEED = 9
N_CORNERS, N_KEPT = 96, 6000

# After all but the last, each channel keeps its highest number, wherever in the corner that is.
LAYERS = [
    (16, 4, 2, 1),
    (32, 3, 1, 1),
    (48, 3, 2, 1),
    (48, 3, 1, 1),
    (96, 3, 2, 1),
    (128, 3, 1, 1),
    (128, 1, 1, 0),
]

# A sum is read from this square of its cell, in pixels. In training it slips by up to SLIP.
START, SIDE, SLIP = -4, 48, 2

# Contrast is evened out over the part where sums mostly stand, but that of noise stays low.
ROWS, COLUMNS, LEAST_SPREAD = slice(6, 30), slice(6, 36), 0.04

# After the scores of no sum and of 1 to 9. A sum of two digits scores what they both do.
TENS, UNITS, LETTER = 10, 14, 24
RIGHT, BOTTOM = LETTER + len(LETTERS) + 1, LETTER + len(LETTERS) + 2


def make_example() -> Example:
    """Returns a killer's corners, and for each its sum, its letter, and where those end."""
    sheet = Sheet()
    paint_rules(sheet, is_killer=True)
    paint_play(sheet)
    picture = np.array(snapshot.take(sheet))
    pixels, levels = torch.from_numpy(picture), torch.from_numpy(snapshot.find_levels(picture))
    ink = functional.pad(pixels.float() @ levels[:3, 0] + levels[3, 0], [SLIP - START] * 4)
    bare = [cell for cell in CELLS if cell not in sheet.sums]
    cells = [*sheet.sums, *random.sample(bare, min(len(bare), 5))]
    side, pitch = SIDE + 2 * SLIP, snapshot.CELL
    corners = [ink[y * pitch :, x * pitch :][:side, :side] for x, y in cells]
    sums = [sheet.sums.get(cell, (0, 0, (0, 0, 0, 0))) for cell in cells]
    truth = [[total, letter, *box[2:]] for total, letter, box in sums]
    return torch.stack(corners).half(), torch.tensor(truth).float()


def even_out(corners: Tensor) -> Tensor:
    middle = corners[..., ROWS, COLUMNS]
    spread = middle.std((2, 3), keepdim=True) + LEAST_SPREAD
    return (corners - middle.mean((2, 3), True)) / spread


def measure_loss(network: nn.Sequential, examples: list[Example], in_bfloat16: bool) -> Tensor:
    picks = [(example, random.randrange(len(example[0]))) for example in examples]
    corners, truth = (torch.stack([example[part][i] for example, i in picks]) for part in (0, 1))
    left, top = random.randint(0, 2 * SLIP), random.randint(0, 2 * SLIP)
    pixels = even_out(corners[:, None, top : top + SIDE, left : left + SIDE].float())
    output = run(network, pixels, in_bfloat16).flatten(1)
    pairs = (output[:, TENS:UNITS, None] + output[:, None, UNITS:LETTER]).flatten(1)
    ends = truth[:, 2:] + torch.tensor([SLIP - left, SLIP - top]) / snapshot.CELL
    misses = functional.smooth_l1_loss(output[:, RIGHT : BOTTOM + 1], ends * 10, reduction="none")
    return (
        functional.cross_entropy(torch.cat([output[:, :TENS], pairs], 1), truth[:, 0].long())
        + functional.cross_entropy(output[:, LETTER:RIGHT], truth[:, 1].long())
        + 0.3 * (misses * (truth[:, 2:] > 0)).mean()
    )


def main() -> None:
    arguments = set_up(__doc__, 45000, SEED)
    network = build(1, LAYERS, 48)
    pooled = nn.Sequential(*network[:-4], nn.AdaptiveMaxPool2d(1), *network[-4:])
    learner = Learner(network, list_kernels(network), arguments.steps, 0.03)
    for _, kept in zip(range(arguments.steps), deal(make_example, 1, N_KEPT), strict=False):
        learner.learn(measure_loss(pooled, random.sample(kept, N_CORNERS), arguments.bfloat16))
    (arguments.output / "sums.model").write_bytes(export(network))


if __name__ == "__main__":
    main()
