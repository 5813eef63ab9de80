"""The default band under the default master, which `corral.auto` serves."""

import math
from typing import Annotated

import numpy as np
from annotated_types import Ge

from corral.algorithms.bases.exp3 import Exp3
from corral.algorithms.masters.anytime_corral import FIRST_HORIZON, AnytimeCorral
from corral.algorithms.models.blend import MEMBERS, Blend
from corral.algorithms.sampling import argmin, draw, fill_by_gaps, fill_greedy
from corral.core.marks import compiled, out_of_line
from corral.core.protocols import Base, Feedback, Floats

NAMES = "optimistic blend", "SquareCB on the blend", "blend", *MEMBERS, "private EXP3"
OPTIMISM = 0.6
GAMMA = 100.0  # SquareCB's, over √rounds
RATE = 4.0  # the master's learning rate, over √(M/T)
FAVOUR = 0.97  # the first probability of the favourite


@compiled
class Follower(Base[int, int]):
    """A base that plays by predictions that its owner fills. Its context is the number of arms."""

    sees_every_round = False

    def __init__(self, predictions: Floats, rng: np.random.Generator) -> None:
        self.predictions = predictions
        self.rng = rng
        self.gamma = math.inf  # a finite one makes it SquareCB
        self.own_law = np.zeros(len(predictions))

    def chances(self, arms: int) -> Floats:
        if self.gamma < math.inf:
            fill_by_gaps(self.predictions[:arms], -1, self.gamma, self.own_law)
        else:
            fill_greedy(self.predictions[:arms], 0.0, self.own_law)
        return self.own_law

    def propose(self, arms: int) -> int:
        if self.gamma < math.inf:
            return draw(self.chances(arms)[:arms], 1.0, self.rng)
        return argmin(self.predictions[:arms], self.rng)

    def update(self, feedback: Feedback) -> None:
        pass


@compiled
class Private(Exp3):
    """EXP3 that takes a late loss at its old probability, and none from before a restart."""

    stored_fields = (*Exp3.stored_fields, "unit_rate", "restarts", "born", "then")

    def __init__(self, arms: int, horizon: int, rng: np.random.Generator) -> None:
        self.restarts = 0
        self.born = 0  # the restarts before the round that is being fed
        self.then = 1.0  # the probability of its arm
        super().__init__(arms, horizon, rng)

    def restart(self, loss_range: float) -> None:
        self.restarts += 1
        self.weights.reset(self.unit_rate / math.sqrt(loss_range))
        self.floor = 0.0

    def propose(self, context: object) -> int:
        self.arm = self.weights.draw(self.rng)
        self.born, self.then = self.restarts, self.chance(self.arm)
        return self.arm

    def update(self, feedback: Feedback) -> None:
        if self.born == self.restarts:
            self.update_late((self.arm, self.then), feedback)


