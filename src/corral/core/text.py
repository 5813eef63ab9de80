"""Numbers and tables as text."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

Record = Mapping[Any, Any]


def interval(value: float, low: float, high: float) -> str:
    if math.isnan(value):
        return "none"
    style = ".3e" if abs(value) >= 1e9 else ",.0f" if abs(value) >= 100 else ".3f"
    return f"{value:{style}}" + (
        "" if math.isnan(low) or low == high else f" [{low:{style}}, {high:{style}}]"
    )


def fraction(value: float) -> str:
    nearest = Fraction(value).limit_denominator(24)
    return str(nearest) if math.isclose(nearest, value, abs_tol=1e-9) else f"{value:g}"


def law(rate: float, log_power: float) -> str:
    """Such as √T ln T."""
    growth = {1 / 2: "√T", 2 / 3: "T²ᐟ³", 3 / 4: "T³ᐟ⁴", 1: "T"}.get(rate, f"T^{rate:.3g}")
    return growth + {0: "", 0.5: " √ln T", 1: " ln T"}.get(log_power, f" (ln T)^{log_power:g}")


def power(base: int, value: float) -> str:
    """A power of `base` as one, such as 2²⁰, and any other number written out."""
    exponent = round(math.log(value, base)) if value > 0 else 0
    if not math.isclose(base**exponent, value):
        return f"{value:,.10g}"
    return f"{base}{str(exponent).translate(str.maketrans('-0123456789', '⁻⁰¹²³⁴⁵⁶⁷⁸⁹'))}"


def horizon(rounds: int) -> str:
    return power(2, rounds) if rounds > 2**24 and rounds & (rounds - 1) == 0 else f"{rounds:,}"


def simulator(row: Record) -> str:
    """The simulator that made a row, in words."""
    tolerance = row.get("leap_tolerance")
    missing = tolerance is None or math.isnan(tolerance)
    return str(row.get("simulator", "")) + ("" if missing else f" at {tolerance:g}")


def columns(rows: Sequence[Sequence[str]]) -> str:
    from tabulate import tabulate  # loading a study should not wait for it

    return tabulate(rows, tablefmt="plain", disable_numparse=True)
