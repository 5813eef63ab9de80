"""How a study's work is dealt to jobs."""

from helpers import SMALL_STUDY
from hypothesis import given
from hypothesis import strategies as st

from corral.runs import planning
from corral.study.loading import load_study

MASTERS = {"a": {"kind": "corral"}, "b": {"kind": "corral", "eta": 0.001}}
STUDY = load_study(SMALL_STUDY | {"masters": MASTERS, "alone": False}, warn=False)


@given(st.integers(1, 9), st.integers(1, 3))
def test_every_task_is_dealt_once_and_those_of_an_experiment_stay_together(count, instances):
    plan = planning.Plan(STUDY)
    tasks = [planning.Setup(key, None, place) for key in plan.keys for place in range(instances)]
    shards = plan.shards(tasks, count)
    assert len(shards) == count
    assert sorted(task for shard in shards for task in shard) == tasks
    assert sum(len({task.key for task in shard}) for shard in shards) == len(plan.keys)


def test_the_longest_runs_go_to_different_jobs():
    plan = planning.Plan(STUDY)
    shards = plan.shards(map(planning.Setup, plan.keys), 2)
    horizons = [[setup.key.horizon for setup in shard] for shard in shards]
    assert horizons == [[64, 128, 256]] * 2


def test_the_cost_of_exact_runs_is_their_number_of_rounds():
    assert planning.rounds_of(STUDY) == 2 * 4 * (64 + 128 + 256)
