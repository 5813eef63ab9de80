"""What `corral.advise` returns for a labelled file and for a log, and what `evaluate` does."""

import math
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from corral.core import text

if TYPE_CHECKING:  # `import corral` should not wait for pandas or Matplotlib
    import pandas as pd
    from matplotlib.axes import Axes

CLASSES_SHOWN = 12
LEADERS_SHOWN = 4
FEWEST_EVENTS = 20  # rewards, and losses, among the rounds that a replay keeps


@dataclass(frozen=True, repr=False)
class Advice:
    """Which bandit algorithm to use on one labelled file. Printing it shows the whole answer.

    Attributes:
        ranking: A row for each learner, best first, with its `loss`, a 95% interval from `low` to
            `high`, and whether it is `leading`. A loss is a share of mistakes.
        rows: How many rows a learner met in each shuffled pass over the file.
        guessing: The loss of always naming the commonest class.
        study: The study behind it, which `corral.run` takes.
        files: The files that it wrote, if it was given a folder.
        code: Python that deploys the winner, which is `auto` if that ties. It is empty if none won.
        classes: The classes, in the order of the arms that stand for them.
    """

    __module__ = "corral"

    ranking: "pd.DataFrame"
    rows: int
    guessing: float
    study: dict[str, Any]
    files: list[Path] = field(default_factory=list)
    code: str = ""
    classes: Sequence[str] = ()

    @property
    def leaders(self) -> list[str]:
        """The learners that tie for first place. It is empty if none beats guessing."""
        return list(self.ranking.loc[self.ranking["leading"], "title"])

    @property
    def recommendation(self) -> str:
        """The answer in a few sentences."""
        leaders, best = self.leaders, self.ranking.iloc[0]
        guess = f"always guessing the commonest class ({self.guessing:.1%})"
        if not leaders:
            return (
                f"There is no winner: no learner makes clearly fewer mistakes than {guess}. Either "
                f"these models cannot tell the label from the features, or {self.rows:,} rows "
                "are too few to tell."
            )
        named = ", ".join(leaders[:LEADERS_SHOWN])
        if len(leaders) > LEADERS_SHOWN:
            named += f" and {len(leaders) - LEADERS_SHOWN} more"
        if 2 * len(leaders) > len(self.ranking):
            sample = f"{self.rows:,} rows and {self.study['runs']:,} shuffles"
            first = f"{sample} are too few to tell most learners apart. These tie: {named}."
        elif len(leaders) > 1:
            first = f"Use any of these, which tie: {named}."
        else:
            first = f"Use {named}."
        widest = self.ranking.loc[self.ranking["leading"], "behind_by"].max()
        if widest > 2 * row_error(best["loss"], self.rows):
            first += " More shuffles would probably part some of them."
        return f"{first} The least share of mistakes is {best['loss']:.1%}, which beats {guess}."

    def __repr__(self) -> str:
        table = [["", "learner", "mistakes", "95% interval", ""]]
        for place, row in enumerate(self.ranking.to_dict("records"), 1):
            interval = f"{row['low']:.1%} to {row['high']:.1%}"
            mark = "leading" if row["leading"] else ""
            table.append([str(place), row["title"], f"{row['loss']:.1%}", interval, mark])
        method = (
            "This simulates bandit feedback from your labels: a learner names a class for each "
            f"row, and is told only whether it was right. Each made {self.study['runs']:,} "
            f"shuffled passes over {self.rows:,} rows, and the intervals are over those shuffles."
        )
        return _as_text(method, table, self, self.classes)

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw the ranking on the axes `ax`, or else on a new figure, and return the axes."""
        from corral.report.plots import ranking, style

        measure = f"mistakes in one pass of {self.rows:,} rows"
        with style.drawing_on(ax, ranking.height(self.ranking)) as axes:
            return ranking.draw(axes, self.ranking, ("the commonest class", self.guessing), measure)


@dataclass(frozen=True, repr=False)
class LogAdvice:
    """Which bandit algorithm to use, judged from a log. Printing it shows the whole answer.

    Attributes:
        ranking: A row for each `learner`, best first. Its `loss` is that of learning from nothing
            for `rounds_kept` rounds, with a 95% interval from `low` to `high`. If the log is far
            from uniform, `warm_loss`, `warm_low` and `warm_high` are those of a learner that is
            scored on each row and then taught it. The rows are then in the order of `warm_loss`,
            unless only `loss` shows that some learner beats uniform play.
        rows: How many rows the log has, not counting copies.
        logged: The mean loss in the log.
        uniform: An estimate of the loss of playing uniformly at random.
        actions: The log's actions, in the order of the arms that stand for them.
        dimension: The number of features, counting one for each common value of a text column.
        files: The files that it wrote, if it was given a folder.
    """

    __module__ = "corral"

    ranking: "pd.DataFrame"
    rows: int
    logged: float
    uniform: float
    actions: list[str]
    dimension: int
    files: list[Path] = field(default_factory=list)
    _logged_interval: tuple[float, float] = (0, 1)
    _uniform_interval: tuple[float, float] | None = None
    _offers: str = ""  # "allowed" or "candidates", if the rounds offered different actions
    _warming: tuple[str, ...] = ()  # the lines of Python that teach the log to a learner

    @property
    def leaders(self) -> list[str]:
        """The learners that tie for first place. It is empty if the rounds are too few to tell."""
        table, _ = self._deciding()
        best = table.iloc[0]
        events = min(best["loss"], 1 - best["loss"]) * best["rounds_kept"]
        few = events < FEWEST_EVENTS and best["rounds_kept"] < 5 * FEWEST_EVENTS
        if few or not best["high"] < self._uniform_ends()[0]:
            return []
        return list(table.loc[table["loss"] <= best["high"], "learner"])

    def _uniform_ends(self) -> tuple[float, float]:
        return self._uniform_interval or (self.uniform, self.uniform)

    def _deciding(self) -> tuple["pd.DataFrame", bool]:
        """Return the scores that name the winner, best first, and whether they are warm."""
        if not is_decided_warm(self.ranking, self._uniform_ends()[0]):
            return self.ranking, False
        warm = {name: self.ranking[f"warm_{name}"] for name in ("loss", "low", "high")}
        return self.ranking.assign(**warm, rounds_kept=self.rows), True

    @property
    def code(self) -> str:
        """Python that teaches the log to the winner, and deploys it. It is empty if none won.

        The winner is `auto` if that ties for first place.
        """
        from corral.advice.learners import deployment  # it loads the schema of studies

        if not (leaders := self.leaders):
            return ""
        arms = len(self.actions)
        return deployment(winner(leaders), arms, self.dimension, self._offers, self._warming)

    @property
    def recommendation(self) -> str:
        """The answer in a few sentences."""
        leaders, (table, is_warm) = self.leaders, self._deciding()
        if not leaders:
            return (
                f"A replay keeps about {self.ranking['rounds_kept'].median():,.0f} of the "
                f"{self.rows:,} rows, and those are too few to tell whether any learner beats "
                f"uniform play. Log more rounds, or explore more in each. {self._on_the_logger()}"
            )
        first = f"Use {leaders[0]}." if len(leaders) == 1 else f"These tie: {', '.join(leaders)}."
        least = f"The least {'warm loss' if is_warm else 'loss'} is {table['loss'].iloc[0]:.4f}"
        how = "while learning from every row" if is_warm else "while learning from nothing"
        return f"{first} {least}, {how}. {self._on_the_logger()}"

    def _on_the_logger(self) -> str:
        (low, high), (least, most) = self._logged_interval, self._uniform_ends()
        verdict = "cannot be told from"
        if high < least:
            verdict = "did better than"
        elif low > most:
            verdict = "did worse than"
        return (
            f"The log's own policy, at {self.logged:.4f} ({low:.4f} to {high:.4f}), {verdict} "
            f"uniform play, at {self.uniform:.4f} ({least:.4f} to {most:.4f})."
        )

    def __repr__(self) -> str:
        leaders, (_, is_warm) = self.leaders, self._deciding()
        kept = ["rounds kept", *(f"{each:,}" for each in self.ranking["rounds_kept"])]
        scores = [*self._columns_of(""), kept]
        method = (
            "Each learner was replayed on the shuffled log, and a row was kept only if the learner "
            "chose its action. An interval is for the loss of a real run of as many rounds."
        )
        if "warm_loss" in self.ranking:
            warm = self._columns_of("warm_")
            scores = [*warm, *scores] if is_warm else [*scores, *warm]
            method += (
                " The warm loss is that of a learner that is taught every row, and is scored on "
                "each row before it learns from it. The learners are in the order of "
                f"{'their warm loss' if is_warm else 'their loss in the replay'}."
            )
        if self._offers:
            method += " The rounds offer different actions, so only auto was replayed."
        names = list(self.ranking["learner"])
        places = ["", *map(str, range(1, len(names) + 1))]
        marks = ["", *("leading" if name in leaders else "" for name in names)]
        table = list(map(list, zip(places, ["learner", *names], *scores, marks, strict=True)))
        arms = () if self._offers == "candidates" else self.actions
        return _as_text(method, table, self, arms)

    def _columns_of(self, prefix: str) -> list[list[str]]:
        """Return the printed columns of one kind of loss and of its interval, with headings."""
        losses, lows, highs = (self.ranking[prefix + name] for name in ("loss", "low", "high"))
        intervals = (f"{low:.4f} to {high:.4f}" for low, high in zip(lows, highs, strict=True))
        heading = f"{prefix}loss".replace("_", " ")
        return [[heading, *(f"{each:.4f}" for each in losses)], ["95% interval", *intervals]]

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw the ranking on the axes `ax`, or else on a new figure, and return the axes."""
        from corral.report.plots import ranking, style

        table, is_warm = self._deciding()
        table = table.assign(title=table["learner"], leading=table["learner"].isin(self.leaders))
        measure = "mean loss when taught every row" if is_warm else "mean loss in a replay"
        with style.drawing_on(ax, ranking.height(table)) as axes:
            return ranking.draw(axes, table, ("uniform play", self.uniform), measure)


