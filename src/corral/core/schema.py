"""The building blocks of study files.

These are errors that know their key, strict sections, numbers as people type them, and tunings,
which are values that depend on the horizon.
"""

import difflib
import functools
import math
import operator
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
import pydantic
from pydantic import BeforeValidator, Discriminator, Field, Tag

from corral.core.errors import UserError

Key = tuple[str | int, ...]

GROUPED = re.compile(r"[-+−]?[1-9]\d{0,2}(\.\d{3})+")
KIND = "kind="  # marks the tags of a union, which pydantic puts among the keys of a fault
FOLDER: ContextVar[Path | None] = ContextVar("the folder of the study being read", default=None)


class Invalid(ValueError):
    """A fault at `key`, relative to the section that finds it."""

    def __init__(self, message: str, *key: str | int) -> None:
        super().__init__(message)
        self.key = key


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """Return the message for a name that is not among `known`, suggesting the nearest one."""
    spellings = {each.casefold(): each for each in known}
    if close := difflib.get_close_matches(str(name).casefold(), spellings, n=1):
        return f"unknown {what} {name!r}; did you mean {spellings[close[0]]!r}?"
    return f"unknown {what} {name!r}; the choices are {', '.join(spellings.values()) or 'none'}"


def locate(error: Invalid | pydantic.ValidationError) -> tuple[Key, str]:
    """Return the key and the message of the first fault."""
    if isinstance(error, Invalid):
        return error.key, str(error)
    first = error.errors()[0]
    key = tuple(part for part in first["loc"] if not str(part).startswith(KIND))
    details = first.get("ctx", {})
    if isinstance(cause := details.get("error"), ValueError):
        return (*key, *(cause.key if isinstance(cause, Invalid) else ())), str(cause)
    if first["type"] == "missing":
        return key, "this key is required"
    if first["type"] == "union_tag_invalid":
        kinds = re.findall(rf"{KIND}(\w+)", details["expected_tags"])
        if kind := details["tag"].removeprefix(KIND):
            return (*key, "kind"), unknown("kind", kind, kinds)
        return key, f"needs a kind, one of {', '.join(kinds)}"
    wording = re.sub(r"dictionary( or instance of \w+)?", "set of keys and values", first["msg"])
    found = f", not {first['input']!r}" if isinstance(first["input"], str | int | float) else ""
    return key, wording.removeprefix("Input ").replace(" after validation", "") + found


@contextmanager
def within(*key: str | int, suffix: str = "") -> Iterator[None]:
    """Place the faults raised inside under `key`."""
    try:
        yield
    except (Invalid, pydantic.ValidationError) as error:
        inner, message = locate(error)
        raise Invalid(message + suffix, *key, *inner) from None


@contextmanager
def in_file(file: object) -> Iterator[None]:
    """Turn a fault into one message that names the file and the key."""
    try:
        yield
    except (Invalid, pydantic.ValidationError) as error:
        key, message = locate(error)
        path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in key)
        raise UserError(": ".join(filter(None, [str(file), path[1:], message]))) from None


def find_file(name: str | Path, fallback: Path | None = None) -> Path:
    """Find a file that a study names: beside it, in the working directory, or in `fallback`."""
    folders = FOLDER.get(), None, fallback
    places = [(folder or Path()) / Path(name).expanduser() for folder in folders]
    for place in places:
        if place.is_file():
            return place.resolve()
    raise Invalid(f"there is no file {places[0]}")


class Section(pydantic.BaseModel):
    """A part of a study, which refuses keys that it does not know."""

    model_config = pydantic.ConfigDict(
        frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True
    )

    @pydantic.model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, data: Any) -> Any:
        if isinstance(data, dict) and cls.model_config.get("extra") != "allow":
            for key in data:
                if key not in cls.model_fields:
                    raise Invalid(unknown("key", key, cls.model_fields), key)
        return data


def parse_number(value: Any) -> Any:
    """Read 1e6, 1_000_000, -1/2 and 2^20, most of which YAML takes for text."""
    value = value.item() if isinstance(value, np.generic) else value
    if isinstance(value, bool):
        raise Invalid(f"should be a number, not {str(value).lower()}")
    if not isinstance(value, str):
        return value
    try:
        match re.split(r"(/|\^|\*\*)", value.replace("−", "-")):
            case [number]:
                return float(number)
            case [top, "/", bottom]:
                return float(top) / float(bottom)
            case [base, _, power]:
                return math.pow(float(base), float(power))
    except (ValueError, ArithmeticError):
        pass
    advice = " (write decimals with a point, and thousands as 1_000)" if "," in value else ""
    raise Invalid(f"should be a number, not {value!r}{advice}")


class Dotted(float):
    """A number that was typed as 5.000, which in much of the world is five thousand."""


def parse_whole(value: Any) -> Any:
    if isinstance(value, Dotted) or (isinstance(value, str) and GROUPED.fullmatch(value)):
        raise Invalid("has a point that may separate thousands: write 5 or 5000, and not 5.000")
    return parse_number(value)


Number = Annotated[float, BeforeValidator(parse_number)]
Whole = Annotated[int, BeforeValidator(parse_whole)]
MeanLoss = Annotated[Number, Field(ge=0, le=1)]


class Tuning(Section):
    """The value scale · T^power. A plain number is a tuning with power 0."""

    scale: Number = 1.0
    power: Annotated[Number, Field(ge=-8, le=8)] = 0.0

    def at(self, horizon: int) -> float:
        return self.scale * math.pow(horizon, self.power)

    def __str__(self) -> str:
        return f"{self.scale:g}" + (f"·T^{self.power:.3g}" if self.power else "")


Size = Literal["M", "K", "d", "ln M", "ln N", "ln T"]


class Formula(Tuning):
    """A tuning that is also multiplied by a power of each of some sizes of the problem."""

    times: dict[Size, Annotated[Number, Field(ge=-8, le=8)]]

    def given(self, horizon: int, sizes: Mapping[str, float]) -> float:
        sizes = {**sizes, "ln T": math.log(horizon)}
        if "M" in sizes:
            sizes["ln M"] = math.log(max(2, sizes["M"]))
        if missing := self.times.keys() - sizes.keys():
            name = min(missing)
            raise Invalid(f"this algorithm has no {name} here: put its value into scale", "times")
        return self.at(horizon) * math.prod(sizes[name] ** by for name, by in self.times.items())

    def __str__(self) -> str:
        return "·".join([super().__str__(), *(f"({k})^{by:.3g}" for k, by in self.times.items())])


def as_tuning(value: Any) -> Tuning:
    if isinstance(value, dict | Tuning):
        return Tuning.model_validate(value)
    number = parse_number(value)
    if not isinstance(number, int | float) or not math.isfinite(number):
        raise Invalid(f"should be a finite number or {{scale: …, power: …}}, not {value!r}")
    return Tuning(scale=number)


Tuned = Annotated[Tuning, BeforeValidator(as_tuning)]


def by_kind(kinds: Mapping[str, type[Section]], own: type[Section] | None = None) -> Any:
    """Return a union of sections, chosen by the key `kind`. A user's class chooses `own`."""

    def tag(data: Any) -> str:
        kind = dict(data).get("kind") if isinstance(data, dict | Section) else None
        if own and (isinstance(kind, type) or ":" in str(kind)):
            return f"{KIND}:"
        return KIND if kind is None else f"{KIND}{kind}"

    tagged = dict(kinds)
    if own:
        tagged[":"] = own
    members = (Annotated[section, Tag(KIND + kind)] for kind, section in tagged.items())
    return Annotated[functools.reduce(operator.or_, members), Discriminator(tag)]
