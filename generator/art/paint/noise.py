"""Random fields. Every octave is baked into one tileable table, so fractal noise costs a single lookup."""

from functools import cache

import numpy as np

from generator.art.paint.fields import Field, bell, length, turn

SIDE = 1024
GRAIN = 1.4, 240
TEXELS_PER_UNIT = 200  # the largest features are about one unit across


@cache
def _table(falloff: float, finest: int) -> Field:
    """Noise of deviation 1 whose amplitude falls as frequency ** -falloff, with a wrapped last row and column."""
    rows, columns = np.fft.fftfreq(SIDE, 1 / SIDE), np.fft.rfftfreq(SIDE, 1 / SIDE)
    frequency = length(rows[:, None].astype(np.float32), columns.astype(np.float32))
    amplitude = (frequency + 1) ** -falloff * (1 - bell(frequency, 4)) * bell(frequency, finest)
    phase = np.random.default_rng(finest).random(frequency.shape, np.float32) * (2 * np.pi)
    table = np.fft.irfft2(amplitude * (np.cos(phase) + 1j * np.sin(phase)))
    return np.pad(table / table.std(), (0, 1), "wrap").astype(np.float32).ravel()


class Noise:
    """A seeded source of fields: each call gives a new one."""

    def __init__(self, rng: np.random.Generator, magnified: bool = False) -> None:
        """A `magnified` picture would look soft with the tables' detail alone, so it gets the same forms with more."""
        self.rng, self._magnified = rng, magnified

    def soft(self, u: Field, v: Field, scale: float = 1) -> Field:
        """Rounded hills without detail."""
        return self._sample(_table(1.6, 14), u, v, scale)

    def rough(self, u: Field, v: Field, scale: float = 1) -> Field:
        """Like a landscape: large forms with ragged edges."""
        return self._sample(_table(1.95, 260), u, v, scale, detail=0.09)

    def grainy(self, u: Field, v: Field, scale: float = 1) -> Field:
        """Like broken cloud: the detail is nearly as strong as the forms."""
        return self._sample(_table(*GRAIN), u, v, scale, detail=0.3)

    def warp(self, u: Field, v: Field, strength: float, scale: float = 1) -> tuple[Field, Field]:
        """Coordinates pushed about, which makes whatever is drawn on them flow."""
        return u + strength * self.soft(u, v, scale), v + strength * self.soft(u, v, scale)

    def streaks(self, position: Field, scale: float = 1) -> Field:
        """Noise along a single coordinate, for bands, rings and rays."""
        return self.grainy(position, np.zeros(1, np.float32), scale)

    def cracks(self, u: Field, v: Field, scale: float) -> tuple[Field, Field]:
        """Voronoi cells: the distance to the nearest border, in cell widths, and a shade of 0..1 for each cell."""
        sites = self.rng.random((3, SIDE * 4), np.float32)
        u, v = turn(u * scale, v * scale, self.rng.uniform(0, 6))
        left, top = np.floor(u), np.floor(v)
        u, v, home = u - left, v - top, (top * 64 + left).astype(np.intp) % sites.shape[1]
        nearest = second = shade = np.full_like(u, 9)
        for row, column in np.ndindex(3, 3):
            x, y, tint = np.roll(sites, -row * 64 - column, axis=1)
            distance = length((x + column - 1).take(home) - u, (y + row - 1).take(home) - v)
            shade = np.where(distance < nearest, tint.take(home), shade)
            second = np.minimum(second, np.maximum(nearest, distance))
            nearest = np.minimum(nearest, distance)
        return (second - nearest) / 2, shade

    def _sample(self, table: Field, u: Field, v: Field, scale: float, detail: float = 0) -> Field:
        """Read a table from a random place and at a random angle."""
        x0, y0, angle = self.rng.uniform(0, SIDE, 3).tolist()
        x, y = turn(u * (scale * TEXELS_PER_UNIT) + x0, v * (scale * TEXELS_PER_UNIT) + y0, angle)
        field = _bilinear(table, x, y)
        if detail and self._magnified and scale < 2:
            field += detail * _bilinear(_table(*GRAIN), x * 3.3, y * 3.3)
        return field


def _bilinear(table: Field, x: Field, y: Field) -> Field:
    left, top = np.floor(x), np.floor(y)
    row, column = top.astype(np.int32) & (SIDE - 1), left.astype(np.int32) & (SIDE - 1)
    index = (row * (SIDE + 1) + column).astype(np.intp)
    a, b, c, d = (table[offset:].take(index, mode="clip") for offset in (0, 1, SIDE + 1, SIDE + 2))
    across = x - left
    return _blend(_blend(a, b, across), _blend(c, d, across), y - top)


def _blend(start: Field, end: Field, share: Field) -> Field:
    """`mix` without temporaries, for the hottest loop of all. Overwrites `end`."""
    end -= start
    end *= share
    end += start
    return end
