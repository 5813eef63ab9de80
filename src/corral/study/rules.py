"""The rules that turn an interval into a verdict."""

import math
from typing import NamedTuple

TOLERANCE = 0.04
RATES = [1 / 2, 2 / 3, 3 / 4, 1]

REPRODUCED = "reproduced"
CONSISTENT = "consistent"  # the rule holds, but has not been shown able to fail
INCONCLUSIVE = "inconclusive"
NOT_REPRODUCED = "not reproduced"
WORST_FIRST = [NOT_REPRODUCED, INCONCLUSIVE, CONSISTENT, REPRODUCED]


class Region(NamedTuple):
    """The values at which a claim holds."""

    least: float = -math.inf
    most: float = math.inf

    def verdict(self, low: float, high: float) -> str:
        """Judge an interval: reproduced if it lies inside, and not if it lies wholly outside."""
        if self.least <= low and high <= self.most:
            return REPRODUCED
        if high < self.least or low > self.most:
            return NOT_REPRODUCED
        return INCONCLUSIVE

    def margin(self, low: float, high: float) -> float:
        """Return how far inside the interval lies, which is negative if it sticks out."""
        return min(low - self.least, self.most - high)


class BeyondNoise(Region):
    """A region that an estimate may miss by its own sampling noise, if that noise is small."""

    def verdict(self, low: float, high: float) -> str:
        if super().verdict(low, high) == NOT_REPRODUCED:
            return NOT_REPRODUCED
        return REPRODUCED if high - low <= self.most - self.least else INCONCLUSIVE


class Rule(NamedTuple):
    words: str
    predicted: float
    region: Region  # in which the check holds


def above(value: float) -> Region:
    return Region(least=math.nextafter(value, math.inf))


def below(value: float) -> Region:
    return Region(most=math.nextafter(value, -math.inf))


def exponent_region(kind: str, predicted: float, tolerance: float = TOLERANCE) -> Region:
    least, most = predicted - tolerance, predicted + tolerance
    regions = {"rate": Region(least, most), "at_most": Region(most=most), "at_least": Region(least)}
    return regions[kind]


def neighbours(kind: str, predicted: float) -> list[float]:
    """Return the nearest usual rate, or its negative, on each side that a rule bounds."""
    rates = [math.copysign(rate, predicted) for rate in RATES]
    others = [rate for rate in rates if not math.isclose(rate, predicted)]
    lower = sorted(rate for rate in others if rate < predicted and kind != "at_most")
    higher = sorted(rate for rate in others if rate > predicted and kind != "at_least")
    return lower[-1:] + higher[:1]
