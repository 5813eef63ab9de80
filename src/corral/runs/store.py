"""The store of finished runs, keyed on all that a run's numbers depend on, and on little else.

A cache holds the runs of one learner at one horizon, under one state of the code. Anything in the
store may be deleted at any time.
"""

import contextlib
import json
import os
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any

import platformdirs

from corral.compiler import jit
from corral.core import sources
from corral.simulate.specs import LearnerSpec

# These files, and all that they import, play runs. The others only choose which runs to play.
PLAYING = "runs/experiment.py", "runs/recording.py"
# These are imported by that code, but cannot change a stored number unless they change its key.
EXCLUDED_FROM_DIGEST = (
    # They only refuse input.
    "core/errors.py",
    "core/limits.py",
    # What they read is in the key.
    "core/schema.py",
    "core/grids.py",
    # They are in their instances' digests.
    "environments/ball.py",
    "environments/linear_bandits.py",
    # They only keep and find runs.
    "core/processes.py",
    "core/sources.py",
    "runs/store.py",
    # Runs of a user's code are never stored.
    "user_code/faults.py",
    "user_code/folders.py",
    "user_code/guards.py",
    "user_code/importing.py",
    "environments/guards.py",
)


def default_folder() -> Path:
    return Path(os.environ.get("CORRAL_STORE") or platformdirs.user_cache_path("corral") / "runs")


def code_of(learner: LearnerSpec) -> str | None:
    """Return a digest of the code that plays a learner.

    It is None for a user's class, since what that depends on cannot be known.
    """
    if learner.is_user_code:
        return None
    files = [*sources.in_package(*PLAYING), *learner.files]
    return sources.digest(files, sources.in_package(*EXCLUDED_FROM_DIGEST), wording=False)


class NotStored(Exception):
    """A cache that is only to be read lacks a run."""


class RunCache:
    """The known outcomes of one experiment. With no folder, it keeps nothing.

    Each process appends to a file of its own there, a line for each run. So no lock is needed, and
    a line that was cut short is simply played again.
    """

    def __init__(self, folder: Path | None = None, read_only: bool = False) -> None:
        self.read_only = read_only
        self.file = folder / f"{uuid.uuid4().hex}.jsonl" if folder else None
        self.outcomes: dict[tuple[str, int], Any] = {}
        self.played = 0
        if folder:
            self._read(folder)

    def _read(self, folder: Path) -> None:
        with contextlib.suppress(OSError):
            for file in folder.glob("*.jsonl"):
                for line in file.read_bytes().splitlines():
                    with contextlib.suppress(ValueError, TypeError):
                        key, run, outcome = json.loads(line)
                        self.outcomes[key, run] = outcome

    def get_or_run(self, key: str, run: int, play: Callable[[int], Any]) -> Any:
        if (key, run) in self.outcomes:
            return self.outcomes[key, run]
        if self.read_only:
            raise NotStored
        outcome = play(run)
        self.played += 1
        if self.file:
            self.outcomes[key, run] = outcome
            with contextlib.suppress(OSError):  # a store that cannot be written only costs time
                if self.played == 1:
                    self.file.parent.mkdir(parents=True, exist_ok=True)
                with self.file.open("a", encoding="utf-8") as lines:
                    lines.write(json.dumps([key, run, outcome]) + "\n")
        return outcome


class Store:
    """The caches under one folder. With `read_only`, a run that it lacks raises `NotStored`."""

    def __init__(self, folder: Path | None, read_only: bool = False) -> None:
        self.folder = folder.absolute() if folder else None
        self.read_only = read_only
        self._caches: dict[tuple[str, bool, int, int], RunCache] = {}

    def place(self, learner: LearnerSpec, seed: int, horizon: int) -> Path | None:
        """Return the folder of a cache, or None if its runs cannot be kept."""
        if not (self.folder and (code := code_of(learner))):
            return None
        built = [each.resolved(horizon) for each in learner.algorithms]
        which = learner.fingerprint, built, seed, horizon
        return self.folder / sources.name_of(code, jit.is_on(), which)

    def cache(self, learner: LearnerSpec, seed: int, horizon: int) -> RunCache:
        # A user's class may bear the name of a built-in kind, and so its fingerprint.
        which = learner.fingerprint, learner.is_user_code, seed, horizon
        if which not in self._caches:
            self._caches[which] = RunCache(self.place(learner, seed, horizon), self.read_only)
        return self._caches[which]

    @property
    def played(self) -> int:
        """How many runs this process has simulated, and not found."""
        return sum(cache.played for cache in self._caches.values())
