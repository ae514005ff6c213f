"""Vector outlines as values. Angles are in degrees, clockwise from three o'clock."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, cos, radians, sin, tan

from generator.layout.geometry import Point, Rect


@dataclass(frozen=True)
class Shape:
    """Steps as in PDF: m(ove), l(ine), c(urve), h (close). Where outlines overlap, they make a hole."""

    steps: tuple[tuple[str, tuple[Point, ...]], ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.steps + other.steps)

    def then(self, other: "Shape") -> "Shape":
        """Continue this outline along another."""
        return Shape((*self.steps, ("l", other.steps[0][1]), *other.steps[1:]))

    def closed(self) -> "Shape":
        return Shape((*self.steps, ("h", ())))

    def at(self, center: Point, scale: float = 1, turn: float = 0, squash: float = 1) -> "Shape":
        """Flatten by `squash`, scale and turn about the origin, then move the origin to `center`."""
        (x0, y0), a, b = center, scale * cos(radians(turn)), scale * sin(radians(turn))
        return Shape(
            tuple(
                (step, tuple((x0 + a * x - b * y * squash, y0 + b * x + a * y * squash) for x, y in points))
                for step, points in self.steps
            )
        )


def together(shapes: Iterable[Shape]) -> Shape:
    return Shape(tuple(step for shape in shapes for step in shape.steps))


def polar(center: Point, radius: float, angle: float) -> Point:
    return center[0] + radius * cos(radians(angle)), center[1] + radius * sin(radians(angle))


def line(*points: Point) -> Shape:
    return Shape((("m", points[:1]), *[("l", (point,)) for point in points[1:]]))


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
        shape += Shape((("c", (polar(first, handle, angle + 90), polar(last, handle, angle + sweep - 90), last)),))
    return shape


def circle(center: Point, radius: float) -> Shape:
    return _UNIT_CIRCLE.at(center, radius)


def rounded(rect: Rect, radius: float) -> Shape:
    steps: list[tuple[str, tuple[Point, ...]]] = []
    for (x, y), quarter in zip(rect.inset(radius).corners, _QUARTERS, strict=True):
        start, *curve = ((x + radius * across, y + radius * down) for across, down in quarter)
        steps += [("l" if steps else "m", (start,)), ("c", tuple(curve))]
    return Shape(tuple(steps)).closed()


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
    return together(line(polar(center, inner, angle), polar(center, outer, angle)) for angle in angles)


_QUARTERS = [[p for _, points in arc((0, 0), 1, a, a + 90).steps for p in points] for a in (180, 270, 360, 450)]
_UNIT_CIRCLE = arc((0, 0), 1, 0, 360).closed()
