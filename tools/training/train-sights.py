#!/usr/bin/python3
"""Trains the readers of rules on made-up grids, and writes sights.model and sums.model.

src/scan/rules/nonet-sights.c and nonet-sum-reader.c run the same layers.
"""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import sheet as labels
import snapshot
import torch
from dice import often
from learner import Learner
from network import build, export, list_kernels, run, set_up
from play_art import paint_play
from rule_art import LETTERS, paint_rules
from shapes import CELLS
from sheet import MARGIN, SUM_CORNER, UNKNOWN, Sheet
from sign_art import paint_signs
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import DataLoader

SEED = 9
# Drawing a grid takes longer than learning from it, so each is shown a few times.
N_FRESH, N_GRIDS, N_CORNERS, N_KEPT = 2, 6, 64, 2000

SIGHT_LAYERS = [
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
SUM_LAYERS = [
    (16, 5, 2, 2),
    (32, 3, 2, 1),
    (48, 3, 1, 1),
    (64, 3, 2, 1),
    (64, 3, 1, 1),
    (96, 3, 2, 1),
    (96, 3, 1, 0),
]

# A sum is read from this square of its cell, in pixels. In training it slips by up to SLIP.
CORNER_START, CORNER_SIDE, SLIP = -4, 48, 2

# After the scores of no sum and of 1 to 9. A sum of two digits scores what they both do.
TENS, UNITS, LETTER = 10, 14, 24
RIGHT, BOTTOM = LETTER + len(LETTERS) + 1, LETTER + len(LETTERS) + 2


class Example(NamedTuple):
    pixels: Tensor
    levels: Tensor
    truth: Tensor  # by output, row and column
    corners: Tensor
    sums: Tensor  # for each corner: sum, letter, right, bottom


def cut_corners(sheet: Sheet, pixels: Tensor, levels: Tensor) -> tuple[Tensor, Tensor]:
    bare = [cell for cell in CELLS if cell not in sheet.sums]
    cells = [*sheet.sums, *random.sample(bare, min(len(bare), 5 if sheet.sums else 1))]
    side, cell_side = CORNER_SIDE + 2 * SLIP, snapshot.CELL
    ink = functional.pad(pixels.float() @ levels[:3, 0] + levels[3, 0], [SLIP - CORNER_START] * 4)
    corners = [ink[y * cell_side :, x * cell_side :][:side, :side] for x, y in cells]
    sums = [sheet.sums.get(cell, (0, 0, (0, 0, 0, 0))) for cell in cells]
    return torch.stack(corners).half(), torch.tensor([[s, k, *box[2:]] for s, k, box in sums])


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


def make_example(is_for_sums: bool) -> Example:
    sheet = Sheet()
    has_signs = not is_for_sums and often(0.28)
    sheet.badge_share += 0.2 * is_for_sums
    paint_rules(sheet, is_killer=is_for_sums or often(0.22 if has_signs else 0.7))
    if has_signs:
        paint_signs(sheet)
    paint_play(sheet)
    picture = np.array(snapshot.take(sheet))
    pixels, levels = torch.from_numpy(picture), torch.from_numpy(snapshot.find_levels(picture))
    corners, sums = cut_corners(sheet, pixels, levels)
    truth = torch.from_numpy(sheet.truth).permute(2, 1, 0)
    for _ in range(0 if has_signs else random.choice([0, 0, 0, 0, 0, 1, 2, 3])):
        pixels, truth = pixels.rot90(-1, (0, 1)), turn(truth)
    truth[: labels.CAGED : 2, :, -1] = truth[1 : labels.CAGED : 2, -1] = UNKNOWN
    return Example(pixels.contiguous(), levels, truth.contiguous(), corners, sums.float())


def make_examples(order: tuple[int, bool]) -> list[list[object]]:
    """Arrays pass between processes more quickly than tensors do."""
    count, are_for_sums = order
    return [[part.numpy() for part in make_example(are_for_sums)] for _ in range(count)]


def deal(n_fresh: int, are_for_sums: bool) -> Iterator[list[Example]]:
    """Yields the latest examples, again and again. Another process draws more meanwhile."""
    kept: list[Example] = []
    orders = [(n_fresh, are_for_sums)] * 1_000_000
    for fresh in DataLoader(orders, batch_size=None, num_workers=1, collate_fn=make_examples):
        kept = kept[-N_KEPT:] + [Example(*map(torch.from_numpy, parts)) for parts in fresh]
        if len(kept) > 50 * N_GRIDS:
            yield kept


def measure_sights(network: nn.Sequential, examples: list[Example], in_bfloat16: bool) -> Tensor:
    pixels = torch.stack([e.pixels.float() @ e.levels[:3] + e.levels[3] for e in examples])
    truth = torch.stack([example.truth for example in examples])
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


def measure_sums(network: nn.Sequential, examples: list[Example], in_bfloat16: bool) -> Tensor:
    chosen = torch.randperm(sum(len(example.sums) for example in examples))[:N_CORNERS]
    left, top = random.randint(0, 2 * SLIP), random.randint(0, 2 * SLIP)
    corners = torch.cat([example.corners for example in examples])[chosen].float()
    corners = corners[:, None, top : top + CORNER_SIDE, left : left + CORNER_SIDE]
    truth = torch.cat([example.sums for example in examples])[chosen]
    output = run(network, corners - corners.mean((2, 3), True), in_bfloat16).flatten(1)
    pairs = (output[:, TENS:UNITS, None] + output[:, None, UNITS:LETTER]).flatten(1)
    ends = truth[:, 2:] + torch.tensor([SLIP - left, SLIP - top]) / snapshot.CELL
    misses = functional.smooth_l1_loss(output[:, RIGHT : BOTTOM + 1], ends * 10, reduction="none")
    return (
        functional.cross_entropy(torch.cat([output[:, :TENS], pairs], 1), truth[:, 0].long())
        + functional.cross_entropy(output[:, LETTER:RIGHT], truth[:, 1].long())
        + 0.3 * (misses * (truth[:, 2:] > 0)).mean()
    )


def train(sights: nn.Sequential, sums: nn.Sequential, steps: int, in_bfloat16: bool) -> None:
    learners = [Learner(n, list_kernels(n), steps, 0.03) for n in (sights, sums)]
    recent = torch.zeros(2)
    for step, kept in zip(range(1, steps + 1), deal(N_FRESH, False), strict=False):
        losses = [
            measure_sights(sights, random.sample(kept, N_GRIDS), in_bfloat16),
            measure_sums(sums, random.sample(kept, N_CORNERS // 2), in_bfloat16),
        ]
        for learner, loss in zip(learners, losses, strict=True):
            learner.learn(loss)
        recent += torch.stack(losses).detach()
        if step % 250 == 0:
            print(f"step {step}: losses {recent[0] / 250:.4f} {recent[1] / 250:.4f}", flush=True)
            recent.zero_()


def polish(sums: nn.Sequential, steps: int, in_bfloat16: bool) -> None:
    """The reader of sums goes on alone, with more of the reversed ones that it learns last."""
    learner = Learner(sums, list_kernels(sums), steps, 0.03)
    recent = 0.0
    for step, kept in zip(range(1, steps + 1), deal(1, True), strict=False):
        loss = measure_sums(sums, random.sample(kept, N_CORNERS // 2), in_bfloat16)
        learner.learn(loss)
        recent += loss.item()
        if step % 1000 == 0:
            print(f"sums, step {step}: loss {recent / 1000:.4f}", flush=True)
            recent = 0


def main() -> None:
    arguments = set_up(__doc__, 40000, SEED)
    sights, sums = build(3, SIGHT_LAYERS, 32), build(1, SUM_LAYERS, 48)
    train(sights, sums, arguments.steps, arguments.bfloat16)
    polish(sums, arguments.steps * 5 // 8, arguments.bfloat16)
    (arguments.output / "sights.model").write_bytes(export(sights))
    (arguments.output / "sums.model").write_bytes(export(sums))


if __name__ == "__main__":
    main()
