"""The signs that tell sectors and jokers apart without color. Each has a radius of about 1 around the origin."""

from generator.layout.geometry import Point, Rect
from generator.layout.shapes import arc, box, circle, line, polar, polygon, star, together


def _mirrored(right_half: list[Point]) -> list[Point]:
    """Gives the left half of a symmetrical outline, in the order that continues the right half."""
    return [(-x, y) for x, y in reversed(right_half)]


_CENTER = (0, 0)
_CHEVRON = polygon((0, -0.55), (0.9, 0.1), (0.9, 0.62), (0, -0.03), (-0.9, 0.62), (-0.9, 0.1))
_ARM = [(-0.32, -0.95), (0.32, -0.95), (0.32, -0.32)]

EMBLEMS = {
    "triangle": polygon((0, -0.92), (1, 0.82), (-1, 0.82)),
    "ring": circle(_CENTER, 0.95) + circle(_CENTER, 0.5),
    "diamond": polygon((0, -1.05), (0.85, 0), (0, 1.05), (-0.85, 0)),
    "crescent": arc((0.1, 0), 0.95, 50, 310).then(arc((0.55, 0), 0.745, 282, 78)).closed(),
    "cross": polygon(*_ARM, *((-y, x) for x, y in _ARM), *((-x, -y) for x, y in _ARM), *((y, -x) for x, y in _ARM)),
    "hexagon": polygon(*(polar(_CENTER, 1, angle) for angle in range(0, 360, 60))),
    "bolt": polygon((0.45, -1.05), (0.17, -0.22), (0.78, -0.22), (-0.45, 1.05), (-0.17, 0.22), (-0.78, 0.22)),
    "chevrons": _CHEVRON.at((0, -0.42)) + _CHEVRON.at((0, 0.36)),
    "hourglass": polygon((-0.8, -0.9), (0.8, -0.9), (0.14, 0), (0.8, 0.9), (-0.8, 0.9), (-0.14, 0)),
    "trefoil": together(
        arc(_CENTER, 1.02, start, start + 70).then(arc(_CENTER, 0.16, start + 70, start)).closed()
        for start in (55, 175, 295)
    ),
    "drop": line((0, -1.05)).then(arc((0, 0.3), 0.7, -31, 211)).closed(),
    "frame": box(Rect.around(_CENTER, 1.7)) + box(Rect.around(_CENTER, 0.8)),
}

_WING = [(0.2, -0.62), (0.27, -0.05), (0.88, 0.58), (0.88, 0.82), (0.27, 0.72), (0.16, 0.98)]
SHUTTLE = polygon((0, -1.05), *_WING, *_mirrored(_WING))
ORBIT = (
    circle(_CENTER, 0.42)
    + arc(_CENTER, 0.95, -18, 288).then(arc(_CENTER, 0.75, 288, -18)).closed()
    + circle(polar(_CENTER, 0.85, -45), 0.27)
)
SPARK = star(8, 0.45)
_HALF_SHIP = [(0.17, -0.3), (0.24, 0.12), (0.46, 0.3), (0.46, 0.02), (0.56, -0.28), (0.66, 0.02), (0.66, 0.7)]
_HALF_SHIP += [(0.56, 0.95), (0.46, 0.7), (0.46, 0.58), (0.26, 0.56), (0.2, 0.68), (0.11, 0.68)]
SHIP = polygon((0, -1.05), *_HALF_SHIP, (0, 1.05), *_mirrored(_HALF_SHIP))
_HALF_HULL = [(0.19, -0.36), (0.25, 0.06), (0.46, 0.22), (0.46, -0.04), (0.56, -0.34), (0.66, -0.04), (0.66, 0.56)]
_HALF_HULL += [(0.46, 0.56), (0.46, 0.46), (0.24, 0.44), (0.16, 0.58)]
_FLAME = polygon((-0.08, 0), (0.08, 0), (0, 0.3))
# Hull, cockpit and flames do not touch, so that they can be told apart in one ink.
SHIP_IN_FLIGHT = (
    polygon((0, -1.05), *_HALF_HULL, *_mirrored(_HALF_HULL))
    + polygon((0, -0.3), (0.08, -0.02), (0, 0.1), (-0.08, -0.02))
    + together(_FLAME.at((x, 0.66), scale) for x, scale in ((-0.56, 1), (0, 1.45), (0.56, 1)))
)
