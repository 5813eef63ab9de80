"""CORRAL with no horizon."""

import math
from collections.abc import Sequence
from typing import Annotated

import numpy as np
from annotated_types import Ge

from corral.algorithms.masters.band import FeedbackRule
from corral.algorithms.masters.corral import CorralMaster
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Factor, Floats

FIRST_HORIZON = 64
RECOVERED = 8  # ρ·p, past which a base is tuned to a far larger range than it needs


@compiled
class AnytimeCorral(CorralMaster[Context, Action]):
    """This CORRAL needs no horizon. Whenever it reaches the one that it is tuned to, it doubles it.

    It does not start afresh then. Each learning rate η_i falls to what it would have been at the
    new horizon, which is by a factor s of about 1/√2. Each 1/p_i moves back towards its first value
    by that factor, as if the lower rate had held from the start:

        1/p_i ← M + s · (1/p_i − M),   and then a mirror step restores the sum of p

    A base whose probability has risen past 8/ρ_i gets the threshold 2/p_i, and is restarted. The
    others go on as they were. The paper's theorem is for a known horizon, and does not cover this
    form.

    Args:
        scale: The learning rate, over √(M/T) at the present horizon T. The default was tuned.
        first: The first horizon.
        feedback: As for the kind `corral`.
        restarts: As for the kind `corral`.
        centred: As for the kind `corral`.

    Reference:
        Agarwal, Luo, Neyshabur and Schapire (2017). Corralling a Band of Bandit Algorithms.
        Conference on Learning Theory (COLT). This form is the project's own.

    Example:
        >>> import corral
        >>> bases = [corral.make_base("fixed", arms=2, arm=arm) for arm in (0, 1)]
        >>> master = corral.Corral(bases, horizon=None, seed=0)
        >>> for _ in range(1000):
        ...     master.update([0.9, 0.1][master.propose(None)])
        >>> bool(master.probabilities[1] > 0.9)
        True
    """

    title = "CORRAL with no horizon"
    stored_fields = (*CorralMaster.stored_fields, "rounds", "tuned_to", "gamma", "beta")

    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        rng: np.random.Generator,
        *,
        scale: Factor = 0.5,
        first: Annotated[int, Ge(3)] = FIRST_HORIZON,
        feedback: FeedbackRule = "weighted",
        restarts: bool | None = None,
        centred: bool = True,
    ) -> None:
        self.unit = scale * math.sqrt(len(bases))
        eta = self.unit / math.sqrt(first)
        super().__init__(
            bases, first, rng, eta=eta, feedback=feedback, restarts=restarts, centred=centred
        )
        self.band.largest_threshold = math.inf  # the mixing bounds the thresholds already
        self.prior = self.unmixed.copy()
        self.rounds = 0
        self.tuned_to = first

    def favour(self, prior: Floats) -> None:
        """Start from another distribution than the uniform one."""
        self.prior[:] = self.unmixed[:] = self.probabilities[:] = prior
        for i, chance in enumerate(prior):
            self.band.set_threshold(i, 2 / chance)

    def update(self, loss: float) -> None:
        weighted = self.band.feed(loss)
        if weighted != 0:
            self.step(weighted)
        self.rounds += 1
        if self.rounds >= self.tuned_to:
            self.double()

    def double(self) -> None:
        risen_from = self.unit / math.sqrt(self.tuned_to)
        power = math.log(self.tuned_to) / math.log(2 * self.tuned_to)  # ln β falls in this ratio
        self.tuned_to *= 2
        self.gamma, self.beta = 1 / self.tuned_to, math.exp(1 / math.log(self.tuned_to))
        for i in range(len(self.rates)):
            rate = self.unit / math.sqrt(self.tuned_to) * (self.rates[i] / risen_from) ** power
            surplus = 1 / self.unmixed[i] - 1 / self.prior[i]
            self.losses[i], self.rates[i] = surplus * (1 / self.rates[i] - 1 / rate), rate
        self.descend()
        for i in range(len(self.rates)):
            if self.band.thresholds[i] * self.probabilities[i] > RECOVERED:
                self.band.set_threshold(i, 2 / self.probabilities[i])
