"""The learners that advice ranks, the limit on their work, and the lines that deploy one."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from corral.algorithms.models.blend import MEMBERS
from corral.core import limits
from corral.core.errors import UserError
from corral.data.logs import Log
from corral.live.saving import plain
from corral.study.loading import BUNDLED, read_yaml

FEWER_FEATURES = "ignore some columns, above all those of text with many values"
EXPLORE = 0.05  # enough for the log of 100,000 rounds to tell learners apart
NOT_OPTIONS = "kind", "label", "title"
NO_CONTEXT = {"kind": "thompson", "label": "no context"}  # only a log is replayed with this


def band() -> list[dict[str, Any]]:
    """Return the specifications of `auto`, and of each of its models alone."""
    written = read_yaml(BUNDLED / "shared" / "bakeoff.yaml")["base_sets"]["band"]
    return [{"kind": "auto", "label": "auto", "title": "auto"}, *written[: len(MEMBERS)]]


def deployment(
    label: str, arms: int, dimension: int, offers: str = "", warming: Sequence[str] = ()
) -> str:
    """Write the Python that serves a learner of the band.

    `offers` is "allowed" or "candidates", if each decision takes those. `warming` holds the lines
    that teach it a log.
    """
    (spec,) = (each for each in [*band(), NO_CONTEXT] if each["label"] == label)
    sizes = "" if offers == "candidates" else f"arms={arms}, "
    make = [f"learner = corral.auto({sizes}explore={EXPLORE})"]
    if label != "auto":
        options = "".join(
            f", {key}={each!r}" for key, each in spec.items() if key not in NOT_OPTIONS
        )
        sizes = f"arms={arms}"
        if spec is not NO_CONTEXT:
            sizes += f", dimension={dimension}"
        make = [
            f'base = corral.make_base("{spec["kind"]}", {sizes}{options})',
            f'learner = corral.Corral([base], horizon=None, feedback="shared", explore={EXPLORE})',
        ]
    offered = f", {offers}={offers}" if offers else ""
    context = "a dict of the log's features" if warming else "a list or a dict of features"
    use = [
        f"decision = learner.decide(context{offered})  # {context}; play decision.action",
        "learner.learn(decision.id, loss)  # whenever its loss, from 0 to 1, is known",
    ]
    return "\n".join(["import corral", "", *make, *warming, *use])


def lines_to_warm(log: Log) -> tuple[str, ...]:
    """Write the Python that teaches a log to a learner, read as it was for the advice."""
    keywords = dict(log.arguments)
    if log.actions != [str(arm) for arm in range(len(log.actions))]:
        keywords["actions"] = log.actions
    given = "".join(f", {name}={plain(value)!r}" for name, value in keywords.items())
    if log.is_file:
        return (f"learner.warm({log.source!r}{given})",)
    return ("# Teach it your DataFrame first:", f"# learner.warm(log{given})")


def check_cost(
    path: Path | str, rows: int, shuffles: int, classes: int, features: int, fewer: str = ""
) -> None:
    """Refuse data that would take too much memory or time. `fewer` is a remedy to offer."""
    shape = f"{path}: {classes:,} classes and at least {features:,} features, once text is one-hot,"
    if classes * features**2 > limits.MAX_ADVICE_MODEL:
        most = int((limits.MAX_ADVICE_MODEL / classes) ** 0.5)
        raise UserError(
            f"{shape} need too much memory; to reach {most:,} features, {FEWER_FEATURES}"
        )
    most = limits.MAX_ADVICE_WORK // (shuffles * (classes + 4) * features**2 or 1)
    if rows > most:
        if not fewer:
            fewer = f"--rows {most}, or fewer shuffles" if most >= 100 else "fewer shuffles"
        raise UserError(
            f"{shape} would take too long over {rows:,} rows; use {fewer}, or {FEWER_FEATURES}"
        )
