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
from corral.report.plots import style
from corral.report.plots.regret import regret_figure
from corral.report.ratios import divided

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


def test_the_table_marks_the_best_master_and_gives_two_standard_errors():
    found = results(horizons=[256], runs=8)
    regrets = found.regret.query("learner == 'corral'")["regret"]
    (row,) = [line for line in found.latex().splitlines() if line.startswith("{CORRAL}")]
    assert rf"$\mathbf{{{regrets.mean():.1f}}} \pm {2 * regrets.sem():.1f}$" in row
    assert found.latex().count(r"\mathbf") == 1  # though a base has no regret at all
    assert r"$\mathbf{0} \pm 0$" in results(horizons=[256], masters={}).latex()


def column(*pairs):
    """Return the cells of a table of masters with these means and errors."""
    rows = pd.DataFrame(pairs, columns=["mean", "standard_error"])
    rows["standard_error"] /= 2
    names = [str(place) for place in rows.index]
    rows = rows.assign(base_set="b", learner=names, title=names, kind="corral", horizon=8)
    lines = latex.table(rows.assign(instance="", runs=2)).splitlines()
    return [line.split("$")[1].replace("{,}", ",") for line in lines if line.startswith("{")]


@pytest.mark.parametrize(
    ("pairs", "cells"),
    [
        ([(8735.6, 495.5), (108895, 1596)], [r"\mathbf{8,740} \pm 500", r"108,900 \pm 1,600"]),
        ([(3.14159, 0.0996), (-0.004, 2)], [r"3.14 \pm 0.10", r"\mathbf{0.0} \pm 2.0"]),
        ([(1.672645, 0.000098)], [r"\mathbf{1.673} \pm 0.001"]),
        ([(153.6, 1e-13), (1234.5, np.nan)], [r"\mathbf{154} \pm 0", "1,230"]),
        (
            [(10300502, 259327), (108895, 1596)],
            [r"(103.0 \pm 2.6) \cdot 10^{5}", r"(\mathbf{1.089} \pm 0.016) \cdot 10^{5}"],
        ),
        (
            [(1.4e14, 2e12), (28, 3)],
            [r"(1.400 \pm 0.020) \cdot 10^{14}", r"(\mathbf{2.80} \pm 0.30) \cdot 10^{1}"],
        ),
    ],
)
def test_a_column_has_one_style_and_only_the_digits_that_its_errors_support(pairs, cells):
    assert column(*pairs) == cells


def test_regret_is_tabulated_and_drawn_per_root_of_the_horizon_and_per_base():
    found, horizons = results(), np.array([64, 128, 256])
    regrets = found.summary.query("learner == 'corral'")["mean"].to_numpy()
    for per, divisor, name in (0.5, horizons**0.5, "√T"), ("fixed-2", 0.6 * horizons, "2 alone"):
        ratios = found.ratios(per).query("learner == 'corral'")["mean"]
        assert list(ratios) == pytest.approx(regrets / divisor)
        axes = found.plot_rates(Figure().subplots(), learners=["corral"], per=per)
        assert list(axes.lines[0].get_ydata()) == pytest.approx(regrets / divisor)
        assert axes.get_ylabel().endswith(name)
    assert r"$9.60 \pm 0$" in found.latex(per=0.5)
    assert r"$0.500 \pm 0$" in found.latex(per="alone:fixed-2")
    for per, words in ("fixed-0", "not clearly above 0"), ("ucb", "unknown"), ([], "power of T"):
        with pytest.raises(ValueError, match=words):
            found.ratios(per)


def test_the_error_of_a_ratio_is_that_of_many_ratios():
    means, errors = np.array([50.0, 10.0]), np.array([1.0, 0.3])
    rows = pd.DataFrame({"learner": ["a", "b"], "mean": means, "standard_error": errors})
    rows = rows.assign(low=means - 1.96 * errors, high=means + 1.96 * errors)
    found = divided(rows.assign(base_set="", horizon=8, title=""), "b")[0].iloc[0]
    above, below = rng().normal(means, errors, (200_000, 2)).T
    ratios = above / below
    assert found["standard_error"] == pytest.approx(ratios.std(), rel=0.02)
    ends = np.quantile(ratios, [0.025, 0.975])
    assert [found["low"], found["high"]] == pytest.approx(ends, abs=0.01)


@pytest.mark.parametrize("plot", ["curves", "draws", "probabilities", "rates"])
def test_a_plot_follows_the_users_settings(plot):
    found = results(checkpoints=4)
    theirs = {"font.size": 14, "font.family": "serif", "figure.figsize": (7, 5)}
    theirs |= {"axes.prop_cycle": "cycler(color=['red', 'blue'])", "lines.linewidth": 3}
    with matplotlib.rc_context(theirs):
        axes = getattr(found, f"plot_{plot}")()
    assert list(axes.figure.get_size_inches()) == [7, 5]
    assert (axes.xaxis.label.get_size(), axes.xaxis.label.get_family()[0]) == (14, "serif")
    if plot == "draws":
        assert axes.patches[0].get_facecolor() == (1, 0, 0, 1)
    else:
        assert (axes.lines[0].get_color(), axes.lines[0].get_linewidth()) == ("red", 3)


def test_the_commands_own_figure_keeps_the_projects_colours():
    summary, fits = (results().tables[name].assign(study="") for name in ("summary", "fits"))
    with matplotlib.rc_context({"axes.prop_cycle": "cycler(color=['red'])"}):
        assert regret_figure(summary, fits).axes[0].lines[0].get_color() == style.colour("corral")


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
    assert r"{CORRAL} & \textbf{" in results.latex()
    with pytest.raises(ValueError, match="a bake-off has no rates"):
        results.plot_rates()


def test_a_full_disk_is_one_error(tmp_path):
    (tmp_path / "full.pdf").symlink_to("/dev/full")
    with pytest.raises(OSError, match="No space") as caught:
        style.save_as(style.new_figure()[0], tmp_path / "full.pdf")
    assert not isinstance(caught.value.__context__, OSError | AttributeError)
