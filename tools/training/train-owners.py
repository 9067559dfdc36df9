#!/usr/bin/python3
"""Trains the network that tells clues from entries in a screenshot, and writes owners.model.

src/scan/decide/nonet-kinship.c and nonet-owners.c give it the same inputs, and run the same layers.
"""

import numpy as np
import torch
from game import BOXES, COLUMNS, N_CELLS, ROWS, Game, alike
from learner import Learner
from network import pack, set_up
from theme import LUMA, Screen
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import DataLoader

SEED = 4
BATCH = 32

N_TRAITS, N_OWN, N_SHARED, N_KINSHIPS, N_HIDDEN, N_ROUNDS = 54, 32, 8, 16, 64, 5
WIDTH = N_OWN + N_SHARED * N_KINSHIPS

# How far apart two of each are when they are a third alike.
SAME_INK, NEAR_INK, SAME_WEIGHT, SAME_HUE = 0.04, 0.16, 0.1, 0.07
SAME_GROUND, NEAR_GROUND = 0.02, 0.13

# Where each part is in a look.
GROUND, INK, WIDTH_OF, HUE, MASS = slice(3), slice(3, 6), slice(6, 7), slice(8, 11), slice(11, 12)

# The kinships whose digits are tried as the clues.
N_SOLVED = 6

LINES = torch.from_numpy(np.stack([alike(ROWS), alike(COLUMNS), alike(BOXES)])).float()
NEARNESS = torch.tensor(
    4 / (1 + (ROWS[:, None] - ROWS) ** 2 + (COLUMNS[:, None] - COLUMNS) ** 2) ** 2
)


def complete(looks: Tensor, filled: Tensor) -> Tensor:
    """Adds what blur leaves alone: the way from ground to ink, and how much ink there is."""
    reach = looks[..., INK] - looks[..., GROUND]
    length = reach.norm(dim=2, keepdim=True).clamp(min=0.05)
    return torch.cat([looks, reach / length, (looks[..., WIDTH_OF] + length.log()) * filled], 2)


def compare(values: Tensor, scale: float) -> Tensor:
    return 1 / (1 + 2 * (torch.cdist(values, values) / scale).square().square())


def find_kinships(looks: Tensor, digits: Tensor, pieces: Tensor) -> Tensor:
    """Returns, for each game and each way of being akin, how much each two cells are."""
    both = ((digits > 0)[:, :, None] & (digits > 0)[:, None]).float()
    near_ink = both * compare(looks[..., INK], NEAR_INK)
    same_ground = compare(looks[..., GROUND], SAME_GROUND)
    same_weight = both * compare(looks[..., WIDTH_OF], SAME_WEIGHT)
    kinships = [
        both,
        near_ink,
        near_ink * same_weight,
        same_ground,
        both * compare(looks[..., HUE], SAME_HUE),
        compare(looks[..., GROUND], NEAR_GROUND),
        both * compare(looks[..., MASS], SAME_WEIGHT),
        both * compare(looks[..., INK], SAME_INK),
        same_weight,
        near_ink * same_ground,
        (digits[:, :, None] == digits[:, None]).float(),
        (pieces[:, :, None] == pieces[:, None]).float(),
        ((digits > 0)[:, :, None] != (digits > 0)[:, None]) * NEARNESS.float(),
        *LINES[:, None].expand(-1, len(looks), -1, -1),
    ]
    return torch.stack(kinships, 1)


def list_traits(looks: Tensor, filled: Tensor, facts: Tensor, kinships: Tensor) -> Tensor:
    grounds, inks = looks[..., GROUND], looks[..., INK]
    reach = ((inks - grounds) @ torch.from_numpy(LUMA).float())[..., None]
    count = filled.sum(1, True).clamp(min=1)
    departures = (looks - (looks * filled).sum(1, True) / count) * filled
    n_kin = kinships[:, :-3].sum(3).transpose(1, 2)
    n_filled_kin = kinships[:, 3] @ filled
    nearby = kinships[:, -4] / kinships[:, -4].sum(2, True).clamp(min=1)
    traits = [
        filled,
        grounds * 2 - 1,
        (inks * 2 - 1) * filled,
        (grounds - grounds.mean(1, True)) * 8,
        departures[..., INK] * 4,
        (departures[..., [6, 7, 11]] * 6).clamp(-4, 4),
        (looks[..., WIDTH_OF] - 1.2) * filled * 2,
        reach * 2,
        reach.abs() * 2,
        *((c.amax(2, True) - c.amin(2, True)) * 3 for c in (grounds, inks)),
        (looks[..., 8:9] - looks[..., 10:11]) * 2,
        torch.log1p(n_kin) / 2,
        torch.log1p(n_filled_kin) / 2,
        torch.log1p((n_kin[..., 3:4] - n_filled_kin).clamp(min=0)) / 2,
        (nearby.sum(2, True) * grounds - nearby @ grounds) * 8,
        count.expand_as(filled) / 40,
        facts,
    ]
    return torch.cat(traits, 2)


