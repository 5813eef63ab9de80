"""Attacks that strike again at each threshold of a master over two bases.

They need too many phases, too finely timed, for the adversary to find. As in `Bait`, a learner
plays arms 0 and 1, and its rival arm 2. Arm 0 is the best.
"""

import itertools
import math
from collections.abc import Iterable, Iterator
from typing import Annotated

import numpy as np
from pydantic import Field

from corral.core.schema import Invalid, Number, Tuned, Tuning
from corral.environments.grids import Tunings
from corral.environments.instance import Family, TableInstance

Phase = tuple[float, tuple[float, float, float]]  # its length, and the arms' mean losses

BAIT, REPAY, TIE, END = (1, 1, 0), (0, 0, 1), (1, 1, 1), (0, 1, 1)


def _instance(label: str, phases: Iterable[Phase], horizon: int) -> TableInstance:
    lengths, losses = zip(*phases, (horizon, END), strict=True)
    ends = [min(horizon, round(end)) for end in itertools.accumulate(max(0, n) for n in lengths)]
    lasting = np.diff(ends, prepend=0) > 0
    means = np.clip(losses, 0.0, 1.0)[None, lasting, None]
    return TableInstance(label, means, np.array(ends)[lasting], own_comparator=True)


def _rate(tuning: Tuning, horizon: int, *key: str | int) -> float:
    if not (rate := tuning.at(horizon)) > 0:
        raise Invalid("should be above 0", *key)
    return rate


class Ties(Family):
    """An attack on CORRAL at each of the learning `rates` η, over ε-greedy at its default.

    Short of each of the last few thresholds, all arms tie, so that the starved base's estimates
    drift apart. It is then charged for its wrong leader, and is baited on past the threshold.
    """

    rates: Tunings
    tie_shares: Annotated[
        list[Annotated[Number, Field(gt=0, lt=1)]], Field(min_length=1, max_length=8)
    ] = Field([0.07, 0.14])

    def instances(self, horizon: int) -> list[TableInstance]:
        found = {}
        for index, tuning in enumerate(self.rates):
            eta = _rate(tuning, horizon, "rates", index)
            # At this range the base's ρ^(1/3)·T^(2/3) meets the master's credit of ρ/(η ln T).
            balance = round(math.log2((eta * math.log(horizon)) ** 1.5 * horizon))
            for top, share in itertools.product(range(balance - 2, balance), self.tie_shares):
                top = min(max(2, top), horizon.bit_length())
                label = f"ties={share:g} top=2^{top} eta={eta:.6g}"
                found[label] = _instance(label, _ties(horizon, eta, top, share), horizon)
        return list(found.values())


def _ties(horizon: int, eta: float, top: int, share: float) -> Iterator[Phase]:
    """Yield the phases of `Ties`. A bait raises 1/p by η a round, and η rises at each threshold."""
    inverse = 2.0
    for level in range(2, top + 1):
        threshold = 2.0**level
        if level > top - 6:
            yield (0.8 * threshold - inverse) / eta, BAIT
            inverse, tie = 0.8 * threshold, share * horizon * 2 ** ((level - top) * 2 / 3)
            yield tie, TIE
            if level == top:
                return
            epsilon = min(1, (2 * threshold / horizon) ** (1 / 3))
            drift = math.sqrt(2 * tie * inverse / epsilon)  # the spread of the base's lead
            yield 3 * drift, (0, 1, 0.4 / 3 + epsilon / 2)  # the rival loses as much as the base
        yield (threshold - inverse) / eta, BAIT
        inverse, eta = threshold, eta * math.exp(1 / math.log(horizon))


class Ramps(Family):
    """An attack on uniform exploration with restarts, over EXP3 with mixing.

    `eta` and `gamma` are those of that master.

    A bait takes the base just past one more threshold, and the rival then repays its lead. While
    the restarted base learns again, the rival's loss falls in step with its own, so the master
    stays put and pays for all of that learning.
    """

    eta: Tuned
    gamma: Tuned

    def instances(self, horizon: int) -> list[TableInstance]:
        eta = _rate(self.eta, horizon, "eta")
        gamma = min(0.5, _rate(self.gamma, horizon, "gamma"))
        return [
            _instance(f"ramps={depth:g}", _ramps(horizon, eta, gamma, depth), horizon)
            for depth in (1.25, 1.5)
        ]


def _ramps(horizon: int, eta: float, gamma: float, depth: float) -> Iterator[Phase]:
    """Yield the phases of `Ramps`. Each bait goes `depth` times past its threshold."""
    top = int(math.log2(2 / gamma))
    for level in range(max(2, top - 9), top):
        weight = (1 / (depth * 2**level) - gamma / 2) / (1 - gamma)
        lead = math.log(1 / weight - 1) / eta
        yield from ((lead, BAIT), (lead, REPAY))
        loss_range = 2.0 ** (level + 1)
        rate = math.sqrt(math.log(2) / (horizon * loss_range))
        floor = min(0.5, loss_range * rate)
        times, step = np.linspace(0, 4, 51, retstep=True)  # in units of 1/rate
        paid = (1 - 2 * floor) * -np.log1p(np.exp(-times)) + floor * times
        yield from ((step / rate, (0, 1, loss)) for loss in np.diff(paid) / step)
    yield 25 / eta, BAIT
