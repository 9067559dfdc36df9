"""Keeps a stock of made-up examples. Drawing one takes longer than learning from it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import torch
from torch import Tensor
from torch.utils.data import DataLoader

Example = Sequence[Tensor]

FEWEST_KEPT = 300


def make_arrays(make: Callable[[], Example], count: int) -> list[list[object]]:
    """Arrays pass between processes more quickly than tensors do."""
    return [[part.numpy() for part in make()] for _ in range(count)]


def deal(make: Callable[[], Example], n_fresh: int, n_kept: int) -> Iterator[list[Example]]:
    """Yields the latest examples, again and again. Another process draws more meanwhile."""
    kept: list[Example] = []
    orders, fill = [n_fresh] * 1_000_000, partial(make_arrays, make)
    for fresh in DataLoader(orders, batch_size=None, num_workers=1, collate_fn=fill):
        kept = kept[-n_kept:] + [[torch.from_numpy(part) for part in parts] for parts in fresh]
        if len(kept) > FEWEST_KEPT:
            yield kept
