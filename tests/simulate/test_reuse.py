"""A game that is put back to its start, against one that is assembled afresh."""

import pytest

from corral.core.seeds import stream
from corral.environments.phases import WorstPhases
from corral.runs.experiment import Experiment
from corral.runs.planning import Plan
from corral.runs.worst_case.adversary import TrialRunner
from corral.simulate import reuse
from corral.simulate.modes import EXACT, leaping
from corral.study.loading import load_study

BAIT = {"kind": "bait", "grids": [{"gaps": [1 / 4], "rival": 0.5, "baits": [100]}]}
BAND = [{"kind": "exp3", "mixing": True, "arms": [0, 1]}, {"kind": "fixed", "arm": 2}]
IID = {"kind": "iid", "contexts": 3, "policies": "thresholds", "gaps": [1 / 4]}
RUNS = range(12)


def experiment_of(environment, bases, mode, **keys):
    study = {"runs": 1, "horizons": [2**11], "environment": environment, "alone": False}
    study |= {"base_sets": {"band": bases}, "masters": {"corral": {"kind": "corral", "eta": 0.3}}}
    loaded = load_study(study | keys)
    return Experiment(loaded.learners[0], Plan(loaded).instances[2**11], 0, mode)


@pytest.mark.parametrize(
    ("environment", "bases", "mode", "keys", "assembled"),
    [
        (BAIT, BAND, EXACT, {}, 2),  # once for each variant
        (BAIT, BAND, leaping(0.1), {}, 2),
        (BAIT, BAND, EXACT, {"paired": True}, 2),
        # In two of the four variants a tie between policies is broken at random, so their six runs
        # are each assembled.
        (IID, [{"kind": "epoch_greedy"}] * 2, EXACT, {}, 2 + 6),
    ],
)
@pytest.mark.slow
def test_runs_played_together_are_those_played_apart(
    environment, bases, mode, keys, assembled, monkeypatch
):
    experiment = experiment_of(environment, bases, mode, **keys)
    (instance,) = experiment.instances
    apart = [experiment.play(instance, "measure", range(run, run + 1))[0] for run in RUNS]
    calls, assemble = [], reuse.assemble
    monkeypatch.setattr(reuse, "assemble", lambda *args: calls.append(1) or assemble(*args))
    together = experiment.play(instance, "measure", RUNS)
    assert repr(together) == repr(apart)  # as text, since NaN differs from itself
    assert len({row["regret"] for row in together}) > len(RUNS) / 2
    assert len(calls) == assembled


def test_half_a_word_counts_as_a_draw():
    first, second = (stream(0) for _ in range(2))
    for rng in first, second:
        rng.integers(2)
    assert reuse._same_state(first, second)
    first.integers(2)
    assert not reuse._same_state(first, second)


@pytest.mark.slow
def test_a_trial_that_rewrites_its_game_plays_as_a_fresh_one_does():
    experiment = experiment_of({"kind": "worst_phases", "arms": 3}, BAND, leaping(0.1))
    space = WorstPhases(kind="worst_phases", arms=3).space(2**11)
    points = stream(0).uniform(*space.bounds.T, size=(20, len(space.bounds)))
    reused = TrialRunner(experiment, noisy=False)
    again, fresh = zip(
        *(
            (reused.play(each), TrialRunner(experiment, noisy=False).play(each))
            for each in map(space.instance, points)
        ),
        strict=True,
    )
    assert [each[:2] for each in again] == [each[:2] for each in fresh]
    assert sum(each.assembled for each in again) == 1
