"""What `corral.run` returns: a study's tables, and its figures and LaTeX for a paper."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from corral.core.errors import UserError
from corral.core.schema import unknown

if TYPE_CHECKING:  # `import corral` should not wait for pandas or Matplotlib
    import pandas as pd
    from matplotlib.axes import Axes


@dataclass(frozen=True, repr=False)
class Results:
    """The tables of one study, as pandas DataFrames. Printing it shows the main numbers.

    Each plot draws on the axes `ax`, or else on a new figure, and returns the axes. It follows your
    Matplotlib settings. If you have changed none, it has the project's look and is one column wide.
    If the study has several base sets, instances or masters, say which one. Titles stay text,
    unless `math=True` asks for what stands between dollar signs to be set as mathematics.

    Attributes:
        regret: A row for each measured run.
        summary: A row for each learner and horizon, with its mean regret on its worst instance.
        fits: A row for each learner, with its exponent. It is empty with fewer than 3 horizons.
        claims: A row for each claim, with its verdict.
        tables: Every table by name, these four included.
        simulated: How many runs this call played, because the store did not hold them.
        files: The files that it wrote, if it was given a folder.
    """

    __module__ = "corral"

    regret: "pd.DataFrame"
    summary: "pd.DataFrame"
    fits: "pd.DataFrame"
    claims: "pd.DataFrame"
    tables: "Mapping[str, pd.DataFrame]"
    simulated: int
    files: list[Path]

    def __repr__(self) -> str:
        from corral.report.wording import study_outcome

        return study_outcome(self.tables)

    @property
    def left_out(self) -> str:
        """A message that names the learners which passed a limit, and where. Empty if none did."""
        from corral.report.wording import left_out

        return left_out(self.tables["left_out"]) if "left_out" in self.tables else ""

    @property
    def curves(self) -> "pd.DataFrame":
        """Each learner's mean regret at each checkpoint."""
        return self.tables["curves"]

    @property
    def draws(self) -> "pd.DataFrame":
        """Each master's draws of each base by each checkpoint, and its probability of that base."""
        return self.tables["draws"]

    @property
    def comparisons(self) -> "pd.DataFrame":
        """The differences of regret between learners, if the runs were paired."""
        return self.tables["comparisons"]

    def ratios(self, per: float | str) -> "pd.DataFrame":
        """Return `summary` with each mean, interval and standard error divided by `per`.

        A number is a power of the horizon, so 0.5 gives regret ÷ √T. A label, such as "exp3", gives
        the ratio to that learner of the same base set, with each on its own worst instance. Its
        error counts both learners', as independent. A horizon at which the divisor is not clearly
        above 0 is left out.
        """
        from corral.report.ratios import divided

        return divided(self._rates(), per)[0].drop(columns="local_slope")

    def latex(
        self,
        horizons: Iterable[int] | int | None = None,
        *,
        per: float | str | None = None,
        math: bool = False,
    ) -> str:
        """Return a booktabs table of means ± two standard errors, with the best master in bold.

        By default it has the last 3 horizons. `per` divides the regrets, as in `ratios`. For a
        bake-off it is the table of standings.
        """
        from corral.report import latex

        if self.summary.empty and per is None:
            return latex.standings(self.tables["standings"], self.tables["wins"], math)
        return latex.table(self._rates(), horizons, math, per)

    def plot_curves(
        self,
        ax: "Axes | None" = None,
        *,
        learners: Iterable[str] | None = None,
        base_set: str | None = None,
        instance: str | None = None,
        math: bool = False,
    ) -> "Axes":
        """Plot regret against the round, with 95% bands, for all learners or the listed ones."""
        from corral.report.plots import rounds, style

        rows = _select_learners(_select(self._recorded("curves"), "base_set", base_set), learners)
        if instance or rounds.meets_several(rows):
            rows = _select(rows, "instance", instance)
        with style.drawing_on(ax, rounds.regret_height(rows), math) as axes:
            return rounds.draw_regret(axes, rows)

    def plot_draws(
        self,
        ax: "Axes | None" = None,
        *,
        master: str | None = None,
        base_set: str | None = None,
        instance: str | None = None,
        math: bool = False,
    ) -> "Axes":
        """Plot the share of the rounds in which a master drew each base."""
        from corral.report.plots import rounds, style

        rows = self._choices(master, base_set, instance)
        with style.drawing_on(ax, rounds.bases_height(rows), math) as axes:
            return rounds.draw_shares(axes, rows)

    def plot_probabilities(
        self,
        ax: "Axes | None" = None,
        *,
        master: str | None = None,
        base_set: str | None = None,
        instance: str | None = None,
        math: bool = False,
    ) -> "Axes":
        """Plot a master's probability of drawing each base, against the round."""
        from corral.report.plots import rounds, style

        rows = self._choices(master, base_set, instance)
        if rows["probability"].isna().all():
            raise UserError("this master has no attribute probabilities, with one for each base")
        with style.drawing_on(ax, rounds.probabilities_height(rows), math) as axes:
            return rounds.draw_probabilities(axes, rows)

    def plot_rates(
        self,
        ax: "Axes | None" = None,
        *,
        learners: Iterable[str] | None = None,
        base_set: str | None = None,
        per: float | str | None = None,
        math: bool = False,
    ) -> "Axes":
        """Plot worst-case regret against the horizon, on log axes, with each learner's slope.

        `per` divides the regrets, as in `ratios`, and then no slopes are given.
        """
        from corral.report.plots import regret, style
        from corral.report.ratios import divided

        rows, ylabel = _select(self._rates(), "base_set", base_set), "worst-case regret"
        if per is None:
            rows = rows.merge(self.fits[["base_set", "learner", "exponent"]], how="left")
        else:
            rows, divisor = divided(rows, per)
            rows, ylabel = rows.assign(exponent=None), f"{ylabel} ÷ {divisor}"
        rows = _select_learners(rows, learners)
        leaps = " (leaping simulation)" if rows["simulator"].str.contains("leap").any() else ""
        with style.drawing_on(ax, 2.5 + 0.15 * rows["learner"].nunique(), math) as axes:
            regret.draw_curves(axes, rows)
            axes.set(xlabel=f"horizon T{leaps}", ylabel=ylabel)
            return axes

    def _rates(self) -> "pd.DataFrame":
        if self.summary.empty:
            raise UserError("a bake-off has no rates: its standings are in tables['standings']")
        return self.summary

    def _recorded(self, table: str) -> "pd.DataFrame":
        if self.curves.empty:
            raise UserError("these runs recorded no curves: run the study with checkpoints=100")
        if self.tables[table].empty:
            raise UserError("the study has no master")
        return self.tables[table]

    def _choices(
        self, master: str | None, base_set: str | None, instance: str | None
    ) -> "pd.DataFrame":
        rows = _select(self._recorded("draws"), "base_set", base_set)
        return _select(_select(rows, "learner", master, "master"), "instance", instance)


def _select(rows: "pd.DataFrame", column: str, value: str | None, name: str = "") -> "pd.DataFrame":
    """Keep the rows with one value in a column. It may be None only if there is no choice."""
    known, name = list(rows[column].unique()), name or column
    if value is None and len(known) > 1:
        raise UserError(f"say which {name} to draw, as in {name}={known[0]!r}")
    if value is not None and value not in known:
        raise UserError(unknown(name, value, known))
    return rows if value is None else rows[rows[column] == value]


def _select_learners(rows: "pd.DataFrame", learners: Iterable[str] | None) -> "pd.DataFrame":
    if learners is None:
        return rows[rows["variant_of"] == ""]
    labels = [learners] if isinstance(learners, str) else list(learners)
    for label in labels:
        _select(rows, "learner", label)
    return rows[rows["learner"].isin(labels)]
