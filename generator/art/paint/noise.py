"""Random fields. Every octave is baked into one tileable table, so fractal noise costs a single lookup."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from generator.art.paint.fields import Field, bell, length, turn

SIDE = 1024
GRAIN = 1.4, 240  # the falloff and the finest frequency of the grainy table
TEXELS_PER_UNIT = 200  # the largest features are about one unit across
_STEPS = 4096  # per standard deviation; tables hold 16-bit integers, so that more fits the processor's cache

Table = NDArray[np.int16]


@cache  # there are only three tables, and each is computed when it is first needed
def _table(falloff: float, finest: int) -> Table:
    """Gives a flat table of noise whose amplitude falls as frequency ** -falloff, and fades out around `finest`.

    Its standard deviation is `_STEPS`. An extra last row and column repeat the first, for interpolation.
    """
    rows, columns = np.fft.fftfreq(SIDE, 1 / SIDE), np.fft.rfftfreq(SIDE, 1 / SIDE)
    frequency = length(rows[:, None].astype(np.float32), columns.astype(np.float32))
    amplitude = (frequency + 1) ** -falloff * (1 - bell(frequency, 4)) * bell(frequency, finest)
    phase = np.random.default_rng(finest).random(frequency.shape, np.float32) * (2 * np.pi)
    table = np.fft.irfft2(amplitude * (np.cos(phase) + 1j * np.sin(phase)))
    return np.pad(np.rint(table / table.std() * _STEPS), (0, 1), "wrap").astype(np.int16).ravel()


class Noise:
    """A seeded source of fields: each call gives a new one."""

    def __init__(self, rng: np.random.Generator, magnified: bool = False) -> None:
        """Takes the source of all random numbers.

        A `magnified` picture would look soft with the tables' detail alone, so it gets the same forms with more detail.
        """
        self.rng = rng
        self._magnified = magnified

    def soft(self, u: Field, v: Field, scale: float = 1) -> Field:
        """Gives rounded hills without detail."""
        return self._sample(_table(1.6, 14), u, v, scale)

    def rough(self, u: Field, v: Field, scale: float = 1) -> Field:
        """Gives noise like a landscape: large forms with ragged edges."""
        return self._sample(_table(1.95, 260), u, v, scale, detail=0.09)

    def grainy(self, u: Field, v: Field, scale: float = 1) -> Field:
        """Gives noise like broken cloud: the detail is nearly as strong as the forms."""
        return self._sample(_table(*GRAIN), u, v, scale, detail=0.3)

    def warp(self, u: Field, v: Field, strength: float, scale: float = 1) -> tuple[Field, Field]:
        """Pushes coordinates about, which makes whatever is drawn on them flow."""
        return u + strength * self.soft(u, v, scale), v + strength * self.soft(u, v, scale)

    def streaks(self, position: Field, scale: float = 1) -> Field:
        """Gives noise along a single coordinate, for bands, rings and rays."""
        return self.grainy(position, np.zeros(1, np.float32), scale)

    def cracks(self, u: Field, v: Field, scale: float) -> tuple[Field, Field]:
        """Gives Voronoi cells: the distance to the nearest border, in cell widths, and each cell's shade of 0..1."""
        sites = self.rng.random((3, SIDE * 4), np.float32)
        u, v = turn(u * scale, v * scale, self.rng.uniform(0, 6))
        left, top = np.floor(u), np.floor(v)
        u, v = u - left, v - top
        home = (top * 64 + left).astype(np.intp) % sites.shape[1]  # the first of the nine sites around each pixel
        nearest = second = np.full_like(u, 81)  # squared
        # The nearest site, as an offset from `home`. Offsets rise through the loop, so the maximum is the latest find.
        closest = np.zeros(u.shape, np.uint8)
        for row, column in np.ndindex(3, 3):
            x, y, _ = np.roll(sites, -row * 64 - column, axis=1)
            distance = np.square((x + column - 1).take(home) - u) + np.square((y + row - 1).take(home) - v)
            closest = np.maximum(closest, (distance < nearest) * np.uint8(row * 64 + column))
            second = np.minimum(second, np.maximum(nearest, distance))
            nearest = np.minimum(nearest, distance)
        return (np.sqrt(second) - np.sqrt(nearest)) / 2, sites[2].take(home + closest, mode="wrap")

    def _sample(self, table: Table, u: Field, v: Field, scale: float, detail: float = 0) -> Field:
        """Reads a table from a random place and at a random angle. `detail` is the grain to add if magnified."""
        x0, y0, angle = self.rng.uniform(0, SIDE, 3).tolist()
        x, y = turn(u * (scale * TEXELS_PER_UNIT) + x0, v * (scale * TEXELS_PER_UNIT) + y0, angle)
        field = _bilinear(table, x, y)
        if detail and self._magnified and scale < 2:
            field += detail * _bilinear(_table(*GRAIN), x * 3.3, y * 3.3)
        return field


def _bilinear(table: Table, x: Field, y: Field) -> Field:
    """Reads a table between its entries, and scales the result to a standard deviation of 1."""
    left, top = np.floor(x), np.floor(y)
    row, column = top.astype(np.int32) & (SIDE - 1), left.astype(np.int32) & (SIDE - 1)
    index = np.add(row * (SIDE + 1), column, out=row).astype(np.intp)
    across, down = np.subtract(x, left, out=left), np.subtract(y, top, out=top)

    def along(start: int) -> Field:
        first, second = (table[offset:].take(index, mode="clip").astype(np.float32) for offset in (start, start + 1))
        return _blend(first, second, across)

    return _blend(along(0), along(SIDE + 1), down) * (1 / _STEPS)


def _blend(start: Field, end: Field, share: Field) -> Field:
    """Mixes like `mix` but without temporary arrays, for the hottest loop of all. Overwrites `end`."""
    end -= start
    end *= share
    end += start
    return end
