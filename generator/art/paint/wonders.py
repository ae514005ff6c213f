"""The jokers that are not stars: comet, black hole, wormhole, nebula and galaxy."""

import math

import numpy as np

from generator.art.paint import pen
from generator.art.paint.canvas import Canvas
from generator.art.paint.fields import Field, bell, color, decay, length, mix, ramp, step, turn
from generator.art.paint.planets import world
from generator.art.paint.stars import DIAGONAL, sparkle, sparkles
from generator.art.paint.styles import MOON

FIRE = "fff0c0 ffc050 ff7820 e03820 881850"


def comet(canvas: Canvas) -> None:
    noise, head = canvas.noise, canvas.around(0.245, 0.245, 1)
    behind, across = turn(head.x, head.y, DIAGONAL + math.pi)
    trail = (behind + 0.075).clip(1e-4)
    # Gas leaves the head along parabolas; dust lags behind and curves away.
    gas = (across + 0.05 * trail**2) / (0.17 * np.sqrt(trail))
    dust = (across - 0.42 * trail**2) / (0.2 * np.sqrt(trail) + 0.08 * trail)
    if canvas.engraved:
        for tail, count, longest in ((gas, 5, 0.84), (dust, 4, 0.62)):
            line = np.rint(tail * count).clip(-99, 99)
            reach = longest - 0.2 * np.square(line / count) + 0.05 * noise.streaks(line)
            apart = (np.abs(line) <= count) & ((tail is gas) | (gas > 1.1))
            head.draw(pen.hatch(head, tail * count, (0.9 + 3 * (reach - trail)).clip(0, 1.8)) * apart * (trail > 0.002))
        head.draw(pen.stipple(head, 0.3 * bell(dust - 0.5, 0.7) * step(0.75, 0.3, trail) * (gas > 1.1)))
        world(head, "cratered", MOON, 0, 0, 0.05)
    else:
        fading = step(0, 0.04, trail) * step(0.5, 0.36, canvas.radius - 0.07 * np.sin(2 * canvas.angle))
        veil = (1 + 0.22 * noise.grainy(dust * 0.25, trail * 0.2)).clip(0)
        head.shine("ffa850", 2.6 * bell(dust - 0.2, 0.62) * veil * fading * step(0.85, 0.05, trail))
        strands = (1 + 0.42 * noise.grainy(gas * 0.3, trail * 0.15)).clip(0)
        head.shine("2890ff", 4.5 * bell(gas + 0.15, 0.62) * strands * fading * decay(trail * 1.7))
        head.shine("ffffff", 3 * bell(gas, 0.35) * fading * decay(trail * 6))
        head.shine(
            "60f0e8", (5 * decay(head.radius * 26) + 25 * bell(head.radius, 0.034)) * step(0.2, 0.1, head.radius)
        )
        sparkle(head, 0, 0, 0.19, "c0f0ff")
    for x, y, size in ((-0.2, 0.2, 0.04), (0.3, -0.14, 0.03), (-0.02, 0.34, 0.024), (0.18, -0.3, 0.02)):
        sparkle(canvas, x, y, size, "b0d0ff")


