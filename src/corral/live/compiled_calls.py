"""Calling a compiled learner one step at a time. Arrays carry the arguments and the answers."""

import numpy as np

from corral.algorithms.bases.auto import Auto
from corral.core.marks import compiled
from corral.core.protocols import Feedback, Floats

PROPOSE, UPDATE, LEARN, CHANCES, PREDICT, DISCARD, UNDRAWN = range(7)  # commands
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
    """The calls to `auto`, about the context and the items in its forecast's rows."""

    def __init__(self, auto: Auto) -> None:
        self.auto = auto
        self.buffer = np.zeros(HEAD + 3 + auto.master.band.record_length())
        self.record: Floats = self.buffer[HEAD:]  # the master's account of a round
        self.kept = np.zeros(len(auto.forecast.blend.context))

    def play(self, command: int) -> None:
        """Carry out a command. To propose, the buffer's action is an exploring place, or −1.

        `UPDATE`, `UNDRAWN` and `DISCARD` close a decision. The master learns only from the first.
        """
        auto, forecast, buffer = self.auto, self.auto.forecast, self.buffer
        action = int(buffer[ACTION])
        if command == PREDICT:
            for i in range(len(self.kept)):
                self.kept[i] = forecast.blend.context[i]
            forecast.predict(int(buffer[ARMS]))
            forecast.blend.predict(self.kept)  # its latest context is part of its saved state
        elif command == PROPOSE:
            auto.arms = int(buffer[ARMS])
            drawn = auto.choose()
            place = drawn if action < 0 else action
            buffer[CHANCE], buffer[BASE] = auto.chance_of(place), auto.master.band.decision.drawn
            buffer[ACTION] = forecast.offered[place]
            forecast.wait(forecast.offered[place], 1.0)
            auto.write(self.record)
        else:
            if command != LEARN:
                forecast.wait(action, -1.0)
            if command == UPDATE:
                auto.read(self.record)
                auto.judge(buffer[LOSS])
            if command != DISCARD:
                forecast.learn(action, buffer[LOSS])
