"""The tables of a study that hold measurements. `claims/judging.py` adds those of verdicts."""

from corral.analysis.agreement import cross_check_tables
from corral.analysis.bakeoff import bakeoff_tables
from corral.analysis.curves import curve_tables
from corral.analysis.pairs import comparison_table
from corral.analysis.stability import stability_table
from corral.analysis.study_runs import StudyRuns, Tables
from corral.analysis.summaries import summary_tables
from corral.analysis.traces import attack_tables, trace_table


def measured_tables(runs: StudyRuns) -> Tables:
    """Build each table of measurements, even if it is empty."""
    return {
        "regret": runs.regret,
        "picking": runs.stage("pick"),
        "search": runs.stage("search"),
        "left_out": runs.left_out,
        **summary_tables(runs),
        **stability_table(runs),
        **trace_table(runs),
        **cross_check_tables(runs),
        **curve_tables(runs),
        **comparison_table(runs),
        **bakeoff_tables(runs),
        **attack_tables(runs),
    }
