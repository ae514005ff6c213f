"""A poster cut into overlapping pieces that each fit a sheet."""

from dataclasses import dataclass
from itertools import count

from generator.layout.geometry import DoesNotFitError, Rect, Size

OVERLAP = 10.0
MARK_ROOM = 2.5
FOOTER = 9.0
SMALLEST_TILE = 50.0


@dataclass(frozen=True)
class Tiling:
    page: Size
    margin: float
    poster: Size
    columns: int
    rows: int

    @property
    def shares(self) -> list[Rect]:
        """The part of the poster that each tile shows once it is trimmed, row by row."""
        return [share for row in self.poster.rect.rows(self.rows) for share in row.columns(self.columns)]

    @property
    def footer(self) -> Rect:
        area = self.page.rect.inset(self.margin)
        return Rect(area.x, area.bottom - FOOTER, area.width, FOOTER)

    def printed(self, share: Rect) -> Rect:
        """The share with half the overlap on each side that has a neighbor."""
        return share.inset(-OVERLAP / 2).intersection(self.poster.rect)

    def on_page(self, share: Rect) -> Rect:
        """Where the printed part lies on its sheet."""
        return Rect.around((self.page.width / 2, (self.page.height - FOOTER) / 2), *self.printed(share).size)


def plan_tiles(paper: Size, margin: float, poster: Size) -> Tiling:
    """The orientation that needs the fewest sheets."""
    tilings = []
    for page in (paper, paper.turned):
        width, height = page.rect.inset(margin + MARK_ROOM).size
        if min(width, height - FOOTER) >= SMALLEST_TILE:
            columns, rows = _count(poster.width, width), _count(poster.height, height - FOOTER)
            tilings.append(Tiling(page, margin, poster, columns, rows))
    if not tilings:
        raise DoesNotFitError
    return min(tilings, key=lambda tiling: tiling.columns * tiling.rows)


def _count(length: float, room: float) -> int:
    """A tile prints half the overlap for each neighbor, and only from three tiles on does one have two."""
    return next(tiles for tiles in count(1) if length / tiles + min(tiles - 1, 2) * OVERLAP / 2 <= room)
