"""Turning a fault in a user's class into one message that names the class and the round."""

import re
import textwrap
from pathlib import Path
from typing import Any

import numpy as np

from corral.compiler.jit import CannotCompile
from corral.user_code.classes import ClassSpec
from corral.user_code.importing import describe

# Numba's words for everyday slips, and what to write instead.
ADVICE = {
    r"'super'|__class__": (
        "super() is not supported: in the class, write parent_update = Parent.update, and call "
        "self.parent_update(…)"
    ),
    r"Unknown attribute '(\w+)' of type Generator": r"rng.\1 is not supported",
    r"Unknown attribute '(\w+)' of type \w+#|Cannot resolve setattr: \(\w+#\w+\)\.(\w+)": (
        r"\1\2 must be set in __init__, to a number below 2^63, a NumPy array (not a list or a "
        "dict), a generator or compiled objects"
    ),
    r"Untyped global name '(\w+)'": r"\1 must be a number, an array or a function marked @compiled",
    r"Int value is too large": "a whole number passes 2^63: write it as a float, such as 1e20",
    r"readonly array": "the context is read-only: work on a copy of it",
}


class NotAnAction(ValueError):
    pass


class BadOutput(ValueError):
    """A bad value from an environment. The exception's argument is that value."""

    what = "the context"


class BadLoss(BadOutput):
    what = "the loss"


class BadRegret(BadOutput):
    what = "the regret"


class BadShape(BadOutput):
    what = "a context of shape"


class BadEntry(BadOutput):
    what = "a context that holds"


def in_brief(value: object) -> str:
    value = value.item() if isinstance(value, np.generic) else value
    return textwrap.shorten(repr(value), 80, placeholder=" …")


class Watch:
    """The base class of guards, which are `busy` while a user's class runs.

    Compiled code has no traceback to tell who raised an error.
    """

    def __init__(self, spec: ClassSpec) -> None:
        self.name = spec.name
        self.file = spec.file
        self.busy = False

    @property
    def unwrapped(self) -> Any:
        raise NotImplementedError

    def rule(self, what: str) -> str:
        """Return the rule that an action, or what a `BadOutput` names, must meet."""
        raise NotImplementedError


def explain(error: Exception, guards: list[Watch], played: int | None) -> str | None:
    """Describe what went wrong, or return None if the fault is not a guarded class's.

    In `guards`, bases must come before their master, which is busy whenever they are.
    """
    culprit = next((each for each in guards if each.busy), None)
    if culprit is None:
        if guards and isinstance(error, CannotCompile):
            return _compiler_message(error, guards)
        return None
    when = "before round 1" if played is None else f"in round {played}"
    if isinstance(error, NotAnAction):
        action = in_brief(error.args[0])
        return f"{culprit.name} proposed {action} {when}, but an action is {culprit.rule('action')}"
    if isinstance(error, BadOutput):
        what, value = error.what, error.args[0]
        return f"{culprit.name} gave {what} {in_brief(value)} {when}, {culprit.rule(what)}"
    return f"{culprit.name} failed {when}: {describe(error, culprit.file)}"


def _compiler_message(error: Exception, guards: list[Watch]) -> str:
    """Reduce Numba's error to its cause and its place.

    Numba reports a fault once for each call around it. The first report is the cause.
    """
    text = re.sub(r"\x1b\[\d+m", "", str(error))
    lines = (line.strip() for line in text.splitlines())
    causes = (line for line in lines if line and not line.startswith(("Failed in", "- Resol")))
    cause = next(causes, "")
    first_report = text.partition('File "')[0]
    for pattern, advice in ADVICE.items():
        if found := re.search(pattern, first_report, re.S):
            cause = found.expand(advice)
            break
    places = [(Path(file), line) for file, line in re.findall(r'File "(.*)", line (\d+)', text)]
    where = ""
    if places:
        user_files = {each.file.resolve() for each in guards}
        in_user_files = [(file, line) for file, line in places if file.resolve() in user_files]
        file, line = (in_user_files or places)[0]
        where = f" ({file.name}, line {line})"
    names = " or ".join(dict.fromkeys(each.name for each in guards))
    return (
        f"{names} could not be compiled: {cause}{where}. It runs as plain Python without @compiled"
    )