@compiled
class Auto(Base[Floats, int]):
    """This is `corral.auto`: nine bases under shared CORRAL with no horizon, and nothing to tune.

    Eight play by the predictions of the `blend` or of its members, which learn from every round.
    The ninth is an EXP3 that sees no context, and learns only from its own weighted feedback. The
    master starts by favouring the optimistic blend.

    Args:
        first: The master's first horizon.

    Reference:
        Agarwal, Luo, Neyshabur and Schapire (2017). Corralling a Band of Bandit Algorithms.
        Conference on Learning Theory (COLT). This form is the project's own.

    Example:
        >>> import corral
        >>> runs = corral.run({
        ...     "runs": 2, "horizons": [200],
        ...     "environment": {"kind": "bernoulli", "losses": [0.9, 0.1, 0.9]},
        ...     "base_sets": {"one": [{"kind": "auto"}]},
        ... }, progress=False).regret
        >>> print(runs["regret"].mean() < 40)  # playing at random would cost 107
        True
    """

    title = "auto"
    needs_bounded_losses = True
    sees_every_round = False
    stored_fields = ("blend", "private", "master", "context", "action")

    def __init__(
        self,
        arms: int,
        dimension: int,
        rng: np.random.Generator,
        *,
        first: Annotated[int, Ge(3)] = FIRST_HORIZON,
    ) -> None:
        self.assemble(Blend(arms, dimension, rng, optimism=OPTIMISM), arms, first, arms_last=True)

    def assemble(self, blend: Blend, most: int, first: int, arms_last: bool) -> None:
        """Build the bases and their master.

        The first base and the last are left out unless `arms_last`, since they need arms that are
        the same from round to round.
        """
        rng = blend.rng
        self.blend = blend
        self.table = np.zeros((len(NAMES) - 1, most))
        followers = [Follower(row, rng) for row in self.table]
        self.explorer = followers[1]
        self.private = Private(most if arms_last else 3, first, rng)
        bases: list[Base] = [*followers, self.private] if arms_last else [*followers[1:]]
        self.master = AnytimeCorral(bases, rng, scale=RATE, first=first, feedback="shared")
        others = len(bases) - 1
        self.master.favour(np.array([FAVOUR] + [(1 - FAVOUR) / others] * others))
        self.context = np.zeros(len(blend.context))
        self.arms = most  # in this round
        self.action = 0

    def propose(self, context: Floats) -> int:
        self.foresee(context, 0)
        for i in range(len(self.context)):
            self.context[i] = context[i]
        return self.choose()

    def foresee(self, row: Floats, first: int) -> None:
        """Put the predictions for one row of features in the table, from the column `first`."""
        blend, table = self.blend, self.table
        predictions = blend.predict(row)
        for k in range(len(predictions)):
            table[0, first + k] = blend.bounds[k]
            table[1, first + k] = table[2, first + k] = predictions[k]
            for member in range(len(blend.table)):
                table[3 + member, first + k] = blend.table[member, k]

    @out_of_line
    def choose(self) -> int:
        self.explorer.gamma = GAMMA * math.sqrt(self.blend.scaler.count)
        self.action = int(self.master.propose(self.arms))
        return self.action

    def chance_of(self, arm: int) -> float:
        """Return an arm's probability in the latest round, whatever the bases proposed."""
        band, chance = self.master.band, 0.0
        for i in range(len(band.probabilities)):
            chance += band.probabilities[i] * band.bases[i].chances(self.arms)[arm]  # type: ignore[attr-defined]
        return min(1.0, chance)

    def update(self, feedback: Feedback) -> None:
        if feedback.loss is not None:
            self.learn(self.context, self.action, feedback.loss, 1.0)
            self.judge(feedback.loss)

    def learn(self, context: Floats, action: int, loss: float, probability: float) -> None:
        """Teach the shared bases. The master and the private base learn only in `update`."""
        self.blend.learn(context, action, loss, probability)

    @out_of_line
    def judge(self, loss: float) -> None:
        master, tuned_to = self.master, self.master.tuned_to
        master.update(loss)
        if master.tuned_to > tuned_to:
            self.private.unit_rate *= math.sqrt(0.5)
            self.private.restart(master.band.thresholds[-1])

    def write(self, record: Floats) -> None:
        """Copy what `judge` will need of this round."""
        record[0], record[1], record[2] = self.private.arm, self.private.born, self.private.then
        self.master.band.write(record[3:])

    def read(self, record: Floats) -> None:
        private = self.private
        private.arm, private.born, private.then = int(record[0]), int(record[1]), record[2]
        self.master.band.read(record[3:])


@compiled
class AutoOverCandidates(Auto):
    """`Auto` for candidates that change from round to round.

    One model predicts for every candidate, from the context's `crossed` features and its own. Its
    owner calls `foresee` for each, sets `arms`, and calls `choose`. It learns as the arm 0.
    """

    def __init__(
        self, most: int, dimension: int, crossed: int, rng: np.random.Generator, first: int
    ) -> None:
        self.assemble(Blend(1, dimension, rng, crossed=crossed), most, first, arms_last=False)
