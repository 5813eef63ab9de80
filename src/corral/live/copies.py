"""Keeping the copies of a live learner apart: their ids, and what a fork does to them."""

import os
import secrets
import threading
import weakref
from typing import Any

_LEARNERS: "weakref.WeakSet[Any]" = weakref.WeakSet()
_FORKING = threading.RLock()
_LOCKED: list[Any] = []


def first_id() -> int:
    """Draw where a run of ids starts, whatever the seed. Floats and JSON hold them all exactly.

    Two copies that each issue n ids have one in common with a probability of about n/2^52.
    """
    return 2**40 + secrets.randbelow(2**53 - 2**44)


def watch_forks(learner: Any) -> None:
    """Make a fork wait for the learner's `_lock`, and then call `_after_fork` in the child."""
    with _FORKING:
        _LEARNERS.add(learner)


def _lock_all() -> None:
    """Take every learner's lock. One may be inside another, so none is waited for with others."""
    while True:
        _FORKING.acquire()
        for learner in list(_LEARNERS):
            if not learner._lock.acquire(blocking=False):
                _unlock_all()
                with learner._lock:
                    break
            _LOCKED.append(learner)
        else:
            return


def _unlock_all() -> None:
    while _LOCKED:
        _LOCKED.pop()._lock.release()
    _FORKING.release()


def _start_child() -> None:
    learners = list(_LOCKED)
    _unlock_all()
    for learner in learners:
        learner._after_fork()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_lock_all, after_in_parent=_unlock_all, after_in_child=_start_child)
