"""The jokers that are stars: exploding, spinning, paired or hidden."""

import math

import numpy as np

from generator.art.paint import strokes
from generator.art.paint.fields import Field, bell, between, decay, length, ramp, step, turn, union
from generator.art.paint.globe import GOLDEN_ANGLE, Globe, Surface
from generator.art.paint.plate import Plate

DIAGONAL = math.pi / 4


def sparkle(plate: Plate, x: float, y: float, size: float, light: str) -> None:
    """Paints a bright star with spikes `size` long. An engraving ignores the color `light`."""
    star = plate.around(x, y, size)
    across, up = np.abs(star.x), np.abs(star.y)
    if star.engraved:
        points = 1 - np.maximum(across, up) - 4.5 * np.minimum(across, up)
        inside = points / 4.6 / star.pixel
        # Every other facet is solid, as on a compass rose.
        facets = (np.sin(4 * star.angle) * star.radius / 4 / star.pixel + 0.5).clip(0, 1)
        star.erase((inside + 2 * star.hairline).clip(0, 1))
        star.draw((inside + 0.5).clip(0, 1) * np.maximum(facets, strokes.stroke(star, inside, 2)))
        return
    spikes = decay(np.minimum(across, up) * 55) * 3 + decay(star.radius * 7) * 4
    star.shine(light, (spikes + 30 * bell(star.radius, 0.07)) * np.square((1 - star.radius).clip(0, 1)))


def sparkles(plate: Plate, count: int, near: float, far: float, light: str) -> None:
    """Scatters stars between two distances from the middle."""
    for index in range(count):
        distance, angle = plate.rng.uniform(near, far), index * GOLDEN_ANGLE + plate.rng.random()
        sparkle(plate, distance * math.cos(angle), distance * math.sin(angle), 0.018 + 0.05 / (1 + index), light)


def backdrop_stars(plate: Plate) -> None:
    """Paints a few stars in the room that a subject on the diagonal leaves free."""
    for x, y, size in ((-0.1, 0.39, 0.04), (0.4, -0.09, 0.032), (0.09, -0.41, 0.024), (-0.41, 0.08, 0.022)):
        sparkle(plate, x, y, size, "c0d8ff")


def spokes(plate: Plate, scale: float, count: int = 0) -> Field:
    """Gives seamless noise that depends on the direction alone.

    With a `count`, the noise is constant across each of so many rays.
    """
    angle = np.rint(plate.angle * (count / math.tau)) * (math.tau / count) if count else plate.angle
    return plate.noise.grainy(np.cos(angle), np.sin(angle), scale)


def supernova(plate: Plate) -> None:
    radius = plate.radius
    noise = plate.noise
    billows = noise.rough(plate.x, plate.y, 7)
    shell = radius * (1 + 0.055 * billows + 0.03 * spokes(plate, 0.25))
    along, across = turn(plate.x, plate.y, DIAGONAL - 0.1)
    shock = length(along, across * 3.6)
    front = np.maximum(step(0.2, 0.34, shell), step(0.02, -0.02, across))
    if plate.engraved:
        reach = 0.27 + 0.05 * spokes(plate, 3, 120)
        plate.draw(strokes.rays(plate, 120, (0.9 + 7 * (reach - radius)).clip(0, 1.6)) * (radius > 0.125))
        plate.draw(strokes.contour(plate, shell - 0.33, 1.5))
        plate.erase(front * (np.abs(shock - 0.49) < 0.055))
        plate.draw(front * strokes.hatch(plate, shock * 28, 1.3 * (np.abs(shock - 0.48) < 0.06)))
        plate.draw(strokes.contour(plate, radius - 0.085 - 0.025 * np.arcsin(np.cos(plate.angle * 12)) / 1.6, 2))
        sparkle(plate, 0, 0, 0.055, "")
        return
    rays = spokes(plate, 0.9)
    threads = decay(np.abs(noise.rough(plate.x, plate.y, 10)) * 3)
    fire = step(0.39, 0.3, shell) * (0.25 + 1.3 * threads + 1.6 * bell(shell - 0.31, 0.025))
    plate.shine(ramp("ffd060 ffa030 ff6020 f03050 a030c0", shell / 0.38), fire * (1.9 - 3 * shell).clip(0, 2))
    plate.shine("ffc068", 9 * decay(radius * (15 - 3 * rays).clip(7, 30)) * step(0.47, 0.25, radius))
    plate.shine("fff0d0", 12 * bell(radius, 0.055))
    wave = step(0.535, 0.515, shock) * decay((0.52 - shock) * 24) * (1 + 0.25 * rays).clip(0)
    plate.shine("40a0ff", 5 * wave * front)
    sparkle(plate, 0, 0, 0.46, "ffe8c0")


