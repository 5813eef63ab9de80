"""The command `corral list`, which shows the bundled studies, algorithms and environments."""

from corral.algorithms.bases import BASES
from corral.algorithms.masters import MASTERS
from corral.core import text
from corral.core.options import options_of
from corral.environments.families import ENVIRONMENTS
from corral.environments.open_families import CLASSES
from corral.simulate.modes import why_no_leap, why_no_skip
from corral.study.loading import bundled_studies, read_yaml


def main() -> None:
    studies = [[name, read_yaml(file).get("title", "")] for name, file in bundled_studies().items()]
    sections = {"Studies (corral run NAME)": studies}
    for heading, kinds in ("Masters", MASTERS), ("Bases", BASES):
        sections[f"{heading}, with their options"] = [
            [kind, cls.title, _shortcuts(cls), ", ".join(options_of(cls))]
            for kind, cls in kinds.items()
        ]
    sections["Environments, with their keys"] = [
        [kind, ", ".join(_keys(kind))] for kind in ENVIRONMENTS
    ]
    parts = []
    for heading, rows in sections.items():
        indented = [["", *row] for row in rows]
        parts.append(f"{heading}\n{text.columns(indented)}")
    print("\n\n".join(parts))


def _shortcuts(cls: type) -> str:
    """Say whether an algorithm can leap, and whether it can also skip."""
    if why_no_leap(cls):
        return ""
    return "leaps" if why_no_skip(cls) else "leaps, skips"


def _keys(kind: str) -> list[str]:
    if kind in CLASSES:
        return [*options_of(CLASSES[kind], frozenset({"horizon", "rng"})), "grid"]
    return [key for key in ENVIRONMENTS[kind].model_fields if key != "kind"]
