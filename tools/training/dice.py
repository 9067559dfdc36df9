"""The random choices by which made-up grids and games vary."""

import math
import random


def often(probability: float) -> bool:
    return random.random() < probability


def between(low: float, high: float) -> float:
    """Small values are the likelier, as among the sizes that designers choose."""
    return math.exp(random.uniform(math.log(low), math.log(high)))
