"""The exact simulator, which plays every round."""

from collections import deque
from collections.abc import Sequence

from corral.core.marks import compiled
from corral.core.protocols import Base, Environment, Master, Table


@compiled
class Game:
    """One learner in one environment. `play` can be called again to go on."""

    def __init__(
        self, learner: Master[int, int], environment: Table, bases: Sequence[Base] = ()
    ) -> None:
        self.bases = deque(bases)  # for those who look inside; compiled code does not see a deque
        self.learner = learner
        self.environment = environment
        self.round = 0
        self.regret = 0.0

    def play(self, rounds: int) -> None:
        learner, environment = self.learner, self.environment
        for _ in range(rounds):
            self.round += 1
            context = environment.begin(self.round)
            arm = learner.propose(context)
            gap, loss = environment.gap(arm), environment.loss(arm)
            self.regret += gap
            learner.update(loss)


@compiled
class OpenGame:
    """A game in an environment that keeps its own regret, and may have any kind of action."""

    def __init__(self, learner: Master, environment: Environment, bases: Sequence[Base]) -> None:
        self.bases = deque(bases)
        self.learner = learner
        self.environment = environment
        self.round = 0

    @property
    def regret(self) -> float:
        """The regret so far. It is read only when it is recorded, and never by compiled code."""
        return self.environment.regret()

    def play(self, rounds: int) -> None:
        learner, environment = self.learner, self.environment
        for _ in range(rounds):
            self.round += 1
            learner.update(environment.loss(learner.propose(environment.observe())))
