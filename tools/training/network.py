"""A stack of convolutions, and the file that src/scan/read/nonet-stack.c runs it from."""

import argparse
import random
import struct
from pathlib import Path

import torch
from torch import Tensor, nn

MODELS = Path(__file__).resolve().parents[2] / "src/scan/read"

LARGEST_WEIGHT = 15.9

# Channels out, kernel, stride, padding.
Layer = tuple[int, int, int, int]


def set_up(description: str | None, steps: int, seed: int) -> argparse.Namespace:
    """For a training that needs no data, and leaves a core to the process that makes it up."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--steps", type=int, default=steps)
    parser.add_argument("--output", type=Path, default=MODELS, help="a folder")
    parser.add_argument("--bfloat16", action="store_true", help="quicker, if the processor has it")
    random.seed(seed)
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    return parser.parse_args()


def build(n_inputs: int, layers: list[Layer], n_outputs: int) -> nn.Sequential:
    modules: list[nn.Module] = []
    for channels, kernel, stride, padding in layers:
        convolution = nn.Conv2d(n_inputs, channels, kernel, stride, padding, bias=False)
        modules += [convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        n_inputs = channels
    network = nn.Sequential(*modules, nn.Conv2d(n_inputs, n_outputs, 1))
    network.to(memory_format=torch.channels_last)
    return network


def list_kernels(network: nn.Sequential) -> list[Tensor]:
    """Returns the weights of all the convolutions but the last."""
    return [module.weight for module in network[:-1] if isinstance(module, nn.Conv2d)]


def run(network: nn.Sequential, pixels: Tensor, in_bfloat16: bool = False) -> Tensor:
    with torch.autocast("cpu", enabled=in_bfloat16):
        output: Tensor = network(pixels.contiguous(memory_format=torch.channels_last))
    return output.float()


def pack(weights: Tensor, biases: Tensor) -> bytes:
    numbers = torch.cat([weights.permute(2, 3, 1, 0).flatten(), biases])
    fixed = (numbers * 2048).round().long().tolist()
    return struct.pack(f"<{len(fixed)}h", *fixed)


def export(network: nn.Sequential) -> bytes:
    """Folds each batch normalisation into the convolution before it."""
    state = network.state_dict()
    data = b""
    last = len(network) - 1
    shrunk = torch.ones(1)
    for i in range(0, last, 3):
        scale = state[f"{i + 1}.weight"] / (state[f"{i + 1}.running_var"] + 1e-5).sqrt()
        biases = state[f"{i + 1}.bias"] - state[f"{i + 1}.running_mean"] * scale
        weights = state[f"{i}.weight"] * scale.view(-1, 1, 1, 1) * shrunk.view(1, -1, 1, 1)
        # A channel that would overflow is shrunk, and the next layer makes up for it.
        largest = torch.maximum(weights.abs().amax((1, 2, 3)), biases.abs())
        shrunk = (largest / LARGEST_WEIGHT).clamp(min=1)
        data += pack(weights / shrunk.view(-1, 1, 1, 1), biases / shrunk)
    return data + pack(state[f"{last}.weight"] * shrunk.view(1, -1, 1, 1), state[f"{last}.bias"])
