"""Everything made of cloud: gas giants, storm worlds and the weather over solid ground."""

import numpy as np

from generator.art.paint import strokes
from generator.art.paint.fields import Field, above, bell, color, decay, length, mix, ramp, step, turn, union
from generator.art.paint.globe import Globe, Surface
from generator.art.paint.styles import Hues


def whirl(globe: Globe, u: Field, v: Field, count: int, size: float, twist: float) -> tuple[Field, Field, Field]:
    """Winds a map around `count` vortices. Gives the new u and v, and the distance to the nearest vortex in radii."""
    nearest = np.full_like(u, 9)
    # The largest comes last, or it would drag the small ones out of shape.
    for index, (u0, v0, _) in enumerate(globe.scatter(count, 0.85)):
        reach = length(u - u0, v - v0) / (size * (globe.rng.uniform(0.55, 0.9) if index < count - 1 else 1))
        du, dv = turn(u - u0, v - v0, twist * decay(reach * 1.3) * step(1.7, 0.4, reach))
        u, v = u0 + du, v0 + dv
        nearest = np.minimum(nearest, reach)
    return u, v, nearest


def clouds(globe: Globe, style: Hues, cyclones: int = 0) -> Field | None:
    """Gives the opacity of the clouds over solid ground, or None for an engraving or a style without clouds."""
    if not style.clouds or globe.plate.engraved:
        return None
    u, v, eye = whirl(globe, globe.u, globe.v, cyclones, 0.3, 6)
    u, v = globe.noise.warp(u, v, 0.035, 1.6)
    fronts = 0.7 * globe.noise.rough(u * 0.6, v * 1.5) + 0.55 * globe.noise.grainy(u * 0.6, v * 1.4)
    vapor = fronts + 0.35 * globe.noise.grainy(globe.u, globe.v, 1.5) + 1.3 * bell(eye, 0.7)
    return 0.97 * step(-0.6, 1.6, above(vapor, style.clouds))


def gas(globe: Globe, style: Hues) -> Surface:
    """Gives the surface of a gas giant: belts along the latitudes, with oval storms."""
    noise = globe.noise
    u, v, eye = whirl(globe, globe.u * 0.7, globe.latitude - globe.tip * 0.7, style.features, 0.19, 6)
    u, v = noise.warp(u, v, 0.012 * style.share, 5)
    unrest = style.share * step(-1.2, 1.2, noise.streaks(v, 0.5))
    band = v + 0.035 * unrest * noise.rough(u, v, 3.2) * np.cos(globe.latitude)
    belts = 0.7 * noise.soft(band, u * 0.02, 2 * style.scale)
    belts += np.sin(band * 13 * style.scale + globe.rng.uniform(0, 6))
    threads = noise.grainy(u * 0.1, band, 1.1)
    paint = ramp(style.ground, 0.5 + 0.2 * belts + 0.085 * threads)
    storm = ramp(style.accent, 0.8 * step(0.85, 0.4, eye) + 0.2 * threads)

    def lines() -> Field:
        flow = strokes.hatch(globe.plate, v * 26, (belts < -0.15) * (eye > 0.75) * globe.unshaded)
        edges = strokes.contour(globe.plate, belts, 1.2) * (eye > 0.7)
        return union(flow, edges, strokes.hatch(globe.plate, eye * 7.2, 1.3 * (eye < 0.78)))

    return Surface(mix(paint, storm, step(0.85, 0.55, eye + 0.05 * threads)), lines)


def storm(globe: Globe, style: Hues) -> Surface:
    """Gives the surface of a storm world: a deck of cloud wound into hurricanes, with lightning."""
    noise = globe.noise
    u, v, eye = whirl(globe, globe.u, globe.v, style.features, style.share, 7.5)
    flow = v + 0.05 * noise.soft(u, v, 1.4)
    puffs = noise.rough(globe.u, globe.v, 3)
    deck = noise.rough(u * 0.35, flow + 0.022 * puffs, 1.3 * style.scale)
    wall = bell(eye - 0.2, 0.3) - 3 * bell(eye, 0.075)
    tone = 0.48 + 0.17 * deck + 0.05 * puffs + 0.22 * wall
    flashes = step(0.7, 2, noise.soft(globe.u, globe.v, 1.1)) * step(0.4, 0.9, eye)
    lightning = flashes * step(0.7, 0.2, tone) * (0.1 + 0.4 * decay(np.abs(puffs) * 3))

    def lines() -> Field:
        wind = strokes.hatch(globe.plate, flow * 9, (1 + 0.5 * bell(eye, 0.8)) * (eye > 0.1) * globe.unshaded)
        return union(wind, strokes.contour(globe.plate, eye - 0.1, 2))

    return Surface(ramp(style.ground, tone), lines, height=tone * 0.03, glow=color(style.accent) * lightning)
