"""A whole study: what is played, what is claimed of it, and what is drawn."""

from collections.abc import Container
from typing import Annotated

from pydantic import Field

from corral.core.schema import Section
from corral.study.checks import AnyCheck, Check
from corral.study.design import Design
from corral.study.sections import Figure


class Claim(Section):
    """A statement that holds if all its checks do. Several studies may share it, by its name."""

    statement: str
    source: str = ""  # whose claim it is
    slide: str = ""  # the source's own words, in brief
    paper: str = ""  # the statement of the paper that it tests, such as Theorem 5
    note: str = ""  # the reason for a log power, and how each constant was chosen
    checks: Annotated[list[AnyCheck], Field(min_length=1)]


class Study(Design):
    claims: dict[str, Claim] = Field(default_factory=dict)
    figures: dict[str, Figure] | None = None

    def only_controls(self) -> set[tuple[str, str]]:
        """Return the base set and label of each control that is the subject of no check."""

        def named(checks: list[Check]) -> set[tuple[str, str]]:
            found = (self.learner(each.base_set_in(self), each.learner) for each in checks)
            return {(learner.base_set, learner.label) for learner in found}

        checks = [check for claim in self.claims.values() for check in claim.checks]
        return named([check.controlled() for check in checks]) - named(checks)

    def without(self, left_out: Container[tuple[str, str]]) -> "Study":
        """Drop some learners, by base set and label. Drop the claims too, which may need them."""
        rest = self.model_copy(update={"claims": {}})
        vars(rest)["learners"] = [
            each
            for each in self.learners
            if (each.base_set, each.label) not in left_out
            and (each.base_set, each.variant_of) not in left_out
        ]
        return rest
