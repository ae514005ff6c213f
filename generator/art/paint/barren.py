"""Worlds of bare rock, sand, ice and fire."""

import numpy as np

from generator.art.paint import strokes, weather
from generator.art.paint.fields import Field, bell, decay, mix, ramp, step, union, unit
from generator.art.paint.globe import Globe, Surface
from generator.art.paint.living import elevation, frosted, polar_ice
from generator.art.paint.styles import Hues


def cratered(globe: Globe, style: Hues) -> Surface:
    land = elevation(globe, style._replace(scale=0.9))
    grit = globe.noise.grainy(globe.u, globe.v)
    highland = step(-0.5, 0.4, land + 0.2 * grit)
    height, tone, rims = _craters(globe, style, grit)
    ice = polar_ice(globe, style, grit)
    paint = mix(ramp(style.accent, 0.5 + 0.2 * grit), ramp(style.ground, 0.45 + 0.06 * (land + grit)), highland)
    paint = mix(paint, ramp(style.ground, 0.7 + tone), tone.clip(0, 0.85)) * (1 + tone.clip(-1, 0))

    def lines() -> Field:
        return union(rims, strokes.stipple(globe.plate, 0.5 - highland))

    return Surface(frosted(paint, ice), lines, height=height + 0.002 * grit * (0.3 + highland))


def _craters(globe: Globe, style: Hues, grit: Field) -> tuple[Field, Field, Field]:
    """Gives the height, the brightness and the engraved lines of the craters.

    They strike from the largest down, and each wipes out what it lands on.
    """
    height, tone, lines = np.zeros((3, *grit.shape), np.float32)
    centers = [*globe.scatter(5, 0.85), *(globe.spot(0.99) for _ in range(style.features))]
    for rank, center in enumerate(centers):
        radius = 0.2 * style.scale**0.7 / (1 + rank * 0.5) ** (0.4 + 0.12 * style.scale)
        rayed = rank == 3
        region, distance, bearing = globe.patch(center, radius, 5 if rayed else 1.7)
        rough = distance + 0.025 * grit[region]
        bowl = step(1, 0.55, rough)
        rim = bell(rough - 1, 0.11) + 0.8 * step(1.7, 0.9, rough) * step(0.7, 1, rough)
        peak = bell(rough, 0.16) * (radius > 0.1)
        height[region] = height[region] * (1 - 0.8 * bowl) + radius * (0.05 * rim - 0.22 * bowl + 0.09 * peak)
        tone[region] += 0.14 * rim - 0.13 * bowl
        if rayed:
            rays = globe.noise.streaks(bearing, 0.7) + 0.4 * grit[region]
            tone[region] += step(5, 0, distance) * (0.2 + 0.7 * step(-0.5, 2, rays) * (1 - bowl))
        if globe.plate.engraved and rank < 80 and radius > 4 * globe.plate.pixel * globe.plate.hairline:
            lines[region] = np.maximum(lines[region] * (distance > 1), _crater_lines(globe, radius, distance, bearing))
    return height, tone, lines


def _crater_lines(globe: Globe, radius: float, distance: Field, bearing: Field) -> Field:
    shadow = np.cos(bearing - 2.4)  # the wall nearest the sun is the dark one
    wall = strokes.hatch(globe.plate, distance * radius * 46, (1.2 * shadow + 2 * distance - 1.2).clip(0, 1.3))
    return union(wall * (distance < 1), strokes.contour(globe.plate, distance - 1, 1.3 + 0.3 * shadow))


def ice(globe: Globe, style: Hues) -> Surface:
    noise = globe.noise
    plate = globe.plate
    frost = noise.grainy(globe.u, globe.v)
    drift = noise.rough(globe.u, globe.v, 0.7)
    u, v = globe.u + 0.006 * frost + 0.03 * drift, globe.v + 0.012 * noise.rough(globe.u, globe.v, 2.5)
    border, slab = noise.cracks(u, v, 2.6 * style.scale)
    fine, chip = noise.cracks(u, v, 7.5)
    thaw = step(-0.4, 2.2, drift + 3 * style.share - 0.9) * step(0, -0.4, polar_ice(globe, style, drift))
    # Cracks open into leads where it thaws, until only floes are left.
    solid = np.minimum(border - 0.008 - 0.07 * thaw, fine + 0.012 - (0.06 + 0.5 * style.share) * thaw)
    rifts, scars = _rifts(globe, style.features, drift, frost)
    water = np.maximum(step(0.012, -0.012, solid) * (0.25 if style.features > 9 else 1), rifts * 0.85)
    tone = 0.42 + 0.3 * slab + 0.1 * chip + 0.07 * frost - 0.15 * drift - 0.3 * decay(solid * 14)
    paint = mix(ramp(style.ground, tone), ramp(style.accent, 0.4 - 3.5 * solid.clip(-1, 0) + 0.1 * frost), water)

    def lines() -> Field:
        shores = np.maximum(strokes.contour(plate, solid) * (solid < 0.03), globe.parallels(6) * (solid < 0))
        return union(shores * (style.features < 10), scars, strokes.stipple(plate, 0.3 * drift * globe.unshaded))

    return Surface(
        paint, lines, height=0.0016 * frost * (1 - water) + 0.007 * slab * step(0, 0.1, solid) - 0.004 * water
    )


