"""Ridge regression, a row at a time, at a cost of order d² for each step.

V = λI + Σxxᵀ is kept as its Cholesky `factor` R, with V = RᵀR, which stays accurate where V⁻¹
would not. The `targets` are z = R⁻ᵀΣxy, so the fit is θ̂ = R⁻¹z.
"""

import math

from corral.algorithms.vectors import rescale
from corral.core.limits import MAX_CELLS
from corral.core.marks import compiled
from corral.core.protocols import Floats


@compiled
def predict(factor: Floats, targets: Floats, features: Floats, row: Floats) -> tuple[float, float]:
    """Return ⟨θ̂, x⟩ and ‖x‖²_{V⁻¹}, by solving Rᵀw = x in the spare array `row`."""
    for i in range(len(row)):
        row[i] = features[i]
    estimate, variance = 0.0, 0.0
    for i in range(len(row)):
        w = row[i] / factor[i, i]
        estimate += w * targets[i]
        variance += w * w
        rest, coefficients = row[i + 1 :], factor[i, i + 1 :]  # slices let this vectorise
        for j in range(len(rest)):
            rest[j] -= w * coefficients[j]
    return estimate, variance


@compiled
def add_row(factor: Floats, targets: Floats, row: Floats, value: float, weight: float) -> None:
    """Add (x, y) to the system `weight` times, by Givens rotations, which overwrite `row`."""
    rescale(row, math.sqrt(weight))
    value *= math.sqrt(weight)
    for i in range(len(row)):
        length = math.sqrt(factor[i, i] * factor[i, i] + row[i] * row[i])
        cosine, sine = factor[i, i] / length, row[i] / length
        upper, rest = factor[i, i:], row[i:]
        for j in range(len(rest)):
            entry = upper[j]
            upper[j] = cosine * entry + sine * rest[j]
            rest[j] = cosine * rest[j] - sine * entry
        targets[i], value = cosine * targets[i] + sine * value, cosine * value - sine * targets[i]


@compiled
def solve(factor: Floats, vector: Floats) -> None:
    """Replace `vector` by R⁻¹ times it."""
    for i in range(len(vector) - 1, -1, -1):
        rest = vector[i]
        for j in range(i + 1, len(vector)):
            rest -= factor[i, j] * vector[j]
        vector[i] = rest / factor[i, i]


def coordinates_used(coordinates: int | None, dimension: int) -> int:
    if coordinates and coordinates > dimension:
        raise ValueError(f"coordinates is {coordinates}, above the dimension of {dimension}")
    check_size(1, coordinates or dimension)
    return coordinates or dimension


def check_size(models: int, dimension: int) -> None:
    if models * dimension**2 > MAX_CELLS:
        size = "arms × dimension²" if models > 1 else "dimension²"
        raise ValueError(f"the linear model's {size} is above the limit of {MAX_CELLS:,}")
