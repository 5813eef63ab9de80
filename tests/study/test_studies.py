import pytest
from helpers import refusal, run

from corral.cli import main
from corral.data.tables import read_table
from corral.study.loading import load_study

BAIT = {
    "environment": {"kind": "bait", "grids": [{"gaps": [0.05, 0.4], "rival": 0.9}]},
    "base_sets": {"band": [{"kind": "exp3", "arms": [0, 1]}, {"kind": "fixed", "arm": 2}]},
    "alone": ["exp3"],
}


@pytest.mark.slow
def test_writes_a_row_per_run_and_fits(study_file):
    file = study_file()
    regret = run(file)
    assert list(regret)[:6] == ["base_set", "learner", "instance", "horizon", "run", "regret"]
    assert len(regret) == 4 * 3 * 4
    worst = regret[regret["learner"] == "alone:fixed-2"]
    assert list(worst["regret"]) == pytest.approx(list(0.6 * worst["horizon"]))
    fits = read_table(file.with_suffix("") / "fits.csv").set_index("learner")
    assert fits["exponent"]["alone:fixed-2"] == pytest.approx(1)
    assert "no logarithm" in fits["note"]["alone:fixed-0"]


def test_fewer_than_three_horizons_give_no_fits(study_file):
    file = study_file(horizons=[3, 100], runs=1, alone=False)
    assert set(run(file)["learner"]) == {"corral"}
    assert not (file.with_suffix("") / "fits.csv").exists()


@pytest.mark.slow
@pytest.mark.usefixtures("no_figures")
def test_tables_do_not_depend_on_the_number_of_cores(study_file):
    files = [study_file(name, **BAIT, trace={"runs": 3, "points": 4}) for name in ("one", "two")]
    run(files[0])
    run(files[1], "--jobs", "2")
    for table in "regret", "picking", "summary", "fits", "trace":
        one, two = (file.with_suffix("") / f"{table}.csv" for file in files)
        assert one.read_bytes() == two.read_bytes()
    paths = read_table(files[0].with_suffix("") / "trace.csv").query("learner == 'corral'")
    assert paths.query("round == 256")["probability"].is_unique


@pytest.mark.slow
@pytest.mark.usefixtures("no_figures")
def test_a_run_depends_on_what_it_is_and_not_on_its_place_or_name(study_file):
    master = {"kind": "corral", "eta": 0.1}
    small = run(study_file("a", masters={"x": master}, horizons=[128], runs=2, alone=False))
    masters = {"first": {"kind": "corral"}, "y": {"eta": "1/10", "kind": "corral", "title": "Y"}}
    large = run(study_file("b", masters=masters))
    same = large.query("learner == 'y' and horizon == 128 and run < 2")
    assert list(same["regret"]) == list(small["regret"])
    reseeded = run(
        study_file("c", masters={"x": master}, horizons=[128], runs=2, alone=False), "--seed", "7"
    )
    assert list(reseeded["regret"]) != list(small["regret"])


def test_the_worst_instance_is_picked_on_other_seeds_than_it_is_measured_on(study_file):
    grids = [{"gaps": [0.01, 0.3, 0.02], "rival": 0.5, "baits": [0]}]
    file = study_file(**BAIT | {"environment": {"kind": "bait", "grids": grids}})
    regret = run(file).query("learner == 'corral'")
    assert set(regret["instance"]) == {"bait=0 gap=0.3 rival=0.5"}
    picking = read_table(file.with_suffix("") / "picking.csv")
    paired = regret.merge(picking, on=["learner", "instance", "horizon", "run"])
    assert len(paired) == 12
    assert (paired["regret_x"] != paired["regret_y"]).mean() > 0.8


def test_tracing_does_not_disturb_a_run(study_file):
    file = study_file(**BAIT, trace={"runs": 2, "points": 9})
    last = run(file, table="trace").query("round == 256 and base == 0")
    regret = read_table(file.with_suffix("") / "regret.csv").query("horizon == 256 and run < 2")
    assert list(last["regret"]) == list(regret["regret"])


def test_varying_a_constant_halves_and_doubles_it(study_file):
    study = load_study(study_file(**BAIT, vary={"corral": "eta", "alone:exp3": "scale"}))
    arguments = [each.lead.configured.arguments(64) for each in study.learners if each.variant_of]
    assert arguments == [{"eta": 1 / 16}, {"eta": 1 / 4}, {"scale": 0.5}, {"scale": 2}]


