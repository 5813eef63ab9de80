"""The store of finished runs, keyed on all that a run depends on.

A shelf is a folder with the runs of one learner at one horizon, under one state of the code. Each
process appends to a file of its own there, a line for each run. So no lock is needed, and a line
that was cut short is simply played again. Anything in the store may be deleted at any time.
"""

import contextlib
import json
import os
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any

import platformdirs

from corral.core import sources
from corral.simulate.compiler import jit
from corral.spec.learners import LearnerSpec

# Picking, tuning and searching only choose which runs to play, so they are no part of a key.
PLAYING_CODE = [
    Path(__file__).with_name(name) for name in ("cell.py", "checkpoints.py", "tracing.py")
]


def default_folder() -> Path:
    return Path(os.environ.get("CORRAL_STORE") or platformdirs.user_cache_path("corral") / "runs")


def code_of(learner: LearnerSpec) -> str | None:
    """A name for the code that plays a learner. What a user's class depends on cannot be known."""
    return None if learner.is_foreign else sources.digest([*PLAYING_CODE, *learner.files])


class Shelf:
    """With no folder, it keeps nothing."""

    def __init__(self, folder: Path | None = None) -> None:
        self.file = folder and folder / f"{uuid.uuid4().hex}.jsonl"
        self.outcomes: dict[tuple[str, int], Any] = {}
        self.played = 0
        with contextlib.suppress(OSError):
            for file in folder.glob("*.jsonl") if folder else ():
                for line in file.read_bytes().splitlines():
                    with contextlib.suppress(ValueError, TypeError):
                        key, run, outcome = json.loads(line)
                        self.outcomes[key, run] = outcome

    def recall(self, key: str, run: int, play: Callable[[int], Any]) -> Any:
        if (key, run) in self.outcomes:
            return self.outcomes[key, run]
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
    def __init__(self, folder: Path | None) -> None:
        self.folder = folder and folder.absolute()
        self._shelves: dict[tuple[str, str, int, int], Shelf] = {}

    def shelf(self, learner: LearnerSpec, seed: int, horizon: int) -> Shelf:
        # A user's class may bear the name of a built-in kind, and so its fingerprint.
        which = learner.fingerprint, "own" if learner.is_foreign else "built in", seed, horizon
        if which not in self._shelves:
            code = code_of(learner)
            name = sources.name_of(code, jit.is_on(), which)
            self._shelves[which] = Shelf(self.folder / name if self.folder and code else None)
        return self._shelves[which]

    @property
    def played(self) -> int:
        """How many runs this process has simulated, and not found."""
        return sum(shelf.played for shelf in self._shelves.values())
