"""Options that are used together are refused, or agree however the study is played."""

import itertools
import runpy
from pathlib import Path

import numpy as np
import pytest
from helpers import SMALL_STUDY, bernoulli, new_game, refusal
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import corral
from corral.cli import main
from corral.compiler import jit
from corral.data.tables import read_table
from corral.report.running import run_study
from corral.runs import experiment
from corral.simulate.modes import EXACT, leaping
from corral.study.loading import load_study

pytestmark = pytest.mark.usefixtures("interpreted", "no_figures")

EXAMPLES = Path(__file__).parents[2] / "examples"


@corral.compiled
class Even:
    """A user's master that leaps."""

    def __init__(self, bases, horizon, rng):
        self.band, self.rng = corral.Band(bases, horizon, restarts=False), rng
        self.probabilities = np.full(len(bases), 1 / len(bases))

    def propose(self, context):
        return self.band.play(context, self.probabilities, self.rng)

    def update(self, loss):
        self.band.feed(loss)

    def law(self):
        return self.probabilities

    def slack(self, leap):
        pass

    def absorb(self, leap):
        pass


BASES = st.builds(
    lambda base, arms: base | ({"arms": arms} if arms else {}),
    st.sampled_from(
        [{"kind": "fixed", "arm": 0}, {"kind": "exp3"}, {"kind": "epsilon_greedy"}, {"kind": "ucb"}]
    ),
    st.sampled_from([None, [2, 0], [1, 2], [2, 1, 0]]),
)
MASTERS = st.just({"kind": Even}) | st.fixed_dictionaries(
    {"kind": st.sampled_from(["corral", "uniform_exploration", "exp3", "d3rb"])},
    optional={
        "feedback": st.sampled_from(["agreeing", "shared", "raw"]),
        "restarts": st.booleans(),
    },
)
STUDIES = st.fixed_dictionaries(
    {
        "environment": st.sampled_from(
            [
                {"kind": "bernoulli", "losses": [0.1, 0.5, 0.9]},
                {"kind": "phases", "ends": [60], "losses": [[0.9, 0, 0.5], [0.1, 0.8, 0.5]]},
            ]
        ),
        "base_sets": st.fixed_dictionaries({"band": st.lists(BASES, min_size=2, max_size=2)}),
        "masters": st.fixed_dictionaries({"it": MASTERS}),
    }
)
SIZES = {"runs": 12, "horizons": [200], "alone": False}
QUICK = {"suppress_health_check": [HealthCheck.function_scoped_fixture]}


def results_of(study):
    """None if it is refused, which must happen by name and before any run."""
    try:
        return run_study("it", load_study(study), 1, None, progress=False)
    except corral.core.errors.UserError as error:
        assert "[learner" not in str(error)
        return None


@pytest.mark.slow
@settings(max_examples=40, **QUICK)
@given(STUDIES, st.sampled_from(["leap", "skip"]), st.booleans())
def test_simulators_and_curves_agree_with_exact_totals(study, simulator, restarts):
    if not restarts:
        study = study | {"side_sets": {"band": {"restarts": False}}}
    if exact := results_of(study | SIZES):
        paused = results_of(study | SIZES | {"checkpoints": 4})
        assert paused.curves["mean"].iloc[-1] == pytest.approx(exact.regret["regret"].mean())
        if fast := results_of(study | SIZES | {"checkpoints": 4, "simulator": simulator}):
            (first,), (second,) = (each.summary.to_dict("records") for each in (exact, fast))
            error = 5 * np.hypot(first["standard_error"], second["standard_error"]) + 2
            assert second["mean"] == pytest.approx(first["mean"], abs=error)
            assert fast.curves["mean"].iloc[-1] == pytest.approx(first["mean"], abs=error)
            assert fast.draws["draws"].iloc[-2:].sum() == pytest.approx(200)


