"""CORRAL (Agarwal, Luo, Neyshabur and Schapire, 2017)."""

import math
from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

import numpy as np
from annotated_types import Ge

from corral.algorithms.masters.band import BandMaster, FeedbackRule
from corral.algorithms.masters.log_barrier import mirror_step
from corral.algorithms.masters.sharing import band_for
from corral.algorithms.sampling import argmax, draw
from corral.core.leap import Leap
from corral.core.limits import MAX_CONSTANT
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Floats, Positive


@compiled
class CorralMaster(BandMaster[Context, Action]):
    """CORRAL draws one base in each round, and takes care that none is starved of feedback.

    It keeps a distribution p over the bases, and moves it by online mirror descent (OMD) with the
    log barrier. That step lowers a losing base's probability far more slowly than exponential
    weights do. Each base j also has its own learning rate η_j, which rises whenever the base
    becomes so unlikely that the inverse of its probability passes a threshold ρ_j.

        draw i ~ p̄, play its proposal, observe f;   ℓ = f/p̄_i · e_i;   feed ℓ to the bases
        p ← LogBarrierOMD(p, ℓ, η);   p̄ = (1 − γ)p + γ/M
        for each j with 1/p̄_j > ρ_j:   ρ_j ← 2/p̄_j;   η_j ← βη_j;   restart base j with ρ_j

    There are M bases and T rounds, f is the round's loss, and e_i is 1 for base i and 0 for the
    others. The share of uniform mixing is γ = 1/T, and each threshold starts at 2M.

    Args:
        eta: The first learning rate η of every base. By default it is √(M/T).
        beta: The factor β by which a learning rate rises. By default it is exp(1/ln T).
        step_from: `unmixed` starts the mirror step from p. `mixed` starts it from p̄, as some
            public code does.
        feedback: `weighted` gives the drawn base its loss divided by its probability, and the
            others 0. With `agreeing`, all the bases that proposed the played action get the loss
            divided by their summed probability. `shared` is the same, but each base that has
            `learn` learns from every round. With `raw` only the drawn base takes part, and it gets
            the loss itself.
        restarts: Whether to restart a base when its threshold rises. By default it is true, except
            under raw feedback.
        centred: Under shared feedback, whether the recent mean loss is taken off each loss before
            it is weighted. That lowers the variance of the master's estimates, and adds no bias.

    Reference:
        Agarwal, Luo, Neyshabur and Schapire (2017). Corralling a Band of Bandit Algorithms.
        Conference on Learning Theory (COLT).

    Example:
        >>> import corral
        >>> runs = corral.run({
        ...     "runs": 2, "horizons": [500], "alone": False,
        ...     "environment": {"kind": "bernoulli", "losses": [0.1, 0.9]},
        ...     "base_sets": {"two": [{"kind": "fixed", "arm": 0}, {"kind": "fixed", "arm": 1}]},
        ...     "masters": {"master": {"kind": "corral"}},
        ... }, progress=False).regret
        >>> print(runs["regret"].mean() < 80)  # drawing a base at random would cost 200
        True
    """

    title = "CORRAL"
    changes_only_at_losses = True
    cannot_leap_with: ClassVar = {"feedback": "raw", "step_from": "mixed"}
    stored_fields: tuple[str, ...] = ("band", "rng", "rates", "unmixed", "probabilities")

    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        horizon: int,
        rng: np.random.Generator,
        *,
        eta: Positive | None = None,
        beta: Annotated[float, Ge(1)] | None = None,
        step_from: Literal["unmixed", "mixed"] = "unmixed",
        feedback: FeedbackRule = "weighted",
        restarts: bool | None = None,
        centred: bool = True,
    ) -> None:
        count = len(bases)
        self.band = band_for(bases, horizon, feedback, restarts, 2 * count, centred)
        self.rng = rng
        self.from_mixed = step_from == "mixed"
        self.gamma = 1 / horizon
        self.beta = math.exp(1 / math.log(horizon)) if beta is None else float(beta)
        self.rates = np.full(count, math.sqrt(count / horizon) if eta is None else float(eta))
        rises = math.log2(horizon) + 1  # each at least doubles a threshold
        if math.log(self.rates[0]) + rises * math.log(self.beta) > math.log(1e3 * MAX_CONSTANT):
            raise ValueError("beta is so large that the learning rates could overflow: lower it")
        self.unmixed = np.full(count, 1 / count)  # p
        self.probabilities = self.unmixed.copy()  # p̄
        self.losses = np.zeros(count)

    def propose(self, context: Context) -> Action:
        return self.band.propose(context, draw(self.probabilities, 1.0, self.rng))

    def update(self, loss: float) -> None:
        weighted = self.band.feed(loss)
        if weighted != 0 or self.from_mixed:  # otherwise the step would change nothing
            self.step(weighted)

    def step(self, weighted: float) -> None:
        for i in range(len(self.unmixed) if self.from_mixed else 0):
            self.unmixed[i] = self.probabilities[i]
        for k in range(self.band.sharers()):
            self.losses[self.band.sharer(k)] = weighted
        self.descend()

    def descend(self) -> None:
        mirror_step(self.unmixed, self.losses, self.rates)
        floor, probabilities = self.gamma / len(self.unmixed), self.probabilities
        for i in range(len(self.unmixed)):
            probabilities[i] = (1 - self.gamma) * self.unmixed[i] + floor
            self.losses[i] = 0.0
        for i in range(len(self.unmixed)):  # apart, since a user's restart may raise
            if self.band.crossed(i, probabilities[i]):
                self.rates[i] *= self.beta
                self.raise_threshold(i)

    def raise_threshold(self, i: int) -> None:
        self.band.raise_threshold(i, self.probabilities[i])

    def law(self) -> Floats:
        return self.probabilities

    def slack(self, leap: Leap) -> None:
        """Limit a leap. A loss ℓ beyond the favourite's moves p_i by a share η_i p_i ℓ at most."""
        favourite, floor = argmax(self.unmixed), self.gamma / len(self.unmixed)
        for i in range(len(self.unmixed)):
            share = self.band.share(i, self.probabilities[i], floor, leap)
            leap.keep(i, favourite, share / (self.rates[i] * self.unmixed[i]))

    def absorb(self, leap: Leap) -> None:
        """Take one mirror step on a leap's total losses. At constant rates, such steps add up."""
        common = leap.total(argmax(self.unmixed))  # it would only cost precision
        for i in range(len(self.losses)):
            self.losses[i] = leap.total(i) - common
        self.descend()
