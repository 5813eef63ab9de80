"""CORRAL, with both sides of the inequality behind its theorem recorded as it runs."""

import math
from collections.abc import Sequence
from typing import Annotated, Literal

import numpy as np
from annotated_types import Ge

from corral.algorithms.masters.corral import CorralMaster
from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Floats, Master, Positive


@compiled
class AuditedCorral(Master[Context, Action]):
    """Audited CORRAL plays as CORRAL does, and records both sides of the bound in its theorem.

    With M bases and T ≥ 13 rounds, this holds on every run and for each base i:

        Σ_t ⟨p_t − u, ℓ_t⟩  ≤  M ln T/η  +  Σ_t Σ_j η_j p_j² ℓ_j²  −  (ρ_i − 2M)/(40η ln T)
             excess            penalty          stability                     credit

    In round t, p_t is CORRAL's distribution over the bases, ℓ_t holds their importance-weighted
    losses, and η_j is the learning rate of base j. The comparator u = (1 − 1/T)e_i + 1/(TM) puts
    nearly all its weight on base i, whose last threshold is ρ_i. The credit comes from the rising
    learning rates, so it needs the default β.

    The four terms become columns of the table `regret`, as does the whole right side, `bound`. They
    are given for the base at which the bound is tightest.

    The proof of the paper's Lemma 13 has looser constants. Its stability term is 20ηT, its credit
    is ρ_i/(40η ln T), and its penalty has a further (1 + ln(TM/4))/(5η ln T). With those, the
    column `lemma_13` is (excess + credit)/(penalty + stability), which must be at most 1.

    Args:
        eta: The first learning rate η of every base. By default it is √(M/T).
        beta: The factor β by which a learning rate rises. By default it is exp(1/ln T).
        feedback: As for the kind `corral`, but never `raw`.

    Reference:
        The audit is the project's own, and follows the proof of Lemma 13 in:
        Agarwal, Luo, Neyshabur and Schapire (2017). Corralling a Band of Bandit Algorithms.
        Conference on Learning Theory (COLT).

    Example:
        >>> import corral
        >>> runs = corral.run({
        ...     "runs": 2, "horizons": [500], "alone": False,
        ...     "environment": {"kind": "bernoulli", "losses": [0.1, 0.9]},
        ...     "base_sets": {"two": [{"kind": "fixed", "arm": 0}, {"kind": "fixed", "arm": 1}]},
        ...     "masters": {"master": {"kind": "audited_corral"}},
        ... }, progress=False).regret
        >>> all(runs["excess"] <= runs["bound"])
        True
    """

    title = "CORRAL"
    takes_late_losses = True
    stored_fields = ("master", "own_loss", "base_losses", "stability")

    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        horizon: int,
        rng: np.random.Generator,
        *,
        eta: Positive | None = None,
        beta: Annotated[float, Ge(1)] | None = None,
        feedback: Literal["weighted", "agreeing"] = "weighted",
    ) -> None:
        self.master = CorralMaster(bases, horizon, rng, eta=eta, beta=beta, feedback=feedback)
        self.band = self.master.band
        self.probabilities = self.master.probabilities
        self.horizon = horizon
        self.eta = float(self.master.rates[0])
        self.own_loss = 0.0
        self.base_losses = np.zeros(len(bases))
        self.stability = 0.0

    def propose(self, context: Context) -> Action:
        return self.master.propose(context)

    def update(self, loss: float) -> None:
        weighted = loss / self.band.shared_chance()
        for k in range(self.band.sharers()):
            self.record(self.band.sharer(k), weighted, weighted * weighted)
        self.master.update(loss)

    def record(self, i: int, total: float, squares: float) -> None:
        """Add losses of base i to the audit, given their `total` and the sum of their `squares`.

        They are importance-weighted, at the present distribution.
        """
        p = self.master.unmixed[i]
        self.own_loss += p * total
        self.base_losses[i] += total
        self.stability += self.master.rates[i] * p * p * squares

    def law(self) -> Floats:
        return self.master.law()

    def slack(self, leap: Leap) -> None:
        self.master.slack(leap)

    def absorb(self, leap: Leap) -> None:
        for i in range(len(self.base_losses)):
            self.record(i, leap.total(i), leap.squares(i))
        self.master.absorb(leap)

    def report(self) -> dict[str, float]:
        """Return the terms for the base whose bound is tightest, and two for the first base."""
        count, horizon = len(self.base_losses), self.horizon
        compared = (1 - 1 / horizon) * self.base_losses + self.base_losses.mean() / horizon
        excess = self.own_loss - compared
        penalty = count * math.log(horizon) / self.eta
        credit = (self.band.thresholds - 2 * count) / (40 * self.eta * math.log(horizon))
        bound = penalty + self.stability - credit
        tightest = np.argmin(bound - excess)
        unit = 1 / (self.eta * math.log(horizon))
        left = excess[tightest] + self.band.thresholds[tightest] * unit / 40
        right = penalty + (1 + math.log(horizon * count / 4)) * unit / 5 + 20 * self.eta * horizon
        return {
            "excess": excess[tightest],
            "bound": bound[tightest],
            "penalty": penalty,
            "stability": self.stability,
            "credit": credit[tightest],
            "first_range": self.band.thresholds[0],
            "first_credit": credit[0],
            "lemma_13": left / right,
        }
