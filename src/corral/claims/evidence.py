"""The rows of a study's tables that a check reads."""

from collections.abc import Mapping
from typing import NamedTuple

import pandas as pd

from corral.analysis.regrets import SIMULATOR, at_longest_horizon, coarseness, comparable
from corral.core.protocols import Floats
from corral.simulate.modes import EXACT
from corral.simulate.specs import LearnerSpec
from corral.study.schema import Study
from corral.study.sections import Simulator


class Evidence(NamedTuple):
    """The tables that a check reads, with each varied constant multiplied by `factor`."""

    study: Study
    tables: Mapping[str, pd.DataFrame]
    base_set: str | None
    factor: float = 1

    def learner(self, label: str) -> LearnerSpec:
        learner = self.study.learner(self.base_set, label)
        varied = self.factor != 1 and self.study.is_varied(learner)
        return learner.scaled(self.study.vary[label], self.factor) if varied else learner

    def others(self, label: str, role: str) -> list[str]:
        """List the other masters over the learner's base set, or that set's bases alone."""
        return [
            each.label
            for each in self.study.learners
            if each.base_set == self.learner(label).base_set
            and not each.variant_of
            and each.label != label
            and bool(each.master) == (role == "masters")
        ]

    def tunings(self, label: str) -> list[str]:
        """List the learner, and the variants that a sweep makes of it."""
        return [label, *(each.label for each in self._sweep(label))]

    def _sweep(self, label: str) -> list[LearnerSpec]:
        names = self.learner(label).base_set, label
        swept = (each for each in self.study.learners if each.swept is not None)
        return [each for each in swept if (each.base_set, each.variant_of) == names]

    def rows(self, label: str, table: str = "worst") -> pd.DataFrame:
        learner, rows = self.learner(label), self.tables[table]
        return rows[(rows["base_set"] == learner.base_set) & (rows["learner"] == learner.label)]

    def fitted(self, label: str, table: str = "worst") -> pd.DataFrame:
        rows = self.rows(label, table)
        return rows.loc[rows["horizon"].isin(self.study.fitted_horizons(self.learner(label)))]

    def at_each_value(
        self, label: str, least: float, most: float, table: str = "regret"
    ) -> pd.DataFrame:
        """Return a sweep's runs within a range, with the swept option in the column `value`."""
        rows = [
            self.rows(each.label, table).assign(value=each.swept)
            for each in self._sweep(label)
            if least <= (each.swept or 0) <= most
        ]
        return pd.concat(rows, ignore_index=True)

    def swept(self, label: str, least: float, most: float) -> pd.DataFrame:
        """Return a sweep's runs at the longest horizon T, with value · T as their horizon."""
        longest = at_longest_horizon(self.at_each_value(label, least, most, "worst"))
        return longest.assign(horizon=longest["value"] * longest["horizon"])

    def across(self, label: str, sizes: Mapping[str, int]) -> pd.DataFrame:
        """Return several base sets' runs at the longest horizon, with the set's size as horizon."""
        runs = pd.concat(self._replace(base_set=name).rows(label) for name in sizes)
        longest = at_longest_horizon(runs)
        return longest.assign(horizon=longest["base_set"].map(sizes))

    def under(self, label: str, simulator: Simulator) -> pd.DataFrame:
        """Return the runs of the cross-check that this simulator played."""
        runs = self.rows(label, "cross_check")
        if simulator.is_checked and simulator == self.study.simulator_for(self.learner(label)):
            # Its tolerance may have been refined, and the measured runs say to what.
            measured = self.rows(label, "regret")[["horizon", *SIMULATOR]]
            return runs.merge(measured.drop_duplicates())
        modes = map(simulator.mode_at, runs["horizon"])
        return runs[coarseness(runs) == [-1 if each == EXACT else each.tolerance for each in modes]]

    def by_instance(self, label: str, own_comparator: bool = False) -> dict[str, Floats]:
        """Return the regrets at the longest horizon on each instance, in the family's order."""
        runs = self.rows(label, "regret")
        runs = runs if own_comparator else comparable(runs)
        longest = at_longest_horizon(runs).groupby("instance", sort=False)
        return {str(name): rows["regret"].to_numpy(float) for name, rows in longest}
