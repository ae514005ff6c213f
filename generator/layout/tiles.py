"""A poster cut into overlapping pieces that each fit a sheet, with the seams where they show least."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from generator.layout.geometry import Rect, Size

OVERLAP = 10.0
MARK_ROOM = 2.5
FOOTER = 9.0
SMALLEST_TILE = 50.0
# What a seam costs, in sheets:
_THROUGH_A_PANEL = 1.5
_ACROSS_TEXT = 0.5
_ALONG_TEXT = 100
_TIE_BREAKER = 0.01  # for each millimeter too near an obstacle, and for tiles of uneven size
_TEXT_CLEARANCE = 1.0
_EASY_DISTANCE = 3.0  # from an obstacle's edge
_STEP = 10  # between the places that are tried, besides those in the middle of a gap


class _Obstacle(NamedTuple):
    """A stretch from `start` to `end`, and the cost of a seam within it."""

    start: float
    end: float
    cost: float


class _Seams(NamedTuple):
    """The places of the seams along one side, and what they cost together."""

    cost: float
    places: list[float]  # both ends included


@dataclass(frozen=True)
class Tiling:
    """A poster shared out among sheets."""

    page: Size
    margin: float
    poster: Size
    shares: list[Rect]  # the part of the poster that each tile shows once it is trimmed, row by row

    @property
    def footer(self) -> Rect:
        area = self.page.rect.inset(self.margin)
        return Rect(area.x, area.bottom - FOOTER, area.width, FOOTER)

    def printed(self, share: Rect) -> Rect:
        """Gives the share with half the overlap added on each side that has a neighbor."""
        return share.inset(-OVERLAP / 2).intersection(self.poster.rect)

    def on_page(self, share: Rect) -> Rect:
        """Gives the place of the share's printed part on its sheet."""
        return Rect.around((self.page.width / 2, (self.page.height - FOOTER) / 2), *self.printed(share).size)


def plan_tiles(
    paper: Size, margin: float, poster: Size, panels: Sequence[Rect] = (), text: Sequence[Rect] = ()
) -> Tiling | None:
    """Gives the tiling with the cheapest orientation and seams, or None if the paper is too small.

    `panels` are the parts that had better stay whole, and `text` has a rectangle for each line of text.
    """
    lines = [line.inset(-_TEXT_CLEARANCE) for line in text]
    by_cost: dict[float, Tiling] = {}
    for page in (paper, paper.turned):
        room = page.rect.inset(margin + MARK_ROOM).size
        room = room._replace(height=room.height - FOOTER)
        if min(room) >= SMALLEST_TILE:
            cost, shares = _shares(poster, room, panels, lines)
            by_cost.setdefault(round(cost, 1), Tiling(page, margin, poster, shares))
    return by_cost[min(by_cost)] if by_cost else None


def _shares(poster: Size, room: Size, panels: Sequence[Rect], lines: Sequence[Rect]) -> tuple[float, list[Rect]]:
    """Cuts the poster into rows, and then each row into tiles. Gives the cost, and the tiles' shares."""
    sheets_per_row = ceil(poster.width / room.width)  # a guess, until the row is cut
    level = _obstacles([_flipped(panel) for panel in panels], [_flipped(line) for line in lines])
    rows = _cheapest_seams(poster.height, room.height, level, sheets_per_row)
    cost = rows.cost
    shares = []
    for top, bottom in pairwise(rows.places):
        row = Rect.between(0, top, poster.width, bottom)
        upright = _obstacles(list(filter(row.overlaps, panels)), list(filter(row.overlaps, lines)))
        tiles = _cheapest_seams(poster.width, room.width, upright, 1)
        cost += tiles.cost - sheets_per_row
        shares += [Rect.between(left, top, right, bottom) for left, right in pairwise(tiles.places)]
    return cost, shares


def _flipped(rect: Rect) -> Rect:
    """Gives the rectangle with x and y swapped, so that a level seam can be treated like an upright one."""
    return Rect(rect.y, rect.x, rect.height, rect.width)


def _obstacles(panels: Sequence[Rect], lines: Sequence[Rect]) -> list[_Obstacle]:
    """Gives the obstacles that panels and lines of text are to an upright seam."""
    obstacles = [_Obstacle(panel.x, panel.right, _THROUGH_A_PANEL) for panel in panels]
    for line in lines:
        is_level = line.width > 2 * line.height
        obstacles.append(_Obstacle(line.x, line.right, _ACROSS_TEXT if is_level else _ALONG_TEXT))
    return obstacles


def _cheapest_seams(length: float, room: float, obstacles: Sequence[_Obstacle], sheets: float) -> _Seams:
    """Gives the cheapest seams from 0 to `length`.

    At most `room` is printed between two seams, and each such stretch costs `sheets`.
    """
    places = [0.0, *_places(length, obstacles), length]
    left_edges = [max(place - OVERLAP / 2, 0) for place in places]  # where the tile after each place begins
    edges = _edges(obstacles)
    best = [_Seams(0, [0])]  # for each place so far, the cheapest way to a seam there
    for place in places[1:]:
        right_edge = min(place + OVERLAP / 2, length)
        first_in_reach = bisect_left(left_edges, right_edge - room - 1e-6)
        within_reach = best[first_in_reach:]
        costs = [cost + _TIE_BREAKER * ((place - before[-1]) / length) ** 2 for cost, before in within_reach]
        before = within_reach[costs.index(min(costs))].places
        best.append(_Seams(min(costs) + sheets + _toll(place, obstacles, edges), [*before, place]))
    return best[-1]


def _edges(obstacles: Sequence[_Obstacle]) -> list[float]:
    return sorted({edge for start, end, _ in obstacles for edge in (start, end)})


def _places(length: float, obstacles: Sequence[_Obstacle]) -> list[float]:
    """Gives the places where a seam is tried: the middle of each gap between the obstacles' edges, and even steps."""
    middles = {round((before + after) / 2, 1) for before, after in pairwise(_edges(obstacles)) if after - before > 1}
    return sorted(place for place in {*middles, *range(0, int(length), _STEP)} if OVERLAP < place < length - OVERLAP)


def _toll(place: float, obstacles: Sequence[_Obstacle], edges: Sequence[float]) -> float:
    """Gives the cost of a seam at this place. `edges` are the obstacles' edges, sorted."""
    near = edges[bisect_left(edges, place - _EASY_DISTANCE) : bisect_left(edges, place + _EASY_DISTANCE)]
    distance = min((abs(place - edge) for edge in near), default=_EASY_DISTANCE)
    crossed = sum(cost for start, end, cost in obstacles if start < place < end)
    return crossed + _TIE_BREAKER * (_EASY_DISTANCE - distance)
