"""Sizes and rectangles."""

from typing import NamedTuple

MM_PER_INCH = 25.4
Point = tuple[float, float]


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width, 1):g} × {round(self.height, 1):g} mm"

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def is_landscape(self) -> bool:
        return self.width > self.height

    @property
    def rect(self) -> "Rect":
        return Rect(0, 0, self.width, self.height)

    def pixels(self, per_mm: float) -> tuple[int, int]:
        return round(self.width * per_mm), round(self.height * per_mm)

    def turned_by(self, degrees: float) -> "Size":
        """Gives the size after a turn by a multiple of 90 degrees."""
        return self.turned if degrees % 180 else self

    def scaled(self, factor: float) -> "Size":
        return Size(self.width * factor, self.height * factor)


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def between(cls, left: float, top: float, right: float, bottom: float) -> "Rect":
        return cls(left, top, right - left, bottom - top)

    @classmethod
    def around(cls, center: Point, width: float, height: float | None = None) -> "Rect":
        """Gives the rectangle with this center, which is a square if it has no `height`."""
        height = width if height is None else height
        return cls(center[0] - width / 2, center[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def center(self) -> Point:
        return self.at(0.5, 0.5)

    @property
    def corners(self) -> tuple[Point, ...]:
        """The four corners, clockwise from the top left."""
        left, top, right, bottom = self.x, self.y, self.right, self.bottom
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def at(self, across: float, down: float) -> Point:
        """Gives the point at these shares of the width and the height."""
        return self.x + across * self.width, self.y + down * self.height

    def inset(self, x: float, y: float | None = None) -> "Rect":
        """Gives the rectangle with each edge moved inward, or outward by a negative amount. `y` defaults to `x`."""
        y = x if y is None else y
        return Rect(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def moved(self, x: float, y: float) -> "Rect":
        return Rect(self.x + x, self.y + y, self.width, self.height)

    def union(self, *others: "Rect") -> "Rect":
        edges = [(rect.x, rect.y, rect.right, rect.bottom) for rect in (self, *others)]
        lefts, tops, rights, bottoms = zip(*edges, strict=True)
        return Rect.between(min(lefts), min(tops), max(rights), max(bottoms))

    def intersection(self, other: "Rect") -> "Rect":
        """Gives the part that both rectangles cover. Its width or height is negative if they lie apart."""
        left, top = max(self.x, other.x), max(self.y, other.y)
        return Rect.between(left, top, min(self.right, other.right), min(self.bottom, other.bottom))

    def overlaps(self, other: "Rect") -> bool:
        return min(self.intersection(other).size) > 1e-6

    def contains(self, other: "Rect") -> bool:
        return min(other.x - self.x, other.y - self.y, self.right - other.right, self.bottom - other.bottom) > -1e-6

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        width = (self.width - gap * (count - 1)) / max(count, 1)
        return [Rect(self.x + index * (width + gap), self.y, width, self.height) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Rect"]:
        height = (self.height - gap * (count - 1)) / max(count, 1)
        return [Rect(self.x, self.y + index * (height + gap), self.width, height) for index in range(count)]
