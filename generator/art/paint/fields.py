"""Arithmetic on fields: float32 arrays with one value per pixel. Colors have a leading axis of three."""

import math
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.floating[Any]]
Value = Field | float
Vector = tuple[float, float, float]

RAMP_STEPS = 1024


def step(start: float, end: float, field: Field) -> Field:
    """Rises smoothly from 0 at `start` to 1 at `end`, which may be the lower of the two."""
    share = (field - start) * (1 / (end - start))
    share.clip(0, 1, out=share)
    share *= share * (3 - 2 * share)
    return share


def between(low: Value, field: Field, high: Value) -> Field:
    """Gives 1 where a field lies between two bounds, and 0 elsewhere."""
    return ((field > low) & (field < high)).astype(np.float32)


def bell(field: Field, width: Value) -> Field:
    """Gives a Gaussian bump of height 1 around zero."""
    return decay(np.square(field / width))


def decay(field: Field) -> Field:
    """Gives exp(-field), and 1 where the field is negative. It levels off before the slow subnormal numbers."""
    remaining: Field = np.exp(-field.clip(0, 20))
    return remaining


def power(field: Field, exponent: Value) -> Field:
    """Raises values that are not negative to a power, twice as fast as `**`."""
    raised: Field = np.exp(np.log(field + 1e-9) * exponent)
    return raised


def length(x: Field, y: Field) -> Field:
    """Gives np.hypot(x, y) several times faster, and never zero, so that it is safe to divide by."""
    distance: Field = np.sqrt(x * x + (y * y + 1e-12))
    return distance


def mix(under: Value, over: Value, share: Field) -> Field:
    return under + (over - under) * share


def union(*lines: Field) -> Field:
    return reduce(np.maximum, lines)


def turn(x: Field, y: Field, angle: Value) -> tuple[Field, Field]:
    """Gives the coordinates along and across an axis that rises by `angle` radians."""
    cos, sin = np.cos(angle, dtype=np.float32), np.sin(angle, dtype=np.float32)
    return x * cos + y * sin, y * cos - x * sin


def unit(x: float, y: float, z: float) -> Vector:
    """Gives the vector of length 1 in this direction."""
    norm = math.hypot(x, y, z)
    return x / norm, y / norm, z / norm


def dot(vector: Vector, x: Field, y: Field, z: Field) -> Field:
    product: Field = vector[0] * x + vector[1] * y + vector[2] * z
    return product


def above(field: Field, share: float) -> Field:
    """Shifts a field so that `share` of it is positive, whatever the noise happened to give."""
    rim = len(field) // 8  # left out, because the corners of a globe's square do not show
    shifted: Field = field - float(np.quantile(field[rim:-rim:6, rim:-rim:6], 1 - share))
    return shifted


def color(code: str) -> Field:
    """Gives a hex color as an array that broadcasts against a field."""
    return np.array([[[level / 255]] for level in bytes.fromhex(code)], np.float32)


def ramp(codes: str, field: Field) -> Field:
    """Maps 0..1 onto evenly spaced hex colors, which `codes` lists with spaces between them."""
    index = (field.clip(0, 1) * (RAMP_STEPS - 1)).astype(np.intp)
    colors: Field = _ramp_table(codes).take(index, axis=1, mode="clip")
    return colors


def _ramp_table(codes: str) -> Field:
    stops = np.hstack([color(code)[:, 0] for code in codes.split()])
    positions = np.linspace(0, stops.shape[1] - 1, RAMP_STEPS)
    return np.array([np.interp(positions, range(len(channel)), channel) for channel in stops], np.float32)
