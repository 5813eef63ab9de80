import tempfile

import numpy as np

from corral.cli import main
from corral.core.protocols import Feedback
from corral.data.tables import read_table
from corral.environments.instance import TableInstance
from corral.simulate import assembly
from corral.simulate.modes import EXACT
from corral.simulate.specs import BaseSpec, LearnerSpec, MasterSpec

SMALL_STUDY = {
    "seed": 0,
    "runs": 4,
    "horizons": [64, 128, 256],
    "environment": {"kind": "bernoulli", "losses": [0.2, 0.5, 0.8]},
    "base_sets": {"arms": [{"kind": "fixed", "arm": arm} for arm in range(3)]},
    "masters": {"corral": {"kind": "corral", "eta": {"scale": 1, "power": "-1/2"}}},
}

# What a master must be told over bases that state no regret bound.
TOLD = {"prepaid_corral": {"bound": 3.0}}


def rng(seed=0):
    return np.random.default_rng(seed)


def drawn(loss, probability=1.0):
    return Feedback(True, probability, loss / probability, loss)


def bernoulli(losses, horizon):
    return TableInstance("arms", np.array([[[losses]]], float), np.array([horizon]))


def contextual(horizon):
    """5 contexts, 3 arms, 7 policies and 4 features, so that no two shapes can be confused."""
    draws = rng(1)
    means = draws.uniform(0.5, 0.9, (1, 1, 5, 3))
    means[..., 1] = 0.1
    table = np.vstack([draws.integers(3, size=(6, 5)), np.ones(5, int)])
    return TableInstance(
        "contextual", means, np.array([horizon]), draws.uniform(0, 0.5, (5, 4)), table
    )


def new_game(instance, bases, master=None, seed=0, mode=EXACT):
    specs = tuple(BaseSpec.model_validate(base) for base in bases)
    learner = LearnerSpec("set", "it", "it", specs, master and MasterSpec.model_validate(master))
    return assembly.new_game(learner, instance, seed, mode=mode)


def run(file, *flags, table="regret"):
    """Run a study as the command line does, and read one of its tables."""
    out = file.with_suffix("")
    assert main(["run", str(file), "--out", str(out), "--jobs", "1", *flags]) == 0
    return read_table(out / f"{table}.csv")


class Recorder:
    """A plain Python base that keeps all that it is told."""

    def __init__(self, action=0):
        self.action, self.contexts, self.feedback, self.ranges = action, [], [], []

    def propose(self, context):
        self.contexts.append(context)
        return self.action

    def update(self, feedback):
        self.feedback.append(feedback)

    def restart(self, loss_range):
        self.ranges.append(loss_range)


class Listening(Recorder):
    def __init__(self, action):
        super().__init__(action)
        self.rounds = []

    def learn(self, context, action, loss, probability):
        self.rounds.append((context, action, loss, probability))


class Scripted:
    """Stands in for a generator, and gives the listed uniform numbers."""

    def __init__(self, *numbers):
        self.random = iter(numbers).__next__


def refusal(file, capsys, jobs=1):
    """The one message with which `corral run` refuses a study."""
    assert main(["run", str(file), "--out", str(file.parent / "out"), "--jobs", str(jobs)]) == 1
    (line,) = capsys.readouterr().err.rpartition("\r")[2].splitlines()  # after the progress bar
    assert line.startswith("corral: ")
    return line


def in_a_kernel(notebook):
    """Run a notebook as Jupyter does, over Unix sockets, in this Python."""
    import nbclient
    import nbformat
    from jupyter_client import AsyncKernelManager
    from jupyter_client.kernelspec import KernelSpecManager

    with tempfile.TemporaryDirectory(dir="/tmp") as sockets:  # whose paths must be short
        specs = KernelSpecManager(kernel_dirs=[])
        kernel = AsyncKernelManager(kernel_spec_manager=specs, transport="ipc", ip=f"{sockets}/k")
        client = nbclient.NotebookClient(nbformat.read(notebook, 4), km=kernel)
        return client.execute(cleanup_kc=True)
