"""Showing how far long work has come, and what it is doing now."""

import logging
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

TICK = 1.0  # seconds

_listeners: list[Callable[[str], object]] = []
_activities = [""]


def report(words: str) -> None:
    """Tell the innermost listener, if there is one, what is being done."""
    if _listeners:
        _listeners[-1](words)


def listen(listener: Callable[[str], object]) -> None:
    """Hand every report to a listener, for the rest of this process."""
    _listeners.append(listener)


@contextmanager
def doing(words: str) -> Iterator[None]:
    """Report an activity, and afterwards the one that it interrupted."""
    _activities.append(words)
    report(words)
    try:
        yield
    finally:
        _activities.remove(words)
        if _activities[-1]:
            report(_activities[-1])


@contextmanager
def shown(
    name: str, total: int | None = None, show: bool = True
) -> Iterator[Callable[[int], object]]:
    """Show a line with the time and the activity, and yield the function that moves its bar.

    A thread redraws it, since one step, such as a build, can take most of a minute.
    """
    if not show:
        yield lambda amount: None
        return
    from tqdm import tqdm

    start = "{desc}: {percentage:3.0f}%|{bar:10}| " if total else "{desc}: "
    bar = tqdm(None, name, total, leave=False, bar_format=start + "{elapsed}{postfix}")
    ended = threading.Event()

    def tick() -> None:
        while not ended.wait(TICK):
            bar.refresh()

    clock = threading.Thread(target=tick, daemon=True)
    clock.start()
    listen(listener := lambda words: bar.set_postfix_str(words, refresh=False))
    try:
        yield bar.update
    finally:
        _listeners.remove(listener)
        ended.set()
        clock.join()
        bar.close()


def note(words: str) -> None:
    """Log a line that stays, above any progress bar."""
    from tqdm import tqdm

    with tqdm.external_write_mode(sys.stderr):
        logging.getLogger("corral").warning("%s", words)
