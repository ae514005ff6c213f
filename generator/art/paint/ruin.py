"""The cover's world: the empire's burnt-out capital, with the stumps of its towers against the last fires."""

from dataclasses import replace

import numpy as np

from generator.art.paint import barren, strokes
from generator.art.paint.fields import Field, bell, color, decay, mix, step, turn, union, unit
from generator.art.paint.globe import Globe
from generator.art.paint.plate import Plate
from generator.art.paint.styles import Hues

CENTER, RADIUS = (0, -0.125), 0.32
ASH = Hues("1c1a20 46424c 8c8890", "000000 700c00 e84008 ffa020 fff8c0", "ff6820", scale=1.25, share=0.06)
FAR, NEAR = "6a2418", "1a1218"  # the towers' colors
SPREAD = 1.2  # how far the city reaches to either side, in radians


def ruin(plate: Plate) -> None:
    """Paints the burnt-out world with its fires and towers."""
    plate = replace(plate, hairline=0.6 * plate.hairline)  # it is printed much larger than a card's picture
    world = plate.around(*CENTER, RADIUS, 3)
    bearing, altitude = np.arctan2(world.x, world.y), world.radius - 1
    if not world.engraved:
        _fires(world, bearing, altitude)
    _embers(world, bearing, altitude)
    for count, tallest, paint in ((30, 0.42, FAR), (19, 0.62, NEAR)):
        for angle in world.rng.permutation(np.linspace(-SPREAD, SPREAD, count)).tolist():
            height = tallest * (0.16 + 0.84 * np.exp(-((angle / 0.62) ** 2))) * world.rng.uniform(0.45, 1)
            _tower(world, angle + world.rng.uniform(-0.02, 0.02), height, paint)
    _tower(world, -0.06, 0.74, NEAR, half_width=0.075)
    globe = Globe(plate, *CENTER, RADIUS, 0.3, 0.3)
    surface = barren.lava(globe, ASH)
    surface.sun = unit(0.1, 0.8, 0.55)
    if surface.glow is not None:
        surface.glow *= 0.06 + step(-0.7, 0.9, globe.y)  # far from the city, the fires are out
    globe.show(surface, "a03818")


def _fires(world: Plate, bearing: Field, altitude: Field) -> None:
    """Paints the glow of the fires above the horizon."""
    u, v = world.noise.warp(world.x, world.y, 0.05, 1.2)
    smoke = step(-2, 2, world.noise.rough(u, v * 0.6, 1.1))
    heat = bell(bearing, 0.95) * decay(altitude * 3.3) * step(0.9, 0.45, altitude) * (altitude > -0.02)
    world.shine("ff4a10", 3.4 * heat * (0.25 + smoke))
    world.shine("ffd890", 3 * heat**3)


def _embers(world: Plate, bearing: Field, altitude: Field) -> None:
    """Scatters sparks above the city."""
    sparks = strokes.stipple(world, 0.035 * bell(bearing, 0.8) * step(0.85, 0.1, altitude))
    if world.engraved:
        world.draw(sparks)
    else:
        world.shine("ffc060", 2.5 * sparks)


def _tower(world: Plate, angle: float, height: float, paint: str, half_width: float = 0) -> None:
    """Paints a tower that narrows in steps and is broken off at a slant. Without `half_width`, its width is random."""
    rng = world.rng
    middle = 1 + height / 2
    half_width = half_width or rng.uniform(0.022, 0.036) + 0.04 * height
    site = world.around(middle * np.sin(angle), middle * np.cos(angle), 1, height / 2 + 2 * half_width + 0.04)
    up, across = turn(site.x, site.y, np.pi / 2 - angle + rng.normal(0, 0.035))
    share = up / height + 0.5
    width = half_width * (1 - 0.2 * np.floor(share.clip(0, 0.99) * rng.integers(2, 5)).clip(0, 3))
    girders = 0.022 * site.noise.streaks(np.floor(across * 90) / 9)
    top = height / 2 - 0.02 + across * rng.uniform(-1.6, 1.6) + girders * min(1, 3 * height)
    inside = np.minimum(np.minimum(width - np.abs(across), top - up), up + height / 2 + 0.04)
    solid = (inside / site.pixel + 0.5).clip(0, 1)
    column, floor = across * 62, up * 34
    is_window = (np.abs(column % 1 - 0.5) < 0.24) * (np.abs(floor % 1 - 0.5) < 0.26) * (inside > 0.006)
    windows = is_window * (site.noise.grainy(np.floor(column) / 7, np.floor(floor) / 7) > 0.55)
    if site.engraved:
        site.erase(solid)
        site.draw(union(strokes.stroke(site, inside / site.pixel), solid * (1 - windows) * (paint == NEAR)))
    else:
        rim = decay(inside.clip(0) * 260)
        site.cover(mix(mix(color(paint), color("ff7830"), 0.55 * rim), color("ffb040"), 0.85 * windows), solid)
