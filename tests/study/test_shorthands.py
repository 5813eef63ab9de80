"""The keys `grid` and `include`, and the flags --runs and --horizons."""

import pytest
from helpers import SMALL_STUDY, refusal, run

import corral
from corral.cli import main
from corral.study.loading import bundled_studies, load_study

pytestmark = pytest.mark.usefixtures("interpreted")


@pytest.mark.slow
@pytest.mark.usefixtures("no_figures")
def test_a_grid_gives_the_runs_of_its_points_written_out(study_file):
    etas = [0.1, {"scale": 2, "power": "-1/2"}]
    short = study_file(
        "short",
        base_sets={
            "b": [{"kind": "exp3", "grid": {"scale": [1, "1e-2"], "mixing": [False, True]}}]
        },
        masters={"corral": {"kind": "corral", "grid": {"eta": etas}}},
    )
    points = [{"kind": "exp3", "scale": s, "mixing": m} for s in (1, 0.01) for m in (False, True)]
    masters = {str(place): {"kind": "corral", "eta": eta} for place, eta in enumerate(etas)}
    found, long = run(short), run(study_file("long", base_sets={"b": points}, masters=masters))
    assert list(found["regret"]) == list(long["regret"])
    assert list(found["learner"].unique())[:4] == [
        *("corral (eta=0.1)", "corral (eta=2·T^-0.5)"),
        *("alone:exp3 (scale=1, mixing=false)", "alone:exp3 (scale=1, mixing=true)"),
    ]


def test_a_grid_can_give_a_required_option():
    study = SMALL_STUDY | {"base_sets": {"b": [{"kind": "fixed", "grid": {"arm": [0, 2]}}]}}
    summary = corral.run(study | {"masters": {}, "horizons": [100]}).summary
    assert list(summary["mean"]) == pytest.approx([0, 60])


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"grid": {"scael": [1]}}, "b[0].grid.scael: unknown option 'scael'; did you mean 'scale'"),
        ({"grid": {"scale": 1}}, "b[0].grid.scale: should be a valid list"),
        ({"grid": {"scale": []}}, "b[0].grid.scale: List should have at least 1 item"),
        ({"grid": [1, 2]}, "b[0].grid: should be a valid set of keys and values"),
        ({"grid": {"scale": [1]}, "scale": 2}, "grid.scale: is also set beside the grid"),
        ({"grid": {"scale": [1, 1.0]}}, "two bases have the label 'ucb (scale=1)'"),
        ({"grid": {"scale": list(range(2000))}}, "more points than the limit of 1,024"),
        ({"grid": {"scale": [1, -1]}}, "scale: should be greater than or equal to 0"),
    ],
)
def test_a_bad_grid_is_refused(study_file, capsys, keys, words):
    assert words in refusal(study_file(base_sets={"b": [{"kind": "ucb"} | keys]}), capsys)


def test_a_class_keeps_an_option_that_it_names_grid():
    class Named:
        def __init__(self, grid):
            self.arm = grid["arm"][0]

        def propose(self, context):
            return self.arm

        def update(self, feedback):
            pass

    class Open(Named):
        def __init__(self, **options):
            self.arm = options.get("arm", 1)

    bases = [{"kind": kind, "grid": {"arm": [2, 0]}} for kind in (Named, Open)]
    study = SMALL_STUDY | {"base_sets": {"b": bases}, "masters": {}, "horizons": [100]}
    assert list(corral.run(study).summary["mean"]) == pytest.approx([60, 60, 0])


def test_a_study_includes_files_beside_it_or_bundled_and_its_own_keys_win(study_file, tmp_path):
    (tmp_path / "common.yaml").write_text("runs: 99\ntitle: Shared\nalone: false")
    study = load_study(study_file(include=["common.yaml", "shared/short-bait.yaml"]))
    assert (study.runs, study.title, study.environment.kind) == (4, "Shared", "bernoulli")
    assert [file.name for file in study.inputs] == ["study.yaml", "common.yaml", "short-bait.yaml"]


@pytest.mark.parametrize(
    ("include", "words"),
    [
        ("none.yaml", "include: there is no file"),
        (3, "a file's name"),
        ("study.yaml", "in its turn"),
    ],
)
def test_a_bad_include_is_refused(study_file, capsys, include, words):
    assert words in refusal(study_file(include=include), capsys)


@pytest.mark.slow
@pytest.mark.usefixtures("no_figures")
def test_flags_replace_the_runs_and_the_horizons(study_file):
    flagged = run(study_file("flagged"), "--runs", "2", "--horizons", "2^5,1e2")
    assert flagged.equals(run(study_file("written", runs=2, horizons=[32, 100])))


@pytest.mark.parametrize("horizons", ["1,000", "4,096,16,384"])
def test_a_thousands_separator_is_not_taken_for_two_horizons(study_file, capsys, horizons):
    with pytest.raises(SystemExit):
        main(["run", str(study_file()), "--horizons", horizons])
    assert "write 1,000 as 1000" in capsys.readouterr().err


@pytest.mark.parametrize("name", bundled_studies())
@pytest.mark.slow
def test_every_bundled_study_takes_other_sizes(name):
    runs = 2 if name.startswith("bakeoff") else 1  # its paired tests need two
    horizons = [900 if name == "bakeoff-sealed" else 1000, 4000]  # its least set has 990 rows
    study = load_study(bundled_studies()[name], {"runs": runs, "horizons": horizons})
    assert (study.runs, study.horizons, study.claims) == (runs, horizons, {})


def test_a_published_figure_is_judged_only_at_its_horizon(caplog):
    file = bundled_studies()["published-1"]
    assert load_study(file, {"runs": 5}).claims
    assert not load_study(file, {"horizons": [100]}).claims
    assert "No verdict on published," in caplog.text
