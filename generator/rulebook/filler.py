"""Fills pages or columns with strips. It weighs all breaks together, so that an early one can spare a bad one later."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from generator.layout.geometry import Size
from generator.rulebook.strips import Break, Strip, height_of

COST_OF_A_SHEET = 10_000  # more than any bad page, and less than a break that is not allowed
_MOST_SPARE_FRAMES = 4  # a start that takes more than the tightest one will not be the best
_COST_OF_SQUEEZING = 6
_MOST_EMPTY = 0.38  # of a frame that is not the last; more costs tenfold
_WORSE_WITHIN_A_CHAPTER = 3  # there, an empty foot looks like a mistake
_WIDEST_ELASTIC = 3  # millimeters of a gap
_MOST_STRETCH, _MOST_SQUEEZE = 1.3, 0.35  # as shares of those


class Frames(NamedTuple):
    size: Callable[[int], Size]  # of each, counted from 0
    cost_of_count: Callable[[int], float]  # of taking so many of them
    cost_if_empty: float  # of one; a smaller gap at its foot costs far less


class _Start(NamedTuple):
    """The best way found to fill some frames with the first strips."""

    cost: float
    filled: tuple[list[Strip], ...]


def fill(frames: Frames, by_width: Mapping[float, Sequence[Strip]]) -> list[list[Strip]] | None:
    """The strips of each frame, or None if one is too tall for all. `by_width` has the text set for each width."""
    narrowest = by_width[min(by_width)]
    if any(len(strips) != len(narrowest) for strips in by_width.values()):  # only that one can go on in any frame
        by_width = dict.fromkeys(by_width, narrowest)
    # By the number of strips that are placed, and then by the number of frames that they take.
    starts: list[dict[int, _Start]] = [{} for _ in range(len(narrowest) + 1)]
    starts[0] = {0: _Start(0, ())}
    if frames.size(0).height < frames.size(1).height:  # what is too tall for the first frame may skip it
        starts[0][1] = _Start(Break.LINE, ([],))
    for placed, known in enumerate(starts[:-1]):
        for used in (used for used in known if used <= min(known) + _MOST_SPARE_FRAMES):
            size = frames.size(used)
            for end, strips, cost in _fillings(by_width[size.width], placed, size.height, frames.cost_if_empty):
                best = starts[end].get(used + 1, _Start(inf, ()))
                if known[used].cost + cost <= best.cost:  # of equals, the one that fills the earlier frames
                    starts[end][used + 1] = _Start(known[used].cost + cost, (*known[used].filled, strips))
    ends = starts[-1]
    if not ends:
        return None
    return list(ends[min(sorted(ends), key=lambda used: ends[used].cost + frames.cost_of_count(used))].filled)


def _fillings(
    strips: Sequence[Strip], first: int, height: float, cost_if_empty: float
) -> Iterator[tuple[int, list[Strip], float]]:
    """Each way to fill one frame from this strip on: where it ends, what it holds, and what that costs."""
    held = [head] if (head := strips[first].head) else []
    taken, elastic = sum(strip.space_above + strip.height for strip in held), 0.0
    for end, strip in enumerate(strips[first:], first + 1):
        taken += strip.space_above + strip.height
        elastic += _elastic(strip) if held else 0  # the gap above the first strip is dropped
        held = [*held, strip]
        spare = height - (taken - held[0].space_above)
        if -spare > _MOST_SQUEEZE * elastic:
            return
        squeezing = _COST_OF_SQUEEZING * (spare < 0)
        empty = max(spare - _MOST_STRETCH * elastic, 0) / height
        if end == len(strips) or (following := strips[end].break_above) is Break.FORCED:
            yield end, held, squeezing + cost_if_empty * empty**2
            return
        gap = (empty**2 + 10 * (empty > _MOST_EMPTY)) * (1 if following is Break.CHAPTER else _WORSE_WITHIN_A_CHAPTER)
        yield end, held, squeezing + following + cost_if_empty * gap


def _elastic(strip: Strip) -> float:
    """The part of the gap above it that gives. A heading stays close to its text."""
    return 0 if strip.break_above is Break.NEVER else min(strip.space_above, _WIDEST_ELASTIC)


def tops(strips: Sequence[Strip], height: float) -> list[float]:
    """Where each strip begins. The gaps give a little, and any other spare height goes above a footer."""
    elastic = list(map(_elastic, strips[1:]))
    spare = height - height_of(strips)
    stretch = min(_MOST_STRETCH, spare / (sum(elastic) or 1))
    spare -= stretch * sum(elastic)
    found = [0.0]
    for (before, strip), gap in zip(pairwise(strips), elastic, strict=True):
        top = found[-1] + before.height + strip.space_above + stretch * gap
        if strip.is_footer:
            top, spare = top + spare, 0
        found.append(top)
    return found
