"""Vector outlines as values. Angles are in degrees, clockwise from three o'clock."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, cos, radians, sin, tan

from generator.layout.geometry import Point, Rect


@dataclass(frozen=True)
class Shape:
    """Where outlines overlap, they make a hole."""

    steps: str = ""  # as in a PDF: m(ove) and l(ine) take one point, c(urve) takes three, and h closes the outline
    points: tuple[Point, ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.steps + other.steps, self.points + other.points)

    def then(self, other: "Shape") -> "Shape":
        """Continue this outline along another."""
        return self + Shape(other.steps.replace("m", "l", 1), other.points)

    def closed(self) -> "Shape":
        return Shape(self.steps + "h", self.points)

    def at(self, center: Point, scale: float = 1, turn: float = 0, squash: float = 1) -> "Shape":
        """Flatten by `squash`, scale and turn about the origin, then move the origin to `center`."""
        (x0, y0), a, b = center, scale * cos(radians(turn)), scale * sin(radians(turn))
        points = [(x0 + a * x - b * y * squash, y0 + b * x + a * y * squash) for x, y in self.points]
        return Shape(self.steps, tuple(points))


def together(shapes: Iterable[Shape]) -> Shape:
    parts = list(shapes)
    return Shape("".join(part.steps for part in parts), tuple(point for part in parts for point in part.points))


def polar(center: Point, radius: float, angle: float) -> Point:
    return center[0] + radius * cos(radians(angle)), center[1] + radius * sin(radians(angle))


def line(*points: Point) -> Shape:
    return Shape("m" + "l" * (len(points) - 1), points)


def segments(ends: Iterable[tuple[Point, Point]]) -> Shape:
    """Straight lines that are not joined."""
    points = tuple(point for pair in ends for point in pair)
    return Shape("ml" * (len(points) // 2), points)


def polygon(*points: Point) -> Shape:
    return line(*points).closed()


def box(rect: Rect) -> Shape:
    return polygon(*rect.corners)


def arc(center: Point, radius: float, start: float, end: float) -> Shape:
    count = max(1, ceil(abs(end - start) / 90))
    sweep = (end - start) / count
    handle = radius * 4 / 3 * tan(radians(sweep) / 4)
    shape = line(polar(center, radius, start))
    for angle in (start + index * sweep for index in range(count)):
        first, last = polar(center, radius, angle), polar(center, radius, angle + sweep)
        shape += Shape("c", (polar(first, handle, angle + 90), polar(last, handle, angle + sweep - 90), last))
    return shape


def circle(center: Point, radius: float) -> Shape:
    return _UNIT_CIRCLE.at(center, radius)


def rounded(rect: Rect, radius: float) -> Shape:
    corners = zip(rect.inset(radius).corners, _QUARTERS, strict=True)
    points = [(x + radius * dx, y + radius * dy) for (x, y), quarter in corners for dx, dy in quarter.points]
    return Shape("mc" + 3 * "lc" + "h", tuple(points))


def chamfered(rect: Rect, cut: float) -> Shape:
    """A rectangle without its top right and bottom left corners: the same upside down."""
    left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    return polygon(
        (left, top), (right - cut, top), (right, top + cut), (right, bottom), (left + cut, bottom), (left, bottom - cut)
    )


def star(points: int, waist: float) -> Shape:
    """A star of radius 1 about the origin, with one point up."""
    return polygon(*(polar((0, 0), waist if i % 2 else 1, 180 * i / points - 90) for i in range(2 * points)))


def cross(center: Point, arm: float) -> Shape:
    x, y = center
    return line((x - arm, y), (x + arm, y)) + line((x, y - arm), (x, y + arm))


def ticks(center: Point, inner: float, outer: float, angles: range | tuple[float, ...]) -> Shape:
    return segments((polar(center, inner, angle), polar(center, outer, angle)) for angle in angles)


_QUARTERS = [arc((0, 0), 1, start, start + 90) for start in (180, 270, 360, 450)]
_UNIT_CIRCLE = arc((0, 0), 1, 0, 360).closed()
