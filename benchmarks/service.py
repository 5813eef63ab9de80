"""`corral.auto` beside Vowpal Wabbit, at 20 features and 10 arms; its memory; and a long log."""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
import vowpalwabbit

import corral
from corral.compiler import jit
from corral.environments.labelled import classification, mistakes
from corral.simulate.assembly import new_game
from corral.simulate.specs import BaseSpec, LearnerSpec

FEATURES, ARMS, BLOCK = 20, 10, 10_000
RNG = np.random.default_rng(0)
CONTEXTS = RNG.normal(size=(BLOCK, FEATURES))
CLASSES = (CONTEXTS @ RNG.normal(size=(FEATURES, ARMS)) + RNG.gumbel(size=(BLOCK, ARMS))).argmax(1)
ROWS = list(zip(CONTEXTS.tolist(), CLASSES.tolist(), strict=True))


def microseconds(play) -> float:
    start = time.process_time()
    play()
    return (time.process_time() - start) / BLOCK * 1e6


def serve(learner) -> None:
    for context, best in ROWS:
        decision = learner.decide(context)
        learner.learn(decision.id, float(decision.action != best))


def vowpal(flags: str):
    """Parse each round once, from lines that are made beforehand, and label it by a call."""
    workspace = vowpalwabbit.Workspace(f"{flags} --quiet")
    texts = [" ".join(f"{k}:{each:.6f}" for k, each in enumerate(row)) for row, _ in ROWS]
    arms, is_adf = [f"|a arm{arm}" for arm in range(ARMS)], "adf" in flags

    def play() -> None:
        for text, (_, best) in zip(texts, ROWS, strict=True):
            parsed = workspace.parse([f"shared |x {text}", *arms] if is_adf else f"|x {text}")
            chances = workspace.predict(parsed)
            arm = chances.index(chance := max(chances))
            if is_adf:
                parsed[arm + 1].set_label_string(f"0:{int(arm != best)}:{chance}")
            else:
                parsed.set_label_string(f"{arm + 1}:{int(arm != best)}:{chance}")
            workspace.learn(parsed)
            workspace.finish_example(parsed)

    return play


def speed() -> None:
    learner, instance = (
        corral.auto(ARMS, seed=0),
        classification("", CONTEXTS, mistakes(CLASSES), 2**20),
    )
    game = jit.load(new_game(LearnerSpec("", "", "", (BaseSpec(kind="auto"),)), instance, 0))
    plays = {
        "auto, a compiled round": lambda: game.play(BLOCK),
        "auto, decide and learn": lambda: serve(learner),
        "Vowpal Wabbit, --cb_explore_adf -q xa": vowpal("--cb_explore_adf -q xa"),
        "Vowpal Wabbit, --cb_explore 10": vowpal(f"--cb_explore {ARMS}"),
    }
    times = pd.DataFrame(
        [{name: microseconds(play) for name, play in plays.items()} for _ in range(6)]
    )
    medians = times[1:].median()
    for name, median in medians.items():
        print(f"{name}: {median:.0f} µs, {median / medians.iloc[1]:.2f} times auto's live round")


def candidates() -> None:
    """Time a round of 50 candidates, where each and the context have 384 numbers."""
    learner, items = corral.auto(seed=0), RNG.normal(size=(2000, 384))
    for block in range(6):  # the blend's memory is full after the fifth
        start = time.process_time()
        for _ in range(500):
            user, offer = RNG.normal(size=384), items[RNG.integers(len(items), size=50)]
            decision = learner.decide(user, offer)
            learner.learn(decision.id, float(user @ offer[decision.action] < RNG.normal(40, 20)))
        if block:
            print(f"50 candidates of 384 numbers: {(time.process_time() - start) * 2:.1f} ms")


def megabytes(who: int = resource.RUSAGE_SELF) -> float:
    return resource.getrusage(who).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def memory() -> None:
    learner = corral.auto(ARMS, seed=0)
    for block in range(1, 101):
        each = microseconds(lambda: serve(learner))
        if block in (10, 100):
            print(f"after {block * BLOCK:,} decisions: {each:.0f} µs a round, {megabytes():.0f} MB")


def long_log() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for block in range(100):
            actions = RNG.integers(ARMS, size=BLOCK)
            rows = pd.DataFrame(CONTEXTS + RNG.normal(0, 0.1, CONTEXTS.shape)).add_prefix("x")
            rows = rows.assign(action=actions, loss=(actions != CLASSES) * 1, propensity=1 / ARMS)
            rows.to_csv(Path(folder, "log.csv"), mode="a", header=not block, index=False)
        start = time.perf_counter()
        command = [sys.executable, "-m", "corral", "advise", "log.csv", "--jobs", "1"]
        subprocess.run(command, cwd=folder, check=True)
        used = megabytes(resource.RUSAGE_CHILDREN)
        print(f"a log of a million rows: {time.perf_counter() - start:.0f} s, {used:.0f} MB")


if __name__ == "__main__":
    for part in sys.argv[1:] or ("speed", "candidates", "memory", "long_log"):
        globals()[part]()
