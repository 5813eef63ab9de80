"""The search for the worst instance in phases."""

import numpy as np
import pytest
import yaml
from helpers import bernoulli, new_game, refusal

import corral
from corral.simulate.modes import leaping

BAND = [{"kind": "exp3", "mixing": True, "arms": [0, 1]}, {"kind": "fixed", "arm": 2}]
WORST = {"kind": "worst_phases", "arms": 3}
STUDY = {
    "runs": 16,
    "simulator": "leap",
    "environment": WORST,
    "base_sets": {"band": BAND},
    "masters": {"corral": {"kind": "corral"}},
    "alone": False,
}
TINY = STUDY | {
    "runs": 2,
    "picking_runs": 1,
    "horizons": [32],
    "environment": WORST | {"phases": 2, "budget": 0.001},
}


def run(study, **options):
    return corral.run(study, jobs=1, progress=False, **options)


def test_leaps_with_no_noise_follow_the_mean_field_equation():
    """With no noise, EXP3 plays the worse of two arms with the chance 1/(1 + exp(ν·gap·t))."""
    horizon, gap = 2**30, 0.25
    game = new_game(bernoulli([0.5, 0.5 + gap], horizon), [{"kind": "exp3"}], mode=leaping(0.05))
    game.sampler.channels.noisy = False
    game.play(horizon)
    assert game.regret == pytest.approx(np.log(2) / np.sqrt(np.log(2) / horizon), rel=0.01)


@pytest.mark.slow
def test_with_no_hint_it_finds_an_attack_as_good_as_the_best_known_one(no_figures):
    known = {"kind": "phases", "ends": [2**29.25], "losses": [[0.2, 1, 0], [0, 1, 1]]}
    found, by_hand = (
        run(STUDY | {"horizons": [2**32], "environment": each}).summary["mean"][0]
        for each in (WORST, known)
    )
    assert by_hand / 2**16 == pytest.approx(159, rel=0.1)  # from an independent simulator
    assert found > 0.9 * by_hand


@pytest.mark.slow
def test_what_it_reports_is_a_study_s_environment_and_gives_the_same_runs(interpreted, tmp_path):
    found = run(TINY, out=tmp_path / "out")
    again = run(TINY | {"environment": yaml.safe_load(found.summary["instance"][0])})
    assert again.regret.equals(found.regret)
    assert run(TINY).simulated == 0
    chances = found.tables["attack_chances"].groupby("round")["probability"].sum()
    assert list(chances) == pytest.approx([1] * len(chances))
    assert (tmp_path / "out" / "attack.png").exists()


@pytest.mark.slow
def test_it_finds_the_true_worst_case_of_a_learner_that_cannot_leap(interpreted, no_figures):
    class Stubborn:
        def propose(self, context):
            return 0

        def update(self, feedback):
            pass

    environment = {"kind": "worst_phases", "arms": 2, "phases": 1, "budget": 0.05}
    bases = {"one": [{"kind": Stubborn}]}
    study = {"runs": 2, "horizons": [20], "environment": environment, "base_sets": bases}
    assert list(run(study).summary["mean"]) == [20]


@pytest.mark.slow
def test_a_family_beside_it_competes_and_a_side_set_keeps_to_that(interpreted, no_figures):
    bait = {"kind": "bait", "grids": [{"gaps": [0.5], "rival": 1, "baits": [0, 8]}]}
    changes = {
        "environment": TINY["environment"] | {"beside": bait},
        "base_sets": {"band": BAND, "calm": BAND},
        "side_sets": {"calm": {"instances": "bait=0"}},
        "tune": {"corral": {"eta": {"least": 0.1, "most": 0.2}}},
    }
    results = run(TINY | changes)
    met = results.tables["picking"].query("base_set == 'band'")["instance"]
    assert set(met.str[:6]) == {"bait=0", "bait=8", "{kind:"}
    assert results.summary["instance"][1] == "bait=0 gap=0.5 rival=1"
    assert set(results.summary["tuning"]) <= {"eta=0.1", "eta=0.2"}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"every_instance": True}, "every_instance: cannot go with worst_phases"),
        ({"environment": WORST | {"arms": 30}}, "takes at most 64 means"),
        ({"environment": WORST | {"beside": {"kind": "iid", "gaps": [0.1]}}}, "has 2 arms"),
    ],
)
def test_what_it_cannot_search_is_refused(study_file, capsys, changes, message):
    assert message in refusal(study_file(**{"environment": WORST} | changes), capsys)