@dataclass(frozen=True)
class PolicyValue:
    """A policy's mean `loss`, its 95% interval from `low` to `high`, and the log's `rows`."""

    loss: float
    low: float
    high: float
    rows: int


def row_error(loss: float, rows: int) -> float:
    """Return the standard error of a share of mistakes, due to which rows the file holds.

    Shuffles cannot show it, since they all use the same rows.
    """
    return math.sqrt(max(loss * (1 - loss), 1 / rows) / rows)


def winner(leaders: list[str]) -> str:
    """Choose the learner to deploy, among those that tie for first place."""
    return "auto" if "auto" in leaders else leaders[0]


def is_decided_warm(ranking: "pd.DataFrame", uniform: float) -> bool:
    """Say whether a log's learners are ranked by their warm losses, which rest on more rows.

    They are if there are any, unless only the replay shows a learner to lie below `uniform`.
    """
    if "warm_loss" not in ranking:
        return False
    warm_high = ranking.sort_values("warm_loss", kind="stable")["warm_high"].iloc[0]
    high = ranking.sort_values("loss", kind="stable")["high"].iloc[0]
    return bool(warm_high < uniform or not high < uniform)


def _as_text(
    method: str, table: list[list[str]], advice: Advice | LogAdvice, arms: Sequence[str]
) -> str:
    parts = [textwrap.fill(method, 88), text.columns(table)]
    parts.append(textwrap.fill(advice.recommendation, 88))
    if code := advice.code:
        key = f"To deploy our pick, {winner(advice.leaders)}"
        if arms:
            named = ", ".join(map(repr, arms[:CLASSES_SHOWN]))
            key += f", with the arms from 0 standing for {named}"
        if len(arms) > CLASSES_SHOWN:
            key += ", and so on in sorted order"
        parts += textwrap.fill(f"{key}:", 88), textwrap.indent(code, "    ")
    return "\n\n".join(parts)
