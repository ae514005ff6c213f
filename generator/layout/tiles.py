"""A poster cut into overlapping pieces that each fit a sheet, with the seams where they show least."""

from bisect import bisect
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import ceil

from generator.layout.geometry import DoesNotFitError, Rect, Size

OVERLAP = 10.0
MARK_ROOM = 2.5
FOOTER = 9.0
SMALLEST_TILE = 50.0
# What a seam costs, in sheets:
_THROUGH_A_PANEL = 1.5
_ACROSS_TEXT = 0.5
_ALONG_TEXT = 100
_TEXT_CLEARANCE = 1.0
_STEP = 10  # between the places that are tried, besides those in the middle of a gap

_Obstacle = tuple[float, float, float]  # from, to, and the cost of a seam between them


@dataclass(frozen=True)
class Tiling:
    page: Size
    margin: float
    poster: Size
    shares: list[Rect]  # the part of the poster that each tile shows once it is trimmed, row by row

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


def plan_tiles(
    paper: Size, margin: float, poster: Size, panels: Sequence[Rect] = (), text: Sequence[Rect] = ()
) -> Tiling:
    """The cheapest orientation and seams. `panels` had better stay whole, and `text` holds each line of it."""
    lines = [line.inset(-_TEXT_CLEARANCE) for line in text]

    def obstacles(band: Rect, *, upright: bool) -> list[_Obstacle]:
        costs = [(panel, _THROUGH_A_PANEL) for panel in panels]
        for line in lines:
            across, along = line.size if upright else line.size.turned
            costs.append((line, _ACROSS_TEXT if across > 2 * along else _ALONG_TEXT))
        return [(r.x, r.right, cost) if upright else (r.y, r.bottom, cost) for r, cost in costs if r.overlaps(band)]

    plans = []
    for page in (paper, paper.turned):
        width, height = page.rect.inset(margin + MARK_ROOM).size
        if min(width, height - FOOTER) < SMALLEST_TILE:
            continue
        per_row = ceil(poster.width / width)
        cost, levels = _seams(poster.height, height - FOOTER, obstacles(poster.rect, upright=False), per_row)
        cost -= per_row * (len(levels) - 1)
        shares = []
        for top, bottom in pairwise(levels):
            band = Rect.between(0, top, poster.width, bottom)
            more, sides = _seams(poster.width, width, obstacles(band, upright=True), 1)
            shares += [Rect.between(left, top, right, bottom) for left, right in pairwise(sides)]
            cost += more
        plans.append((round(cost, 1), Tiling(page, margin, poster, shares)))
    if not plans:
        raise DoesNotFitError
    return min(plans, key=lambda plan: plan[0])[1]


def _seams(length: float, room: float, obstacles: Sequence[_Obstacle], sheets: float) -> tuple[float, list[float]]:
    """The cheapest cuts from 0 to `length`, and their cost. Each part takes so many sheets."""
    edges = sorted({edge for start, end, _ in obstacles for edge in (start, end)})
    middles = {round((a + b) / 2, 1) for a, b in pairwise(edges) if b - a > 1}
    places = sorted(place for place in {*middles, *range(0, int(length), _STEP)} if OVERLAP < place < length - OVERLAP)
    changes = sorted(change for start, end, cost in obstacles for change in ((start, True, cost), (end, False, -cost)))
    tolls = list(accumulate((cost for *_, cost in changes), initial=sheets))  # beyond each change
    best: dict[float, tuple[float, list[float]]] = {0: (0, [0])}
    starts = deque([0.0])  # those from which a part reaches the place at hand
    for place in (*places, length):
        toll = tolls[bisect(changes, (place, False, 0))]
        near = edges[max(0, (index := bisect(edges, place)) - 1) : index + 1]
        toll += 0.01 * max([0, *(3 - abs(place - edge) for edge in near)])  # the middle of a gap
        while max(starts[0] - OVERLAP / 2, 0) < min(place + OVERLAP / 2, length) - room - 1e-6:
            starts.popleft()
        # The last term keeps the parts alike in size.
        cost, start = min([(best[s][0] + 0.01 * ((place - s) / length) ** 2, s) for s in starts])
        best[place] = cost + toll, [*best[start][1], place]
        while starts and best[starts[-1]][0] > best[place][0] + 0.01:  # never again the best start
            starts.pop()
        starts.append(place)
    return best[length]
