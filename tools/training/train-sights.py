#!/usr/bin/python3
"""Trains the network that sees a grid's rules on made-up grids, and writes sights.model.

src/scan/rules/nonet-sights.c runs the same layers.
"""

import random

import numpy as np
import sheet as labels
import snapshot
import torch
from dealer import Example, deal
from dice import often
from learner import Learner
from network import build, export, list_kernels, run, set_up
from play_art import paint_play
from rule_art import paint_rules
from sheet import MARGIN, SUM_CORNER, UNKNOWN, Sheet
from sign_art import paint_signs
from torch import Tensor, nn
from torch.nn import functional

SEED = 9
N_FRESH, N_GRIDS, N_KEPT = 2, 6, 2000

LAYERS = [
    (16, 6, 4, 1),
    (32, 3, 2, 1),
    (32, 3, 1, 1),
    (48, 3, 2, 1),
    (48, 3, 1, 1),
    (64, 3, 2, 1),
    (64, 3, 1, 1),
    (80, 4, 2, 1),
    (80, 3, 1, 1),
]


def turn(truth: Tensor) -> Tensor:
    """Returns the labels of a grid that is turned a quarter clockwise."""
    turned = truth.rot90(-1, (1, 2))
    result = turned.clone()
    for right in (labels.OUTLINED, labels.HEAVY, labels.TINTED):
        result[right], result[right + 1] = turned[right + 1].roll(-1, 1), turned[right]
    result[labels.FALLING], result[labels.RISING] = turned[labels.RISING], turned[labels.FALLING]
    result[labels.FALLING_TIE] = turned[labels.RISING_TIE].roll(-1, 1)
    result[labels.RISING_TIE] = turned[labels.FALLING_TIE].roll(-1, 1)
    result[SUM_CORNER:MARGIN] = turned[SUM_CORNER:MARGIN].roll(1, 0)
    return result


def make_example() -> Example:
    """Returns a grid's pixels, their levels, and the truth by output, row and column."""
    sheet = Sheet()
    has_signs = often(0.28)
    paint_rules(sheet, is_killer=often(0.22 if has_signs else 0.7))
    if has_signs:
        paint_signs(sheet)
    paint_play(sheet)
    picture = np.array(snapshot.take(sheet))
    pixels, levels = torch.from_numpy(picture), torch.from_numpy(snapshot.find_levels(picture))
    truth = torch.from_numpy(sheet.truth).permute(2, 1, 0)
    for _ in range(0 if has_signs else random.choice([0, 0, 0, 0, 0, 1, 2, 3])):
        pixels, truth = pixels.rot90(-1, (0, 1)), turn(truth)
    truth[: labels.CAGED : 2, :, -1] = truth[1 : labels.CAGED : 2, -1] = UNKNOWN
    return pixels.contiguous(), levels, truth.contiguous()


def measure_loss(network: nn.Sequential, examples: list[Example], in_bfloat16: bool) -> Tensor:
    pixels = torch.stack([rgb.float() @ levels[:3] + levels[3] for rgb, levels, _ in examples])
    truth = torch.stack([example[2] for example in examples])
    output = run(network, pixels.permute(0, 3, 1, 2), in_bfloat16)[:, : MARGIN + 1]
    losses = torch.cat(
        [
            functional.binary_cross_entropy_with_logits(
                output[:, :MARGIN], truth[:, :MARGIN].clamp(min=0), reduction="none"
            ),
            functional.smooth_l1_loss(output[:, MARGIN:], truth[:, MARGIN:], reduction="none"),
        ],
        1,
    )
    weights = (truth != UNKNOWN).float()
    # Ties and signs are rare, and would be learnt last.
    weights[:, labels.FALLING_TIE : SUM_CORNER] *= 3
    return (losses * weights).sum(1).mean()


def main() -> None:
    arguments = set_up(__doc__, 40000, SEED)
    network = build(3, LAYERS, 32)
    learner = Learner(network, list_kernels(network), arguments.steps, 0.03)
    for _, kept in zip(range(arguments.steps), deal(make_example, N_FRESH, N_KEPT), strict=False):
        learner.learn(measure_loss(network, random.sample(kept, N_GRIDS), arguments.bfloat16))
    (arguments.output / "sights.model").write_bytes(export(network))


if __name__ == "__main__":
    main()
