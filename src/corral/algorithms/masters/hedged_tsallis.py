"""The hedged Tsallis master (Foster, Gentile, Mohri and Zimmert, 2020)."""

import math
from collections.abc import Sequence
from typing import Annotated, ClassVar

import numpy as np
from annotated_types import Gt, Lt

from corral.algorithms.masters.band import BandMaster, FeedbackRule
from corral.algorithms.masters.sharing import band_for
from corral.algorithms.masters.tsallis import tsallis_weights
from corral.algorithms.sampling import argmax, draw
from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Floats, Positive

BISECTIONS = 40
SWEEPS = 50  # at most, over the biases after a leap


@compiled
class HedgedTsallis(BandMaster[Context, Action]):
    """The hedged Tsallis master gives a bonus to each base that it seldom draws.

    A stable base whose regret alone is R may have the regret R·p_i^(−α) when it is drawn with
    probability p_i. This master pays that inflated regret in advance, as a bias B_i ≥ R·p_i^(−α),
    which it takes off the base's estimated total loss L_i.

        p_i = 1/(η(L_i − B_i − x))²;   draw i ~ p;   L_i += f/p_i
        if now R·p_i^(−α) > B_i, raise B_i until the two are equal

    These are the weights of the ½-Tsallis entropy, and x is the number that makes them sum to 1.
    There are M bases and T rounds, and f is the round's loss. Each bias starts at R·M^α.

    It tells the bases their range by CORRAL's thresholds. Its paper has no agreeing feedback, under
    which it raises the agreeing bases' biases one after another.

    Args:
        eta: The learning rate η. By default it is √(2/T).
        alpha: The stability exponent α of the bases.
        bound: The regret R of the bases when they run alone. By default it is √T. Bases that are
            restarted need several times their own R, and too small a value loses their rate.
        feedback: As for the kind `corral`.
        restarts: As for the kind `corral`.

    Reference:
        Foster, Gentile, Mohri and Zimmert (2020). Adapting to Misspecification in Contextual
        Bandits. Advances in Neural Information Processing Systems (NeurIPS).

    Example:
        >>> import corral
        >>> runs = corral.run({
        ...     "runs": 2, "horizons": [500], "alone": False,
        ...     "environment": {"kind": "bernoulli", "losses": [0.1, 0.9]},
        ...     "base_sets": {"two": [{"kind": "fixed", "arm": 0}, {"kind": "fixed", "arm": 1}]},
        ...     "masters": {"master": {"kind": "hedged_tsallis"}},
        ... }, progress=False).regret
        >>> print(runs["regret"].mean() < 100)  # drawing a base at random would cost 200
        True
    """

    title = "hedged Tsallis"
    cannot_leap_with: ClassVar = {"feedback": "raw"}
    stored_fields = ("band", "rng", "biases", "hedged", "normaliser", "probabilities")

    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        horizon: int,
        rng: np.random.Generator,
        *,
        eta: Positive | None = None,
        alpha: Annotated[float, Gt(0), Lt(1)] = 0.5,
        bound: Positive | None = None,
        feedback: FeedbackRule = "weighted",
        restarts: bool | None = None,
    ) -> None:
        count = len(bases)
        self.band = band_for(bases, horizon, feedback, restarts, fixed_range=2 * count)
        self.rng = rng
        self.alpha = float(alpha)
        self.bound = float(bound or math.sqrt(horizon))
        self.rates = np.full(count, float(eta or math.sqrt(2 / horizon)))
        self.biases = np.full(count, self.bound * count**alpha)
        self.hedged = np.zeros(count)  # L − B, up to a constant
        self.normaliser = math.inf
        self.probabilities = np.full(count, 1 / count)

    def propose(self, context: Context) -> Action:
        return self.band.propose(context, draw(self.probabilities, 1.0, self.rng))

    def update(self, loss: float) -> None:
        weighted = self.band.feed(loss)
        if weighted == 0:
            return
        for k in range(self.band.sharers()):
            self.hedged[self.band.sharer(k)] += weighted
        for k in range(self.band.sharers()):
            self.hedge(self.band.sharer(k), weighted)
        self.band.follow(self.probabilities)

    def hedge(self, i: int, weighted: float) -> None:
        """Raise the bias of a base that has just been charged, as far as it is owed."""
        unhedged = self.hedged[i]
        if self.owed(i, unhedged) > self.biases[i]:
            low, high = 0.0, weighted  # a rise of the whole loss would restore p_i, and suffice
            for _ in range(BISECTIONS):
                rise = (low + high) / 2
                if self.owed(i, unhedged - rise) > self.biases[i] + rise:
                    low = rise
                else:
                    high = rise
            self.biases[i] += high
            self.owed(i, unhedged - high)

    def owed(self, i: int, hedged: float) -> float:
        """Move base i to `hedged`, recompute p, and return R·p_i^(−α)."""
        self.hedged[i] = hedged
        self.normaliser = tsallis_weights(
            self.hedged, self.rates, self.normaliser, self.probabilities
        )
        return float(self.bound * self.probabilities[i] ** -self.alpha)

    def law(self) -> Floats:
        return self.probabilities

    def slack(self, leap: Leap) -> None:
        """Limit a leap. A loss ℓ beyond the favourite's moves p_i by a share 2η√p_i·ℓ at most.

        If the base steadily earns its bias, most of that loss is paid back, and it moves less.
        """
        favourite = argmax(self.probabilities)
        for i in range(len(self.biases)):
            p = self.probabilities[i]
            share = self.band.share(i, p, 0.0, leap)
            distance = share / (2 * self.rates[i] * math.sqrt(p))
            is_hedged = self.bound * p**-self.alpha > self.biases[i] * (1 - self.alpha * share / 4)
            if is_hedged and leap.falls_behind(i, favourite, distance):
                distance += share * self.alpha * self.biases[i]
            leap.keep(i, favourite, distance)

    def absorb(self, leap: Leap) -> None:
        """Charge a leap's losses, and raise all the biases together until none is owed more."""
        favourite = argmax(self.probabilities)
        common = self.hedged[favourite] + leap.total(favourite)  # it would only cost precision
        for i in range(len(self.biases)):
            self.hedged[i] += leap.total(i) - common
        for _ in range(SWEEPS):
            x = self.normaliser = tsallis_weights(
                self.hedged, self.rates, self.normaliser, self.probabilities
            )
            largest = 0.0
            for i in range(len(self.biases)):
                largest = max(largest, self.hedge_at(i, self.hedged[i] - x))
            if largest < leap.tolerance / 1000:
                break
        self.band.follow(self.probabilities)

    def hedge_at(self, i: int, gap: float) -> float:
        """Take a Newton step on the bias of base i with x fixed. Return its share of the gap."""
        owed = self.bound * (self.rates[i] * gap) ** (2 * self.alpha)
        if owed <= self.biases[i]:
            return 0.0
        # The steepest slope over the step, since a bias that overshot would never be lowered.
        slope = 2 * self.alpha * owed / gap * 2 ** max(0.0, 1 - 2 * self.alpha)
        rise = min(gap / 2, (owed - self.biases[i]) / (1 + slope))
        self.biases[i] += rise
        self.hedged[i] -= rise
        return float(rise / gap)
