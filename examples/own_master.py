"""Your own master, and a compiled base. Run them with  corral run examples/own_master.yaml"""

from own_base import ExploreFirst

import corral


@corral.compiled
class FastExploreFirst(ExploreFirst):
    """The mark is the whole step from plain Python to compiled speed."""


@corral.compiled
class TakeTurns:
    """Lets its bases play in turn, on raw losses."""

    def __init__(self, bases):
        self.bases = tuple(bases)
        self.turn = 0
        for base in bases:
            base.restart(1.0)

    def propose(self, context):
        return self.bases[self.turn].propose(context)

    def update(self, loss):
        self.bases[self.turn].update(corral.Feedback(True, 1.0, loss, loss))
        self.turn = (self.turn + 1) % len(self.bases)