def _rifts(globe: Globe, count: int, drift: Field, frost: Field) -> tuple[Field, Field]:
    """Gives long scars that arc across the whole globe, as a stain and as lines."""
    stain, lines = np.zeros((2, *drift.shape), np.float32)
    for _ in range(count):
        axis = unit(*globe.rng.normal(0, (1, 1, 0.3)).tolist())
        offset = globe.facing(axis) + 0.012 * drift - globe.rng.uniform(0, 0.6)
        width = 0.003 + 0.022 * globe.rng.random() ** 4
        if globe.plate.engraved:
            np.maximum(lines, strokes.contour(globe.plate, offset, 0.95 + width * 40), out=lines)
        else:
            np.maximum(stain, bell(offset, width) * min(0.45 + width * 60, 1), out=stain)
    return (stain * (0.95 + 0.2 * frost)).clip(0, 1), lines


def lava(globe: Globe, style: Hues) -> Surface:
    noise = globe.noise
    plate = globe.plate
    land = elevation(globe, style._replace(scale=0.8))
    slag = noise.grainy(globe.u, globe.v)
    u, v = (axis + 0.016 * noise.rough(globe.u, globe.v, 2) for axis in (globe.u, globe.v))
    border, slab = noise.cracks(u, v, 2.8 * style.scale)
    fine, _ = noise.cracks(u, v, 8)
    calderas = np.zeros_like(land)
    for center in globe.scatter(style.features, 0.8):
        region, distance, _ = globe.patch(center, globe.rng.uniform(0.6, 1) / (style.features + 2) ** 0.5, 1)
        calderas[region] += step(1, 0, distance) * (1 + 0.06 * slag[region])
    # The crust is positive. Its cracks widen as it melts, until only rafts are left.
    melt = np.maximum(step(1.3, -0.6, land), 0.85 * calderas)
    crust = np.minimum(border - 0.008 - 0.12 * melt**2, fine + 0.03 - 0.26 * melt**3)
    crust = np.minimum(crust, 1.1 - 1.5 * calderas)
    heat = step(0.02, -0.02, crust) * (0.33 - 1.3 * crust + 0.08 * slag) + 0.29 * decay(crust * 9)
    heat += 0.3 * decay(fine * 22) * step(0, 0.5, melt) * (crust > 0)
    paint = ramp(style.ground, 0.35 + 0.3 * slab + 0.13 * slag) * step(-0.03, 0.03, crust)

    def lines() -> Field:
        return union(
            strokes.contour(plate, crust, 1.1) * (crust < 0.025), strokes.stipple(plate, step(0, -0.05, crust))
        )

    glow = ramp(style.accent, heat)
    height = 0.003 * slag + 0.02 * step(0, 0.2, crust) + 0.08 * calderas
    return Surface(paint, lines, height=height, glow=glow * glow * 1.3)


def desert(globe: Globe, style: Hues) -> Surface:
    noise = globe.noise
    plate = globe.plate
    land = elevation(globe, style)
    grit = noise.grainy(globe.u, globe.v)
    u, v = noise.warp(globe.u, globe.v, 0.02, 1.6)
    for _ in range(style.features):
        canyon = np.abs(v + 0.2 * noise.rough(u, v, 0.7) - globe.rng.uniform(-0.4, 0.4))
        land = mix(land, 0.1, step(0.13, 0.02, canyon))
    strata = land.clip(0, 9) * 2
    mesas = np.floor(strata) + step(0.6, 1, strata % 1)
    wind = (u * 0.55 + v) * 13 + 0.2 * noise.soft(u, v, 3.5)
    dunes = np.minimum(wind % 1 / 0.7, (1 - wind % 1) / 0.3) * step(0, -0.4, land)
    rock = step(-0.05, 0.08, land)
    ice = polar_ice(globe, style, grit)
    sand = ramp(style.accent, 0.85 + 0.25 * land + 0.05 * grit)
    paint = mix(sand, ramp(style.ground, 0.08 + 0.15 * mesas + 0.035 * grit), rock)

    def lines() -> Field:
        cliffs = strokes.stipple(plate, 0.35 * rock * globe.unshaded)
        crests = strokes.hatch(plate, wind, (land < -0.2) * globe.unshaded)
        return union(crests, strokes.contour(plate, land, 1.3), strokes.contour(plate, land - 0.9), cliffs) * (ice < 0)

    height = 0.011 * mesas + 0.014 * dunes + 0.0012 * grit * rock
    return Surface(frosted(paint, ice), lines, height=height, clouds=weather.clouds(globe, style))
