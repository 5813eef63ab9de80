"""Importing a user's file, which a study names as  file.py:Class.

Reading a study forgets all such files and the modules beside them, so an edit is always seen.
"""

import functools
import importlib.util
import inspect
import sys
import traceback
from pathlib import Path
from types import ModuleType

from corral.core import sources
from corral.core.schema import Invalid, unknown
from corral.core.user_digests import Digest, Unknowable
from corral.user_code.folders import FOLDERS, FreshLoader, in_folder, pop_modules


def load_class(file: Path, name: str) -> type:
    module = _load_module(file)
    classes = {key: value for key, value in vars(module).items() if inspect.isclass(value)}
    if name not in classes:
        raise Invalid(f"{file.name}: {unknown('class', name, classes)}")
    return classes[name]


def describe(error: BaseException, file: Path) -> str:
    """Format an exception in one line, with the last place in the user's `file` that it passed."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(file)]
    place = f" ({file.name}, line {lines[-1]})" if lines else ""
    return f"{type(error).__name__}: {' '.join(str(error).split())}{place}"


def loaded_files() -> list[Path]:
    """List the user's source files that have been imported."""
    packages = {folder.package for folder in FOLDERS.values()}
    modules = (each for name, each in sys.modules.items() if name.partition(".")[0] in packages)
    return [Path(file) for each in modules if (file := vars(each).get("__file__"))]


@functools.cache
def digest_of(cls: type, folder: str | None) -> str:
    """Digest a class, and this package with it, once for each reading of a study."""
    if not (ours := sources.package_digest()):
        raise Unknowable("corral was edited after it was imported")
    with in_folder(folder):
        return sources.name_of(Digest(cls).text, ours)


def forget() -> None:
    """Drop every module that was imported from a user's folder."""
    pop_modules({folder.package for folder in FOLDERS.values()})
    FOLDERS.clear()
    _load_module.cache_clear()
    digest_of.cache_clear()
    importlib.invalidate_caches()


@functools.cache
def _load_module(file: Path) -> ModuleType:
    with in_folder(str(file.parent)):
        folder, before, failure = FOLDERS[str(file.parent)], set(sys.modules), None
        stem = file.stem if file.suffix == ".py" else file.name.replace(".", "_")
        if (name := f"{folder.package}.{stem}") in before:  # another of the user's files imports it
            return sys.modules[name]
        loader = FreshLoader(name, str(file))
        spec = importlib.util.spec_from_file_location(name, file, loader=loader)
        assert spec
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            loader.exec_module(module)
        except (Exception, SystemExit) as error:
            sys.modules.pop(name, None)
            failure = describe(error, file).replace(f"{folder.package}.", "")
    callers_modules = before - folder.plain.keys() - folder.hidden.keys()
    if folder.clashing_names() & callers_modules:
        # It added a folder to sys.path, and may have been given the caller's module of some name
        # in place of the one there. From now on, that one is hidden from it.
        for each in sys.modules.keys() - before:
            if each.startswith(f"{folder.package}."):
                del sys.modules[each]
                folder.plain.pop(each.partition(".")[2], None)
        return _load_module(file)
    if failure:
        raise Invalid(f"{file.name} could not be imported: {failure}")
    return module
