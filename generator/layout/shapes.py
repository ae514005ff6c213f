"""Vector outlines as values. Angles are in degrees, clockwise from three o'clock."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, cos, radians, sin, tan

from generator.layout.geometry import Point, Rect


@dataclass(frozen=True)
class Shape:
    """One or more outlines. Where they overlap, they make a hole."""

    steps: str = ""  # as in a PDF: m(ove) and l(ine) take one point, c(urve) takes three, and h closes the outline
    points: tuple[Point, ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.steps + other.steps, self.points + other.points)

    def then(self, other: "Shape") -> "Shape":
        """Gives this outline, continued along another."""
        return self + Shape(other.steps.replace("m", "l", 1), other.points)

    def closed(self) -> "Shape":
        return Shape(self.steps + "h", self.points)

    def at(self, center: Point, scale: float = 1, turn: float = 0, squash: float = 1) -> "Shape":
        """Gives the shape flattened by `squash`, scaled and turned about the origin, and then moved to `center`."""
        x0, y0 = center
        across, down = scale * cos(radians(turn)), scale * sin(radians(turn))
        points = [(x0 + across * x - down * y * squash, y0 + down * x + across * y * squash) for x, y in self.points]
        return Shape(self.steps, tuple(points))


def together(shapes: Iterable[Shape]) -> Shape:
    parts = list(shapes)
    return Shape("".join(part.steps for part in parts), tuple(point for part in parts for point in part.points))


def polar(center: Point, radius: float, angle: float) -> Point:
    """Gives the point at this distance and angle from the center."""
    return center[0] + radius * cos(radians(angle)), center[1] + radius * sin(radians(angle))


def line(*points: Point) -> Shape:
    return Shape("m" + "l" * (len(points) - 1), points)


def segments(ends: Iterable[tuple[Point, Point]]) -> Shape:
    """Gives straight lines that are not joined."""
    points = tuple(point for pair in ends for point in pair)
    return Shape("ml" * (len(points) // 2), points)


def polygon(*points: Point) -> Shape:
    return line(*points).closed()


def box(rect: Rect) -> Shape:
    return polygon(*rect.corners)


def arc(center: Point, radius: float, start: float, end: float) -> Shape:
    """Gives the arc from the angle `start` to the angle `end`, in Bézier curves of at most a quarter circle."""
    count = max(1, ceil(abs(end - start) / 90))
    sweep = (end - start) / count
    handle = radius * 4 / 3 * tan(radians(sweep) / 4)
    shape = line(polar(center, radius, start))
    for index in range(count):
        angle = start + index * sweep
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
    """Gives a rectangle without its top right and bottom left corners, which looks the same upside down."""
    left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    return polygon(
        (left, top), (right - cut, top), (right, top + cut), (right, bottom), (left + cut, bottom), (left, bottom - cut)
    )


def star(points: int, waist: float) -> Shape:
    """Gives a star of radius 1 about the origin, with one point up. `waist` is the radius between the points."""
    radii = [1, waist] * points
    return polygon(*(polar((0, 0), radius, 180 * index / points - 90) for index, radius in enumerate(radii)))


def cross(center: Point, arm: float) -> Shape:
    x, y = center
    return line((x - arm, y), (x + arm, y)) + line((x, y - arm), (x, y + arm))


def ticks(center: Point, inner: float, outer: float, angles: range | tuple[float, ...]) -> Shape:
    """Gives a line from the radius `inner` to the radius `outer` at each angle, as on a dial."""
    return segments((polar(center, inner, angle), polar(center, outer, angle)) for angle in angles)


# The quarters of a circle are in the order of `Rect.corners`.
_QUARTERS = [arc((0, 0), 1, start, start + 90) for start in (180, 270, 360, 450)]
_UNIT_CIRCLE = arc((0, 0), 1, 0, 360).closed()
