"""A master that credits a base with its regret bound before each restart."""

import math
from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np
from annotated_types import Ge, Le

from corral.algorithms.adapters import offers, unwrap
from corral.algorithms.masters.band import Band, BandMaster
from corral.algorithms.sampling import argmax, draw
from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, Floats, NonNegative, Positive, declared

GROWTH = 4.0  # of a threshold. It minimises the regret bound at α = 1/2.
MAX_ITERATIONS = 200


@compiled
class PrepaidCorral(BandMaster[Context, Action]):
    """Prepaid CORRAL pays for a starved base's extra regret, and never raises a learning rate.

    Each base states a bound: with losses in the range ρ, its regret is at most R_i·ρ^α_i. The
    master holds the base's probability at or above 1/ρ_i, by giving it a credit B_i against its
    estimated total loss L_i. It lets the base fall further only when that credit has covered the
    regret which the base may have at the next range.

        p_i = 1/(η(L_i − B_i − x))²;   draw i ~ p, observe f;   L_i += f/p_i
        raise B_i as far as is needed to keep p_i ≥ 1/ρ_i
        once B_i has risen by P_i(ρ_i):   ρ_i ← 4ρ_i;   restart base i with ρ_i

    These are the weights of the ½-Tsallis entropy, and x is the number that makes them sum to 1.
    There are M bases and T rounds. The price P_i(ρ) is R_i·(4ρ)^α_i. It is never less than √(ρT),
    which covers the noise in L_i. Each threshold ρ_i starts at 2M, and stops at 2√(MT), as
    does the 4ρ in the price.

    If base i meets its bound and no loss comes late, the expected regret against that base's
    comparator is at most

        (2√2 + 1/2)·√(MT) + R_i·(2M)^α_i + Σ_j Σ_ρ P_j(ρ)/ρ,   for ρ = 2M, 8M, … < 2√(MT)

    So it pays for every base's bound, and one slow base can slow it where another is best.
    docs/prepaid.md has the proof, which rests on an inequality that holds on every run. Its terms
    become the columns `excess`, `penalty`, `stability`, `credit` and `bound` of the table `regret`.

    Args:
        eta: The learning rate η. By default it is √(2/T), at which the bound above holds.
        bound: The R of each base that states no bound. Too small a value loses the base's rate.
        alpha: The α of each base that states no bound.

    Reference:
        The master is the project's own. Its thresholds and restarts follow CORRAL. The idea of a
        credit, or bias, under the Tsallis entropy is that of:
        Foster, Gentile, Mohri and Zimmert (2020). Adapting to Misspecification in Contextual
        Bandits. Advances in Neural Information Processing Systems (NeurIPS).

    Example:
        >>> import corral
        >>> runs = corral.run({
        ...     "runs": 2, "horizons": [500], "alone": False,
        ...     "environment": {"kind": "bernoulli", "losses": [0.1, 0.9]},
        ...     "base_sets": {"two": [{"kind": "fixed", "arm": 0}, {"kind": "fixed", "arm": 1}]},
        ...     "masters": {"master": {"kind": "prepaid_corral"}},
        ... }, progress=False).regret
        >>> all(runs["excess"] <= runs["bound"])
        True
    """

    title = "prepaid CORRAL"
    stored_fields = ("band", "rng", "gaps", "due", "probabilities")

    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        horizon: int,
        rng: np.random.Generator,
        *,
        eta: Positive | None = None,
        bound: NonNegative | None = None,
        alpha: Annotated[float, Ge(0), Le(1)] = 0.5,
    ) -> None:
        count = len(bases)
        stated = [_stated_bound(base, horizon, bound, alpha) for base in bases]
        self.bounds = np.array([each[0] for each in stated], float)
        self.alphas = np.array([each[1] for each in stated], float)
        self.band = Band(bases, horizon, "weighted", restarts=True, fixed_range=2 * count)
        self.band.largest_threshold = 2 * math.sqrt(count * max(count, horizon))
        self.rng = rng
        self.horizon = float(horizon)
        self.eta = float(eta or math.sqrt(2 / horizon))
        self.gaps = np.full(count, math.sqrt(count) / self.eta)  # L − B − x
        self.due = np.array([self.price(i) for i in range(count)])  # before the next restart
        self.probabilities = np.full(count, 1 / count)
        self.losses = np.zeros(count)
        # The audit
        self.excesses = np.zeros(count)  # the master's estimated loss, less each base's
        self.stability = 0.0
        self.credits = np.zeros(count)
        self.credits_cost = 0.0

    def propose(self, context: Context) -> Action:
        return self.band.propose(context, draw(self.probabilities, 1.0, self.rng))

    def update(self, loss: float) -> None:
        weighted = self.band.feed(loss)
        if weighted != 0:
            self.losses[self.band.decision.drawn] = weighted
            self.step()

    def step(self) -> None:
        """Charge the bases their `losses`, and then pay the credits that hold them up."""
        self.audit()
        for i in range(len(self.gaps)):
            self.gaps[i] += self.losses[i]
            self.losses[i] = 0.0
        restarted = True
        while restarted:
            self.reweigh()
            restarted = self.restart_a_paid_base()
        for i in range(len(self.gaps)):
            self.pay(i, max(0.0, self.shortfall(i)))

    def restart_a_paid_base(self) -> bool:
        """Restart a base that needs more credit than it is still due. Say if there was one."""
        for i in range(len(self.gaps)):
            if self.shortfall(i) > self.due[i]:
                self.pay(i, self.due[i])
                self.band.set_threshold(i, self.next_threshold(i))
                self.due[i] = self.price(i)
                return True
        return False

    def next_threshold(self, i: int) -> float:
        return float(min(GROWTH * self.band.thresholds[i], self.band.largest_threshold))

    def price(self, i: int) -> float:
        """Return the credit that base i must have had before its threshold rises."""
        threshold = self.band.thresholds[i]
        if threshold >= self.band.largest_threshold:
            return math.inf
        regret = self.bounds[i] * self.next_threshold(i) ** self.alphas[i]
        return float(max(regret, math.sqrt(threshold * self.horizon)))

    def shortfall(self, i: int) -> float:
        """Return the credit that would bring base i back to the probability 1/ρ_i."""
        return float(self.gaps[i] - math.sqrt(self.band.thresholds[i]) / self.eta)

    def pay(self, i: int, credit: float) -> None:
        self.gaps[i] -= credit
        self.due[i] -= credit
        self.credits[i] += credit
        self.credits_cost += credit / self.band.thresholds[i]

    def reweigh(self) -> None:
        """Move x until the weights, with each held at or above 1/ρ_i, sum to 1.

        Their sum is convex in x, so Newton's method converges if it lets no weight pass 1.
        """
        least = math.inf
        for i in range(len(self.gaps)):
            least = min(least, self.gaps[i])
        limit = least - 1 / self.eta
        x, total = min(0.0, limit), 1.0
        for _ in range(MAX_ITERATIONS):
            total, slope = 0.0, 0.0
            for i in range(len(self.gaps)):
                root = 1 / (self.eta * (self.gaps[i] - x))
                floor = 1 / self.band.thresholds[i]
                self.probabilities[i] = max(root * root, floor)
                total += self.probabilities[i]
                if root * root > floor:
                    slope += 2 * self.eta * root * root * root
            if abs(total - 1) < 1e-12:
                break
            x = min(limit, x - (total - 1) / slope) if slope > 0 else limit
        for i in range(len(self.gaps)):
            self.gaps[i] -= x

    def audit(self) -> None:
        """Add the terms that the present `losses` bring to the inequality."""
        own = 0.0
        for i in range(len(self.gaps)):
            p, loss = self.probabilities[i], self.losses[i]
            own += p * loss
            self.stability += p * loss * loss / (self.gaps[i] + loss)
        for i in range(len(self.gaps)):
            self.excesses[i] += own - self.losses[i]

    def report(self) -> dict[str, float]:
        """Return the terms of the inequality, for the base at which it is tightest."""
        tightest = np.argmax(self.excesses + self.credits)
        penalty = 2 * (math.sqrt(len(self.gaps)) - 1) / self.eta + self.credits_cost
        return {
            "excess": self.excesses[tightest],
            "bound": penalty + self.stability - self.credits[tightest],
            "penalty": penalty,
            "stability": self.stability,
            "credit": self.credits[tightest],
        }

    def law(self) -> Floats:
        return self.probabilities

    def slack(self, leap: Leap) -> None:
        """Limit a leap. A loss ℓ beyond the favourite's moves p_i by a share 2ℓ/gap at most."""
        favourite = argmax(self.probabilities)
        for i in range(len(self.gaps)):
            distance = leap.tolerance * self.gaps[i] / 2
            if self.shortfall(i) > -distance / 4 and leap.falls_behind(i, favourite, distance):
                distance = max(distance, self.due[i])  # it stays at its floor until that is paid
            leap.keep(i, favourite, distance)

    def absorb(self, leap: Leap) -> None:
        # A common loss changes no weight. It is taken off so far as every gap stays positive.
        common = leap.total(argmax(self.probabilities))
        for i in range(len(self.gaps)):
            common = min(common, leap.total(i) + self.gaps[i] / 2)
        for i in range(len(self.gaps)):
            self.losses[i] = leap.total(i) - common
        self.step()


def _stated_bound(
    base: Base, horizon: int, bound: float | None, alpha: float
) -> tuple[float, float]:
    """Return a base's R and α, as it states them or else as the master's options give them."""
    inner: Any = unwrap(base)
    name = declared(inner).title or type(inner).__name__
    if not offers(base, "regret_bound"):
        if bound is None:
            remedy = "give prepaid_corral its `bound` R, and its `alpha` if that is not 1/2"
            raise ValueError(f"the base {name} states no regret bound R·ρ^alpha: {remedy}")
        return float(bound), float(alpha)
    need = f"regret_bound of {name} must take the horizon, and return (R, α)"
    try:
        stated, exponent = inner.regret_bound(horizon)
        is_possible = 0 <= stated < math.inf and 0 <= exponent <= 1
    except (TypeError, ValueError) as error:
        raise ValueError(f"{need}: {error}") from error
    if not is_possible:
        raise ValueError(f"{need}, with a finite R ≥ 0 and an α in [0, 1]")
    return float(stated), float(exponent)