def pulsar(plate: Plate) -> None:
    radius = plate.radius
    along, across = turn(plate.x, plate.y, DIAGONAL)
    # The field lines of a dipole are the curves on which r / sin(latitude)^2 is constant.
    shell = radius**3 / (across * across + 1e-6)
    loops = np.sqrt(shell) * 18
    within = between(0.085, shell, 0.46)
    fan = across / (np.abs(along) * 0.14 + 0.008)
    if plate.engraved:
        plate.draw(strokes.hatch(plate, loops, 1.4) * within * (np.abs(fan) > 1.5))
        reach = 0.55 - np.rint(fan * 3) ** 2 / 80
        plate.draw(strokes.hatch(plate, fan * 3, 1.3) * between(-1.2, fan, 1.2) * (radius < reach))
        plate.draw(strokes.contour(plate, np.abs(fan) - 1, 1.3) * (radius < 0.43))
        plate.draw(strokes.rays(plate, 36) * (radius < 0.1))
        globe = Globe(plate, 0, 0, 0.062, -DIAGONAL, 0.3)
        globe.show(Surface(globe.z, lambda: globe.parallels(4)), "")
    else:
        plasma = (1 + 0.3 * plate.noise.rough(loops * 0.3, along, 2)).clip(0)
        offset = np.abs(loops - np.rint(loops)) / strokes.slope(loops) * plate.pixel
        lines = (2 * bell(offset, 0.0016) + 0.6 * decay(offset * 130)) * step(0.48, 0.4, shell)
        hue = ramp("60c0ff 7070ff c050f0 ff50b0", shell / 0.46)
        plate.shine(hue, (lines + 1.3 * step(0.55, -0.1, shell)) * plasma)
        beam = bell(fan, 0.85) * (1 + 0.25 * plate.noise.streaks(fan, 0.25)) * (1 + 0.2 * np.cos(radius * 70))
        plate.shine("38b8ff", (beam.clip(0) * 4 + 12 * bell(fan, 0.2)) * step(0.57, 0.1, radius))
        plate.shine("60b0ff", 40 * plate.disc(0.042) + 7 * decay(radius * 22))


