"""Loading a user's class, which a study names as  file.py:Class."""

import functools
import hashlib
import inspect
import sys
import traceback
from pathlib import Path
from types import ModuleType

from corral.core.schema import Invalid, unknown


def load_class(file: Path, name: str) -> type:
    module = _load_module(file, file.read_bytes())
    classes = {key: value for key, value in vars(module).items() if inspect.isclass(value)}
    if name not in classes:
        raise Invalid(f"{file.name}: {unknown('class', name, classes)}")
    for method in "propose", "update":
        if not callable(getattr(classes[name], method, None)):
            raise Invalid(f"{name} needs a method called {method}")
    return classes[name]


def describe(error: BaseException, file: Path) -> str:
    """An exception in one line, with the last place in the user's `file` that it passed."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(file)]
    place = f" ({file.name}, line {lines[-1]})" if lines else ""
    return f"{type(error).__name__}: {' '.join(str(error).split())}{place}"


@functools.cache
def _load_module(file: Path, source: bytes) -> ModuleType:
    # Not under the file's own name, which might hide a library's module.
    module = ModuleType(f"own_{hashlib.sha256(bytes(file)).hexdigest()[:12]}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))  # for the modules beside it
    try:
        exec(compile(source, file, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise Invalid(f"{file.name} could not be imported: {describe(error, file)}") from None
    return module