@pytest.mark.slow
@settings(max_examples=4, **QUICK)
@given(STUDIES, st.sampled_from([EXACT, leaping(0.1)]))
def test_compiled_play_agrees_with_the_interpreter(compiling, study, mode):
    if results_of(study | SIZES | {"runs": 1, "simulator": mode.kind.value}):
        parts = study["base_sets"]["band"], study["masters"]["it"]
        plain, fast = (
            new_game(bernoulli([0.1, 0.5, 0.9], 200), *parts, mode=mode) for _ in range(2)
        )
        plain.play(200)
        jit.load(fast).play(200)
        assert fast.regret == pytest.approx(plain.regret)


def test_a_user_s_leaping_master_keeps_each_base_on_its_arms():
    band = [{"kind": "fixed", "arm": 0, "arms": [1, 0]}, {"kind": "fixed", "arm": 1}]
    results = corral.run(
        {"runs": 2, "horizons": [1000], "alone": False, "simulator": "leap", "checkpoints": 5}
        | {"environment": {"kind": "bernoulli", "losses": [0.2, 0.8]}, "base_sets": {"b": band}}
        | {"masters": {"own": {"kind": Even}}}
    )
    assert results.curves["mean"].iloc[-1] == pytest.approx(600)


@pytest.mark.slow
@pytest.mark.parametrize("scale", [1e-4, 1e-6])
def test_greedy_play_that_never_explores_leaps_as_it_plays(compiling, scale):
    study = {
        "runs": 200,
        "horizons": [2**14],
        "base_sets": {"b": [{"kind": "epsilon_greedy", "scale": scale}]},
    }
    study["environment"] = {"kind": "bernoulli", "losses": [0.01, 0.5, 0.9]}
    exact, leaping = (
        corral.run(study | {"simulator": s}).summary["mean"][0] for s in ("exact", "leap")
    )
    assert exact == pytest.approx(310, rel=0.1)
    assert leaping == pytest.approx(exact, rel=0.15)


def test_regrets_are_compared_against_one_comparator():
    results = corral.run(
        {"runs": 4, "horizons": [4000], "paired": True, "alone": ["exp3"], "checkpoints": 2}
        | {
            "environment": {
                "kind": "bait",
                "grids": [{"gaps": [1 / 4], "rival": 0, "baits": [2000]}],
            }
        }
        | {"base_sets": {"b": [{"kind": "exp3", "arms": [0, 1]}, {"kind": "fixed", "arm": 2}]}}
        | {"masters": {"corral": {"kind": "corral"}}}
    )
    assert results.comparisons["difference"][0] == pytest.approx(-1434, abs=40)
    rows = {line.split(" & ")[0]: line for line in results.latex().splitlines()}
    assert "mathbf" in rows["{CORRAL}"] and "dagger" in rows["{EXP3 alone}"]
    assert "cannot be compared" in str(results)
    assert "own arms" in results.plot_curves().get_legend().get_texts()[1].get_text()


MIXED = SMALL_STUDY | {
    "simulator": "leap",
    "horizons": [64, 128, 256, 2**40],
    "masters": {"corral": {"kind": "corral"}, "d3rb": {"kind": "d3rb"}},
    "alone": False,
    "spans": {"d3rb": [64, 256]},
}


@pytest.mark.parametrize(
    "keys",
    [
        {"simulator_of": {"d3rb": "exact"}},
        {"simulator": {"kind": "leap", "exact_until": 256}},
        {"simulator": "exact", "simulator_of": {"corral": "leap"}},
    ],
)
def test_a_master_that_cannot_leap_stands_beside_one_that_does(keys):
    results = corral.run(MIXED | keys | {"runs": 2})
    last = results.summary.groupby("learner").last()
    assert last[["horizon", "simulator"]].values.tolist() == [[2**40, "leap"], [256, "exact"]]
    assert "{D3RB} & --" in results.latex(2**40)


def test_the_remedies_for_a_master_that_cannot_leap_are_named():
    with pytest.raises(ValueError, match=r'try simulator_of: {"d3rb": exact}'):
        corral.run(MIXED)
    with pytest.raises(ValueError, match=r"d3rb is past the reach.*spans"):
        corral.run(MIXED | {"simulator_of": {"d3rb": "exact"}, "spans": {}})


