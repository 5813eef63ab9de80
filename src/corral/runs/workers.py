"""Carrying out tasks in this process or in several, none of which outlives the call."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from types import ModuleType
from typing import Any

import cloudpickle
import numpy as np

from corral.compiler import keeping
from corral.core import progress
from corral.core.errors import UserError
from corral.core.processes import collect_rarely
from corral.core.seeds import global_generators_kept
from corral.core.sources import is_installed
from corral.core.user_digests import is_library
from corral.user_code.folders import FOLDERS

Step = Callable[[Any, Any], Any]  # takes what is shared, and a task
CarryOut = Callable[[Step, Sequence[Any]], Iterator[Any]]

_shared: Any = None


def count_of(jobs: int | None) -> int:
    """Check a user's number of processes. None or -1 stands for one on each core."""
    if jobs in (None, -1):
        import joblib

        jobs = joblib.cpu_count()
    if not (isinstance(jobs, int | np.integer) and jobs >= 1):
        raise UserError(f"jobs should be a whole number of at least 1, not {jobs!r}")
    return int(jobs)


@contextmanager
def in_this_process(shared: object) -> Iterator[CarryOut]:
    with global_generators_kept():
        yield lambda step, tasks: (step(shared, task) for task in tasks)


@contextmanager
def in_processes(shared: object, jobs: int) -> Iterator[CarryOut]:
    """Start a pool of workers, and yield the function that hands them tasks.

    The processes are new, so they hold no code or constants from an earlier call.
    """
    from joblib.externals import loky

    others = set(multiprocessing.active_children())
    reports, to_parent = multiprocessing.Pipe(duplex=False)
    start = _pack(shared), os.getpid(), keeping.temporary_folder(), to_parent
    pool = loky.ProcessPoolExecutor(jobs, initializer=_start, initargs=start)
    relay = threading.Thread(target=_relay, args=(reports,), daemon=True)
    relay.start()

    def carry_out(step: Step, tasks: Sequence[Any]) -> Iterator[Any]:
        # Workers start here and inherit the mask, which leaves Ctrl-C to this process alone.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            futures = [pool.submit(_carry_out, step, task) for task in tasks]
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
        return (future.result() for future in futures)

    try:
        yield carry_out
    except loky.BrokenProcessPool:
        problem = "a worker process died, perhaps for lack of memory: try again with fewer jobs"
        raise UserError(problem) from None
    except BaseException:
        # Not loky's own kill_workers, whose thread prints a traceback if tasks are still queued.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown()
        with reports, to_parent:
            to_parent.send(None)
            relay.join()


def _relay(reports: Connection) -> None:
    for words in iter(reports.recv, None):
        progress.report(words)


def _pack(shared: object) -> bytes:
    """Pickle what the workers share.

    The user's classes go as they now are in memory, which their files may no longer say.
    """
    own = {each for each in list(sys.modules.values()) if _is_user_module(each)}
    try:
        for module in own:
            cloudpickle.register_pickle_by_value(module)
        return bytes(cloudpickle.dumps(shared))
    except (pickle.PicklingError, TypeError) as error:
        advice = "it runs with jobs=1 and without @compiled"
        raise UserError(
            f"the study cannot be sent to another process ({error}); {advice}"
        ) from None
    finally:
        for module in own:
            cloudpickle.unregister_pickle_by_value(module)


def has_user_modules() -> bool:
    """Say whether this process has imported a user's module, apart from those of a study."""
    names = [name for name, each in list(sys.modules.items()) if _is_user_module(each)]
    spared = {"__main__", "__mp_main__", "sitecustomize", *(f.package for f in FOLDERS.values())}
    return any(name.partition(".")[0] not in spared for name in names)


def _is_user_module(module: object) -> bool:
    if not isinstance(module, ModuleType):
        return False
    file = vars(module).get("__file__")
    if not file or sys.modules.get(module.__name__) is not module:
        return False
    return not (is_library(module.__name__) or is_installed(file))


def _start(packed: bytes, parent: int, builds: Path, to_parent: Connection) -> None:
    global _shared
    collect_rarely()
    keeping.use_folder(builds)
    # The workers share the pipe with no lock, so a report must be short enough to go in one write.
    progress.listen(lambda words: to_parent.send(words[:100]))
    _shared = packed  # opened by the first task, so that a fault in that reaches the caller
    threading.Thread(target=_exit_with, args=(parent,), daemon=True).start()


def _exit_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


def _carry_out(step: Step, task: Any) -> Any:
    global _shared
    if isinstance(_shared, bytes):
        _shared = pickle.loads(_shared)
    return step(_shared, task)
