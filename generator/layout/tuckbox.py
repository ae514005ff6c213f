"""The flat pattern of a tuck box, seen from its printed side."""

from dataclasses import dataclass

from generator.layout.geometry import Point, Rect, Size
from generator.layout.shapes import Shape, arc, line

SLEEVE = 3.0  # what a sleeve adds to a card's width and height
CLEARANCE = 1.5
GLUE_TAB = 12.0
TONGUE = 12.0
STOCK = 0.4  # flaps that go inside are narrower by the card stock's thickness
NOTCH = 8.0


@dataclass(frozen=True)
class TuckBox:
    """The panels of a tuck box, from left to right: glue tab, back, side, front, side.

    Both lids hang on the back and tuck in behind the front.
    """

    width: float
    height: float
    depth: float

    @classmethod
    def holding(cls, card: Size, stack: float, *, sleeved: bool) -> "TuckBox":
        """Gives the box for a stack of cards that is `stack` millimeters thick."""
        extra = CLEARANCE + (SLEEVE if sleeved else 0)
        return cls(card.width + extra, card.height + extra, stack + CLEARANCE)

    @property
    def size(self) -> Size:
        return Size(self.sides[1].right, self.height + 2 * (self.depth + TONGUE))

    @property
    def back(self) -> Rect:
        return Rect(min(GLUE_TAB, self.depth - 2 * STOCK), self.depth + TONGUE, self.width, self.height)

    @property
    def front(self) -> Rect:
        return self.back.moved(self.width + self.depth, 0)

    @property
    def sides(self) -> list[Rect]:
        return [Rect(panel.right, panel.y, self.depth, self.height) for panel in (self.back, self.front)]

    @property
    def lids(self) -> list[Rect]:
        top = Rect(self.back.x, TONGUE, self.width, self.depth)
        return [top, top.moved(0, self.depth + self.height)]

    @property
    def glue_tab(self) -> Rect:
        return Rect(0, self.back.y, self.back.x, self.height)

    @property
    def folds(self) -> list[tuple[Point, Point]]:
        upright = [(panel.at(0, 0), panel.at(0, 1)) for panel in (self.back, self.front, *self.sides)]
        level = [(panel.at(0, edge), panel.at(1, edge)) for panel in (*self.lids, *self.sides) for edge in (0, 1)]
        return upright + level

    @property
    def outline(self) -> Shape:
        """The cut around the pattern, clockwise. Its lower half mirrors the upper half, less the thumb notch."""
        lid = self.lids[0]
        left, right = self.sides
        start = [(0, lid.bottom + 4), lid.at(0, 1), lid.at(0, 0)]
        tongue = [(lid.x + STOCK, lid.y), (lid.x + STOCK, 5), (lid.x + 5, 0)]
        tongue += [(lid.x + lid.right - x, y) for x, y in reversed(tongue)]
        before_notch = [*start, *tongue, lid.at(1, 0), *self._dust_flap(left)]
        notch = arc(self.front.at(0.5, 0), NOTCH, 180, 0)
        after_notch = self._dust_flap(right)
        lower = [(x, self.size.height - y) for x, y in reversed(before_notch + after_notch)]
        return line(*before_notch).then(notch).then(line(*after_notch, *lower)).closed()

    def _dust_flap(self, side: Rect) -> list[Point]:
        """Gives the corners of the flap above a side, from left to right."""
        top = side.y - min(self.depth, self.width / 2 - 1) * 0.8
        taper = min(3, self.depth / 4)
        return [side.at(0, 0), (side.x + taper, top), (side.right - taper, top), side.at(1, 0)]