def masters(**options):
    return {"masters": {"m": {"kind": "corral"} | options}}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"horizon": [10]}, "horizon: unknown key 'horizon'; did you mean 'horizons'?"),
        (masters(kind="coral"), "masters.m.kind: unknown kind 'coral'; did you mean 'corral'?"),
        (masters(etta=1), "masters.m.etta: unknown key 'etta'; did you mean 'eta'?"),
        (masters(eta=-1), "masters.m.eta: should be greater than 0, not -1"),
        (masters(eta={"scale": -1, "power": -0.5}), "masters.m.eta: should be greater than 0"),
        (masters(eta={"scael": 1}), "masters.m.eta.scael: unknown key"),
        (masters(eta=float("nan")), "masters.m.eta: should be a finite number"),
        (masters(eta="0,1"), "masters.m.eta: should be a number, not '0,1' (write decimals"),
        (masters(kind="uniform_exploration", gamma={"scale": 9, "power": -0.5}), "at horizon 64"),
        ({"environment": {"kind": "bandit"}}, "environment.kind: unknown kind 'bandit'"),
        ({"environment": {"kind": "bernoulli", "losses": [0, 1.2]}}, "environment.losses[1]: "),
        (
            {"environment": {"kind": "bait", "grids": [{"gaps": [0.6], "rival": 0}]}},
            "environment.grids[0].gaps[0]: is 0.6",
        ),
        ({"horizons": [2, 10]}, "horizons[0]: should be greater than or equal to 3, not 2"),
        ({"horizons": ["1e12"]}, "horizons[0]: should be less than or equal to 4294967296"),
        ({"horizons": [10.5]}, "horizons[0]: should be a valid integer"),
        ({"horizons": [10, 10]}, "horizons: 10 is listed twice"),
        ({"runs": 10**9}, "runs: should be less than or equal to 100000"),
        ({"runs": True}, "runs: should be a number, not true"),
        (
            {"base_sets": {"b": [{"kind": "fixed", "arm": 3}]}},
            "base_sets.b[0]: arm must be below 3",
        ),
        ({"base_sets": {"b": [{"kind": "fixed"}]}}, "base_sets.b[0].arm: this key is required"),
        ({"base_sets": {"b": [{"kind": "ucb", "arms": [1, 1]}]}}, "base_sets.b[0].arms: "),
        ({"base_sets": {"b": [{"kind": "ucb", "label": "x"}] * 2}}, "two bases have the label"),
        ({"tune": {"corral": {"beta": {"least": 0.1, "most": 2}}}}, "tune.corral.beta: should be"),
        ({"tune": {"coral": {"eta": {"least": 1, "most": 2}}}}, "did you mean 'corral'"),
        (masters(kind="regret_balancing", coefficients=[1]), "masters.m: coefficients must have"),
        (
            masters(feedback="rew"),
            "masters.m.feedback: should be 'weighted', 'agreeing', 'shared' or 'raw'",
        ),
        (
            {
                "environment": {"kind": "gaussian", "losses": [0, 2]},
                "base_sets": {"b": [{"kind": "thompson"}]},
            },
            "base_sets.b[0].kind: needs losses in [0, 1]",
        ),
        ({"alone": ["ucb"]}, "alone: unknown base 'ucb'"),
        ({"alone": False, "masters": {}}, "masters: there is nothing to run"),
        ({"vary": {"corral": "gamma"}}, "vary.corral: unknown constant 'gamma'"),
        (
            {
                "claims": {
                    "c": {
                        "statement": "",
                        "checks": [{"kind": "rate", "learner": "x", "predicted": 1}],
                    }
                }
            },
            "claims.c.checks[0].learner: unknown learner 'x'",
        ),
    ],
)
def test_a_bad_study_gets_one_message_with_its_file_and_key(study_file, capsys, changes, message):
    file = study_file(**changes)
    line = refusal(file, capsys)
    assert line.startswith(f"corral: {file}: ")
    assert message in line
    assert not (file.parent / "out").exists()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"runs: 1\nruns: 2\n", "line 2: the key 'runs' appears twice"),
        (b"runs: [1\n", "line 2: "),
        (b"", "should hold keys and values"),
        (b"title: caf\xe9\n", "save it as UTF-8"),
        (None, "No such file"),
    ],
)
def test_an_unreadable_study_gets_one_message(tmp_path, capsys, content, message):
    if content is not None:
        (tmp_path / "s.yaml").write_bytes(content)
    assert main(["run", str(tmp_path / "s.yaml"), "--out", str(tmp_path)]) == 1
    assert message in capsys.readouterr().err


def test_a_study_reads_as_people_type_and_save_it(study_file):
    file = study_file(horizons=["1e3", "1_000_000", "2^12", 1e4])
    file.write_bytes(file.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_study(file).horizons == [1000, 4096, 10_000, 1_000_000]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("[4,096, 16,384]", "so write 4,096 without one"),
        ("[16,384, 65,536]", "so write 16,384 without one"),
        ("[1,000]", "so write 1,000 without one"),
        ("[5.000]", "horizons[0]: has a point that may separate thousands"),
        ("[2026-01-02]", "should be a number, not '2026-01-02'"),
        ("[2026-13-45]", "should be a number"),
        ("[1:30]", "should be a number, not '1:30'"),
        ("[0100]", [100]),
        ("[100,200,400]", [100, 200, 400]),
        ("[5.0, 1_000]", [5, 1000]),
    ],
)
def test_a_number_means_what_was_typed_or_gets_a_message(study_file, capsys, typed, meant):
    file = study_file(horizons="TYPED")
    file.write_text(file.read_text().replace("TYPED", typed))
    assert (
        load_study(file).horizons == meant
        if isinstance(meant, list)
        else meant in refusal(file, capsys)
    )


def test_copies_on_each_arm_count_towards_the_limit_on_bases(study_file, capsys):
    bases = [{"repeat": 40, "base": {"kind": "ucb", "per_arm": True}}]
    file = study_file(
        environment={"kind": "bernoulli", "losses": [0.5] * 1000}, base_sets={"b": bases}
    )
    assert "more bases than the limit of 1,024" in refusal(file, capsys)
