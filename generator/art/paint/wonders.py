"""The jokers that are not stars: comet, black hole, wormhole, nebula and galaxy."""

import math

import numpy as np

from generator.art.paint import strokes
from generator.art.paint.fields import Field, bell, between, color, decay, length, ramp, step, turn
from generator.art.paint.planets import world
from generator.art.paint.plate import Plate
from generator.art.paint.stars import DIAGONAL, backdrop_stars, sparkle, sparkles
from generator.art.paint.styles import MOON

FIRE = "fff0c0 ffc050 ff7820 e03820 881850"


def comet(plate: Plate) -> None:
    noise = plate.noise
    head = plate.around(0.235, 0.235, 1)
    behind, across = turn(head.x, head.y, DIAGONAL + math.pi)
    # Parabolas around the head, numbered from the axis out, are the paths of the gas; the dust curves away.
    trail = (behind + 0.085).clip(1e-4)
    gas = (across + 0.07 * trail**2) / (0.21 * np.sqrt(trail))
    dust = (across - 0.26 * trail**2) / (0.22 * np.sqrt(trail))
    backdrop_stars(plate)
    if plate.engraved:
        line = np.rint(gas * 8).clip(-99, 99)
        reach = 0.84 - 0.25 * np.square(line / 8) + 0.04 * noise.streaks(line)
        weight = (0.9 + 2 * (reach - trail)).clip(0, 1.7)
        head.draw(strokes.hatch(head, gas * 8, weight) * between(-9, line, 9) * (trail > 0.02))
        head.draw(strokes.stipple(head, bell(dust - 0.5, 0.5) * step(0.8, 0.3, trail) * (gas > 1.1)))
        head.erase(head.disc(0.092))
        head.draw(strokes.circle(head, 0.084) * (behind < 0.05))
        world(head, "cratered", MOON, 0, 0, 0.066)
        return
    fading = step(0, 0.05, trail) * step(0.48, 0.36, plate.radius - 0.07 * np.sin(2 * plate.angle))
    veil = (1 + 0.25 * noise.grainy(dust * 0.25, trail * 0.2)).clip(0)
    head.shine("ff9048", 3.6 * bell(dust - 0.4, 0.42) * veil * fading * step(0.85, 0.05, trail))
    strands = (1 + 0.5 * noise.grainy(gas * 0.4, trail * 0.2)).clip(0)
    head.shine("2880ff", 5 * bell(gas + 0.2, 0.55) * strands * fading * decay(trail * 1.7))
    head.shine("c0f0ff", 7 * bell(gas, 0.6) * strands * fading * decay(trail * 8))
    head.shine("e0f0ff", 1.5 * strokes.stipple(head, 0.07 * bell(dust, 0.8) * fading) * step(0.7, 0.2, trail))
    head.shine("50e0f0", (5 * decay(head.radius * 22) + 25 * bell(head.radius, 0.036)) * step(0.2, 0.1, head.radius))
    sparkle(head, 0, 0, 0.19, "c0f0ff")


def black_hole(plate: Plate) -> None:
    horizon = 0.145
    radius = plate.radius
    along, across = turn(plate.x, plate.y, DIAGONAL - 0.15)
    # Both run from 0 at the inner edge of the disc to 1 at the outer. Gravity bends the far side into arcs.
    disc = (length(along, across * 4.2) - 0.19) / 0.36
    arcs = (radius - horizon - 0.014) / (0.075 + 0.045 * across / radius + 0.035 * np.square(across / radius))
    visible = np.maximum(step(0.002, -0.002, across), step(0.25, 1, arcs))
    backdrop_stars(plate)
    if plate.engraved:
        plate.draw(strokes.hatch(plate, arcs * 6, 1.8 - 0.85 * arcs) * (arcs > -0.05) + plate.disc(horizon))
        visible = np.maximum(across < 0, step(1.04, 1.05, arcs)) * between(-0.04, disc, 1)
        plate.erase(visible)
        plate.draw(visible * strokes.hatch(plate, disc * 8.2, 1.8 - 0.8 * disc))
        return
    approaching = 1 - 0.7 * along  # the side that spins toward the viewer is brighter

    def plasma(position: Field) -> Field:
        streaks = plate.noise.grainy(position * 1.1, along / radius * 0.07)
        heat: Field = (1 + 0.38 * streaks).clip(0.1) * approaching
        return step(-0.05, 0.04, position) * step(1.05, 0.1, position) * heat

    plate.shine("8030a0", 0.9 * step(0.46, 0.05, radius))
    plate.shine(ramp(FIRE, arcs), 4 * plasma(arcs))
    plate.cover(0, plate.disc(horizon))
    plate.shine("ffe0b0", 4 * bell(radius - horizon, 0.0028))
    glow = plasma(disc) * visible
    plate.cover(color("301008"), (glow * 2).clip(0, 0.9))
    plate.shine(ramp(FIRE, disc), 4.5 * glow)


