"""D3RB and ED2RB (Dann, Gentile and Pacchiano, 2024): balancing with no candidate bounds."""

import math
from collections.abc import Sequence

import numpy as np

from corral.algorithms.masters.balancing import Balancing, Feeding
from corral.core.marks import compiled
from corral.core.protocols import Action, Base, Context, NonNegative, Positive, Share


class DataDriven(Balancing[Context, Action]):
    stored_fields = (*Balancing.stored_fields, "coefficients")

    def __init__(
        self,
        bases: Sequence[Base[Context, Action]],
        *,
        least: Positive = 1.0,
        width: NonNegative = 1.0,
        delta: Share = 0.01,
        feedback: Feeding = "raw",
    ) -> None:
        super().__init__(bases, width, delta, feedback)
        self.least = float(least)  # d_min
        self.coefficients = np.full(len(bases), self.least)
        self.potentials[:] = least


@compiled
class D3rb(DataDriven[Context, Action]):
    """D3RB balances guesses at the bases' regrets, and doubles a guess that the data refute.

    It plays each base once, and then always the one of least potential φ_i. Only that base acts,
    and it learns from its raw loss. The data must be i.i.d.

    Base i, one of M, has played n_i rounds, and u_i is the sum of its rewards 1 − loss. Its regret
    is guessed to be d_i√n_i. After each of its rounds, confidence intervals on the mean rewards
    give an estimate E of that regret:

        lower_i, upper_i = u_i/n_i ∓ width · √(ln(M · max{ln n_i, 1}/δ)/n_i)
        E = n_i · (max_j lower_j − upper_i)
        if E > d_i√n_i, double d_i;   φ_i = d_i√n_i

    Args:
        least: The first value of every d_i.
        width: A factor on the width of the confidence intervals.
        delta: The failure probability δ that the intervals are set for.
        feedback: With `shared`, each base that has `learn` learns from every round.

    Reference:
        Dann, Gentile and Pacchiano (2024). Data-Driven Online Model Selection With Regret
        Guarantees. International Conference on Artificial Intelligence and Statistics (AISTATS).

    Example:
        >>> import corral
        >>> runs = corral.run({
        ...     "runs": 2, "horizons": [500], "alone": False,
        ...     "environment": {"kind": "bernoulli", "losses": [0.1, 0.9]},
        ...     "base_sets": {"two": [{"kind": "fixed", "arm": 0}, {"kind": "fixed", "arm": 1}]},
        ...     "masters": {"master": {"kind": "d3rb"}},
        ... }, progress=False).regret
        >>> print(runs["regret"].mean() < 150)  # drawing a base at random would cost 200
        True
    """

    title = "D3RB"
    largest = math.inf

    def rebalance(self, i: int, best_lower: float) -> None:
        root = math.sqrt(self.plays[i])
        if self.plays[i] * (best_lower - self.upper[i]) > self.coefficients[i] * root:
            self.coefficients[i] = min(self.largest, 2 * self.coefficients[i])
        self.potentials[i] = self.coefficients[i] * root


@compiled
class Ed2rb(DataDriven[Context, Action]):
    """ED2RB balances the bases' regrets as D3RB does, but estimates them in place of doubling.

    It plays each base once, and then always the one of least potential φ_i. Only that base acts,
    and it learns from its raw loss. The data must be i.i.d.

    Base i, one of M, has played n_i rounds, and u_i is the sum of its rewards 1 − loss. After each
    of its rounds, confidence intervals on the mean rewards give an estimate E of its regret:

        lower_i, upper_i = u_i/n_i ∓ width · √(ln(M · max{ln n_i, 1}/δ)/n_i)
        E = n_i · (max_j lower_j − upper_i)
        φ_i ← max{d_min√n_i, E}, clipped between φ_i and 2φ_i

    Args:
        least: The least coefficient d_min, which is also the first value of every φ_i.
        width: As for the kind `d3rb`.
        delta: As for the kind `d3rb`.
        feedback: As for the kind `d3rb`.

    Reference:
        Dann, Gentile and Pacchiano (2024). Data-Driven Online Model Selection With Regret
        Guarantees. International Conference on Artificial Intelligence and Statistics (AISTATS).

    Example:
        >>> import corral
        >>> runs = corral.run({
        ...     "runs": 2, "horizons": [500], "alone": False,
        ...     "environment": {"kind": "bernoulli", "losses": [0.1, 0.9]},
        ...     "base_sets": {"two": [{"kind": "fixed", "arm": 0}, {"kind": "fixed", "arm": 1}]},
        ...     "masters": {"master": {"kind": "ed2rb"}},
        ... }, progress=False).regret
        >>> print(runs["regret"].mean() < 150)  # drawing a base at random would cost 200
        True
    """

    title = "ED2RB"

    def rebalance(self, i: int, best_lower: float) -> None:
        estimate = self.plays[i] * (best_lower - self.upper[i])
        wanted = max(self.least * math.sqrt(self.plays[i]), estimate)
        self.potentials[i] = min(max(wanted, self.potentials[i]), 2 * self.potentials[i])


