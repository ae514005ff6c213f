"""A small 3D renderer for spacecraft.

Each part is a skin lofted over cross-sections. It is sampled more densely than the pixels, and the nearest sample
wins each pixel, which needs no triangles and no loop over anything but the parts.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from generator.art.paint.fields import Field, color, dot, length, step, turn, unit

SPACING = 0.66  # between samples, in pixels: just close enough to leave no holes
FAR = -1e6
LAMP = unit(-0.5, 0.55, 0.67)
SHADOW_TEXEL = 3  # in pixels
SECTION_AXES = {"body": (2, 1), "wing": (0, 2), "fin": (0, 1)}

Patch = tuple[float, float, float, float, str]
"""Other paint on a part: from and to which section, and from and to where around (0 is top or front, 1 opposite)."""


class Part(NamedTuple):
    """A piece of a craft, whose x points forward, y to port and z up. Parts off the middle get a mirror twin."""

    kind: str  # a body's two radii are its height and width; a wing's or fin's are its chord and thickness
    sections: tuple[tuple[float, float, float, float, float], ...]  # x, y, z and the two radii
    paint: str
    livery: tuple[Patch, ...] = ()
    panels: tuple[float, int] = (0, 0)  # per unit of length, and per side
    boxy: float = 2  # 2 gives round sections, more gives rectangles, less gives diamonds
    smooth: bool = False


class Pose(NamedTuple):
    """The way that a craft is turned."""

    heading: float  # where the nose points on the page, in radians
    approach: float  # how far it points toward the viewer
    bank: float  # 0 shows the craft from above, pi / 2 from starboard

    def apply(self, points: Field) -> Field:
        """Turns points from the craft's axes into the page's, where z points toward the viewer."""
        x, y, z = points
        y, z = turn(y, z, self.bank)
        x, z = turn(x, z, -self.approach)
        return np.stack([*turn(x, y, -self.heading), z])


class Sight:
    """What the eye sees of a craft at each pixel of a square."""

    def __init__(self, parts: tuple[Part, ...], pose: Pose, side: int, scale: float) -> None:
        """Renders the parts on a square of `side` pixels. `scale` is the number of pixels to one unit of the craft."""
        self.side = side
        self.depth = np.full(side * side, FAR, np.float32)
        self.normal, self.paint = np.zeros((2, 3, side * side), np.float32)
        self.part, self.panel = np.zeros((2, side * side), np.int32)
        self._lamp_depth = np.full(side * side, FAR, np.float32)
        for number, (part, flip) in enumerate(_with_twins(parts), 1):
            self._add(number, part, _Skin(part, flip, pose, scale))

    def lit(self, pixels: np.ndarray) -> Field:
        """Gives 1 for each of the pixels that the lamp reaches, falling to 0 in the shadow of another part."""
        row, column = np.divmod(pixels, self.side)
        texel, depth = self._from_lamp(column - self.side / 2, self.side / 2 - row, self.depth[pixels])
        taps = [self._lamp_depth.take(texel + shift, mode="clip") for shift in (-1, 1, -self.side, self.side)]
        lit: Field = step(6 * SHADOW_TEXEL, 4 * SHADOW_TEXEL, np.array(taps) - depth).mean(axis=0)
        return lit

    def _add(self, number: int, part: Part, skin: "_Skin") -> None:
        """Enters a part in the shadow map, and in each pixel where it is the nearest part so far."""
        x, y, z = skin.points[:, :-1, :-1]
        pixel = self._pixel(x, y).ravel()
        z = z.ravel()
        np.maximum.at(self.depth, pixel, z)
        np.maximum.at(self._lamp_depth, *self._from_lamp(*skin.points[:, ::2, ::2].reshape(3, -1)))
        seen = np.flatnonzero(z >= self.depth.take(pixel))
        pixel = pixel[seen]
        ring, spoke = np.divmod(seen, len(skin.around) - 1)
        along = skin.along[ring]
        around = np.abs(skin.around[spoke])
        row = (skin.distance[ring] * part.panels[0]).astype(np.int32)
        # Every other row of panels is shifted by half, like brickwork.
        panel = row * 64 + (around * part.panels[1] + row % 2 / 2).astype(np.int32)
        coat = np.zeros(len(seen), np.intp)
        for index, (first, last, top, bottom, _) in enumerate(part.livery, 1):
            coat[(along >= first) & (along <= last) & (around >= top) & (around <= bottom)] = index
        codes = [part.paint, *(code for *_, code in part.livery)]
        paints = np.hstack([color(code)[:, 0] for code in codes])
        for planes, values in ((self.normal, skin.normals(ring, spoke)), (self.paint, paints.take(coat, axis=1))):
            for plane, value in zip(planes, values, strict=True):
                plane[pixel] = value
        self.part[pixel] = number
        self.panel[pixel] = np.where(coat, -coat, panel)

    def _pixel(self, x: Field, y: Field) -> np.ndarray:
        """Gives the index of the pixel that each point falls on."""
        column, row = ((self.side / 2 + axis).clip(0, self.side - 1).astype(np.int32) for axis in (x, -y))
        return (row * self.side + column).astype(np.intp)

    def _from_lamp(self, x: Field, y: Field, z: Field) -> tuple[np.ndarray, Field]:
        """Gives where points fall in the shadow map, and how near the lamp they are."""
        across, up = (axis - z * (lean / LAMP[2]) for axis, lean in ((x, LAMP[0]), (y, LAMP[1])))
        return self._pixel(across / SHADOW_TEXEL, up / SHADOW_TEXEL), dot(LAMP, x, y, z)


class _Skin:
    """A part's surface as a grid of points in pixels: rings along it, and spokes around it."""

    def __init__(self, part: Part, flip: int, pose: Pose, scale: float) -> None:
        sections = np.array(part.sections) * (1, flip, 1, 1, 1) * scale
        steps = np.abs(np.diff(sections, axis=0))
        stations = np.cumsum([0, *(np.linalg.norm(steps[:, :3], axis=1) + steps[:, 3:].max(axis=1))])
        distance = np.linspace(0, stations[-1], math.ceil(stations[-1] / SPACING) + 2)
        rings = np.array([np.interp(distance, stations, column) for column in sections.T])
        if part.smooth:
            rings = _smoothed(rings, len(distance) // 22 + 1)
        self.distance = distance / scale
        self.along = np.interp(distance, stations, range(len(stations)))
        self.around, outline = _outline(part.boxy, *sections[:, 3:].max(axis=0))
        first, second = (pose.apply(np.eye(3)[:, [axis]]) for axis in SECTION_AXES[part.kind])
        center, first, second = (
            term.astype(np.float32)[:, :, None] for term in (pose.apply(rings[:3]), first * rings[3], second * rings[4])
        )
        self.points: Field = first * outline[0]
        self.points += center
        self.points += second * outline[1]

    def normals(self, ring: np.ndarray, spoke: np.ndarray) -> Field:
        """Gives the normals at these points of the grid, of length 1 and toward the viewer."""
        index = ring * len(self.around) + spoke
        points = self.points.reshape(3, -1)
        here, ahead, beside = (points.take(index + shift, axis=1) for shift in (0, len(self.around), 1))
        normal = np.cross(ahead - here, beside - here, axis=0)
        toward_eye: Field = normal / np.copysign(length(length(normal[0], normal[1]), normal[2]), normal[2])
        return toward_eye


def _with_twins(parts: tuple[Part, ...]) -> Iterator[tuple[Part, int]]:
    """Yields each part with the factor 1 for its y, and a part off the middle again with -1, as its mirror twin."""
    for part in parts:
        yield part, 1
        if any(section[1] for section in part.sections):
            yield part, -1


def _smoothed(rows: Field, reach: int) -> Field:
    """Gives each row's moving average over `reach` entries to either side."""
    padded = np.pad(rows, ((0, 0), (reach, reach)), "reflect", reflect_type="odd")
    sums = np.cumsum(np.pad(padded, ((0, 0), (1, 0))), axis=1)
    return (sums[:, 2 * reach + 1 :] - sums[:, : -2 * reach - 1]) / (2 * reach + 1)


def _outline(boxy: float, first: float, second: float) -> tuple[Field, Field]:
    """Gives evenly spaced points on a superellipse with the radii `first` and `second`.

    The results are how far around each point lies (-1..1), and its position in units of the radii.
    """
    angle = np.linspace(-np.pi, np.pi, 2048)
    circle = np.array([np.cos(angle), np.sin(angle)])
    shape = circle / (np.abs(circle) ** boxy).sum(axis=0) ** (1 / boxy)
    arc = np.cumsum([0, *np.hypot(*np.diff(shape) * [[first], [second]])])
    even = np.linspace(0, arc[-1], math.ceil(arc[-1] / SPACING) + 4)
    return even / arc[-1] * 2 - 1, np.array([np.interp(even, arc, axis) for axis in shape], np.float32)
