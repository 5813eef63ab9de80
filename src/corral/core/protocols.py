"""The protocols of bases, masters and environments, and the types that they share."""

from collections.abc import Mapping
from enum import StrEnum
from types import SimpleNamespace
from typing import Annotated, Any, ClassVar, NamedTuple, Protocol, cast

import numpy as np
from annotated_types import Ge, Gt, Le
from numpy.typing import NDArray
from typing_extensions import TypeVar

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Row = dict[str, Any]  # of a table, by column

# A study checks an algorithm's options against the annotations of its constructor.
Positive = Annotated[float, Gt(0)]
Factor = Annotated[float, Ge(1e-100), Le(1e6)]  # for a constant with a narrower safe range
NonNegative = Annotated[float, Ge(0)]
Share = Annotated[float, Gt(0), Le(1)]
Index = Annotated[int, Ge(0)]
Count = Annotated[int, Ge(1)]

Context = TypeVar("Context", contravariant=True, default=Any)
Action = TypeVar("Action", covariant=True, default=Any)


class Feedback(NamedTuple):
    """What one base learns about one round.

    Attributes:
        drawn: Whether this base's proposal was played.
        probability: Its probability of being drawn.
        weighted_loss: The importance-weighted loss: loss / probability if it was drawn, or else 0.
        loss: The raw loss if it was drawn, and otherwise None.
    """

    drawn: bool
    probability: float
    weighted_loss: float
    loss: float | None


class Declarations(Protocol):
    """What a base or a master may say about itself, with the default of each.

    Attributes:
        title: Its name in figures.
        needs_bounded_losses: Whether a study with losses outside [0, 1] must be refused.
        action_form: `arms`, `vectors`, or `arm features` if it reads a row for each arm.
        cannot_leap_with: The values of its options that its leaps would ignore.
        changes_only_at_losses: True if a round with no loss leaves it as it was, and its `absorb`
            of one loss does just what `update` does. It can then be played by `simulator: skip`.
        sees_every_round: False for a base that learns nothing from the rounds in which it is not
            drawn. It is then left out of them.
        proposes_every_round: False for a base that only counts such rounds. It then gets just
            their feedback.
    """

    title: ClassVar[str] = ""
    needs_bounded_losses: ClassVar[bool] = False
    action_form: ClassVar[str] = "arms"
    cannot_leap_with: ClassVar[Mapping[str, str]] = {}
    changes_only_at_losses: ClassVar[bool] = False
    sees_every_round: bool = True
    proposes_every_round: bool = True


def declared(algorithm: object) -> Declarations:
    """Return the declarations of a class or an object, which need not inherit from a protocol."""
    names = Declarations.__annotations__
    found = {name: getattr(algorithm, name, getattr(Declarations, name)) for name in names}
    return cast(Declarations, SimpleNamespace(**found))


class Base(Declarations, Protocol[Context, Action]):
    """A bandit algorithm that a master can run. Your own class need not inherit from this.

    It may also have a method `regret_bound(horizon)`, which returns the pair (R, α) such that its
    regret with the loss range ρ is at most R·ρ^α. The master `prepaid_corral` needs that.
    """

    def propose(self, context: Context) -> Action:
        """Return the action that it would play in this round."""

    def update(self, feedback: Feedback) -> None:
        """Learn from the round."""

    def restart(self, loss_range: float) -> None:
        """Prepare for importance-weighted losses up to `loss_range`.

        It is also called before the first round.
        """
        return None


class Master(Declarations, Protocol[Context, Action]):
    """The learner that faces the environment. A base that runs alone has a trivial one."""

    def propose(self, context: Context) -> Action:
        """Return the action to play in this round."""

    def update(self, loss: float) -> None:
        """Learn the loss of that action, and give the bases their feedback."""


class Environment(Protocol):
    """The world of one run. Your own class need not inherit from this.

    Its constructor is given `horizon` and `rng` if it names them, and its options.

    Attributes:
        arms: The number of arms. An environment whose actions are vectors has no such attribute.
        dimension: The length of a vector of features, or of an action. If it is left out, it is
            read from the first context.
        loss_bounds: The least and the greatest loss. By default they are (0, 1).
    """

    def observe(self) -> Any:
        """Start a round, and return its context."""

    def loss(self, action: Any) -> float:
        """Return the loss of the action that is played. It is called once in each round."""

    def regret(self) -> float:
        """Return the regret so far, against a comparator of its own choosing."""


class Table(Protocol):
    """A world with numbered contexts and arms, which knows the loss of every arm in each round."""

    def begin(self, round_number: int) -> int:
        """Move to a round, counted from 1, and return its context."""

    def loss(self, arm: int) -> float:
        """Return the loss of an arm in this round."""

    def gap(self, arm: int) -> float:
        """Return what playing an arm in this round adds to the regret."""


class SimulatorKind(StrEnum):
    """How the rounds of a run are played. See docs/leaping.md."""

    EXACT = "exact"
    LEAP = "leap"
    SKIP = "skip"
