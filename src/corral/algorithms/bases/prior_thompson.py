"""Thompson sampling under a prior of finite support, whose posterior is exact."""

from typing import Annotated

import numpy as np
from annotated_types import Gt, Lt

from corral.algorithms.exponential_weights import ExponentialWeights
from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Base, Feedback, Floats
from corral.core.schema import Number

Models = list[list[Annotated[Number, Gt(0), Lt(1)]]]

# Leaps follow a probability loosely once it is far below this. Evidence is still summed exactly.
FAINT = 0.01


@compiled
class PriorThompson(Base[object, int]):
    """This Thompson sampling believes that one of a list of models is true, each as likely.

    A model m gives each arm a the mean loss μ_m(a), and losses are coin flips.

        draw m from the posterior;   play the arm of least μ_m;   see its loss f
        multiply each model's weight by μ_m(a)^f (1 − μ_m(a))^(1 − f)

    It learns from the raw loss of the rounds in which a master drew it. If the true model was drawn
    from its prior, its mean regret is at most √(ρKTH/2), so its stability exponent is α = 1/2. Here
    there are K arms and T rounds, it is fed at least 1 round in ρ, and H is the entropy of the best
    arm under the prior. A restart returns it to its prior, as the paper's Appendix D has it.

    Args:
        models: A row of mean losses for each model, all strictly between 0 and 1. A row may be
            repeated to make it more likely. In a study, `from_prior` takes them from the
            environment.

    Reference:
        Lemma 22 and Corollary 11 in: Agarwal, Luo, Neyshabur and Schapire (2017). Corralling a Band
        of Bandit Algorithms. Conference on Learning Theory (COLT).

    Example:
        >>> from corral import Feedback, make_base
        >>> base = make_base("prior_thompson", arms=2, models=[[0.1, 0.9], [0.9, 0.1]], seed=0)
        >>> for _ in range(20):
        ...     arm = base.propose()
        ...     loss = [1.0, 0.0][arm]
        ...     base.update(Feedback(True, 1.0, loss, loss))  # drawn, with probability 1
        >>> arm
        1
    """

    title = "Thompson sampling"
    needs_bounded_losses = True
    sees_every_round = False
    stored_fields = ("rng", "posterior", "arm")

    def __init__(
        self, arms: int, rng: np.random.Generator, *, models: Models | None = None
    ) -> None:
        if not models or set(map(len, models)) != {arms}:
            raise ValueError(
                f"it needs models, with {arms} mean losses in each, or else from_prior"
            )
        means = np.array(models, float)
        self.rng = rng
        self.best = means.argmin(axis=1)
        self.playable = np.unique(self.best)
        self.surprise = -np.log(means)  # [model, arm]: at a loss
        self.relief = -np.log1p(-means)  # and at none
        self.posterior = ExponentialWeights(len(means), 1.0)
        self.own_law = np.zeros(arms)
        self.losing, self.quiet = np.zeros(arms), np.zeros(arms)  # room for a leap's sums
        self.arm = 0

    def restart(self, loss_range: float) -> None:
        self.posterior.reset(1.0)

    def propose(self, context: object) -> int:
        self.arm = self.best[self.posterior.draw(self.rng)]
        return int(self.arm)

    def chances(self, context: object) -> Floats:
        return self.law()

    def update(self, feedback: Feedback) -> None:
        if feedback.loss is not None:
            self.learn(None, self.arm, feedback.loss, feedback.probability)

    def learn(self, context: object, action: int, loss: float, probability: float) -> None:
        self.observe_arm(action, loss, 1 - loss)
        self.posterior.recentre()

    def observe_arm(self, arm: int, losing: float, quiet: float) -> None:
        for m in range(len(self.best)):
            self.posterior.losses[m] += losing * self.surprise[m, arm] + quiet * self.relief[m, arm]

    def law(self) -> Floats:
        for arm in self.playable:
            self.own_law[arm] = 0.0
        for m in range(len(self.best)):
            self.own_law[self.best[m]] += self.posterior.probability(m)
        return self.own_law

    def slack(self, leap: Leap) -> None:
        if leap.size != 1:
            raise ValueError("Thompson sampling can leap only over losses of 0 or 1")
        leader = self.posterior.leader()
        for m in range(len(self.best)):
            if m != leader:
                for arm in self.playable:
                    self.losing[arm] = self.surprise[m, arm] - self.surprise[leader, arm]
                    self.quiet[arm] = self.relief[m, arm] - self.relief[leader, arm]
                distance = self.posterior.distance(m, FAINT, leap)
                leap.keep_evidence(self.own_law, self.losing, self.quiet, distance)

    def absorb(self, leap: Leap) -> None:
        leap.count_rounds(self.own_law, self.losing, self.quiet, self.rng)
        for arm in self.playable:
            self.observe_arm(arm, float(self.losing[arm]), float(self.quiet[arm]))
        self.posterior.recentre()
