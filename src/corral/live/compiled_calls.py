"""Calling a compiled learner one step at a time. Arrays carry the arguments and the answers."""

import numpy as np

from corral.algorithms.bases.auto import Auto
from corral.core.marks import compiled
from corral.core.protocols import Feedback, Floats

PROPOSE, UPDATE, LEARN, CHANCES, FORESEE, CHOOSE = range(6)  # commands
ACTION, LOSS, CHANCE, BASE, ARMS, HEAD = range(6)  # places in a buffer, whose head ends at HEAD


@compiled
class BaseCalls:
    """The calls to a base that reads a vector of features."""

    def __init__(self, base: object, dimension: int) -> None:
        self.base: Auto = base  # type: ignore[assignment]
        self.context = np.zeros(dimension)
        self.buffer = np.zeros(HEAD)

    def play(self, command: int) -> None:
        buffer = self.buffer
        if command == PROPOSE:
            buffer[ACTION] = self.base.propose(self.context)
        elif command == UPDATE:
            self.base.update(
                Feedback(True, buffer[CHANCE], buffer[LOSS] / buffer[CHANCE], buffer[LOSS])
            )
        elif command == LEARN:
            self.base.learn(self.context, int(buffer[ACTION]), buffer[LOSS], buffer[CHANCE])
        else:
            self.fill_chances()

    def fill_chances(self) -> None:
        pass


@compiled
class BaseCallsWithChances(BaseCalls):
    def fill_chances(self) -> None:
        """Put the probability of each arm in the base's `own_law`."""
        self.base.chances(self.context)  # type: ignore[attr-defined]


@compiled
class AutoCalls:
    """The calls to `auto`. The buffer holds all of a round, so an open decision is one copy."""

    def __init__(self, auto: Auto) -> None:
        self.auto = auto
        end = HEAD + 3 + auto.master.band.record_length()
        self.buffer = np.zeros(end + len(auto.context))
        self.record: Floats = self.buffer[HEAD:end]
        self.context: Floats = self.buffer[end:]

    def play(self, command: int) -> None:
        """Carry out a command. To choose, the buffer's action is an exploring arm, or else −1."""
        auto, buffer = self.auto, self.buffer
        if command == PROPOSE or command == FORESEE:  # noqa: SIM109 (it is compiled)
            auto.foresee(self.context, int(buffer[ACTION]) if command == FORESEE else 0)
        if command == PROPOSE or command == CHOOSE:  # noqa: SIM109
            auto.arms = int(buffer[ARMS])
            action = auto.choose()
            buffer[ACTION] = action if buffer[ACTION] < 0 else buffer[ACTION]
            buffer[CHANCE] = auto.chance_of(int(buffer[ACTION]))
            buffer[BASE] = auto.master.band.decision.drawn
            auto.write(self.record)
        if command == LEARN or command == UPDATE:  # noqa: SIM109
            auto.learn(self.context, int(buffer[ACTION]), buffer[LOSS], 1.0)
        if command == UPDATE:
            auto.read(self.record)
            auto.judge(buffer[LOSS])
