import itertools
import json
from pathlib import Path

import matplotlib
import numpy as np
import pandas as pd
import pytest
from helpers import SMALL_STUDY
from matplotlib.figure import Figure

import corral
from corral.analysis import bootstrap
from corral.core.errors import UserError
from corral.data.tables import write_table
from corral.report.plots import style
from corral.report.plots.headline import claimed_curves, headline_figure
from corral.report.plots.regret import regret_figure
from corral.report.plots.tradeoffs import swept_checks

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
TABLES = NOTEBOOKS.parent / "tables"
ODD = "_<script>$(x) {x} $"


pytestmark = pytest.mark.usefixtures("interpreted")


def test_seven_widths_have_seven_colours_and_every_title_is_in_the_legend():
    bases = [{"kind": "ucb", "title": "_private", "grid": {"scale": list(range(1, 8))}}]
    results = corral.run(SMALL_STUDY | {"base_sets": {"b": bases}, "masters": {}, "runs": 2})
    (axes,) = regret_figure(results.summary.assign(study=""), results.fits.assign(study="")).axes
    legend = axes.get_legend()
    assert sum("_private" in each.get_text() for each in legend.get_texts()) == 7
    assert len({line.get_color() for line in legend.get_lines()}) == 7


def test_an_interval_is_negative_only_if_some_run_is():
    assert bootstrap.mean(np.array([1.0, 2, 3, 194])).low == 0
    assert bootstrap.mean(np.array([-1.0, 2, 3, 194])).low < 0


def test_the_console_says_when_it_shows_a_worst_instance():
    family = {"kind": "needle", "arms": [3], "multiples": [1, 2]}
    study = SMALL_STUDY | {"horizons": [50]}
    assert "worst instance" not in repr(corral.run(study))
    header, first, *_ = repr(corral.run(study | {"environment": family})).splitlines()
    assert header.endswith("on its worst instance")
    assert "arms=3 multiple=" in first


def headline_tables():
    laws = {  # the better form crosses CORRAL where T^(1/6) = 64
        "corral": ("corral", 64, 1 / 2),
        "worse": ("uniform_exploration", 4, 2 / 3),
        "better": ("uniform_exploration", 1, 2 / 3),
        "base": ("alone:exp3", 2, 1 / 2),
    }
    named = {"study": "s", "base_set": "b", "variant_of": "", "simulator": "exact"}
    summary = pd.DataFrame(
        named
        | {"learner": name, "title": name, "kind": kind, "horizon": T, "local_slope": rate}
        | dict.fromkeys(["mean", "low", "high"], scale * T**rate)
        for name, (kind, scale, rate) in laws.items()
        for T in (2**16, 2**32, 2**48)
    )
    checks = pd.DataFrame(
        named
        | {"learner": name, "learner_kind": kind, "kind": "rate", "against": None}
        | {"predicted": rate, "raw": rate, "log_power": 0}
        for name, (kind, _, rate) in laws.items()
    )
    return {"summary": summary, "checks": checks}


def test_the_headline_marks_where_corral_passes_a_baselines_better_form_and_what_it_pays():
    top = headline_figure(*headline_tables().values(), []).axes[0]
    words = {each.get_text().split("\n")[0] for each in top.texts}
    assert words - {""} == {"corral", "better", "base", "2³⁶", "32 times"}


def test_the_library_s_figures_leave_the_settings_alone(tmp_path):
    before = dict(matplotlib.rcParams, backend=None)
    style.save(headline_figure(*headline_tables().values(), []), tmp_path / "it")
    assert dict(matplotlib.rcParams, backend=None) == before
    assert b"/FontFile2" in (tmp_path / "it.pdf").read_bytes()


def test_a_range_of_sizes_is_no_sweep():
    checks = pd.DataFrame({"learner": ["a", "b"], "against": ["eta", "arms"], "over_least": 8})
    summary = pd.DataFrame({"variant_of": ["a", ""], "swept": [0.1, np.nan]})
    assert list(swept_checks(checks, summary)["against"]) == ["eta"]
    assert swept_checks(checks, summary.drop(columns="swept")).empty


def test_a_line_breaks_at_a_missing_point_and_is_in_the_legend_once():
    axes = Figure().subplots()
    style.line(axes, range(5), [1, 2, np.nan, 4, 5], "it")
    assert [list(line.get_xdata()) for line in axes.lines] == [[0, 1], [3, 4]]
    assert axes.get_legend_handles_labels()[1] == ["it"]


def test_the_labels_of_lines_that_end_together_do_not_overlap():
    with style.themed():
        figure, (axes,) = style.panels(1)
        axes.plot([0, 1], [0, 1])
        style.label_ends(axes, [style.End(1, 0.5, f"line\n{k}", "black") for k in range(4)])
    figure.draw_without_rendering()
    boxes = [each.get_window_extent() for each in axes.texts]
    assert not any(one.overlaps(other) for one, other in itertools.combinations(boxes, 2))


