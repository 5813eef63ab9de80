"""Each learner's mean regrets, and its exponent."""

import pandas as pd

from corral.analysis import regrets
from corral.analysis.study_runs import StudyRuns, Tables, newer_columns_last


def summary_tables(runs: StudyRuns) -> Tables:
    """Tabulate the worst case at each horizon, the fits, and the mean on each instance."""
    study, regret, worst = runs.study, runs.regret, runs.worst
    spans = pd.DataFrame(
        {"base_set": each.base_set, "learner": each.label, "horizon": horizon}
        for each in study.learners
        for horizon in study.fitted_horizons(each)
    )
    if study.bakeoff:  # its instances differ in length, so a worst case would mean nothing
        regret = worst = regret[:0]
    summary = regrets.summarise(worst).merge(runs.learners).merge(runs.instances, how="left")
    if study.search:  # it has looked beyond each edge, and what it finds lies on none
        summary["edge"] = "" if study.search.extend else summary["edge"].fillna("")
    if study.fit_from or study.spans:
        summary = summary.merge(spans, how="left", indicator="fitted")
        summary["fitted"] = summary["fitted"] == "both"
    if study.tune:
        columns = [*regrets.LEARNER, "horizon", "tuning", "tuning_edge"]
        summary = summary.merge(regret[columns].drop_duplicates())
    fits = regrets.fit_all(worst.merge(spans) if len(study.horizons) >= 3 else worst[:0])
    instances = regrets.by_instance(regret if study.every_instance else regret[:0])
    return {
        "summary": runs.with_comparator_gaps(newer_columns_last(summary)),
        "fits": runs.described(fits),
        "instances": runs.with_comparator_gaps(runs.described(instances)),
    }
