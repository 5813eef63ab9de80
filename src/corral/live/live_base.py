"""One base under a live master, which may hear of a loss long after it made its proposal."""

import numbers
from typing import Any, NamedTuple

import numpy as np

from corral.algorithms.adapters import Wrapper, offers, unwrap, with_restart
from corral.algorithms.bases.coba_learners import CobaBase
from corral.algorithms.masters.sharing import Listener
from corral.core.protocols import Feedback
from corral.live.built_in import BuiltInBase
from corral.live.chances import Law, law_of, over_arms
from corral.live.decisions import PendingDecision, ProposalRecord

UNASKED = object()  # in place of the proposal of a base that made none in this round


class Restart(NamedTuple):
    loss_range: float


class Overheard(NamedTuple):
    """A round that a base learns from under shared feedback, whoever was drawn."""

    action: Any
    loss: float
    probability: float


class LiveBase(Listener):
    """A stand-in for a base, which collects what the master tells it.

    A master's `update` takes only a loss, and cannot say which decision that belongs to. So the
    messages wait here, until `deliver` hands them to the base together with that decision.
    """

    def __init__(self, base: Any, needs_arms: str = "") -> None:
        super().__init__(with_restart(base))
        self.given = base
        self.needs_arms = needs_arms  # the name of a master that takes no other actions
        inner = base
        while isinstance(inner, Wrapper):
            if isinstance(inner, BuiltInBase):
                inner.proposal_counter = None
            inner = inner.base
        self.takes_notes = offers(base, "update_late")
        self.learns = offers(base, "learn")
        self.has_chances = callable(getattr(base, "chances", None))
        self.proposal: Any = UNASKED
        # The arms that this round allows, and a generator to draw one in place of any other.
        self.restriction: tuple[list[int], np.random.Generator] | None = None
        self.restarts = 0
        self.messages: list[Feedback | Restart | Overheard] = []

    @property
    def name(self) -> str:
        return str(getattr(self.given, "kind", type(unwrap(self.given)).__name__))

    # What the master calls

    def propose(self, context: Any) -> Any:
        if self.messages:
            self.deliver()
        self.context, self.proposal = context, self.base.propose(context)
        if self.needs_arms and not _is_an_arm(self.proposal):
            need = f"{self.needs_arms} needs actions that are arms, numbered from 0"
            raise ValueError(f"{need}, and {self.name} proposed {self.proposal!r}; use corral")
        if self.restriction and self.proposal not in self.restriction[0]:
            allowed, rng = self.restriction
            return allowed[rng.integers(len(allowed))]
        return self.proposal

    def update(self, feedback: Feedback) -> None:
        if not self.listens:
            self.messages.append(feedback)

    def restart(self, loss_range: float) -> None:
        if not self.listens:
            self.messages.append(Restart(loss_range))

    def overhear(self, action: Any, loss: float, probability: float) -> None:
        self.messages.append(Overheard(action, loss, probability))

    # What goes out with a decision, and comes back

    def record(self, context: Any, action: Any, may_be_drawn: bool) -> ProposalRecord:
        """Note what the base will need of this round, once its loss arrives."""
        chance = self._probability_of(context, action) if may_be_drawn else 1.0
        inner: Any = unwrap(self.given)
        note = inner.note() if self.takes_notes and self.proposal is not UNASKED else None
        return ProposalRecord(self.restarts, note, chance)

    def deliver(self, decision: PendingDecision | None = None, place: int = 0) -> None:
        """Hand the base its messages. With no `decision`, they are about its latest proposal."""
        messages, self.messages = self.messages, []
        for message in messages:
            if isinstance(message, Feedback):
                if decision and (self.takes_notes or self.learns):
                    self._feed_late(message, decision, decision.proposals[place])
                else:
                    self.base.update(message)
            elif isinstance(message, Restart):
                self.restarts += 1
                self.base.restart(message.loss_range)
            elif decision:
                self.base.learn(
                    decision.context, decision.action, message.loss, decision.probability
                )
            else:
                self.base.learn(self.context, *message)

    def _feed_late(
        self, feedback: Feedback, decision: PendingDecision, proposal: ProposalRecord
    ) -> None:
        """Give a base a late loss, by `update_late` if it takes notes, and else by `learn`.

        A note from before a restart is dropped, if restarts make the base forget.
        """
        if feedback.loss is None:
            return
        inner: Any = unwrap(self.given)
        if not self.takes_notes:
            probability = feedback.probability * proposal.chance
            self.base.learn(decision.context, decision.action, feedback.loss, probability)
        elif proposal.restarts == self.restarts or not _forgets(inner):
            inner.update_late(proposal.note, feedback)

    def _probability_of(self, context: Any, action: Any) -> float:
        """Return the probability that the base's proposal, or its stand-in, is this action."""
        if not self.has_chances and self.proposal is UNASKED:
            self.propose(context)
        law = law_given(self.given, self.name, context, self.proposal)
        if not self.restriction:
            return law(action)
        allowed = self.restriction[0]
        return law(action) + max(0.0, 1 - sum(map(law, allowed))) / len(allowed)


def law_given(base: Any, name: str, context: Any, proposal: Any) -> Law:
    """Return a base's law in this round, by its method `chances` if it has one."""
    if not callable(getattr(base, "chances", None)):
        return law_of(base, context, proposal)
    chances = np.asarray(base.chances(context), float)
    if not (chances.ndim == 1 and chances.min() >= 0 and abs(chances.sum() - 1) < 1e-6):
        raise ValueError(f"{name} gave chances that are no distribution: {chances}")
    if proposal is not UNASKED and proposal not in np.flatnonzero(chances):
        raise ValueError(f"{name} proposed {proposal!r}, and gave it no chance")
    return over_arms(chances)


def _forgets(base: Any) -> bool:
    """Say whether a restart clears what a base has learnt."""
    if isinstance(base, CobaBase):
        return base._restarts
    return bool(getattr(base, "forgets", hasattr(base, "restart")))


def _is_an_arm(action: Any) -> bool:
    return isinstance(action, numbers.Real) and float(action) >= 0 and float(action).is_integer()
