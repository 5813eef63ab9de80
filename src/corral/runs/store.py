"""The store of finished runs, keyed on all that a run's numbers depend on, and on little else.

A cache holds the runs of one learner at one horizon, under one state of the code. Anything in the
store may be deleted at any time.
"""

import contextlib
import json
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any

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
    "compiler/keeping.py",
    "core/processes.py",
    "core/user_digests.py",
    "core/sources.py",
    "runs/store.py",
    # It only shows progress.
    "core/progress.py",
    # They play only a user's code, whose runs are keyed on the whole package.
    "user_code/faults.py",
    "user_code/folders.py",
    "user_code/guards.py",
    "user_code/importing.py",
    "environments/guards.py",
)


def code_digest(files: list[Path], skip: list[Path], store: Path | None) -> str | None:
    """Return a digest of some files and their imports, without their wording.

    The store remembers it, since to parse them takes longer than to read a study's runs.
    """
    if not (store and (package := sources.package_digest())):
        return sources.digest(files, skip, wording=False)
    name = sources.name_of(package, sorted(map(str, files)), sorted(map(str, skip)))
    with contextlib.suppress(OSError, ValueError):
        return str(json.loads((store / "code" / name).read_bytes()))
    if digest := sources.digest(files, skip, wording=False):
        with contextlib.suppress(OSError):
            (store / "code").mkdir(parents=True, exist_ok=True)
            (store / "code" / name).write_text(json.dumps(digest), "utf-8")
    return digest


def code_of(learner: LearnerSpec, store: Path | None = None) -> str | None:
    """Return a digest of the code that plays a learner.

    It is None for a user's class, which may read anything, unless that is `self_contained`.
    """
    if learner.is_user_code:
        return None if None in learner.kept_as else sources.name_of(learner.kept_as)
    files = [*sources.in_package(*PLAYING), *learner.files]
    return code_digest(files, sources.in_package(*EXCLUDED_FROM_DIGEST), store)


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
        self.store = folder.parent if folder else None
        self.outcomes: dict[tuple[str, int], Any] = {}
        self.played = 0
        self._has_folder = False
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
        self._keep(key, run, outcome)
        return outcome

    def check_once(self, key: str, check: Callable[[], None]) -> None:
        """Call a check, which raises if it fails, unless it has passed before."""
        if (key, 0) not in self.outcomes:
            if self.read_only:
                raise NotStored
            check()
            self._keep(key, 0, True)

    def _keep(self, key: str, run: int, outcome: Any) -> None:
        if self.file:
            self.outcomes[key, run] = outcome
            with contextlib.suppress(OSError):  # a store that cannot be written only costs time
                if not self._has_folder:
                    self.file.parent.mkdir(parents=True, exist_ok=True)
                    self._has_folder = True
                with self.file.open("a", encoding="utf-8") as lines:
                    lines.write(json.dumps([key, run, outcome]) + "\n")


class Store:
    """The caches under one folder. With `read_only`, a run that it lacks raises `NotStored`."""

    def __init__(self, folder: Path | None, read_only: bool = False) -> None:
        self.folder = folder.absolute() if folder else None
        self.read_only = read_only
        self._caches: dict[tuple[object, ...], RunCache] = {}

    def place(self, learner: LearnerSpec, seed: int, horizon: int) -> Path | None:
        """Return the folder of a cache, or None if its runs cannot be kept."""
        if not (self.folder and (code := code_of(learner, self.folder))):
            return None
        built = [each.resolved(horizon) for each in learner.algorithms if not each.is_user_code]
        which = learner.fingerprint, built, seed, horizon
        return self.folder / sources.name_of(code, jit.is_on(), which)

    def cache(self, learner: LearnerSpec, seed: int, horizon: int) -> RunCache:
        # A user's class may bear the name of another class, and so its fingerprint.
        which = learner.fingerprint, learner.kept_as, seed, horizon
        if which not in self._caches:
            self._caches[which] = RunCache(self.place(learner, seed, horizon), self.read_only)
        return self._caches[which]

    @property
    def played(self) -> int:
        """How many runs this process has simulated, and not found."""
        return sum(cache.played for cache in self._caches.values())
