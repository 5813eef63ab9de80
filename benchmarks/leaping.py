"""The cost of one run against T, under both simulators, for CORRAL over EXP3 with mixing.

Run it with `make benchmark`. A cost is the mean over the whole family of the study sqrt-base, and
includes building the run. The simulators take turns in one process, so that ratios carry over.
"""

import statistics
import time
from pathlib import Path

from corral.report.plots import style
from corral.runs.experiment import Experiment
from corral.simulate.modes import EXACT, leaping
from corral.study.loading import bundled_studies, load_study

STUDY = load_study(bundled_studies()["sqrt-base"])
POWERS = {"exact": range(12, 23, 2), "leap": range(12, 49, 4)}
REPEATS = 3
FIGURE = Path(__file__).parents[1] / "figures" / "leap-cost.png"


def cost(simulator: str, power: int, run: int) -> float:
    """In milliseconds. An exact run costs the same on any instance, so a few of them serve."""
    instances = STUDY.environment.instances(2**power)
    mode = leaping(STUDY.simulator.leaps_at) if simulator == "leap" else EXACT
    timed = instances[::10] if mode == EXACT else instances
    experiment = Experiment(STUDY.learner(None, "corral"), instances, 0, mode)
    start = time.process_time()
    for instance in timed:
        experiment.play(instance, "measure", range(run, run + 1))
    return (time.process_time() - start) / len(timed) * 1e3


@style.themed()
def draw(costs: dict[tuple[str, int], float]) -> None:
    figure, (axes,) = style.panels(1)
    labels = {"exact": "every round played", "leap": "leaping"}
    for simulator, powers in POWERS.items():
        look = style.lines(["corral"])[0] | ({"mfc": "white"} if simulator == "leap" else {})
        times = [costs[simulator, power] for power in powers]
        style.line(axes, [2.0**power for power in powers], times, labels[simulator], **look)
    style.log_axis(axes, "y")
    style.log_axis(axes, "x", base=2, ticks=[2.0**power for power in range(12, 49, 12)])
    axes.set(xlabel="horizon T", ylabel="milliseconds a run", title="CORRAL over EXP3 with mixing")
    axes.legend()
    style.save_as(figure, FIGURE)


def main() -> None:
    points = [(simulator, power) for simulator, powers in POWERS.items() for power in powers]
    for simulator in POWERS:
        cost(simulator, 12, 0)  # compiles
    times = [[cost(*point, run) for point in points] for run in range(REPEATS)]
    costs = dict(zip(points, map(statistics.median, zip(*times, strict=True)), strict=True))
    longest = costs["leap", 48]
    print("| simulator | T | ms a run | a leap to 2^48 costs |\n| --- | --- | --- | --- |")
    for simulator, power in ("exact", 18), ("leap", 24), ("leap", 48):
        each = costs[simulator, power]
        print(f"| {simulator} | 2^{power} | {each:.2f} | {longest / each:.2f}× that |")
    draw(costs)


if __name__ == "__main__":
    main()