def black_hole(canvas: Canvas) -> None:
    horizon, radius = 0.145, canvas.radius
    along, across = turn(canvas.x, canvas.y, DIAGONAL - 0.15)
    # Both run from 0 at the inner edge of the disc to 1 at the outer. Gravity bends the far side into arcs.
    disc = (length(along, across * 4.2) - 0.19) / 0.36
    arcs = (radius - horizon - 0.014) / (0.075 + 0.045 * across / radius + 0.035 * np.square(across / radius))
    visible = np.maximum(step(0.002, -0.002, across), step(0.25, 1, arcs))
    if canvas.engraved:
        canvas.draw(pen.hatch(canvas, arcs * 7, 2.1 - 1.1 * arcs) * (arcs > -0.05) + canvas.disc(horizon))
        visible = np.maximum(across < 0, step(1.04, 1.05, arcs)) * (disc > -0.04) * (disc < 1)
        canvas.erase(visible)
        canvas.draw(visible * pen.hatch(canvas, disc * 8.2, 2.2 - 1.2 * disc))
        sparkles(canvas, 5, 0.36, 0.42, "")
        return
    approaching = 1 - 1.1 * along  # the side that spins toward the viewer is brighter

    def plasma(position: Field) -> Field:
        streaks = canvas.noise.grainy(position * 0.9, along / radius * 0.07)
        return step(-0.05, 0.04, position) * step(1.05, 0.1, position) * (1 + 0.3 * streaks).clip(0.1) * approaching

    canvas.shine("8030a0", 0.9 * step(0.46, 0.05, radius))
    canvas.shine(ramp(FIRE, arcs), 4 * plasma(arcs))
    canvas.cover(0, canvas.disc(horizon))
    canvas.shine("ffe0b0", 4 * bell(radius - horizon, 0.0028))
    glow = plasma(disc) * visible
    canvas.cover(color("301008"), (glow * 2).clip(0, 0.9))
    canvas.shine(ramp(FIRE, disc), 4.5 * glow)


def wormhole(canvas: Canvas) -> None:
    along, across = turn(canvas.x, canvas.y, DIAGONAL)
    mouth = along / 0.5 + 1j * (across / 0.39)
    # A Möbius map keeps circles round while it pulls the throat off center, as perspective would.
    tunnel = (mouth - 0.36) / (1 - 0.36 * mouth)
    radius, angle = np.abs(tunnel) + 1e-6, np.angle(tunnel)
    depth = -np.log(radius)
    twist = angle + 1.1 * depth
    rings, ribs = depth * 4.5, np.sin(twist * 9)
    if canvas.engraved:
        weight = 1 + 0.9 * radius
        canvas.draw(pen.hatch(canvas, rings, weight) * (radius < 1.05) * (radius > 0.1))
        canvas.draw(pen.contour(canvas, ribs, weight) * (radius < 1) * (radius > 0.11))
        canvas.draw(
            pen.contour(canvas, radius - 1.045) + pen.stipple(canvas, step(0.75, 0.1, radius) * (radius > 0.11))
        )
        sparkle(canvas, 0.127, 0.127, 0.036, "")
        return
    swirl = canvas.noise.rough(
        np.cos(twist + depth) * (1 + 0.12 * depth), np.sin(twist + depth) * (1 + 0.12 * depth), 1.2
    )
    inside = step(1.1, 0.9, radius + 0.025 * swirl)
    hue = ramp("e040d0 7040f0 2870ff 20d0f0 c0fff0", depth / 2.2)
    canvas.cover(color("100830"), inside * 0.8)
    canvas.shine(hue, inside * (0.25 + 1.1 * step(-0.6, 2, swirl)) * (1 + 0.5 * depth**2))
    grid = np.maximum(pen.hatch(canvas, rings, 1 + radius), pen.contour(canvas, ribs, 1 + radius))
    canvas.shine(0.3 + 0.7 * hue, grid * step(1.03, 1.01, radius))
    canvas.shine(
        "d070ff", bell(radius - 1 + 0.015 * swirl, 0.045) * 1.4 * decay(-swirl * 0.3) + 5 * bell(radius - 1, 0.009)
    )
    sparkle(canvas, 0.127, 0.127, 0.24, "c0f8ff")


