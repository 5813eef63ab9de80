"""Random streams that depend on the root seed and on what a run is, and on nothing else."""

import hashlib
import json
import random
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np


def stream(seed: int, *identity: object) -> np.random.Generator:
    """Return the generator named by `identity`, which is anything that JSON can hold."""
    name = json.dumps([seed, *identity], sort_keys=True).encode()
    entropy = int.from_bytes(hashlib.sha256(name).digest())
    return np.random.Generator(np.random.SFC64(entropy))  # NumPy's fastest bit generator


def own_stream(seed: Any, name: str) -> np.random.Generator:
    """Derive from a user's seed or generator a stream that is independent of their use of it.

    A master and a base that drew the same numbers would bias the importance weights.
    """
    return stream(int(np.random.default_rng(seed).integers(2**63)), name)


def seed_global_generators(rng: np.random.Generator) -> None:
    """Seed `random` and `numpy.random`, for users' classes that call them directly."""
    random.seed(int(rng.integers(2**32)))
    np.random.seed(int(rng.integers(2**32)))  # noqa: NPY002


@contextmanager
def global_generators_kept() -> Iterator[None]:
    """Restore the caller's global generators on exit, since runs seed them."""
    standard, legacy = random.getstate(), np.random.get_state()  # noqa: NPY002
    try:
        yield
    finally:
        random.setstate(standard)
        np.random.set_state(legacy)  # noqa: NPY002
