"""However a run is stopped, it ends with one message and leaves no process behind."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from corral.runs import experiment

pytestmark = pytest.mark.slow

PATIENCE = 60  # seconds; left alone, these runs would take hours
MARKS_ITS_START = """
import os, pathlib
class Slow:
    rounds = 0
    def propose(self, context):
        self.rounds += 1
        if self.rounds == 10_000:  # past the short trial that loading a study makes
            pathlib.Path(os.environ["CORRAL_STORE"], str(os.getpid())).touch()
        return 0
    def update(self, feedback): pass
"""


def start(study_file, tmp_path, jobs):
    (tmp_path / "slow.py").write_text(MARKS_ITS_START)
    file = study_file(horizons=[2**32], base_sets={"b": [{"kind": "slow.py:Slow"}]}, masters={})
    command = [sys.executable, "-m", "corral", "run", file, "--out", tmp_path / "out"]
    process = subprocess.Popen(
        [*command, "--jobs", str(jobs)],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell's background job ignores Ctrl-C, and so would its children.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while len(players := list(Path(os.environ["CORRAL_STORE"]).iterdir())) < jobs:
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.05)
    return process, [psutil.Process(int(file.name)) for file in players]


@pytest.mark.parametrize(
    ("jobs", "stop", "status", "words"),
    [
        (1, lambda parent, _: os.killpg(parent.pid, signal.SIGINT), 130, "stopped"),
        (2, lambda parent, _: os.killpg(parent.pid, signal.SIGINT), 130, "stopped"),
        (2, lambda parent, _: parent.terminate(), 143, "stopped"),
        (2, lambda _, workers: workers[0].kill(), 1, "a worker process died"),
        (2, lambda parent, _: parent.kill(), -9, None),
    ],
    ids=["Ctrl-C", "Ctrl-C with workers", "SIGTERM", "a killed worker", "a killed parent"],
)
def test_every_process_ends(study_file, tmp_path, jobs, stop, status, words):
    process, players = start(study_file, tmp_path, jobs)
    stop(process, players)
    _, errors = process.communicate(timeout=PATIENCE)  # the pipe closes with the last process
    assert process.returncode == status
    assert not list((tmp_path / "out").iterdir())
    if words:
        (message,) = [line for line in errors.splitlines() if line.strip() and "%|" not in line]
        assert words in message


def test_compiled_code_returns_to_python_each_second_however_slow_a_round_is(monkeypatch):
    class Game:
        round = 0

        def play(self, rounds):
            self.round += rounds
            seconds.append(rounds * 1e-3)

    seconds = []
    monkeypatch.setattr(experiment.time, "monotonic", lambda: sum(seconds))
    experiment.Pace().play_until(game := Game(), 10**5)
    assert game.round == 10**5
    assert max(seconds) < 1
