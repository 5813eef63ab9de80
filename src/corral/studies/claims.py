"""The claims that a study makes, as they are written in its file."""

from typing import Annotated

from pydantic import Field

from corral.schema import Number, Section, by_kind


class Check(Section):
    """One testable part of a claim. `base_set` may be left out of a study that has only one."""

    kind: str
    learner: str
    base_set: str | None = None

    def learners(self) -> dict[str, str]:
        """The learners that it names, by the key that names them."""
        return {"learner": self.learner}


class Exponent(Check):
    """The slope of ln(regret/(ln T)^log_power) against ln T is, or is bounded by, `predicted`."""

    predicted: Number
    log_power: Number = 0.0


class Steeper(Check):
    """The raw slope of `learner` is above that of `than`."""

    than: str

    def learners(self) -> dict[str, str]:
        return {"learner": self.learner, "than": self.than}


CHECKS: dict[str, type[Check]] = {
    "rate": Exponent,
    "at_most": Exponent,
    "at_least": Exponent,
    "steeper": Steeper,
}


class Claim(Section):
    """It holds if all its checks do. Claims of one name in several studies are one claim."""

    statement: str
    note: str = ""  # the reason for a log power, and how each constant was chosen
    checks: Annotated[list[Annotated[Check, by_kind(CHECKS)]], Field(min_length=1)]
