"""Corralling by Tsallis-INF (Arora, Marinov and Mohri, 2021), with their code's constants."""

import math
from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from corral.algorithms.masters.band import BandMaster, FeedbackRule
from corral.algorithms.masters.sharing import band_for
from corral.algorithms.masters.tsallis import tsallis_weights
from corral.algorithms.sampling import argmax, draw
from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Factor, Floats

LARGEST_LOSS = 1e80


@compiled
class TsallisInf(BandMaster[Context, Action]):
    """This master runs the bandit algorithm Tsallis-INF over the bases, with rising learning rates.

    It is made for stochastic bases whose best arms are separated by gaps. L_i estimates the total
    loss of base i, and k_i counts the rises of its learning rate η_i.

        η_i = scale · β^(k_i)/√t;   w_i = 4/(η_i(L_i − x))²;   draw i ~ (1 − 1/t)w + 1/(tM)
        L_i += f/w_i;   when 1/w_i passes 5M · 2^(k_i):  k_i += 1, with w unchanged

    There are M bases and T rounds, f is the round's loss, and x is the number that makes the
    weights w sum to 1. The factor β is exp(1/ln T), the clock t starts at M, and k stops at
    ⌊log₂(T)/2⌋.

    It draws from the mixed distribution but divides by the unmixed w_i, so L_i is biased upwards
    once w_i is below 1/(tM).

    Its constants are those of its authors' code. It departs from that code in three ways. By
    default it gives the bases importance-weighted losses, and it restarts them at CORRAL's
    thresholds; that code does neither, and nor does `feedback: raw`. Its estimates are also capped
    at 10^80. Its paper has no agreeing feedback, under which it overcharges each base by the same
    factor as without.

    Args:
        scale: A factor on every learning rate.
        feedback: As for the kind `corral`.
        restarts: As for the kind `corral`.

    Reference:
        Arora, Marinov and Mohri (2021). Corralling Stochastic Bandit Algorithms. International
        Conference on Artificial Intelligence and Statistics (AISTATS). The constants are those of
        their code.

    Example:
        >>> import corral
        >>> runs = corral.run({
        ...     "runs": 2, "horizons": [500], "alone": False,
        ...     "environment": {"kind": "bernoulli", "losses": [0.1, 0.9]},
        ...     "base_sets": {"two": [{"kind": "fixed", "arm": 0}, {"kind": "fixed", "arm": 1}]},
        ...     "masters": {"master": {"kind": "tsallis_inf"}},
        ... }, progress=False).regret
        >>> print(runs["regret"].mean() < 60)  # drawing a base at random would cost 200
        True
    """

    title = "Tsallis-INF"
    takes_late_losses = False
    cannot_leap_with: ClassVar = {"feedback": "raw"}
    stored_fields = (
        *("band", "rng", "clock", "multipliers"),
        *("limits", "losses", "normaliser", "weights", "probabilities"),
    )

    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        horizon: int,
        rng: np.random.Generator,
        *,
        scale: Factor = 1.0,
        feedback: FeedbackRule = "weighted",
        restarts: bool | None = None,
    ) -> None:
        count = len(bases)
        self.band = band_for(bases, horizon, feedback, restarts, fixed_range=2 * count)
        self.rng = rng
        self.beta = math.exp(1 / math.log(horizon))
        self.clock = count
        self.multipliers = np.full(count, float(scale))
        self.limits = np.full(count, 5.0 * count)
        self.last_limit = 5.0 * count * 2 ** math.floor(math.log2(horizon) / 2)
        self.losses = np.zeros(count)
        self.half_rates = np.zeros(count)
        self.normaliser = math.inf
        self.weights = np.full(count, 1 / count)
        self.probabilities = self.weights.copy()

    def propose(self, context: Context) -> Action:
        return self.band.propose(context, draw(self.probabilities, 1.0, self.rng))

    def update(self, loss: float) -> None:
        self.band.feed(loss)
        shared = self.band.shared_chance()
        for k in range(self.band.sharers()):
            i = self.band.sharer(k)
            self.charge(i, loss * (self.band.decision.chances[i] / shared))
        self.advance(1)

    def charge(self, i: int, loss: float) -> None:
        # Below the mixing, each loss about squares w_i. The cap stops that short of underflow.
        self.losses[i] = min(self.losses[i] + loss / self.weights[i], LARGEST_LOSS)

    def advance(self, rounds: int) -> None:
        count = len(self.weights)
        self.clock += rounds
        for i in range(count):
            self.half_rates[i] = self.multipliers[i] / (2 * math.sqrt(self.clock))
        x = tsallis_weights(self.losses, self.half_rates, self.normaliser, self.weights)
        self.normaliser = x
        for i in range(count):
            self.probabilities[i] = self.weights[i] + (1 / count - self.weights[i]) / self.clock
            if self.is_due(i):
                self.limits[i] *= 2
                self.multipliers[i] *= self.beta
                self.losses[i] = x + (self.losses[i] - x) / self.beta
        self.band.follow(self.probabilities)

    def is_due(self, i: int) -> bool:
        return bool(self.weights[i] * self.limits[i] < 1 and self.limits[i] < self.last_limit)

    def law(self) -> Floats:
        return self.probabilities

    def slack(self, leap: Leap) -> None:
        """Limit a leap, in which both the losses and the clock move the weights.

        A loss of ℓ changes w_i by a share η_i √w_i ℓ at most, and the clock moves every η.
        """
        favourite = argmax(self.weights)
        for i in range(len(self.weights)):
            pace = self.multipliers[i] * math.sqrt(self.weights[i] / self.clock)
            pace *= self.probabilities[i] / self.weights[i]  # its losses are divided by w, not p
            share = self.band.share(i, self.probabilities[i], 0.0, leap)
            leap.keep(i, favourite, share / pace)
            leap.end_within(1.0 if self.is_due(i) else leap.tolerance * self.clock / 4)

    def absorb(self, leap: Leap) -> None:
        for i in range(len(self.losses)):
            self.charge(i, leap.total(i) * self.probabilities[i])
        common = self.losses[argmax(self.weights)]  # it would only cost precision
        for i in range(len(self.losses)):
            self.losses[i] -= common
        self.normaliser = math.inf
        self.advance(leap.rounds)
