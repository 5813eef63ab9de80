"""The saved form of a live master and of built-in bases.

A saved state holds only numbers, lists and dictionaries, under the names on the left of the
tables below. Those names are the format. The attributes on the right are free to change.
"""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from corral.core.marks import MARKED

FORMAT = 1

Fields = Mapping[str, str]


def _same(names: str, owner: str = "") -> dict[str, str]:
    return {name: owner + name for name in names.split()}


CORRAL = _same("rng rates unmixed probabilities") | _same("thresholds drawn", "band.")

_WEIGHTS = "losses weights total rate"
_RELAXATION = _same("rng rounds_left costs context arm chance", "relaxation.")
BASES: dict[str, Fields] = {
    "bistro": _RELAXATION | _same("floor loss_range"),
    "bistro_plus": _RELAXATION | _same("floor cost"),
    "brittle": _same("rng choice"),
    "epoch_greedy": _same("rng costs policy context arm pace epoch greedy_rounds"),
    "epsilon_greedy": _same("rng epsilon sums arm chance"),
    "exp3": _same("rng arm floor") | _same(_WEIGHTS, "weights."),
    "exp4": _same("rng context arm floor") | _same(_WEIGHTS, "factors."),
    "fixed": {},
    "iltcb": _same("rng visits costs marginals chances context arm loss_range rounds epoch_end mu"),
    "linucb": _same("rng factors targets confidence variances context arm"),
    "thompson": _same("rng losses wins arm"),
    "ucb_published": _same("rng pulls means widths rounds arm"),
    "ucb": _same("rng pulls means widths rounds arm"),
}


def fields_of(kind: str, base: object) -> Fields:
    """A base that the table does not list is saved as all its numbers, under their own names."""
    return BASES[kind] if kind in BASES else {path: path for path in _paths(base)}


def master_fields(master: object) -> Fields:
    """All its numbers, under their own names. Its bases are saved by themselves."""
    return {path: path for path in _paths(master)}


def _paths(owner: object) -> Iterator[str]:
    for name, value in vars(owner).items():
        first = value[0] if isinstance(value, tuple) and value else value
        if name == "bases":
            continue
        if type(first) in MARKED:
            yield from (f"{name}.{path}" for path in _paths(first))
        elif isinstance(value, int | float | np.generic | np.ndarray | np.random.Generator):
            yield name


def check_format(state: Mapping[str, Any]) -> None:
    if state.get("format") != FORMAT:
        raise ValueError(
            f"this was saved in format {state.get('format')}, and this release of corral reads "
            f"format {FORMAT}: upgrade corral-bandits"
        )


def save(owner: object, fields: Fields) -> dict[str, Any]:
    return {name: _read(owner, path.split(".")) for name, path in fields.items()}


def restore(owner: object, fields: Fields, state: Mapping[str, Any]) -> None:
    state = {"floor": 0.0, **state}  # EXP3 and EXP4 have been saved without one, and then had none
    for name, path in fields.items():
        _write(owner, path.split("."), state[name])


def _read(value: Any, path: list[str]) -> Any:
    if isinstance(value, tuple):
        return [_read(each, path) for each in value]
    if path:
        return _read(getattr(value, path[0]), path[1:])
    if isinstance(value, np.random.Generator):
        return plain(value.bit_generator.state)
    return plain(value)


def plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value


def _write(owner: Any, path: list[str], value: Any) -> None:
    if isinstance(owner, tuple):
        for each, its_value in zip(owner, value, strict=True):
            _write(each, path, its_value)
        return
    name, *rest = path
    current = getattr(owner, name)
    if rest:
        _write(current, rest, value)
    elif isinstance(current, np.ndarray):
        current[...] = value
    elif isinstance(current, np.random.Generator):
        current.bit_generator.state = value
    else:
        setattr(owner, name, value)
