"""The default band under the default master, which `corral.auto` serves."""

import math
from typing import Annotated

import numpy as np
from annotated_types import Ge

from corral.algorithms.bases.exp3 import Exp3
from corral.algorithms.masters.anytime_corral import FIRST_HORIZON, AnytimeCorral
from corral.algorithms.models.bayes import Bayes
from corral.algorithms.models.blend import Blend
from corral.algorithms.models.forecast import CandidateForecast, Forecast
from corral.algorithms.models.terms import MOST_PAIRS, Rows, Terms
from corral.algorithms.sampling import argmin, draw, fill_by_gaps, fill_greedy
from corral.core.contexts import key_of
from corral.core.marks import compiled, out_of_line
from corral.core.protocols import Base, Feedback, Floats, Integers

NAMES = "optimistic", "greedy", "bold", "SquareCB", "private EXP3"
FIRST_CHANCES = 0.95, 0.03, 0.01, 0.005, 0.005
OPTIMISMS = 1.0, 0.0, 2.0, 0.0  # of the first four, in margins of the forecast
GAMMA = 50.0  # SquareCB's, over √rounds / the losses' standard deviation
RATE = 2.0  # the master's learning rate, over √(M/T) / that deviation


def first_chances(bases: int) -> Floats:
    chances = FIRST_CHANCES[:bases]
    return np.array([each / math.fsum(chances) for each in chances])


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
    """EXP3 that takes a late loss at its old probability, and none from before a restart.

    Its context is the number of arms that are `offered`, and it proposes a place among those.
    """

    stored_fields = (*Exp3.stored_fields, "unit_rate", "restarts", "born", "then")

    def __init__(self, offered: Integers, horizon: int, rng: np.random.Generator) -> None:
        self.offered = offered
        self.restarts = 0
        self.born = 0  # the restarts before the round that is being fed
        self.then = 1.0  # the probability of its arm
        super().__init__(len(offered), horizon, rng)

    def restart(self, loss_range: float) -> None:
        self.restarts += 1
        self.weights.reset(self.unit_rate / math.sqrt(loss_range))
        self.floor = 0.0

    def chances(self, arms: int) -> Floats:  # type: ignore[override]
        total = 0.0
        for place in range(arms):  # the weights of all the offered arms may have underflowed
            self.own_law[place] = max(self.weights.weights[self.offered[place]], 1e-300)
            total += self.own_law[place]
        for place in range(arms):
            self.own_law[place] /= total
        return self.own_law

    def propose(self, arms: int) -> int:  # type: ignore[override]
        place = draw(self.chances(arms)[:arms], 1.0, self.rng)
        self.arm, self.born, self.then = self.offered[place], self.restarts, self.own_law[place]
        return place

    def update(self, feedback: Feedback) -> None:
        if self.born == self.restarts:
            self.update_late((self.arm, self.then), feedback)


@compiled
class ScaledCorral(AnytimeCorral[int, int]):
    """CORRAL with no horizon, whose estimates are divided by the `deviation` of the losses."""

    deviation = 0.5

    def step(self, weighted: float) -> None:
        for k in range(self.band.sharers()):
            self.losses[self.band.sharer(k)] = weighted / self.deviation
        self.descend()


@compiled
class Auto(Base[Floats, int]):
    """This is `corral.auto`: five ways to explore, under shared CORRAL with no horizon.

    Four play by one forecast, which learns from every round: with optimism, greedily, with twice
    that optimism, and by SquareCB's rule. The forecast comes from the `blend` or from a Bayesian
    logistic model, whichever predicts better. The fifth base is an EXP3 that sees no context, and
    learns only from its own weighted feedback. The master starts by favouring the first.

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
    stored_fields = ("forecast", "private", "master", "context", "action")

    def __init__(
        self,
        arms: int,
        dimension: int,
        rng: np.random.Generator,
        *,
        first: Annotated[int, Ge(3)] = FIRST_HORIZON,
    ) -> None:
        blend, items = Blend(arms, dimension, rng), Rows(arms, 0, 1)
        items.flags[:], items.values[:] = 1, 1.0
        items.keys[:, 0] = [key_of(f"arm {arm}") for arm in range(arms)]
        bayes = Bayes(Terms(Rows(1, dimension), items, False, MOST_PAIRS))
        self.assemble(Forecast(blend, bayes), first, arms_last=True)

    def assemble(self, forecast: Forecast, first: int, arms_last: bool) -> None:
        """Build the bases and their master. EXP3 needs arms that last from round to round."""
        rng, offered = forecast.blend.rng, forecast.offered
        self.forecast = forecast
        self.optimisms = np.array(OPTIMISMS)
        self.table = np.zeros((len(OPTIMISMS), len(offered)))
        followers = [Follower(row, rng) for row in self.table]
        self.explorer = followers[-1]
        self.private = Private(offered if arms_last else np.arange(3), first, rng)
        bases: list[Base] = [*followers, self.private] if arms_last else [*followers]
        self.master = ScaledCorral(bases, rng, scale=RATE, first=first, feedback="shared")
        self.master.favour(first_chances(len(bases)))
        self.context = np.zeros(forecast.contexts.dense.shape[1])  # of `propose`
        self.arms = len(offered)  # in this round
        self.action = 0

    def show(self, context: Floats) -> None:
        """Give the forecast a context that is all numbers."""
        contexts = self.forecast.contexts
        if len(context) != len(self.context):
            raise ValueError("the context's length is not the base's dimension")
        for i in range(len(context)):
            contexts.dense[0, i] = contexts.numbers[0, i] = context[i]

    def propose(self, context: Floats) -> int:
        self.show(context)
        for i in range(len(context)):
            self.context[i] = context[i]
        self.action = self.choose()
        return self.action

    @out_of_line
    def choose(self) -> int:
        """Draw a place among the first `arms` that the forecast is offered."""
        forecast, spread = self.forecast, self.forecast.bayes.spread
        forecast.predict(self.arms)
        for i in range(len(self.table)):
            for k in range(self.arms):
                self.table[i, k] = forecast.losses[k] - self.optimisms[i] * forecast.margins[k]
        self.explorer.gamma = GAMMA * math.sqrt(forecast.rounds) / spread.deviation()
        return int(self.master.propose(self.arms))

    def chance_of(self, place: int) -> float:
        """Return a place's probability in the latest round, whatever the bases proposed."""
        band, chance = self.master.band, 0.0
        for i in range(len(band.probabilities)):
            chance += band.probabilities[i] * band.bases[i].chances(self.arms)[place]  # type: ignore[attr-defined]
        return min(1.0, chance)

    def update(self, feedback: Feedback) -> None:
        if feedback.loss is not None:
            self.judge(feedback.loss)
            self.learn(self.context, self.action, feedback.loss, 1.0)

    def learn(self, context: Floats, action: int, loss: float, probability: float) -> None:
        """Teach the forecast. The master and the private base learn only in `update`."""
        self.show(context)
        self.forecast.learn(action, loss)

    @out_of_line
    def judge(self, loss: float) -> None:
        master, tuned_to = self.master, self.master.tuned_to
        master.deviation = self.forecast.bayes.spread.deviation()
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
    """`Auto` for candidates that change from round to round. Its owner fills the rows."""

    def __init__(self, forecast: CandidateForecast, first: int) -> None:
        self.assemble(forecast, first, arms_last=False)