def wormhole(plate: Plate) -> None:
    along, across = turn(plate.x, plate.y, DIAGONAL)
    mouth = along / 0.455 + 1j * (across / 0.355)
    # A Möbius map keeps circles round while it pulls the throat off center, as perspective would.
    tunnel = (mouth - 0.36) / (1 - 0.36 * mouth)
    radius, angle = np.abs(tunnel) + 1e-6, np.angle(tunnel)
    depth = -np.log(radius)
    twist = angle + 1.1 * depth
    rings = depth * 4.5
    ribs = np.sin(twist * 9)
    if plate.engraved:
        weight = 1 + 0.9 * radius
        plate.draw(strokes.hatch(plate, rings, weight) * between(0.1, radius, 1.05))
        plate.draw(strokes.contour(plate, ribs, weight) * between(0.11, radius, 1))
        plate.draw(strokes.contour(plate, radius - 1.045))
        plate.draw(strokes.stipple(plate, step(0.75, 0.1, radius) * (radius > 0.11)))
        sparkle(plate, 0.116, 0.116, 0.036, "")
        return
    spiral = 1 + 0.12 * depth  # read around a circle, the noise has no seam
    swirl = plate.noise.rough(np.cos(twist + depth) * spiral, np.sin(twist + depth) * spiral, 1.2)
    inside = step(1.14, 0.8, radius - 0.03 * swirl) * step(1.2, 1.05, np.abs(mouth))
    hue = ramp("e040d0 7040f0 2870ff 20d0f0 c0fff0", depth / 2.2)
    plate.cover(color("100830"), inside * 0.8)
    plate.shine(hue, inside * (0.2 + 1.7 * step(-0.6, 2, swirl + 0.5 * ribs)) * (1 + 0.5 * depth**2))
    grid = np.maximum(strokes.hatch(plate, rings, 1 + radius), strokes.contour(plate, ribs, 1 + radius))
    plate.shine(0.3 + 0.7 * hue, 0.7 * grid * step(1.03, 1.01, radius))
    plate.shine("d070ff", bell(radius - 1 + 0.015 * swirl, 0.045) * 1.2 + 3 * bell(radius - 1 + 0.006 * swirl, 0.008))
    sparkle(plate, 0.116, 0.116, 0.24, "c0f8ff")


def nebula(plate: Plate) -> None:
    """Paints two lobes of gas thrown off by a dying star."""
    noise = plate.noise
    u, v = noise.warp(plate.x, plate.y, 0.006, 5)
    along, across = turn(u, v, DIAGONAL)
    billows = noise.rough(u, v, 5).clip(-1.8)
    radius = length(along, across)
    lobes = radius / (0.15 + 0.285 * np.abs(along / radius) ** 1.4) * (1 + 0.06 * billows)  # 1 at their edge
    if plate.engraved:
        plate.draw(strokes.hatch(plate, lobes * 5, 0.9 + 0.7 * lobes) * between(0.5, lobes, 1.1))
        plate.draw(strokes.stipple(plate, 0.9 * bell(lobes - 0.88, 0.18) * step(-1.5, 1, billows)))
        plate.draw(strokes.rays(plate, 60) * (radius > 0.08) * (lobes < 0.5))
    else:
        wisps = noise.grainy(along / radius * 0.25 + u, across / radius * 0.25 + v, 1.3)
        body = step(1.2, 0.6, lobes) * (1 + 0.33 * wisps).clip(0.1)
        veils = decay(np.abs(noise.rough(u, v, 4)) * 3) + 1.3 * bell(lobes - 0.88, 0.07)
        dust = step(-0.4, 1.8, noise.rough(u, v, 6) + 1.5 * bell(along, 0.06)) * step(0.04, 0.16, radius)
        hue = ramp("80e0ff 20c0e0 1880f0 7048f0 f03890 ff7040 a02080", lobes / 1.1)
        plate.shine("5030d0", 0.7 * step(0.47, 0.1, length(along * 0.87, across * 1.25)))
        plate.shine(hue, body * (1.1 + 1.9 * veils) * (1 - 0.8 * dust) + 5 * decay(radius * 20))
    sparkles(plate, 10, 0.2, 0.4, "e0e8ff")
    sparkle(plate, 0, 0, 0.075 if plate.engraved else 0.24, "e0f0ff")


def galaxy(plate: Plate) -> None:
    noise = plate.noise
    along, across = turn(plate.x, plate.y, DIAGONAL - 0.08)
    u, v = along / 0.54, across / 0.33
    radius = length(u, v)
    winding = np.arctan2(v, u) - 3.1 * np.log(radius + 0.07) + plate.rng.uniform(0, 0.6)
    clumps = noise.grainy(*turn(u, v, radius * 2.5), 0.9)
    arms = step(-0.7, 1.2, np.cos(2 * winding + 0.22 * clumps) + 0.25 * np.cos(5 * winding))
    disc = step(1.03, 0.55, radius)
    if plate.engraved:
        weight = (1.3 * np.cos(2 * winding) + 1.25 - radius).clip(0, 1.8)
        plate.draw(strokes.contour(plate, np.sin(winding * 12), weight) * between(0.14, radius, 0.97))
        plate.draw(strokes.stipple(plate, disc * (0.06 + 0.5 * arms) * (radius > 0.14)))
        plate.draw(strokes.hatch(plate, radius * 30) * between(0.05, radius, 0.15))
    else:
        hue = ramp("ffb060 f09888 8070f0 4080ff 3868ff", radius)
        starlight = (0.5 + 2.3 * arms * (1 + 0.3 * clumps).clip(0)) * (1.05 - 0.1 * radius) + 4 * decay(radius * 7)
        plate.shine(hue, starlight * disc)
        lanes = bell(np.sin(winding - 0.5 + 0.07 * clumps), 0.17) * step(-2, 1, noise.grainy(u, v, 1.3))
        plate.cover(ramp("682c18 181028", radius), 0.75 * lanes * disc * step(0.08, 0.25, radius))
        knots = step(1.5, 2.6, noise.soft(plate.x, plate.y, 36) + 0.4 * clumps)
        plate.shine("ff4090", 4 * knots * arms * disc * step(0.25, 0.45, radius))
        plate.shine("d0e0ff", strokes.stipple(plate, 0.3 * arms * disc) * (1 + 0.6 * clumps).clip(0))
        plate.shine("ffe0b0", 6 * bell(length(along, across * 1.3), 0.045))
    backdrop_stars(plate)
