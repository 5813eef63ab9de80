"""A study's runs in order, with the descriptions that its tables add to them."""

import pandas as pd

from corral.analysis import regrets
from corral.core.errors import UserError
from corral.core.protocols import Row
from corral.study.schema import Study

Tables = dict[str, pd.DataFrame]

RUN_COLUMNS = ["base_set", "learner", "instance", "horizon", "run", "regret"]


class StudyRuns:
    """A study's runs, in an order that does not depend on that of `rows`.

    A learner that passed a limit is named in `left_out`, and is no part of anything else.
    """

    def __init__(self, study: Study, rows: list[Row]) -> None:
        stopped = {_learner_of(row): row["note"] for row in rows if row["stage"] == "left out"}
        if stopped:
            study = study.without(stopped)
            if not study.learners:
                raise UserError(min(stopped.values()))
            kept = {(each.base_set, each.label) for each in study.learners}
            rows = [row for row in rows if _learner_of(row) in kept]
        notes = [(*names, note) for names, note in sorted(stopped.items())]
        self.left_out = pd.DataFrame(notes, columns=[*regrets.LEARNER, "note"])
        self.study = study
        self.learners = _learner_table(study)
        self.instances = _instance_table(study)
        self._rows = _in_order(rows, self.learners, self.instances)
        self.regret = self.stage("measure")
        if study.every_instance and not study.bakeoff:
            self.worst = regrets.with_rivals(regrets.held_out(self.regret), self.regret)
        else:
            self.worst = regrets.with_rivals(self.regret, self.stage("pick"))

    def stage(self, stage: str) -> pd.DataFrame:
        """Return the runs of one stage, such as "pick" or "measure"."""
        table = pd.DataFrame(row for row in self._rows if row["stage"] == stage)
        further = [
            column for column in table if column not in {*RUN_COLUMNS, *regrets.SIMULATOR, "stage"}
        ]
        if "comparator_gap" in table:
            table["comparator_gap"] = table["comparator_gap"].fillna(0.0)
        return table.reindex(columns=RUN_COLUMNS + further + regrets.SIMULATOR)

    def described(self, table: pd.DataFrame) -> pd.DataFrame:
        """Add each learner's kind and title, and what it is a variant of."""
        return newer_columns_last(table.merge(self.learners))

    def with_comparator_gaps(self, table: pd.DataFrame) -> pd.DataFrame:
        """Add each row's mean gap, if any learner's comparator is not that of the others."""
        if "comparator_gap" not in self.regret or table.empty:
            return table
        keys = [*regrets.LEARNER, "instance", "horizon"]
        gaps = self.regret.groupby(keys, as_index=False)[["comparator_gap"]].mean()
        return newer_columns_last(table.merge(gaps, how="left"))

    def with_bases(self, table: pd.DataFrame) -> pd.DataFrame:
        """Describe each learner, and the base at each place. Copies for each arm are numbered."""
        study, rows, names = self.study, table.merge(self.learners), []
        for (base_set, label), own in rows.groupby(regrets.LEARNER, sort=False):
            titles = {id(base): title for _, title, base in study.named_bases(str(base_set))}
            bases = study.learner(str(base_set), str(label)).bases
            if any(base.is_many for base in bases):
                described = [("", f"base {place}") for place in range(int(own["base"].max()) + 1)]
            else:  # a varied base is in no base set, and is left out
                described = [
                    (f"alone:{each.name}", titles[id(each)]) for each in bases if id(each) in titles
                ]
            names += [(base_set, label, place, *each) for place, each in enumerate(described)]
        columns = [*regrets.LEARNER, "base", "base_kind", "base_title"]
        return newer_columns_last(rows.merge(pd.DataFrame(names, columns=columns)))


def newer_columns_last(table: pd.DataFrame) -> pd.DataFrame:
    """Move the newer columns to the end, so that the others stay where older tables have them."""
    last = [column for column in ("standard_error", *regrets.SIMULATOR) if column in table]
    return table[[column for column in table if column not in last] + last]


def _in_order(rows: list[Row], learners: pd.DataFrame, instances: pd.DataFrame) -> list[Row]:
    learner = {(each.base_set, each.learner): each.Index for each in learners.itertuples()}
    instance = {(each.horizon, each.instance): each.Index for each in instances.itertuples()}
    return sorted(
        rows,
        key=lambda row: (
            learner[_learner_of(row)],
            row["horizon"],
            instance.get((row["horizon"], row["instance"]), len(instance)),
            row["instance"],
            row["run"],
        ),
    )


def _learner_of(row: Row) -> tuple[str, str]:
    return row["base_set"], row["learner"]


def _learner_table(study: Study) -> pd.DataFrame:
    controls, rows = study.only_controls(), []
    for each in study.learners:
        row: Row = {"base_set": each.base_set, "learner": each.label, "kind": each.kind}
        row |= {"title": each.title, "variant_of": each.variant_of}
        if study.sweep:
            row["swept"] = each.swept
        if controls:
            row["is_control"] = (each.base_set, each.variant_of or each.label) in controls
        rows.append(row)
    return pd.DataFrame(rows)


def _instance_table(study: Study) -> pd.DataFrame:
    rows = [
        (instance.horizon, instance.label, instance.edge, horizon)
        for horizon in study.horizons
        for instance in study.environment.instances(horizon)
    ]
    table = pd.DataFrame(rows, columns=["horizon", "instance", "edge", "listed_horizon"])
    return table if study.bakeoff else table.drop(columns="listed_horizon")
