"""A sphere: its coordinates, and how a surface on it is lit or engraved."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from generator.art.paint import strokes
from generator.art.paint.fields import Field, Vector, color, decay, dot, length, mix, power, step, turn, unit
from generator.art.paint.plate import Plate

SUN = unit(-0.58, 0.46, 0.67)
NIGHT = color("2c3454")  # shadows stay blue and open, because prints come out darker than screens
INK = 0.167  # the share of its square that a large engraved globe aims to stay under
SHADE_STARTS = 1.08  # in radii from the highlight of an engraved globe
GOLDEN_ANGLE = 2.4
HALO = 1.24  # how far the air glows, in radii


@dataclass
class Surface:
    """What covers a globe, for both media."""

    paint: Field
    lines: Callable[[], Field]  # only traced for an engraving
    height: Field | None = None  # in radii
    gloss: Field | None = None
    glow: Field | None = None  # colored light of its own
    clouds: Field | None = None
    sun: Vector = SUN


class Globe:
    """The visible half of a sphere, in units of its radius. Pixels off the disc take the values of its edge."""

    def __init__(self, plate: Plate, x: float, y: float, radius: float, roll: float, tip: float) -> None:
        """Places the globe at (x, y).

        The equator rises by `roll` and the north pole leans toward the viewer by `tip`, both in radians.
        """
        self.surroundings = plate.around(x, y, radius, HALO)
        self.plate = plate.around(x, y, radius)
        self.noise = plate.noise
        self.rng = plate.rng
        self.roll = roll
        self.tip = tip
        self._large = radius > 0.25
        shrink = 0.9999 / np.maximum(self.plate.radius, 1)
        self.x, self.y = self.plate.x * shrink, self.plate.y * shrink
        sine = length(self.x, self.y)
        self.z = np.sqrt(1 - sine * sine)
        # An azimuthal map has no seam or pole in sight, so flat noise wraps the sphere convincingly.
        stretch = np.arcsin(sine) / sine
        self.u, self.v = turn(self.x * stretch, self.y * stretch, roll)

    @property
    def pole(self) -> Vector:
        return -math.sin(self.roll) * math.cos(self.tip), math.cos(self.roll) * math.cos(self.tip), math.sin(self.tip)

    @cached_property
    def latitude(self) -> Field:
        return np.arcsin(self.facing(self.pole))

    def facing(self, direction: Vector) -> Field:
        """Gives how squarely each pixel faces a direction, as the cosine of the angle between them."""
        return dot(direction, self.x, self.y, self.z).clip(-1, 1)

    def spot(self, reach: float) -> Vector:
        """Gives a random place within `reach` of the middle of the disc."""
        distance, angle = reach * math.sqrt(self.rng.random()), self.rng.uniform(0, math.tau)
        return distance * math.cos(angle), distance * math.sin(angle), math.sqrt(1 - distance**2)

    def scatter(self, count: int, reach: float = 0.92) -> Iterator[Vector]:
        """Yields random places that keep their distance from each other, like the seeds of a sunflower."""
        start = self.rng.uniform(0, math.tau)
        for index in self.rng.permutation(count).tolist():
            distance, angle = reach * math.sqrt((index + 0.3) / count), start + index * GOLDEN_ANGLE
            yield distance * math.cos(angle), distance * math.sin(angle), math.sqrt(1 - distance**2)

    def patch(self, center: Vector, radius: float, reach: float) -> tuple[tuple[slice, slice], Field, Field]:
        """Gives the pixels around a round feature, with their distance from its center and their bearing.

        Both `reach` and the distance count in radii of the feature.
        """
        region = self.plate.region(center[0], center[1], radius * reach)
        x, y, z = self.x[region] - center[0], self.y[region] - center[1], self.z[region] - center[2]
        return region, length(length(x, y), z) / radius, np.arctan2(y, x)

    def show(self, surface: Surface, air: str) -> None:
        """Puts the globe on the plate. `air` is the color of its atmosphere."""
        if self.plate.engraved:
            self._engrave(surface)
            return
        self._halo(surface.sun, air)
        self.plate.cover(self._lit(surface, air), self.plate.disc())
        if surface.glow is not None:
            self.plate.shine(surface.glow, self.plate.disc() * 2.4)

    def _halo(self, sun: Vector, air: str) -> None:
        """Paints the glow of the atmosphere around the disc, brightest toward the sun."""
        sky = self.surroundings
        altitude = sky.radius - 1
        sunward = step(-1, 0.8, (sun[0] * sky.x + sun[1] * sky.y) / sky.radius)
        thinning = decay(altitude * 12)
        density = 0.62 * np.square(np.square(thinning)) + 0.3 * thinning * step(HALO, 1.05, sky.radius)
        sky.cover(color(air), density * (0.25 + 0.75 * sunward))

    def _lit(self, surface: Surface, air: str) -> Field:
        """Gives the colors of the surface in sunlight, with its glint, clouds and haze."""
        sun = surface.sun
        facing = self.facing(sun)
        day = step(-0.3, 0.3, facing)
        sunlit = facing if surface.height is None else facing + self._relief(surface.height, sun)
        paint = surface.paint
        if surface.gloss is not None:
            glint = decay((1 - self.facing(unit(sun[0], sun[1], sun[2] + 1))) * 55)
            paint = mix(paint, color("fff8e8"), 0.5 * glint * surface.gloss)
        if surface.clouds is not None:
            drop = round(0.014 / self.plate.pixel)
            shadow = np.roll(surface.clouds, (drop, drop), (0, 1))
            paint = mix(paint * (1 - 0.45 * shadow), 0.8 + 0.17 * color(air), surface.clouds)
            sunlit = mix(sunlit, facing, surface.clouds)
        light = power((0.22 + 0.86 * sunlit).clip(0.01, 1.3), 0.62) * day
        haze = np.square(1 - self.z) * (1 - self.z) * (0.3 + 0.65 * day)
        return mix(paint * (light * (1.06 - NIGHT) + NIGHT), color(air), haze).clip(0, 1)

    def _relief(self, height: Field, sun: Vector) -> Field:
        """Gives how much more sun each slope catches than level ground."""
        down, right = np.gradient(height)
        gain: Field = (down * sun[1] - right * sun[0]) * self.z / self.plate.pixel
        return gain.clip(-0.6, 0.5)

    def _engrave(self, surface: Surface) -> None:
        plate = self.plate
        disc = plate.disc()
        lines = surface.lines() * disc
        # Arcs follow the form and swell as the light fails. Over a busy surface they are spaced wider, to save ink.
        spare = INK - float(lines.mean()) if self._large else INK
        pitch = max(3.8, 0.3 / max(spare, 0.03)) * plate.hairline * plate.pixel
        shade = strokes.hatch(plate, self._darkness / pitch, (0.9 + 1.9 * (self._darkness - SHADE_STARTS)).clip(0, 1.7))
        plate.erase(disc)
        plate.draw(np.maximum(lines, shade * disc))
        plate.draw(strokes.circle(plate, 1, 1.8))

    @cached_property
    def _darkness(self) -> Field:
        """Each pixel's distance from the highlight of an engraved globe, in radii."""
        return length(self.plate.x + 0.36, self.plate.y - 0.29)

    @property
    def unshaded(self) -> Field:
        """The mask of the unshaded part, where a surface's own hatching does not clash with that of the shade."""
        return step(SHADE_STARTS + 0.04, SHADE_STARTS + 0.03, self._darkness)

    def parallels(self, pitch: float) -> Field:
        """Gives hatching along the latitudes, `pitch` hairlines apart: the engraver's sign for water."""
        return strokes.hatch(
            self.plate, self.latitude / (pitch * self.plate.hairline * self.plate.pixel), self.unshaded
        )
