import numpy as np
import pytest
import yaml
from helpers import refusal, rng
from hypothesis import given
from hypothesis import strategies as st

from corral.environments.phases import Phases, WorstPhases

LOSSES = [[0.5, 1, 0], [0, 1, 1]]


def phases(horizon, **keys):
    (instance,) = Phases(**{"kind": "phases", "losses": LOSSES} | keys).instances(horizon)
    return instance


@pytest.mark.parametrize(
    ("ends", "horizon", "expected"),
    [
        ([1000, 4000], 4000, [1000, 4000]),
        ([1000, 4000], 9000, [1000, 9000]),
        ([1000, 4000], 2000, [1000, 2000]),
        ([1000, 4000], 500, [500]),
        ([1000], 4000, [1000, 4000]),
        ([{"scale": 2, "power": "1/2"}], 10_000, [200, 10_000]),
        ([1000, {"power": 1}], 500, [500]),
    ],
)
def test_the_last_phase_lasts_until_the_horizon(ends, horizon, expected):
    instance = phases(horizon, ends=ends)
    assert list(instance.ends) == expected
    assert instance.means[0, :, 0].tolist() == LOSSES[: len(expected)]


def test_regret_is_against_the_best_arm_over_all_the_phases():
    assert list(phases(100, ends=[66]).start(rng()).comparator) == [0]  # 33 against 34
    assert list(phases(100, ends=[67]).start(rng()).comparator) == [2]


@given(
    seed=st.integers(0, 999),
    horizon=st.sampled_from([3, 1000, 2**60 - 1]),
    count=st.integers(1, 4),
    contexts=st.integers(1, 3),
    policies=st.sampled_from(["all", "thresholds"]),
)
def test_a_searched_instance_is_named_by_the_environment_that_gives_it(
    seed, horizon, count, contexts, policies
):
    keys = {"arms": 3, "phases": count, "contexts": contexts, "policies": policies}
    family = WorstPhases(kind="worst_phases", **keys)
    space = family.space(horizon)
    found = space.labelled(rng(seed).uniform(*space.bounds.T))
    (again,) = Phases(**yaml.safe_load(found.label)).instances(horizon)
    assert (again.digest, again.horizon) == (found.digest, horizon)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"ends": []}, "ends: has 0 entries, but 2 phases need 1"),
        ({"ends": [40, 20]}, "ends are rounds in order, and not lengths"),
        ({"ends": [-1]}, "ends[0]"),
        ({"losses": [[0, 1, 0], [0, 1]]}, "losses[1]: should have 3 arms"),
        ({"losses": [[0, 1, 0], [0, 1, 2]]}, "losses[1][2]"),
        ({"losses": [0, 1]}, "losses[0]"),
        ({"contexts": 2}, "a row for each of the 2 contexts"),
        ({"losses": [LOSSES, LOSSES]}, "has 2 rows, but contexts is 1"),
    ],
)
def test_a_fault_is_named(study_file, capsys, keys, message):
    environment = {"kind": "phases", "ends": [10], "losses": LOSSES} | keys
    assert message in refusal(study_file(environment=environment), capsys)


def test_a_search_of_one_phase_also_meets_gaps_that_its_rounding_would_miss():
    family = WorstPhases(kind="worst_phases", arms=2, phases=1)
    gaps = [np.ptp(each.means) for each in family.instances(2**48)]
    assert gaps == [1, *(2.0**-power for power in range(2, 25))]
