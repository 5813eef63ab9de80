"""The round loop."""

from corral.core.marks import compiled
from corral.environments.table import Environment
from corral.core.protocols import Learner


@compiled
class Game:
    """One learner in one environment. `play` can be called again to go on."""

    rounds_per_call = 2**22  # compiled code cannot be interrupted, so return to Python now and then

    def __init__(self, learner: Learner, environment: Environment) -> None:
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
