"""Curves, draws, paired comparisons and the LaTeX table."""

import shutil
import subprocess

import matplotlib
import numpy as np
import pandas as pd
import pytest
from helpers import SMALL_STUDY, rng, run
from matplotlib.figure import Figure
from scipy import stats

import corral
from corral.analysis.pairs import holm
from corral.report import latex

AWKWARD = '[a_b] & 50% #1 $x$ {y} \\input ~^ <|> "q" -- ε ρ η √T T⁻¹'


pytestmark = pytest.mark.usefixtures("interpreted")


def results(**keys):
    return corral.run(SMALL_STUDY | keys, progress=False)


def test_checkpoints_change_no_run_and_end_at_its_regret():
    plain, recorded = results(), results(checkpoints=8)
    pd.testing.assert_frame_equal(plain.regret, recorded.regret)
    pd.testing.assert_frame_equal(plain.fits, recorded.fits)
    curves = recorded.curves.set_index(["learner", "round"])["mean"]
    assert list(curves["alone:fixed-2"]) == pytest.approx(0.6 * np.arange(32, 257, 32))
    assert curves["corral", 256] == pytest.approx(plain.summary["mean"][2])


@pytest.mark.parametrize("kind", ["corral", "d3rb", "smoothed_corral", "explore_then_commit"])
def test_the_draws_of_fixed_arms_account_for_all_the_regret(kind):
    found = results(checkpoints=4, masters={"it": {"kind": kind}}, alone=False)
    draws = found.draws.pivot(index="round", columns="base", values="draws")
    assert list(draws.sum(axis=1)) == [64, 128, 192, 256]
    assert list(draws @ [0, 0.3, 0.6]) == pytest.approx(list(found.curves["mean"]))
    assert list(found.draws.groupby("round")["probability"].sum()) == pytest.approx([1] * 4)


def test_a_users_master_is_counted_too():
    class Second:
        def __init__(self, bases):
            self.base = bases[1]

        def propose(self, context):
            return self.base.propose(context)

        def update(self, loss):
            self.base.update(corral.Feedback(True, 1.0, loss, loss))

    found = results(checkpoints=2, masters={"it": {"kind": Second}}, alone=False)
    assert list(found.draws["share"]) == [0, 1, 0] * 2
    with pytest.raises(ValueError, match="no attribute probabilities"):
        found.plot_probabilities()


def test_paired_learners_meet_the_same_world_and_get_a_paired_t_test():
    keys = {"environment": {"kind": "featured_arms", "arms": 3}, "masters": {}, "horizons": [40]}
    keys["base_sets"] = {
        "b": [{"kind": "fixed", "arm": 0}, {"kind": "fixed", "arm": 0, "arms": [0]}]
    }
    keys["base_sets"]["b"].append({"kind": "fixed", "arm": 1})
    apart, paired = (results(**keys, runs=12, paired=each) for each in (False, True))
    regrets = [each.regret["regret"].to_numpy().reshape(3, 12) for each in (apart, paired)]
    assert (regrets[0][0] != regrets[0][1]).any() and (regrets[1][0] == regrets[1][1]).all()
    assert apart.comparisons.empty
    test, row = stats.ttest_rel(regrets[1][0], regrets[1][2]), paired.comparisons.iloc[1]
    assert list(row[["p_value", "low", "high"]]) == pytest.approx(
        [test.pvalue, *test.confidence_interval()]
    )


def test_holm_rejects_just_what_the_step_down_rule_does():
    for p_values in rng().random((200, 6)) ** 4:
        passed = np.sort(p_values) < 0.05 / np.arange(6, 0, -1)
        rejected = np.argsort(p_values)[: np.cumprod(passed).sum()]
        assert set(np.flatnonzero(holm(p_values) < 0.05)) == set(rejected)


