"""The calls of a NumPy generator that Numba lacks. They draw what NumPy would draw."""

import math
import random
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from numba import _helperlib
from numba.core import types
from numba.extending import intrinsic, overload_method, register_model
from numba.np.random.generator_core import NumPyRandomGeneratorTypeModel

from corral.core.counts import MANY_TRIALS

USUAL = types.NumPyRandomGeneratorType("NumPyRandomGeneratorType")


class Generator(types.NumPyRandomGeneratorType):
    pass


register_model(Generator)(NumPyRandomGeneratorTypeModel)
GENERATOR = Generator("Generator")


@intrinsic
def _usual(_: Any, rng: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        context.nrt.incref(builder, USUAL, args[0])
        return args[0]

    return USUAL(rng), emit


def _is_absent(argument: Any) -> bool:
    return argument is None or isinstance(argument, types.NoneType | types.Omitted)


@overload_method(Generator, "integers")
def _integers(
    rng: Any,
    low: Any,
    high: Any = None,
    size: Any = None,
    dtype: Any = np.int64,
    endpoint: Any = False,
) -> Any:
    def below(
        rng: Any,
        low: Any,
        high: Any = None,
        size: Any = None,
        dtype: Any = np.int64,
        endpoint: Any = False,
    ) -> Any:
        return _usual(rng).integers(0, low, size, dtype, endpoint)

    def between(
        rng: Any,
        low: Any,
        high: Any = None,
        size: Any = None,
        dtype: Any = np.int64,
        endpoint: Any = False,
    ) -> Any:
        return _usual(rng).integers(low, high, size, dtype, endpoint)

    return below if _is_absent(high) else between


@overload_method(Generator, "choice")
def _choice(rng: Any, a: Any, p: Any = None) -> Any:
    def uniform(rng: Any, a: Any, p: Any = None) -> Any:
        return rng.integers(a)

    def weighted(rng: Any, a: Any, p: Any = None) -> Any:
        target, total, index = rng.random(), 0.0, 0
        for chance in p:
            total += chance if chance >= 0 else np.nan
        if len(p) != a or not abs(total - 1) < 1.5e-8:
            raise ValueError("rng.choice needs p to have a chance for each choice, with a sum of 1")
        cumulative = 0.0
        for chance in p:
            cumulative += chance
            index += 1 if cumulative / total <= target else 0
        return index

    def item(rng: Any, a: Any, p: Any = None) -> Any:
        return a[rng.choice(len(a), p=p)]

    return (uniform if _is_absent(p) else weighted) if isinstance(a, types.Integer) else item


@overload_method(Generator, "binomial")
def _binomial(rng: Any, n: Any, p: Any, size: Any = None) -> Any:
    """Over very many trials, Numba's own loses the digits of its powers and logarithms.

    Most counts of a leap are small, and most of those are 0, which needs no logarithm to tell.
    """

    def one(rng: Any, n: Any, p: Any, size: Any = None) -> Any:
        trials, rare, count = int(n), min(p, 1.0 - p), 0
        if not (trials > 0 and rare > 0 and (trials > MANY_TRIALS or trials * rare <= 30)):
            return _usual(rng).binomial(n, p)
        if trials * rare <= 30:  # by inversion
            left = rng.random()
            mass = math.exp(trials * math.log1p(-rare)) if left > 1 - trials * rare else 1.0
            while left > mass > 0 and count < trials:
                left -= mass
                count += 1
                mass *= (trials - count + 1) * rare / (count * (1 - rare))
        else:
            while trials > 2**40:  # each trial is a uniform number, and their median settles half
                rank = trials // 2 + 1
                median = rng.beta(float(rank), float(trials + 1 - rank))
                if median <= rare:
                    count, trials, rare = (
                        count + rank,
                        trials - rank,
                        (rare - median) / (1 - median),
                    )
                else:
                    trials, rare = rank - 1, rare / median
            count += _usual(rng).binomial(trials, rare)
        return count if p <= 0.5 else int(n) - count

    def many(rng: Any, n: Any, p: Any, size: Any = None) -> Any:
        counts = np.zeros(size, np.int64)
        for k in range(counts.size):
            counts.flat[k] = rng.binomial(n, p)
        return counts

    return one if _is_absent(size) else many


@contextmanager
def global_generators_lent() -> Iterator[None]:
    """Compiled `random` and `numpy.random` have states of their own, which nothing would seed."""
    standard, legacy = _helperlib.rnd_get_py_state_ptr(), _helperlib.rnd_get_np_state_ptr()
    version, (*words, position), _ = random.getstate()
    _helperlib.rnd_set_state(standard, (position, words))
    state: Any = np.random.get_state()  # noqa: NPY002
    _helperlib.rnd_set_state(legacy, (state[2], state[1].tolist()))
    try:
        yield
    finally:
        position, words = _helperlib.rnd_get_state(standard)
        random.setstate((version, (*words, position), None))
        position, words = _helperlib.rnd_get_state(legacy)
        np.random.set_state(("MT19937", np.array(words, np.uint32), position, 0, 0.0))  # noqa: NPY002