class AsCoded(DataDriven[Context, Action]):
    """The intervals of the authors' code, which divides by √n where their paper divides by n."""

    def interval(self, rewards: float, plays: float) -> tuple[float, float]:
        radius = self.width * math.sqrt(math.log((plays + 1) / self.delta))
        return rewards / math.sqrt(plays) - radius, rewards / math.sqrt(plays) + radius


@compiled
class D3rbAsCoded(AsCoded[Context, Action], D3rb[Context, Action]):
    """This is D3RB as its authors' code has it, which differs from their paper.

    It is the kind `d3rb` with other intervals, which divide by √n where the paper divides by n:

        lower_i, upper_i = u_i/√n_i ∓ width · √(ln((n_i + 1)/δ))

    Base i has played n_i rounds, and u_i is the sum of its rewards 1 − loss. Its coefficient d_i,
    which D3RB doubles, stops at 10,000. This form changes when all rewards are shifted, and the
    paper's proof does not cover it. But it is the one behind the authors' published table.

    Args:
        least: The first value of every d_i.
        width: As for the kind `d3rb`.
        delta: As for the kind `d3rb`.
        feedback: As for the kind `d3rb`.

    Reference:
        Dann, Gentile and Pacchiano (2024). Data-Driven Online Model Selection With Regret
        Guarantees. International Conference on Artificial Intelligence and Statistics (AISTATS).
        This class follows their code, at github.com/pacchiano/modelselection, commit ac37de9.

    Example:
        >>> import corral
        >>> runs = corral.run({
        ...     "runs": 2, "horizons": [500], "alone": False,
        ...     "environment": {"kind": "bernoulli", "losses": [0.1, 0.9]},
        ...     "base_sets": {"two": [{"kind": "fixed", "arm": 0}, {"kind": "fixed", "arm": 1}]},
        ...     "masters": {"master": {"kind": "d3rb_as_coded"}},
        ... }, progress=False).regret
        >>> print(runs["regret"].mean() < 130)  # drawing a base at random would cost 200
        True
    """

    title = "D3RB, as coded"
    largest = 1e4


@compiled
class Ed2rbAsCoded(AsCoded[Context, Action], Ed2rb[Context, Action]):
    """This is ED2RB as its authors' code has it, which differs from their paper.

    It is the kind `ed2rb` with other intervals, which divide by √n where the paper divides by n:

        lower_i, upper_i = u_i/√n_i ∓ width · √(ln((n_i + 1)/δ))

    Base i has played n_i rounds, and u_i is the sum of its rewards 1 − loss. This form changes when
    all rewards are shifted, and the paper's proof does not cover it. But it is the one behind the
    authors' published table.

    Args:
        least: The least coefficient d_min in a base's estimated regret.
        width: As for the kind `d3rb`.
        delta: As for the kind `d3rb`.
        feedback: As for the kind `d3rb`.

    Reference:
        Dann, Gentile and Pacchiano (2024). Data-Driven Online Model Selection With Regret
        Guarantees. International Conference on Artificial Intelligence and Statistics (AISTATS).
        This class follows their code, at github.com/pacchiano/modelselection, commit ac37de9.

    Example:
        >>> import corral
        >>> runs = corral.run({
        ...     "runs": 2, "horizons": [500], "alone": False,
        ...     "environment": {"kind": "bernoulli", "losses": [0.1, 0.9]},
        ...     "base_sets": {"two": [{"kind": "fixed", "arm": 0}, {"kind": "fixed", "arm": 1}]},
        ...     "masters": {"master": {"kind": "ed2rb_as_coded"}},
        ... }, progress=False).regret
        >>> print(runs["regret"].mean() < 130)  # drawing a base at random would cost 200
        True
    """

    title = "ED2RB, as coded"