@pytest.fixture
def notebook(tmp_path):
    """Runs a notebook's cells on one study's tables, and returns its variables."""

    def run(name, tables, after_theme="", **parameters):
        for table, rows in tables.items():
            write_table(rows, tmp_path / "s" / f"{table}.csv")
        given = {"results": tmp_path, "studies": ["s"], "figure": tmp_path / name} | parameters
        cells, names = json.loads((NOTEBOOKS / f"{name}.ipynb").read_bytes())["cells"], {}
        with matplotlib.rc_context():
            for cell in (each for each in cells if each["cell_type"] == "code"):
                exec("".join(cell["source"]), names)
                if cell["id"] == "parameters":
                    assert given.keys() <= names.keys()
                    names.update(given)
                if cell["id"] == "theme":
                    exec(after_theme, names)
        return names

    return run


@pytest.mark.slow
def test_the_headline_s_notebook_draws_what_the_command_does(notebook, tmp_path):
    notebook("headline", headline_tables())
    own = style.save_as(headline_figure(*headline_tables().values(), []), tmp_path / "own.png")
    assert own.read_bytes() == (tmp_path / "headline.png").read_bytes()


@pytest.mark.slow
def test_the_headline_takes_a_reader_s_font_colour_and_settings(notebook):
    edit = "import matplotlib; matplotlib.rcParams['lines.linewidth'] = 3"
    changes = {"font": "DejaVu Serif", "palette": {"corral": "purple"}, "titles": ["Mine"]}
    top = notebook("headline", headline_tables(), edit, **changes)["fig"].axes[0]
    (label,) = [each for each in top.texts if each.get_text().startswith("corral")]
    assert (label.get_color(), label.get_fontname()) == ("purple", "DejaVu Serif")
    assert top.get_title("left") == "Mine"
    assert (top.lines[0].get_color(), top.lines[0].get_linewidth()) == ("purple", 3)


@pytest.mark.slow
def test_a_curve_is_flat_when_it_is_divided_by_its_own_rate(notebook):
    summary = headline_tables()["summary"]
    tables = {"summary": summary, "fits": summary.drop_duplicates("learner").assign(exponent=0.67)}
    (axes,) = notebook("regret", tables, learners=["worse"], divide_by="2/3")["fig"].axes
    assert list(axes.lines[0].get_ydata()) == pytest.approx([4, 4, 4])
    assert axes.get_ylabel() == "worst regret found ÷ T²ᐟ³"
    with pytest.raises(UserError, match="2 exponents, for 1 panels"):
        notebook("regret", tables, divide_by=[1, 1])


@pytest.mark.slow
@pytest.mark.parametrize("name", ["headline", "regret", "curves"])
@pytest.mark.parametrize("arm", [0, 1], ids=["no regret", "some regret"])
def test_a_notebook_draws_one_horizon_with_no_claim_or_master(notebook, name, arm):
    bases = [{"kind": "fixed", "arm": arm, "title": ODD}]
    keys = {"base_sets": {ODD: bases}, "masters": {}, "claims": {}, "horizons": [16]}
    tables = corral.run(SMALL_STUDY | keys, checkpoints=4, progress=False).tables
    assert notebook(name, tables)["fig"].axes


@pytest.mark.slow
def test_four_bases_stability_fills_a_square_of_panels(notebook):
    studies = ["stability", "stability-hybrid", "stability-control"]
    panels = notebook("stability", {}, results=TABLES, studies=studies)["fig"].axes
    assert [each.get_gridspec().get_geometry() for each in panels] == [(2, 2)] * 4


@pytest.mark.slow
def test_the_bake_off_s_default_study_has_enough_runs_for_some_wins(monkeypatch):
    cells = json.loads((NOTEBOOKS / "bakeoff.ipynb").read_bytes())["cells"]
    monkeypatch.chdir(NOTEBOOKS)
    names = {}
    for cell in cells:
        if cell["id"] in ("parameters", "reading", "shaping"):
            exec("".join(cell["source"]), names)
    assert names["net_wins"].abs().max(axis=None) > 0


@pytest.mark.parametrize(
    ("name", "needed"),
    [
        ("attack", "needs an adversary"),
        ("stability", "loss_ranges"),
        ("agreement", "cross_check"),
        ("tradeoffs", "swept constant"),
        ("bakeoff", "bakeoff: true"),
        ("curves", "checkpoints"),
    ],
)
def test_a_notebook_says_what_its_study_lacks(notebook, name, needed):
    tables = corral.run(SMALL_STUDY, horizons=[16], progress=False).tables
    with pytest.raises(UserError, match=needed):
        notebook(name, tables)


def test_the_headline_draws_the_learners_that_have_no_claim():
    summary, checks = headline_tables().values()
    assert summary["learner"].nunique() > 1
    assert set(claimed_curves(summary, checks[:1], {})["learner"]) == set(summary["learner"])