def test_the_table_marks_the_least_mean_and_gives_two_standard_errors():
    found = results(horizons=[256], runs=8)
    regrets = found.regret.query("learner == 'corral'")["regret"]
    (row,) = [line for line in found.latex().splitlines() if line.startswith("{CORRAL}")]
    assert rf"${regrets.mean():.1f} \pm {2 * regrets.sem():.1f}$" in row
    (bold,) = [line for line in found.latex().splitlines() if r"\mathbf" in line]
    assert bold.endswith(r"$\mathbf{0} \pm 0$ \\")


def test_labels_are_escaped():
    assert latex.escape(r"a_b & 5% \x") == r"{a\_b \& 5\% {\textbackslash}x}"


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs texlive-latex-recommended")
def test_the_table_compiles(tmp_path):
    table = results(masters={"it": {"kind": "corral", "title": AWKWARD}}).latex()
    page = r"\documentclass{article}\usepackage{booktabs}\begin{document}", table, r"\end{document}"
    (tmp_path / "page.tex").write_text("\n".join(page), "utf-8")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "page.tex"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 0


@pytest.mark.parametrize("plot", ["curves", "draws", "probabilities", "rates"])
@pytest.mark.slow
def test_a_plot_takes_and_returns_axes_and_leaves_the_settings_alone(plot, tmp_path):
    found = results(checkpoints=4, masters={"it": {"kind": "corral", "title": r"$\nonsense$"}})
    before, axes = dict(matplotlib.rcParams, backend=None), Figure().subplots()
    assert getattr(found, f"plot_{plot}")(axes) is axes and axes.has_data()
    figure = getattr(found, f"plot_{plot}")().figure
    figure.savefig(tmp_path / "it.pdf")
    assert figure.get_figwidth() <= 3.5 and b"/FontFile2" in (tmp_path / "it.pdf").read_bytes()
    assert dict(matplotlib.rcParams, backend=None) == before


@pytest.mark.slow
def test_the_command_writes_all_of_it(study_file):
    file = study_file()
    assert len(run(file, "--checkpoints", "4", "--paired", table="comparisons")) == 9
    written = {each.name for each in file.with_suffix("").iterdir()}
    assert {"curves.pdf", "draws.pdf", "probabilities.pdf", "regret.tex"} <= written


@pytest.mark.parametrize("row", [3, 4, 5, 6])
def test_a_published_row_gives_no_verdict_at_another_horizon(row):
    found = corral.run(f"published-{row}", runs=2, horizons=[30], progress=False)
    assert found.claims.empty and len(found.regret) == 12


def test_mathematics_in_a_title_is_set_only_on_request(interpreted):
    masters = {"corral": {"kind": "corral", "title": r"CORRAL & $\gamma_1$ rate"}}
    results = corral.run(SMALL_STUDY | {"masters": masters, "alone": False})
    assert r"{{CORRAL \&} $\gamma_1$ {rate}}" in results.latex(math=True)
    assert r"$\gamma" not in results.latex()
    for math in False, True:
        assert results.plot_rates(math=math).get_legend().get_texts()[0].get_parse_math() is math


def test_a_second_plot_of_rates_keeps_the_first_one_s_ticks(interpreted):
    axes = corral.run(SMALL_STUDY).plot_rates()
    corral.run(SMALL_STUDY, horizons=[16, 32]).plot_rates(axes)
    assert list(axes.get_xticks()) == [16, 32, 64, 128, 256]


def test_a_bake_off_gives_its_standings_as_latex(interpreted):
    cells = {"kind": "cells", "contexts": [4, 8], "gaps": [0.5], "arms": [3]}
    keys = {"environment": cells, "bakeoff": True, "paired": True, "every_instance": True}
    results = corral.run(SMALL_STUDY | keys)
    assert r"{best base in hindsight} & {0.0 [0.0, 0.0]}" in results.latex()
    with pytest.raises(ValueError, match="a bake-off has no rates"):
        results.plot_rates()


def test_a_full_disk_is_one_error(tmp_path):
    from corral.report.plots import style

    (tmp_path / "full.pdf").symlink_to("/dev/full")
    with pytest.raises(OSError, match="No space") as caught:
        style.save_as(style.new_figure()[0], tmp_path / "full.pdf")
    assert not isinstance(caught.value.__context__, OSError | AttributeError)
