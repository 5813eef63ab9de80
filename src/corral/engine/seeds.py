"""Random streams that depend on the root seed and on what a run is, and on nothing else."""

import hashlib
import json
import random

import numpy as np


def stream(seed: int, *identity: object) -> np.random.Generator:
    """The generator named by `identity`, which is anything that JSON can hold."""
    name = json.dumps([seed, *identity], sort_keys=True).encode()
    entropy = int.from_bytes(hashlib.sha256(name).digest())
    return np.random.Generator(np.random.SFC64(entropy))  # NumPy's fastest bit generator


def seed_global_generators(rng: np.random.Generator) -> None:
    """For users' classes that call `random` or `numpy.random` directly."""
    random.seed(int(rng.integers(2**32)))
    np.random.seed(int(rng.integers(2**32)))  # noqa: NPY002
