"""Compiling the builds of a study ahead of its runs."""

from collections.abc import Iterator

from corral.compiler import jit
from corral.compiler.memory import tag
from corral.environments.instance import TableInstance
from corral.runs.planning import Plan
from corral.simulate.assembly import new_game


def compile_ahead(plan: Plan) -> Iterator[int]:
    """Make or load each build, and give its tag. One that is missed is made by its first run."""
    seen = set()
    for cell in plan.cells:
        learner = plan.study.learners[cell.learner]
        if learner.is_foreign or plan.study.environment.is_foreign:
            continue  # such builds are never kept
        tolerances = [each for task in plan.measurements(cell) for each in plan.tolerances(task)]
        for instance in list(map(plan.instance_of, plan.stored(cell))) or plan.family(cell):
            shape = instance.means.shape if isinstance(instance, TableInstance) else instance.label
            for tolerance in tolerances:
                key = learner.base_set, learner.variant_of or learner.label, shape, tolerance and 1
                if key not in seen:
                    seen.add(key)
                    if loaded := jit.load(new_game(learner, instance, 0, tolerance=tolerance)):
                        yield tag(loaded.image.layout)
