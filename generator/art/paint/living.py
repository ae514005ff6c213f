"""Worlds with seas and life: oceans, jungles and cities."""

import numpy as np

from generator.art.paint import strokes, weather
from generator.art.paint.fields import Field, above, bell, color, decay, mix, ramp, step, union, unit
from generator.art.paint.globe import Globe, Surface
from generator.art.paint.styles import Hues

DUSK = unit(-0.8, 0.55, 0.1)  # a low sun leaves most of a city world to its lights


def elevation(globe: Globe, style: Hues) -> Field:
    """Gives the continents: positive on land, and negative on the style's share of the globe."""
    noise = globe.noise
    u, v = globe.u, globe.v
    return above(noise.rough(u, v, 0.8 * style.scale) + 0.5 * noise.soft(u, v, 0.7 * style.scale), 1 - style.share)


def polar_ice(globe: Globe, style: Hues, ragged: Field) -> Field:
    """Gives a field that is positive on the polar caps. `ragged` is the noise that frays their edges."""
    if not style.caps:
        return np.full_like(ragged, -1)
    cap: Field = np.abs(globe.latitude) + 0.07 * ragged + (style.caps - np.pi / 2)
    return cap


def frosted(paint: Field, ice: Field) -> Field:
    """Covers the paint with white where `ice` is positive."""
    return mix(paint, color("f0f8ff"), step(-0.015, 0.015, ice))


def ocean(globe: Globe, style: Hues) -> Surface:
    land = elevation(globe, style)
    detail = globe.noise.grainy(globe.u, globe.v)
    ridges = land.clip(0, 1.2) * (1.4 - np.abs(globe.noise.rough(globe.u, globe.v, 1.8)))
    dry = step(-0.02, 0.02, land)
    ice = polar_ice(globe, style, land + 0.5 * detail)
    ground = ramp(style.ground, 0.2 * step(0, 0.15, land) + 0.15 * land + 0.16 * ridges + 0.06 * detail)
    paint = frosted(mix(ramp(style.accent, 1 - decay(-land * 1.3)), ground, dry), ice)

    def lines() -> Field:
        coast = strokes.contour(globe.plate, np.maximum(land, ice * 9), 1.2)
        sea = globe.parallels(6.8) * (land < -0.14) * (ice < -0.02)
        return union(coast, sea, strokes.stipple(globe.plate, (ridges - 0.5) * (ice < 0)))

    return Surface(
        paint, lines, height=ridges * 0.014, gloss=1 - dry, clouds=weather.clouds(globe, style, style.features)
    )


def jungle(globe: Globe, style: Hues) -> Surface:
    noise = globe.noise
    land = elevation(globe, style)
    u, v = noise.warp(globe.u, globe.v, 0.016, 4.5)
    for order in range(style.features):
        # Rivers are valleys cut below sea level, and narrow as the land rises.
        valley = np.abs(noise.soft(u, v, 0.5 + 0.25 * order)) * 4.5
        land = np.minimum(land, valley + 0.16 * land - 0.42)
    canopy = noise.soft(globe.u, globe.v, 15)
    groves = noise.grainy(globe.u, globe.v, 0.6)
    dry = step(-0.05, 0.05, land)
    ground = ramp(style.ground, 0.14 + 0.36 * step(0, 0.9, land) + 0.2 * groves * dry + 0.04 * canopy)
    paint = mix(ramp(style.accent, -land * 1.1), ground, dry)

    def lines() -> Field:
        trees = strokes.stipple(globe.plate, step(-0.8, 1, groves) * (land > 0.2) * globe.unshaded * 0.8)
        return union(strokes.contour(globe.plate, land), globe.parallels(3.6) * (land < 0), trees)

    height = dry * (0.0016 * canopy + 0.004 * groves)
    return Surface(paint, lines, height=height, gloss=1 - dry, clouds=weather.clouds(globe, style))


def city(globe: Globe, style: Hues) -> Surface:
    noise = globe.noise
    plate = globe.plate
    land = elevation(globe, style)
    avenues, downtown = _capitals(globe, style)
    land += 4 * downtown
    dry = step(-0.02, 0.02, land)
    border, district = noise.cracks(globe.u, globe.v, 6 * style.scale)
    roads = strokes.stroke(plate, border * (0.5 + globe.z) / (9 * style.scale * plate.pixel)) * dry * (downtown < 0.1)
    towns = step(-0.9, 1.6, noise.grainy(globe.u, globe.v, 0.8))
    people = dry * (0.1 + 0.6 * towns + 0.45 * decay(land * 4)) + 1.1 * downtown
    windows = step(-0.4, 2.2, noise.soft(globe.u, globe.v, 30))
    lights = people * (0.25 + 0.7 * windows + 0.6 * roads) + avenues * (0.3 + 0.3 * windows + 0.2 * towns)
    night = 0.1 + 0.9 * step(0.7, 0.25, globe.facing(DUSK))
    ground = ramp(style.ground, 0.25 + 0.12 * land + 0.15 * district + 0.2 * towns) * (1 - 0.15 * roads - 0.3 * avenues)
    paint = mix(color(style.air) * color("5070a8"), ground, dry)

    def lines() -> Field:
        country = union(strokes.contour(plate, land), globe.parallels(6.8) * (land < -0.14))
        streets = union(strokes.hatch(plate, globe.u * 19), strokes.hatch(plate, globe.v * 19))
        return union(country, streets * (district < 0.4) * dry * (downtown < 0.1) * globe.unshaded, avenues)

    glow = ramp(style.accent, lights * night)
    return Surface(paint, lines, glow=glow * glow * 1.5, clouds=weather.clouds(globe, style), sun=DUSK)


def _capitals(globe: Globe, style: Hues) -> tuple[Field, Field]:
    """Gives cities planned as wheels: their ring roads and avenues, and how near each pixel is to a center."""
    avenues = np.zeros_like(globe.z)
    downtown = np.zeros_like(globe.z)
    for center in globe.scatter(style.features, 0.85):
        radius = globe.rng.uniform(0.35, 0.85) / style.features**0.7
        region, distance, bearing = globe.patch(center, radius, 1.5)
        rings = strokes.hatch(globe.plate, np.sqrt(distance) * round(1.5 + radius * 12), 1.05 * (distance < 1.06))
        spokes = strokes.contour(globe.plate, np.sin(bearing * 3 + center[0] * 9), 1.6 - 0.5 * distance) * (
            distance > 0.2
        )
        avenues[region] = union(avenues[region], rings, spokes)
        downtown[region] += 0.3 * bell(distance, 1.04) * step(1.5, 1, distance) + 0.8 * bell(distance, 0.35)
    return avenues, downtown