def nebula(canvas: Canvas) -> None:
    """Two lobes of gas thrown off by a dying star."""
    noise = canvas.noise
    u, v = noise.warp(canvas.x, canvas.y, 0.012, 5)
    along, across = turn(u, v, DIAGONAL)
    billows = noise.rough(u, v, 5)
    radius = length(along, across)
    lobes = radius / (
        0.13
        + 0.35 * np.abs(along / radius) ** 1.3 * (1 + 0.12 * np.square(np.sin(3.4 * np.arctan2(across, np.abs(along)))))
    )
    lobes += 0.075 * billows * step(0, 0.6, lobes)
    if canvas.engraved:
        canvas.draw(pen.hatch(canvas, lobes * 5.5, 0.6 + lobes) * (lobes < 1))
        canvas.draw(pen.stipple(canvas, 0.9 * bell(lobes - 0.85, 0.2) * step(-1.5, 1, billows)))
    else:
        wisps = noise.grainy(along / radius * 0.4 + u, across / radius * 0.4 + v, 1.2)
        body = step(1.15, 0.7, lobes) * (1 + 0.28 * wisps).clip(0.1)
        shells = bell(lobes - 0.88, 0.035) + 0.6 * bell(lobes - 0.62, 0.03)
        canvas.shine(ramp("c0f0ff 30d0e8 2088f0 9050e8 ff4880 ff8040 c02860", lobes / 1.1), body * (1.5 + 2.4 * shells))
        dust = step(0.2, 1.3, noise.rough(u, v, 8) + 1.7 * bell(along, 0.07) - 0.7) * step(0.04, 0.14, radius)
        canvas.cover(color("200c28"), 0.85 * dust * body.clip(0, 1))
        canvas.shine("ffb060", 3 * dust * (1 - dust) * body * decay(radius * 4) + 3 * decay(radius * 25))
    sparkles(canvas, 10, 0.16, 0.41, "e0e8ff")
    sparkle(canvas, 0, 0, 0.07 if canvas.engraved else 0.24, "e0f0ff")


def galaxy(canvas: Canvas) -> None:
    noise = canvas.noise
    along, across = turn(canvas.x, canvas.y, DIAGONAL - 0.08)
    u, v = along / 0.54, across / 0.33
    radius = length(u, v)
    winding = np.arctan2(v, u) - 3.1 * np.log(radius + 0.07) + canvas.rng.uniform(0, 0.6)
    clumps = noise.grainy(*turn(u, v, radius * 2.5), 0.9)
    arms = step(-0.7, 1.2, np.cos(2 * winding + 0.22 * clumps) + 0.25 * np.cos(5 * winding))
    disc = step(1.03, 0.5, radius)
    if canvas.engraved:
        crest = np.cos(2 * winding)
        canvas.draw(
            pen.contour(canvas, np.sin(winding * 12), (crest * 1.3 + 1.25 - radius).clip(0, 1.8))
            * (radius > 0.14)
            * (radius < 0.97)
        )
        canvas.draw(
            pen.stipple(canvas, disc * (0.06 + 0.5 * arms) * (radius > 0.14))
            + pen.hatch(canvas, radius * 30) * (radius < 0.15) * (radius > 0.05)
        )
    else:
        hue = ramp("ffd090 ffc0a0 b090f0 5080ff 3868f0", radius)
        canvas.shine(
            hue,
            disc * (0.35 + 2.4 * arms * (1 + 0.3 * clumps).clip(0)) * (1.25 - 0.6 * radius)
            + 4 * decay(radius * 7) * disc,
        )
        lanes = step(0.55, 1.15, np.cos(2 * winding - 1.1 + 0.2 * clumps) + 0.22 * noise.grainy(u, v, 1.3))
        canvas.cover(
            mix(color("682c18"), color("181028"), radius.clip(0, 1)), 0.75 * lanes * disc * step(0.08, 0.25, radius)
        )
        knots = step(1.5, 2.6, noise.soft(canvas.x, canvas.y, 36) + 0.4 * clumps)
        canvas.shine("ff4090", 4 * knots * arms * disc * step(0.25, 0.45, radius))
        canvas.shine("d0e0ff", pen.stipple(canvas, 0.3 * arms * disc) * (1 + 0.6 * clumps).clip(0))
        canvas.shine("ffe0b0", 6 * bell(length(along, across * 1.3), 0.045))
    for x, y, size in ((-0.13, 0.36, 0.045), (0.36, -0.14, 0.035), (0.1, -0.39, 0.025)):
        sparkle(canvas, x, y, size, "c0d8ff")
