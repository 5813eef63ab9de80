"""Finding the objects inside an object."""

from collections.abc import Iterator, Mapping
from types import FunctionType, ModuleType
from typing import Any

MOST_OBJECTS = 10_000


def attributes(owner: object) -> dict[str, Any]:
    """Return an object's own attributes, whether they are in its __dict__ or in slots."""
    own = getattr(owner, "__dict__", None)  # a proxy may answer any name with anything
    found = dict(own) if isinstance(own, Mapping) else {}
    for cls in type(owner).__mro__:
        slots = vars(cls).get("__slots__", ())
        if isinstance(slots, str):
            slots = [slots]
        for name in slots:
            if not name.startswith("__") and hasattr(owner, name):
                found[name] = getattr(owner, name)
    return found


def reachable(root: object, name: str = "self") -> Iterator[tuple[str, Any]]:
    """Yield the path and value of each object inside `root`, nearest first."""
    queue, seen = [(name, root)], {id(root)}
    for path, value in queue:
        yield path, value
        if isinstance(value, type | ModuleType | FunctionType):
            continue
        inner = {f"{path}.{key}": each for key, each in attributes(value).items()}
        if isinstance(value, list | tuple | dict):
            items = value.items() if isinstance(value, dict) else enumerate(value)
            inner |= {f"{path}[{key!r}]": each for key, each in items}
        for its_path, each in inner.items():
            is_new = not isinstance(each, int | float | str) and id(each) not in seen
            if is_new and len(seen) < MOST_OBJECTS:
                seen.add(id(each))
                queue.append((its_path, each))
