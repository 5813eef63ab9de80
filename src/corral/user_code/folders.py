"""The modules beside a user's file, which have their plain names only while its code runs.

Each folder is a package with a name of its own, so two folders may both have a params.py. While a
folder is in place, `import params` gives the module of that package.
"""

import importlib
import importlib.util
import sys
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from corral.core.sources import is_installed, name_of

FOLDERS: dict[str, "Folder"] = {}
_in_place: "Folder | None" = None


@contextmanager
def in_folder(folder: str | None) -> Iterator[None]:
    """Put this folder in place of any other. With None, imports are as they are in any Python."""
    if folder and folder not in FOLDERS:
        FOLDERS[folder] = Folder(folder)
    before = _switch(FOLDERS[folder] if folder else None)
    try:
        yield
    finally:
        _switch(before)


def call_in(folder: str | None, owner: object, method: str, *arguments: object) -> object:
    """Call a method with a folder in place."""
    active = _in_place.name if _in_place else None
    if folder == active:  # as in most runs, which need no switch
        return getattr(owner, method)(*arguments)
    with in_folder(folder):
        return getattr(owner, method)(*arguments)


def _switch(folder: "Folder | None") -> "Folder | None":
    global _in_place
    before, _in_place = _in_place, folder
    if before:
        before.deactivate()
    if folder:
        folder.activate()
    return before


def pop_modules(packages: Collection[str]) -> dict[str, ModuleType]:
    """Remove these packages and their submodules from sys.modules, and return them."""
    if not packages:
        return {}
    names = [name for name in sys.modules if name.partition(".")[0] in packages]
    return {name: sys.modules.pop(name) for name in names}


def _names_in(folder: str) -> set[str]:
    return {file.name.partition(".")[0] for file in Path(folder).glob("*")}


class Folder:
    """An import finder for one folder, and for whatever its files add to sys.path."""

    def __init__(self, name: str) -> None:
        self.name, self.package = name, f"own_{name_of(name)[:12]}"
        self.path, self.names = [name], _names_in(name)
        self._user_modules: dict[str, bool] = {}  # the answers of `_is_user_module`
        self.plain: dict[str, ModuleType] = {}  # its modules, by their plain names
        spec = ModuleSpec(self.package, None)
        spec.submodule_search_locations = self.path
        sys.modules[self.package] = importlib.util.module_from_spec(spec)

    def activate(self) -> None:
        self.usual_path = list(sys.path)
        self.hidden = pop_modules(self.clashing_names())
        sys.modules.update(self.plain)
        sys.meta_path.insert(0, self)

    def deactivate(self) -> None:
        self._adopt_new_paths()
        sys.path[:] = self.usual_path
        sys.meta_path.remove(self)
        for name in self.plain:
            sys.modules.pop(name, None)
        sys.modules.update(self.hidden)

    def clashing_names(self) -> set[str]:
        """Return the names of its modules that others have imported, perhaps before an edit."""
        return set(filter(self._is_user_module, sys.modules.keys() & self.names))

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        self._adopt_new_paths()
        top = name.partition(".")[0]
        if top != self.package and not self._is_user_module(top):
            return None
        spec = PathFinder.find_spec(name, path or self.path)
        if spec and top != self.package and not is_installed(spec.origin or ""):
            spec.loader = _AliasLoader(name, spec.origin or "", self)
        elif spec and top == self.package and isinstance(spec.loader, SourceFileLoader):
            spec.loader = FreshLoader(name, spec.loader.path)
        return spec

    def _adopt_new_paths(self) -> None:
        if sys.path == self.usual_path:
            return
        for entry in Counter(sys.path) - Counter(self.usual_path):
            if entry in self.path:
                continue
            self.path.insert(0 if sys.path[0] == entry else len(self.path), entry)
            self.names |= _names_in(entry)
            self._user_modules.clear()

    def _is_user_module(self, name: str) -> bool:
        """Return whether a top-level module is the user's own, and would hide no library."""
        if name not in self._user_modules:
            own, usual = (PathFinder.find_spec(name, each) for each in (self.path, self.usual_path))
            origin = usual.origin if usual and usual.origin else ""
            reserved = name in ("corral", "__main__") or name in sys.stdlib_module_names
            only_a_folder = own and not own.origin and origin
            is_taken = reserved or is_installed(origin) or only_a_folder
            self._user_modules[name] = bool(own and not is_taken)
        return self._user_modules[name]


class _AliasLoader(SourceFileLoader):
    """A loader that gives a module of the folder's package its plain name, so it exists once."""

    def __init__(self, name: str, file: str, folder: Folder) -> None:
        super().__init__(name, file)
        self.folder = folder

    def exec_module(self, module: ModuleType) -> None:
        del sys.modules[self.name]  # a circular import must not find this empty stand-in
        real = importlib.import_module(f"{self.folder.package}.{self.name}")
        sys.modules[self.name] = self.folder.plain[self.name] = real


class FreshLoader(SourceFileLoader):
    """A loader that uses neither Python's disk cache nor Numba's, since both can miss an edit."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        if numba := sys.modules.get("numba"):
            jitted = numba.core.dispatcher.Dispatcher
            for each in vars(module).values():
                if isinstance(each, jitted) and each.__module__ == self.name:
                    each._cache = numba.core.caching.NullCache()