def test_a_learner_past_a_limit_is_named_and_the_others_are_written(
    study_file, capsys, monkeypatch
):
    monkeypatch.setattr(experiment, "MAX_LEAPS", 3)
    file = study_file(simulator="leap", checkpoints=2)
    assert "corral, on 'bernoulli' at horizon" in refusal(file, capsys)
    assert set(read_table(file.parent / "out/fits.csv")["learner"]) == {
        f"alone:fixed-{k}" for k in range(3)
    }
    assert list(read_table(file.parent / "out/left_out.csv")["learner"]) == ["corral"]
    assert "passed the limit" in corral.run(file).left_out
    monkeypatch.undo()
    monkeypatch.setenv("CORRAL_STORE", str(file.parent / "store"))
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    assert main(["run", str(file), "--out", str(file.parent / "out"), "--jobs", "1"]) == 0
    assert not (file.parent / "out/left_out.csv").exists()


@pytest.mark.parametrize(
    "options", [{"eta": 1e200}, {"beta": 1e30}, {"eta": {"scale": 1e99, "power": 2}}]
)
def test_constants_that_would_overflow_are_refused(options):
    with pytest.raises(ValueError, match="overflow"):
        corral.run(SMALL_STUDY | {"masters": {"it": {"kind": "corral"} | options}})
    with pytest.raises(ValueError, match="overflow"):
        corral.log_barrier_step([0.5, 0.5], [0, 1], [1e200, 1e200])


@corral.compiled
class Counts:
    def __init__(self, trials, chance):
        self.rng, self.counts = np.random.default_rng(0), np.zeros(4000)
        self.trials, self.chance = trials, chance

    def play(self, rounds):
        for k in range(2000):
            self.counts[k] = self.rng.binomial(self.trials, self.chance)
        self.counts[2000:] = self.rng.binomial(self.trials, self.chance, 2000)


@pytest.mark.slow
def test_a_compiled_binomial_is_right_at_huge_counts(compiling):
    for trials, mean in (
        (2**56, 3),
        (2**56, 100),
        (2**50, 20),
        (2**62, 1e6),
        (10**9, 0.5),
        (2**44, 2**42),
    ):
        jit.load(drawn := Counts(trials, mean / trials)).play(1)
        assert drawn.counts.mean() == pytest.approx(mean, abs=4 * (mean / 4000) ** 0.5)
        assert drawn.counts.var() == pytest.approx(mean * (1 - mean / trials), rel=0.15)


@pytest.mark.slow
def test_a_compiled_binomial_draws_what_numpy_does(compiling):
    for trials, chance in itertools.product([0, 1, 7, 10**3, 10**6], [0, 1e-7, 1e-3, 0.02, 0.6, 1]):
        jit.load(drawn := Counts(trials, float(chance))).play(1)
        assert (drawn.counts == np.random.default_rng(0).binomial(trials, chance, 4000)).all()


@pytest.mark.slow
def test_the_example_master_compiles_and_is_corral_with_fixed_rates(compiling, monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    cls = runpy.run_path(str(EXAMPLES / "own_master.py"))["FixedRate"]
    band, world = (
        [{"kind": "exp3"}, {"kind": "fixed", "arm": 2}, {"kind": "fixed", "arm": 1}],
        bernoulli([0.1, 0.5, 0.9], 3000),
    )
    own, ours = (
        new_game(world, band, master) for master in ({"kind": cls}, {"kind": "corral", "beta": 1})
    )
    for game in own, ours:
        master = corral.algorithms.adapters.unwrap(game.learner)
        for place, part in enumerate([master, game.environment, game.bases[0]]):
            part.rng.bit_generator.state = np.random.SFC64(place).state
        jit.load(game).play(3000)
    assert own.regret == pytest.approx(ours.regret)
