"""The orbit jokers: a small world, the paths around it, and a craft on the first of them."""

import math
from typing import NamedTuple

import numpy as np

from generator.art.paint import strokes
from generator.art.paint.fields import Field, bell, decay, length, turn
from generator.art.paint.fleet import COURIER, SATELLITE, STATION, Craft
from generator.art.paint.hulls import Pose
from generator.art.paint.planets import world
from generator.art.paint.plate import Plate
from generator.art.paint.spacecraft import fly
from generator.art.paint.styles import MOON, STYLES


class Path(NamedTuple):
    """An ellipse, traveled counterclockwise. The half to the right of its long axis passes in front of the world."""

    long: float
    short: float
    heading: float
    light: str
    shift: float = 0  # of its center from the world's, along the long axis

    def point(self, phase: float) -> tuple[float, float]:
        """Gives the x and y at this angle of travel. Phase 0 is the far end of the long axis."""
        along, across = self.shift + self.long * math.cos(phase), self.short * math.sin(phase)
        cos, sin = math.cos(self.heading), math.sin(self.heading)
        return along * cos - across * sin, along * sin + across * cos


class Scene(NamedTuple):
    """The layout of one orbit joker."""

    kind: str
    style: int  # the world's position in STYLES[kind]
    center: float  # the world's place on the diagonal
    radius: float
    paths: tuple[Path, ...]
    craft: Craft
    phase: float  # the craft's place on the first path
    scale: float  # the craft's unit of length
    moon: float = 0  # the radius of a moon at the far end of the first path


# fmt: off
SCENES = (
    Scene("ocean", 0, 0, 0.2, (Path(0.44, 0.16, 0.62, "30c8ff"), Path(0.34, 0.29, 0.62, "4070ff")),
          STATION, -0.72, 0.15),
    Scene("ice", 0, 0, 0.18,
          (Path(0.42, 0.135, 1.42, "40ffa0"), Path(0.42, 0.28, 1.42, "20a8b0"), Path(0.42, 0.09, -0.15, "3080e0")),
          SATELLITE, -0.68, 0.16),
    Scene("desert", 1, -0.15, 0.135,
          (Path(0.45, 0.25, 0.785, "ffa030", 0.205), Path(0.24, 0.085, -0.25, "40a0ff")),
          COURIER._replace(pose=Pose(0.95, 0.1, 0.4)), -1.3, 0.17, moon=0.065),
)
# fmt: on


def orbit(plate: Plate, variant: int) -> None:
    scene = SCENES[variant % len(SCENES)]
    space = plate.around(scene.center, scene.center, 1)
    world(space, scene.kind, STYLES[scene.kind][scene.style], 0, 0, scene.radius)
    for rank, path in reversed(list(enumerate(scene.paths))):
        _trace(space, scene, path, bold=rank == 0)
    if scene.moon:
        world(space, "cratered", MOON, *scene.paths[0].point(0), scene.moon)
    fly(space, scene.craft, *scene.paths[0].point(scene.phase), scene.scale)


def _trace(plate: Plate, scene: Scene, path: Path, bold: bool) -> None:
    """Draws a path around the world. The `bold` path is the craft's trail; any other is thin and has a beacon."""
    along, across = turn(plate.x, plate.y, path.heading)
    along, across = (along - path.shift) / path.long, across / path.short
    ellipse = length(along, across) - 1
    phase = np.arctan2(across, along)
    rate = strokes.slope(ellipse) + 1e-3 * plate.pixel
    distance = np.where(ellipse > -0.9, ellipse / rate * plate.pixel, 1)
    visible = np.maximum(1 - plate.disc(scene.radius), across < 0)
    # The path is a trail: widest at the craft, and thinning all the way around.
    age = (scene.phase - phase) % math.tau / math.tau
    width = (0.0095 - 0.006 * age) / (1 + 0.4 * plate.engraved) if bold else (0.003 - 0.001 * np.sin(phase))
    marks = _arrows(plate, path, scene.phase, 0.026) if bold else _beacon(plate, path)
    body = np.maximum(((width - np.abs(distance)) / plate.pixel + 0.5).clip(0, 1), marks)
    if plate.engraved:
        plate.erase(visible * (np.abs(distance) < width + 0.006))
        dashes = strokes.stroke(plate, distance / plate.pixel, 1.4) * (np.sin(phase * 40) > -0.5)
        plate.draw(visible * (body if bold else np.maximum(dashes, marks)))
    else:
        glow = decay(np.abs(distance) / width / 1.6) * 1.3 + 0.15 * bell(distance, 0.03) * bold
        plate.shine(path.light, visible * (glow + 3.5 * body))
        plate.shine("ffffff", visible * bell(distance, width * 0.55) * (2.5 if bold else 0.6))


def _arrows(plate: Plate, path: Path, start: float, size: float) -> Field:
    """Gives the mask of the arrowheads that show the direction of travel."""
    arrows = np.zeros_like(plate.alpha)
    for phase in (start - 1.4, start - 3.5):
        x, y = path.point(phase)
        next_x, next_y = path.point(phase + 0.01)
        rows, columns = plate.region(x, y, size * 2)
        ahead, aside = turn(plate.x[:, columns] - x, plate.y[rows] - y, math.atan2(next_y - y, next_x - x))
        inside = np.minimum((size - ahead) * 0.42 - np.abs(aside), ahead + size * 0.7 + 0.5 * np.abs(aside))
        arrows[rows, columns] = (inside / plate.pixel + 0.5).clip(0, 1)
    return arrows


def _beacon(plate: Plate, path: Path) -> Field:
    """Gives the mask of a dot for a distant satellite."""
    x, y = path.point(plate.rng.uniform(1.9, 2.5))
    return ((0.012 - length(plate.x - x, plate.y - y)) / plate.pixel + 0.5).clip(0, 1)
