#!/usr/bin/python3
"""Trains the digit reader on rendered cells and writes src/scan/read/digits.model.

src/scan/read/nonet-network.c runs the same layers, and describes the file.
"""

import argparse
import random
import struct
from pathlib import Path

import torch
from cells import Batch, CellMaker
from torch import Tensor, nn
from torch.nn import functional

SEED = 9
BATCH_SIZE = 128
MODEL = Path(__file__).resolve().parents[2] / "src/scan/read/digits.model"

# After the scores of a blank and of the nine digits.
UPRIGHT, HANDWRITTEN, HEIGHT = 10, 11, 12
N_OUTPUTS = 16

# Channels out, kernel, stride, padding.
LAYERS = [(16, 5, 2, 2), (24, 3, 2, 1), (32, 3, 1, 1), (48, 3, 2, 1), (48, 3, 1, 1), (96, 4, 1, 0)]


def build_network() -> nn.Sequential:
    modules: list[nn.Module] = []
    before = 1
    for channels, kernel, stride, padding in LAYERS:
        convolution = nn.Conv2d(before, channels, kernel, stride, padding, bias=False)
        modules += [convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        before = channels
    return nn.Sequential(*modules, nn.Conv2d(before, N_OUTPUTS, 1), nn.Flatten())


def measure_loss(output: Tensor, batch: Batch) -> Tensor:
    filled = batch.digit > 0
    legible = batch.is_upright | ~filled
    upright = filled & batch.is_upright
    either = functional.binary_cross_entropy_with_logits
    return (
        functional.cross_entropy(output[legible, :10], batch.digit[legible])
        + 0.4 * either(output[filled, UPRIGHT], batch.is_upright[filled].float())
        + 0.6 * either(output[upright, HANDWRITTEN], batch.is_handwritten[upright].float())
        + 0.1 * functional.mse_loss(output[upright, HEIGHT], batch.height[upright] * 10 - 5)
    )


def train(network: nn.Sequential, steps: int) -> None:
    maker = CellMaker(SEED)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, steps, pct_start=0.1)
    recent = 0.0
    for step in range(1, steps + 1):
        batch = maker.batch(BATCH_SIZE)
        loss = measure_loss(network(batch.pixels), batch)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
        recent += loss.item()
        if step % 500 == 0:
            print(f"step {step}: loss {recent / 500:.4f}", flush=True)
            recent = 0


def pack(weights: Tensor, biases: Tensor) -> bytes:
    numbers = torch.cat([weights.permute(2, 3, 1, 0).flatten(), biases])
    fixed = (numbers * 2048).round().long().tolist()
    return struct.pack(f"<{len(fixed)}h", *fixed)


def export(network: nn.Sequential) -> bytes:
    """Folds each batch normalisation into the convolution before it."""
    state = network.state_dict()
    data = b""
    for i in range(0, 3 * len(LAYERS), 3):
        scale = state[f"{i + 1}.weight"] / (state[f"{i + 1}.running_var"] + 1e-5).sqrt()
        biases = state[f"{i + 1}.bias"] - state[f"{i + 1}.running_mean"] * scale
        data += pack(state[f"{i}.weight"] * scale.view(-1, 1, 1, 1), biases)
    last = 3 * len(LAYERS)
    return data + pack(state[f"{last}.weight"], state[f"{last}.bias"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=9000)
    parser.add_argument("--output", type=Path, default=MODEL)
    arguments = parser.parse_args()

    random.seed(SEED)
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    network = build_network()
    train(network, arguments.steps)
    arguments.output.write_bytes(export(network))


if __name__ == "__main__":
    main()
