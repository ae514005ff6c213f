"""A planet card's picture: a globe with its rings or moons."""

from collections.abc import Callable

import numpy as np

from generator.art.paint import barren, living, strokes, weather
from generator.art.paint.fields import Field, Vector, dot, length, ramp, step, unit
from generator.art.paint.globe import Globe, Surface
from generator.art.paint.noise import Noise
from generator.art.paint.plate import Plate
from generator.art.paint.styles import MOON, MOON_ROCKS, STYLES, Hues

RADIUS = 0.355
MOONS = ((0.318, 0.3, 0.066), (-0.335, -0.315, 0.042))  # x, y and radius: on the diagonal, where there is room
RINGED_RADIUS = 0.285
RING_SUN = unit(-0.5, 0.2, 0.84)  # low over the rings, or their shadow would swallow half the globe
RING_EDGE = 1.92  # in planet radii
RING_GAPS = (  # where each variant's rings start, and their gaps as (radius, half width)
    (1.2, ((1.68, 0.025),)),
    (1.36, ((1.5, 0.04), (1.72, 0.05))),
    (1.16, ((1.36, 0.03), (1.8, 0.015))),
    (1.26, ((1.42, 0.015), (1.58, 0.02), (1.76, 0.025))),
)
_RING_SAMPLES = 1024
SURFACES: dict[str, Callable[[Globe, Hues], Surface]] = {
    "ocean": living.ocean,
    "jungle": living.jungle,
    "city": living.city,
    "gas": weather.gas,
    "storm": weather.storm,
    "cratered": barren.cratered,
    "ice": barren.ice,
    "lava": barren.lava,
    "desert": barren.desert,
}


def world(plate: Plate, kind: str, style: Hues, x: float, y: float, radius: float) -> None:
    """Paints a globe of one of the kinds in SURFACES, at any size and place."""
    globe = Globe(plate, x, y, radius, style.roll, style.tip)
    globe.show(SURFACES[kind](globe, style), style.air)


def planet(kind: str, plate: Plate, variant: int) -> None:
    """Paints a world in the middle of the plate, with its moons."""
    style = STYLES[kind][variant % len(STYLES[kind])]
    side = plate.rng.choice((-1, 1)).item()
    rock = plate.rng.choice(MOON_ROCKS).item()
    world(plate, kind, style, 0, 0, RADIUS)
    if plate.engraved:
        _dial(plate.around(0, 0, RADIUS, 1.15))
    for x, y, radius in MOONS[: style.moons]:
        world(plate, "cratered", MOON._replace(ground=rock), x * side, y * side, radius)


def _dial(plate: Plate) -> None:
    """Draws the graduated circle of an atlas plate, which stands in for the atmosphere."""
    radius = plate.radius
    ticks = np.maximum(strokes.rays(plate, 72) * (radius < 1.1), strokes.rays(plate, 12, 1.3) * (radius < 1.135))
    plate.draw(np.maximum(strokes.circle(plate, 1.07), ticks * (radius > 1.07)))


class _Rings:
    """The profile of a planet's rings from the globe outward, at distances of 1 to 2 of its radii."""

    def __init__(self, noise: Noise, start: float, gaps: tuple[tuple[float, float], ...]) -> None:
        radii = np.linspace(1, 2, _RING_SAMPLES, dtype=np.float32)
        self.start = start
        self.gaps = gaps
        to_gaps = (np.abs(radii - middle) - half for middle, half in gaps)
        self.edge = np.minimum.reduce([radii - start, RING_EDGE - radii, *to_gaps])  # positive within a ring
        self.grooves = noise.streaks(radii, 0.9)
        self.opacity = step(0, 0.012, self.edge) * (0.84 + 0.14 * self.grooves).clip(0.4, 1)


def ringed(plate: Plate, variant: int) -> None:
    """Paints a gas giant with rings."""
    style = STYLES["ringed"][variant % len(RING_GAPS)]
    rings = _Rings(plate.noise, *RING_GAPS[variant % len(RING_GAPS)])
    pole = _globe_under(rings, plate, style)
    _show_rings(rings, plate.around(0, 0, RINGED_RADIUS, RING_EDGE), pole, style)


def _globe_under(rings: _Rings, plate: Plate, style: Hues) -> Vector:
    """Puts the globe on the plate with the rings' shadow, and gives its pole."""
    globe = Globe(plate, 0, 0, RINGED_RADIUS, style.roll, style.tip)
    surface = weather.gas(globe, style)
    to_rings = -globe.facing(globe.pole) / sum(a * b for a, b in zip(globe.pole, RING_SUN, strict=True))
    crossing = np.sqrt(np.abs(1 + to_rings * (2 * globe.facing(RING_SUN) + to_rings)))
    surface.sun = RING_SUN
    surface.paint *= 1 - 0.4 * _at(rings.opacity, crossing) * (to_rings > 0)
    globe.show(surface, style.air)
    return globe.pole


def _show_rings(rings: _Rings, plane: Plate, pole: Vector, style: Hues) -> None:
    """Puts the rings on the plate, with the globe's shadow, and leaves out what the globe hides."""
    depth = (pole[0] * plane.x + pole[1] * plane.y) / -pole[2]
    radius = length(plane.radius, depth)
    sunward = dot(RING_SUN, plane.x, plane.y, depth)
    visible = np.maximum(1 - plane.disc(), depth > 0)
    shadow = step(1.06, 0.92, radius * radius - sunward * sunward) * (sunward < 0)
    if plane.engraved:
        plane.erase(visible * (radius > rings.start) * (radius < RING_EDGE))
        plane.draw(visible * strokes.hatch(plane, radius * 12, (1 + shadow) * (_at(rings.edge, radius) > 0.025)))
        sides_of_gaps = (middle + side * half for middle, half in rings.gaps for side in (-1, 1))
        for limit in (rings.start, RING_EDGE, *sides_of_gaps):
            plane.draw(visible * strokes.contour(plane, radius - limit, 1.1))
    else:
        tone = 0.62 + 0.2 * _at(rings.grooves - rings.grooves.mean(), radius)
        plane.cover(ramp(style.accent, tone) * (1 - 0.72 * shadow), _at(rings.opacity, radius) * visible)


def _at(profile: Field, radius: Field) -> Field:
    """Reads a profile of `_Rings` at each pixel's distance from the planet's center."""
    return profile.take(((radius - 1) * _RING_SAMPLES).astype(np.intp), mode="clip")