def list_facts(game: Game, kinships: Tensor) -> Tensor:
    """What the rules and the solver say."""
    groups = (kinships[:N_SOLVED] > 0.5).numpy() & game.filled
    sound = game.guess_soundness(groups) & game.filled
    kinds = np.tile([game.is_classic, game.is_killer, sound.any()], (N_CELLS, 1))
    facts = [game.repeats, game.changed & sound.any(), game.extra, game.uncaged, kinds, sound.T]
    return torch.tensor(np.column_stack(facts)).float()


def make_batch(count: int) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Returns traits, shares of kinship, which cells have a digit, and which are entries."""
    games = [Game() for _ in range(count)]
    screens = [Screen(game) for game in games]
    digits = torch.tensor(np.stack([game.digits for game in games]))
    filled = (digits > 0).float()[..., None]
    looks = torch.tensor(np.stack([np.column_stack(s.measure()) for s in screens])).float()
    looks = complete(looks, filled)
    kinships = find_kinships(looks, digits, torch.tensor(np.stack([g.pieces for g in games])))
    facts = torch.stack([list_facts(*pair) for pair in zip(games, kinships, strict=True)])
    shares = (kinships / kinships.sum(3, True).clamp(min=1)).bfloat16()
    entries = torch.tensor(np.stack([screen.told_apart for screen in screens]))
    return list_traits(looks, filled, facts, kinships), shares, digits > 0, entries


class Network(nn.Module):  # type: ignore[misc]  # mypy.ini leaves torch unread
    """In each round, a cell learns the mean of what its kin hold, for each way of being akin."""

    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Linear(N_TRAITS, WIDTH)
        self.rounds = nn.ModuleList(
            nn.Sequential(nn.Linear(WIDTH, N_HIDDEN), nn.ReLU(), nn.Linear(N_HIDDEN, WIDTH))
            for _ in range(N_ROUNDS)
        )
        self.last = nn.Linear(WIDTH, 16)

    def forward(self, traits: Tensor, shares: Tensor) -> Tensor:
        state = self.first(traits)
        for layers in self.rounds:
            shared = state[..., N_OWN:].unflatten(2, (N_KINSHIPS, N_SHARED)).transpose(1, 2)
            heard = (shares.to(shared.dtype) @ shared).transpose(1, 2).flatten(2)
            state = state + layers(torch.cat([state[..., :N_OWN], heard], 2))
        odds: Tensor = self.last(state)[..., 0]
        return odds

    def export(self) -> bytes:
        layers = [module for module in self.modules() if isinstance(module, nn.Linear)]
        return b"".join(pack(layer.weight[..., None, None], layer.bias) for layer in layers)


def train(network: Network, steps: int, in_bfloat16: bool) -> None:
    inner = [p for p in network.parameters() if p.dim() == 2 and p is not network.last.weight]
    learner = Learner(network, inner, steps, 0.02)
    batches = DataLoader([BATCH] * steps, batch_size=None, num_workers=1, collate_fn=make_batch)
    for traits, shares, filled, entries in batches:
        with torch.autocast("cpu", enabled=in_bfloat16):
            odds = network(traits, shares).float()
        loss = functional.binary_cross_entropy_with_logits(odds[filled], entries[filled].float())
        learner.learn(loss)


def main() -> None:
    arguments = set_up(__doc__, 36000, SEED)
    network = Network()
    train(network, arguments.steps, arguments.bfloat16)
    (arguments.output / "owners.model").write_bytes(network.export())


if __name__ == "__main__":
    main()
