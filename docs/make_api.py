"""Write docs/api.md from the docstrings:  python docs/make_api.py"""

import inspect
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import corral
import corral.coba
from corral.algorithms.bases import BASES
from corral.algorithms.masters import MASTERS
from corral.core.options import options_of
from corral.live.decisions import PendingDecisions

PAGE = Path(__file__).with_name("api.md")
FIRST = [
    *(
        "run",
        "Results",
        "advise",
        "Advice",
        "LogAdvice",
        "evaluate",
        "check",
        "auto",
        "AutoLearner",
        "Decision",
        "Corral",
        "make_master",
        "make_base",
    ),
    *("Base", "Master", "Environment", "Feedback", "compiled"),
]
OPENING = """\
```python
import corral

bases = [corral.make_base(kind, arms=2, horizon=1000, seed=1) for kind in ("exp3", "ucb")]
master = corral.Corral(bases, horizon=1000, seed=0)
for _ in range(1000):
    action = master.propose(None)
    master.update([0.2, 0.8][action])
print(master.probabilities)
```

A *base* is a bandit algorithm, and a *master* chooses in each round which of its bases to follow. \
A *study* describes some experiments, as a YAML file or a dict. T is the number of rounds, M that \
of the bases, and K that of the arms. The [glossary](glossary.md) defines the other terms.

| to | use | guide |
| --- | --- | --- |
| run a study | [`run`](#corralrun) | [Tutorial](tutorial.md) |
| learn in your own loop | [`auto`](#corralauto), [`Corral`](#corralcorral), \
[`make_master`](#corralmake_master), [`make_base`](#corralmake_base) \
| [In a service](live-loop.md) |
| learn from a table or a log | [`advise`](#corraladvise), [`evaluate`](#corralevaluate) \
| [Your own data](your-data.md) |
| write an algorithm or an environment | [`Base`](#corralbase), [`Master`](#corralmaster), \
[`Environment`](#corralenvironment), [`check`](#corralcheck) | [Your own code](your-own.md) |

The built-in [masters](#masters) and [bases](#bases) follow the Python names. Each is shown as a \
study writes it, with its *kind*, which is its name, and the default of each option. An option \
shown as … has no default. `make_master` and `make_base` take the same kinds and options.

`make docs` writes this page from the docstrings."""
SECTION = re.compile(r"^(Args|Attributes|Example|Raises|Reference):\n((?:(?: .*)?\n)+)", re.M)


def section(found: re.Match[str]) -> str:
    heading, body = found[1], textwrap.dedent(found[2]).strip()
    if heading == "Example":
        return f"```pycon\n{body}\n```\n\n"
    if heading == "Reference":
        return f"*Reference:* {' '.join(body.split())}\n\n"
    entries = (" ".join(entry.split()).partition(": ") for entry in re.split(r"\n(?=\S)", body))
    lead = "Raises " if heading == "Raises" else ""
    return "".join(f"- {lead}`{name}`: {words}\n" for name, _, words in entries) + "\n"


def markdown(definition: Any) -> str:
    return SECTION.sub(section, inspect.cleandoc(definition.__doc__) + "\n").strip()


def call(name: str, function: Any) -> str:
    parameters = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return f"{name}{inspect.Signature(bare)}"


def members_of(definition: Any) -> dict[str, Any]:
    """A live learner's calls are listed once, with those that it shares with the others."""
    shared = vars(PendingDecisions) if definition in (corral.AutoLearner, corral.LiveMaster) else {}
    return {**vars(definition), **shared}


def public(prefix: str, name: str, definition: Any) -> Iterator[str]:
    yield f"### {prefix}.{name}"
    if inspect.isfunction(definition) or name in ("Corral", "CobaBase", "CorralLearner"):
        yield f"`{call(name, definition)}`"
    yield markdown(definition)
    members = [
        f"- `{call(key, each) if inspect.isfunction(each) else key}`: {' '.join(doc.split())}"
        for key, each in members_of(definition).items()
        if inspect.isfunction(each) or isinstance(each, property)
        if not key.startswith("_") and (doc := each.__doc__)
    ]
    yield from ["\n".join(members)] if members else []


def algorithm(role: str, kind: str, cls: type) -> Iterator[str]:
    options = (
        f", {name}: {'…' if each.required else str(each.default).lower().replace('none', 'null')}"
        for name, each in options_of(cls).items()
    )
    yield from (f"### The {role} {kind}", f"`{{kind: {kind}{''.join(options)}}}`", markdown(cls))


def page() -> str:
    parts = [
        "# API",
        OPENING,
        "## Python names",
    ]
    for name in dict.fromkeys([*FIRST, *corral.__all__]):
        parts += public("corral", name, getattr(corral, name))
    for name in corral.coba.__all__:
        parts += public("corral.coba", name, getattr(corral.coba, name))
    for role, kinds in ("master", MASTERS), ("base", BASES):
        parts.append(f"## {role.title()}s")
        parts += (part for kind, cls in kinds.items() for part in algorithm(role, kind, cls))
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