def binary_star(plate: Plate) -> None:
    """Paints a red giant that loses its gas to the disc of a small blue companion."""
    dwarf = plate.around(0.235, 0.225, 1)
    along, across = turn(dwarf.x, dwarf.y, -0.45)
    disc = length(along, across * 2.1)
    toward, aside = turn(plate.x + 0.135, plate.y + 0.125, DIAGONAL)
    bend = 0.13 * np.sin(toward.clip(0.15, 0.6) * 7 - 1.05) ** 2
    stream = (aside + bend) / (0.012 + 0.9 * (0.53 - toward).clip(0) ** 2)  # -1..1 from bank to bank
    flowing = step(0.1, 0.16, toward) * step(0.52, 0.4, toward)
    giant = Globe(plate, -0.135, -0.125, 0.225, 0.3, 0.3)
    corona = plate.around(-0.135, -0.125, 0.225, 1.5)
    blue = dwarf.around(0, 0, 0.075, 3)
    cells = plate.noise.grainy(giant.u, giant.v, 1.1)
    spots = plate.noise.rough(giant.u, giant.v, 1.4)
    if plate.engraved:
        corona.draw(strokes.rays(corona, 90) * between(1.05, corona.radius, 1.22 + 0.06 * spokes(corona, 3, 90)))
        plate.erase(between(-1.2, stream, 1.2) * (flowing > 0.1))
        plate.draw(strokes.hatch(plate, stream * 3, 1.2) * (np.abs(stream) < 1.1) * (flowing > 0.1))
        dwarf.draw(strokes.hatch(dwarf, disc * 44, 1.2) * between(0.1, disc, 0.195))
        sunspots = union(strokes.contour(giant.plate, spots - 1.4), strokes.stipple(giant.plate, spots * 0.4))
        giant.show(Surface(cells, lambda: sunspots), "")
        blue.erase(blue.disc())
        blue.draw(strokes.circle(blue, 1, 2))
        sparkle(dwarf, 0, 0, 0.06, "")
        return
    flames = decay((corona.radius - 1) * (9 - 1.8 * plate.noise.rough(corona.x, corona.y, 3)).clip(4))
    corona.shine("ff5018", 3.2 * flames * step(1.5, 1.1, corona.radius))
    heat = 0.22 + 0.52 * giant.z + 0.09 * cells - 0.5 * step(1.7, 2.3, spots) + 0.4 * step(0.35, 0, giant.z)
    giant.plate.cover(ramp("901000 e04008 ff8818 ffc850 fff8d0", heat), giant.plate.disc())
    gas = bell(stream, 0.8) * flowing * (1 + 0.3 * plate.noise.streaks(stream, 0.3)).clip(0)
    gas *= step(0.75, 1.02, length(toward, aside) / 0.225)
    plate.shine(ramp("ff6018 ff8030 ffc080 80b0ff", toward * 2), 3.5 * gas)
    dwarf.shine("4890ff", step(0.22, 0.08, disc) * (2 + 0.7 * plate.noise.streaks(disc, 4)).clip(0))
    blue.shine("60a8ff", 4 * decay((blue.radius - 0.8) * 3) * step(3, 1.5, blue.radius) + 9 * blue.disc(0.8))
    sparkle(dwarf, 0, 0, 0.23, "90c0ff")


def eclipse(plate: Plate) -> None:
    moon = 0.23  # its radius
    bead = 0.167  # the x and y of the last bead of sunlight
    altitude = plate.radius - moon
    diagonal = np.sin(2 * plate.angle)
    streamers = 1 + 0.4 * diagonal + 0.2 * np.cos(5 * plate.angle + plate.rng.uniform(0, 6))
    if plate.engraved:
        reach = 0.12 * streamers + 0.02 * spokes(plate, 3, 132)
        plate.draw(strokes.rays(plate, 132, (0.9 + 9 * (reach - altitude)).clip(0, 1.5)) * (altitude > 0.018))
        plate.draw(strokes.hatch(plate, length(plate.x - bead, plate.y - bead) * 80) * plate.disc(moon))
        plate.draw(strokes.circle(plate, moon, 2.6))
        sparkle(plate, bead, bead, 0.14, "")
        return
    hair = (1 + 0.17 * spokes(plate, 0.6)).clip(0.3)
    corona = decay(altitude * 16 / (streamers * hair)) * step(0.25, 0.08, altitude / (1 + 0.25 * diagonal))
    plate.shine(ramp("ffb050 ff9048 d070b0 6070ff", altitude * 5), 3.6 * corona + 14 * decay(altitude * 130))
    earthshine = step(-4, 3, plate.noise.rough(plate.x, plate.y, 5)) * step(0.3, -0.3, plate.x + plate.y)
    plate.cover(ramp("04050c 283050", earthshine), plate.disc(moon))
    plate.shine("ffd8a0", 6 * bell(length(plate.x - bead, plate.y - bead), 0.04))
    sparkle(plate, bead, bead, 0.28, "fff0d8")
