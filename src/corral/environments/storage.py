"""The instances of one horizon as a small file."""

import dataclasses
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np

from corral.environments.instance import Instance


def save(instances: list[Instance], file: Path) -> None:
    arrays = {
        f"{number}/{field.name}": value
        for number, instance in enumerate(instances)
        for field in dataclasses.fields(instance)
        if (value := getattr(instance, field.name)) is not None
    }
    np.savez_compressed(file, **arrays)


def load(file: Path) -> list[Instance]:
    fields: dict[str, dict[str, Any]] = defaultdict(dict)
    with np.load(file) as arrays:
        for key, array in arrays.items():
            number, name = key.split("/")
            fields[number][name] = array if array.ndim else array.item()
    return [Instance(**each) for each in fields.values()]
