"""What `corral.advise` returns for a log."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from corral.advice.answer import printed

if TYPE_CHECKING:  # `import corral` should not wait for pandas or Matplotlib
    import pandas as pd
    from matplotlib.axes import Axes

FEWEST_EVENTS = 20  # rewards, and losses, among the rounds that are kept


@dataclass(frozen=True, repr=False)
class LogAdvice:
    """Which bandit algorithm to use, by replaying a log. Printing it shows the whole answer.

    Attributes:
        ranking: A row for each `learner`, best first, with its mean `loss` over the `rounds_kept`.
            From `low` to `high` is a 95% interval for the loss of a real run of that length.
        rows: How many rows the log has.
        logged: The mean loss in the log.
        uniform: An estimate of the loss of playing uniformly at random.
        actions: The log's actions, in the order of the arms that stand for them.
        dimension: The number of features, once text is one-hot.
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

    @property
    def leaders(self) -> list[str]:
        """The learners that tie for first place. It is empty if the rounds are too few to tell."""
        best = self.ranking.iloc[0]
        events = min(best["loss"], 1 - best["loss"]) * best["rounds_kept"]
        few = events < FEWEST_EVENTS and best["rounds_kept"] < 5 * FEWEST_EVENTS
        if few or not best["high"] < self.uniform:
            return []
        return list(self.ranking.loc[self.ranking["loss"] <= best["high"], "learner"])

    @property
    def code(self) -> str:
        """Python that deploys the winner, which is `auto` if that ties. It is empty if none won."""
        from corral.advice.learners import deployment, winner

        if not (leaders := self.leaders):
            return ""
        return deployment(winner(leaders), len(self.actions), self.dimension)

    @property
    def recommendation(self) -> str:
        """The answer in a few sentences."""
        leaders, best = self.leaders, self.ranking.iloc[0]
        if not leaders:
            return (
                f"A replay keeps about {self.ranking['rounds_kept'].median():,.0f} of the "
                f"{self.rows:,} rows, and those are too few to tell whether any learner beats "
                f"uniform play ({self.uniform:.4f}). Log more rounds, or explore more in each."
            )
        first = f"Use {leaders[0]}." if len(leaders) == 1 else f"These tie: {', '.join(leaders)}."
        return (
            f"{first} The least loss is {best['loss']:.4f}, while learning from nothing. Uniform "
            f"play has about {self.uniform:.4f}, and the log's own policy {self.logged:.4f}."
        )

    def __repr__(self) -> str:
        table = [["", "learner", "loss", "95% interval", "rounds kept"]] + [
            [
                *(str(place), row["learner"], f"{row['loss']:.4f}"),
                *(f"{row['low']:.4f} to {row['high']:.4f}", f"{row['rounds_kept']:,}"),
            ]
            for place, row in enumerate(self.ranking.to_dict("records"), 1)
        ]
        method = (
            "Each learner was replayed on the shuffled log, and a row was kept only if the learner "
            "chose its action. An interval is for the loss of a real run of as many rounds."
        )
        return printed(method, table, self.recommendation, self.code, self.actions)

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """The ranking, on the axes `ax` or else on a new figure. It returns the axes."""
        from corral.report.plots import ranking, style

        with style.drawing_on(ax, ranking.height(self.ranking)) as axes:
            return self._draw(axes)

    def _draw(self, axes: "Axes") -> "Axes":
        from corral.report.plots import ranking

        names = self.ranking["learner"]
        table = self.ranking.assign(title=names, leading=names.isin(self.leaders))
        return ranking.draw(axes, table, ("uniform play", self.uniform), "mean loss in a replay")
