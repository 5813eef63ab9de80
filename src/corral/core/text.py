"""Numbers and tables as text."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

Record = Mapping[Any, Any]


def interval(value: float, low: float, high: float) -> str:
    if math.isnan(value):
        return "none"
    if abs(value) >= 1e9:
        style = ".3e"
    elif abs(value) >= 100:
        style = ",.0f"
    else:
        style = ".3f"
    if math.isnan(low) or low == high:
        return f"{value:{style}}"
    return f"{value:{style}} [{low:{style}}, {high:{style}}]"


def fraction(value: float) -> str:
    nearest = Fraction(value).limit_denominator(24)
    return str(nearest) if math.isclose(nearest, value, abs_tol=1e-9) else f"{value:g}"


def law(rate: float, log_power: float) -> str:
    """Format a rate of growth, such as √T ln T."""
    growth = {1 / 2: "√T", 2 / 3: "T²ᐟ³", 3 / 4: "T³ᐟ⁴", 1: "T"}.get(rate, f"T^{rate:.3g}")
    return growth + {0: "", 0.5: " √ln T", 1: " ln T"}.get(log_power, f" (ln T)^{log_power:g}")


def power(base: int, value: float) -> str:
    """Format a power of `base` with a superscript, such as 2²⁰, and any other number in full."""
    exponent = round(math.log(value, base)) if value > 0 else 0
    if not math.isclose(base**exponent, value):
        return f"{value:,.10g}"
    return f"{base}{str(exponent).translate(str.maketrans('-0123456789', '⁻⁰¹²³⁴⁵⁶⁷⁸⁹'))}"


def horizon(rounds: int) -> str:
    return power(2, rounds) if rounds > 2**24 and rounds & (rounds - 1) == 0 else f"{rounds:,}"


def simulator(row: Record) -> str:
    """Name the simulator that made a row, with its tolerance if it has one."""
    name, tolerance = str(row.get("simulator", "")), row.get("leap_tolerance")
    if tolerance is None or math.isnan(tolerance):
        return name
    return f"{name} at {tolerance:g}"


def columns(rows: Sequence[Sequence[str]]) -> str:
    from tabulate import tabulate  # loading a study should not wait for it

    return tabulate(rows, tablefmt="plain", disable_numparse=True)
