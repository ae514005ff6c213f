"""Cards on a sheet: how many fit, where they lie, and where their backs must be."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist, floor

from generator.layout.geometry import Point, Rect, Size
from generator.layout.paper import Flip

OUTER_BLEED = 1.5  # around the block, even where neighbors share a cut
SHORTEST_MARK = 1.0
USABLE_MARK = 2.5  # long enough to lay a ruler along it
LONGEST_MARK = 4.0
LABEL_STRIP = 3.5
_BESIDE_LABEL = 0.8  # between a mark and a strip
_BESIDE_CUT = 0.1
PAPER_EDGE = 0.3  # lines keep this far from the paper's edge, even without a margin


@dataclass(frozen=True)
class Grid:
    """A block of cards, centered on the page. In a folded grid the fronts fill the half above the fold."""

    page: Size
    margin: float
    card: Size
    bleed: float
    columns: int
    rows: int
    folded: bool

    @property
    def printable(self) -> Rect:
        return self.page.rect.inset(self.margin)

    @property
    def outer_bleed(self) -> float:
        return max(self.bleed, OUTER_BLEED)

    @property
    def block(self) -> Rect:
        """The rectangle around all cards, from cut to cut."""
        width = self.columns * (self.card.width + 2 * self.bleed) - 2 * self.bleed
        height = self.rows * (self.card.height + 2 * self.bleed) - 2 * self.bleed
        if self.folded:
            height = 2 * (height + self.outer_bleed)
        return Rect.around(self.page.rect.center, width, height)

    @property
    def slots(self) -> list[Rect]:
        """The places of the fronts, row by row."""
        first = Rect(self.block.x, self.block.y, *self.card)
        across, down = self.card.width + 2 * self.bleed, self.card.height + 2 * self.bleed
        return [first.moved(column * across, row * down) for row in range(self.rows) for column in range(self.columns)]

    @property
    def strips(self) -> tuple[Rect, Rect]:
        """The two free strips for label and ruler: above and below the block, or else beside it."""
        area = self.printable
        if area.bottom - self.block.bottom >= self.outer_bleed + SHORTEST_MARK + LABEL_STRIP - 1e-6:
            strip = Rect(area.x, area.y, area.width, LABEL_STRIP)
            return strip, strip.moved(0, area.height - LABEL_STRIP)
        strip = Rect(area.x, area.y, LABEL_STRIP, area.height)
        return strip, strip.moved(area.width - LABEL_STRIP, 0)

    def behind(self, slot: Rect, flip: Flip) -> tuple[Rect, bool]:
        """Gives the place of the slot's back, and whether the back is upside down there."""
        top_edge = "long" if self.page.is_landscape else "short"
        if self.folded or flip == top_edge:
            return slot._replace(y=self.page.height - slot.bottom), True
        return slot._replace(x=self.page.width - slot.right), False

    def bled(self, slot: Rect, taken: Sequence[Rect]) -> Rect:
        """Gives the area that a card's picture may fill: halfway to a neighbor in `taken`, else to the outer bleed."""

        def reach(across: int, down: int) -> float:
            x = slot.x + across * (slot.width + 2 * self.bleed)
            y = slot.y + down * (slot.height + 2 * self.bleed)
            has_neighbor = any(abs(other.x - x) + abs(other.y - y) < 1e-6 for other in taken)
            return self.bleed if has_neighbor else self.outer_bleed

        left, top, right, bottom = reach(-1, 0), reach(0, -1), reach(1, 0), reach(0, 1)
        return Rect.between(slot.x - left, slot.y - top, slot.right + right, slot.bottom + bottom)

    @property
    def _free(self) -> Rect:
        """The area where marks may go."""
        first, second = self.strips
        # A folded sheet's marks are not lengthened, so they may run right up to the strips.
        taken = LABEL_STRIP + (0 if self.folded else _BESIDE_LABEL)
        are_above_and_below = first.x == second.x
        beside_strips = self.printable.inset(0, taken) if are_above_and_below else self.printable.inset(taken, 0)
        return beside_strips.intersection(self.page.rect.inset(PAPER_EDGE))

    def fold_marks(self, block: Rect) -> list[tuple[Point, Point]]:
        """Gives the fold's line on both sides of the block. Within the block, it would run close to the backs."""
        y = self.page.height / 2
        return [((self._free.x, y), (block.x, y)), ((self._free.right, y), (block.right, y))]

    def marks(self, taken: Sequence[Rect]) -> list[tuple[Point, Point]]:
        """Gives the marks at both ends of every cut around the `taken` slots.

        Each mark runs from its outer end to the bleed. It stays clear of the strips, and within the printer's reach.
        """
        inner = taken[0].union(*taken).inset(-self.outer_bleed)
        outer = inner.inset(-LONGEST_MARK).intersection(self._free)
        marks = []
        for x in sorted({round(edge, 6) for slot in taken for edge in (slot.x, slot.right)}):
            marks += [((x, outer.y), (x, inner.y)), ((x, outer.bottom), (x, inner.bottom))]
        for y in sorted({round(edge, 6) for slot in taken for edge in (slot.y, slot.bottom)}):
            marks += [((outer.x, y), (inner.x, y)), ((outer.right, y), (inner.right, y))]
        return marks

    def mark_extensions(self, taken: Sequence[Rect]) -> list[tuple[Point, Point]]:
        """Gives the lines that lengthen each mark that is too short: through the bleed, almost to the cut."""
        cuts = taken[0].union(*taken).inset(-_BESIDE_CUT)
        extensions = []
        for start, end in self.marks(taken):
            if dist(start, end) < USABLE_MARK:
                x, y = end
                near_cut = min(max(x, cuts.x), cuts.right), min(max(y, cuts.y), cuts.bottom)
                extensions.append((end, near_cut))
        return extensions


def plan_grid(paper: Size, margin: float, card: Size, bleed: float, *, folded: bool = False) -> Grid | None:
    """Gives the grid that holds the most cards, with room left for marks and label, or None if no card fits."""
    outer_bleed = max(bleed, OUTER_BLEED)
    grids = []
    for page in (paper, paper.turned):
        for label_x, label_y in ((0.0, LABEL_STRIP), (LABEL_STRIP, 0.0)):
            frame = margin + SHORTEST_MARK + outer_bleed
            width, height = page.rect.inset(frame + label_x, frame + label_y).size
            if folded:
                height = height / 2 - outer_bleed
            columns, rows = _count(width, card.width, bleed), _count(height, card.height, bleed)
            grids.append(Grid(page, margin, card, bleed, columns, rows, folded))
    best = max(grids, key=lambda grid: grid.columns * grid.rows)
    return best if best.slots else None


def _count(room: float, card: float, bleed: float) -> int:
    """Gives the number of cards that fit in a line. The bleed at its two ends needs no room."""
    return max(0, floor((room + 2 * bleed) / (card + 2 * bleed) + 1e-9))
