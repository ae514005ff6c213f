"""Fills pages or columns with strips. It weighs all breaks together, so that an early one can spare a bad one later."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from generator.layout.geometry import Size
from generator.rulebook.strips import Break, Strip, height_of

COST_OF_A_SHEET = 10_000  # more than any bad page, and less than a break that is not allowed
_MOST_SPARE_FRAMES = 4  # a start that takes more frames than this beyond the fewest will not be the best
_COST_OF_SQUEEZING = 6
_MOST_EMPTY = 0.38  # the share of a frame, other than the last, that may stay empty without a penalty
_PENALTY_IF_TOO_EMPTY = 10  # in multiples of `Frames.cost_if_empty`
_WORSE_WITHIN_A_CHAPTER = 3  # an empty foot in the middle of a chapter looks like a mistake
_WIDEST_ELASTIC = 3  # at most so many millimeters of a gap are elastic
_MOST_STRETCH, _MOST_SQUEEZE = 1.3, 0.35  # as shares of the elastic millimeters


class Frames(NamedTuple):
    """The pages or columns that are to be filled. A cost says how bad a choice is, and the lowest sum wins."""

    size: Callable[[int], Size]  # of the frame with this index
    cost_of_count: Callable[[int], float]  # of using so many frames
    cost_if_empty: float  # of an empty frame; a small gap at the foot costs far less


class _Start(NamedTuple):
    """The best way found to fill some frames with the first strips."""

    cost: float
    filled: tuple[list[Strip], ...]


def fill(frames: Frames, by_width: Mapping[float, Sequence[Strip]]) -> list[list[Strip]] | None:
    """Gives the strips of each frame, or None if a strip is too tall for every frame.

    `by_width` holds the whole text once for each width that a frame can have.
    """
    narrowest = by_width[min(by_width)]
    if any(len(strips) != len(narrowest) for strips in by_width.values()):
        # The strips do not correspond, so all frames get the narrowest ones, which fit anywhere.
        by_width = dict.fromkeys(by_width, narrowest)
    # starts[placed][used] is the best way to put the first `placed` strips into `used` frames.
    starts: list[dict[int, _Start]] = [{} for _ in range(len(narrowest) + 1)]
    starts[0] = {0: _Start(0, ())}
    if frames.size(0).height < frames.size(1).height:  # what is too tall for the first frame may skip it
        starts[0][1] = _Start(Break.LINE, ([],))
    for placed, known in enumerate(starts[:-1]):
        for used, start in known.items():
            if used > min(known) + _MOST_SPARE_FRAMES:
                continue
            size = frames.size(used)
            for end, strips, cost in _fillings(by_width[size.width], placed, size.height, frames.cost_if_empty):
                best = starts[end].get(used + 1, _Start(inf, ()))
                if start.cost + cost <= best.cost:  # a tie goes to the later start, which fills the earlier frames
                    starts[end][used + 1] = _Start(start.cost + cost, (*start.filled, strips))
    complete = starts[-1]
    if not complete:
        return None
    best_count = min(sorted(complete), key=lambda used: complete[used].cost + frames.cost_of_count(used))
    return list(complete[best_count].filled)


def _fillings(
    strips: Sequence[Strip], first: int, height: float, cost_if_empty: float
) -> Iterator[tuple[int, list[Strip], float]]:
    """Yields each way to fill one frame from the strip `first` on: the next strip's index, the strips, and the cost."""
    table_head = strips[first].head
    held = [table_head] if table_head else []  # a table that runs on repeats its head
    used_height = sum(strip.space_above + strip.height for strip in held)
    elastic = 0.0
    for end, strip in enumerate(strips[first:], first + 1):
        used_height += strip.space_above + strip.height
        if held:  # the gap above the first strip is dropped
            elastic += _elastic(strip)
        held = [*held, strip]
        spare = height - (used_height - held[0].space_above)
        if -spare > _MOST_SQUEEZE * elastic:
            return
        squeezing = _COST_OF_SQUEEZING if spare < 0 else 0
        empty_share = max(spare - _MOST_STRETCH * elastic, 0) / height
        if end == len(strips) or strips[end].break_above is Break.FORCED:
            yield end, held, squeezing + cost_if_empty * empty_share**2
            return
        next_break = strips[end].break_above
        emptiness = empty_share**2
        if empty_share > _MOST_EMPTY:
            emptiness += _PENALTY_IF_TOO_EMPTY
        if next_break is not Break.CHAPTER:
            emptiness *= _WORSE_WITHIN_A_CHAPTER
        yield end, held, squeezing + next_break + cost_if_empty * emptiness


def _elastic(strip: Strip) -> float:
    """Gives the part of the gap above a strip that may stretch or shrink. A heading stays close to its text."""
    return 0 if strip.break_above is Break.NEVER else min(strip.space_above, _WIDEST_ELASTIC)


def tops(strips: Sequence[Strip], height: float) -> list[float]:
    """Gives the y of each strip's top in a frame of this height.

    The gaps stretch or shrink a little to fill the frame. Any height that is still spare goes above a footer.
    """
    elastic = list(map(_elastic, strips[1:]))
    spare = height - height_of(strips)
    stretch = min(_MOST_STRETCH, spare / (sum(elastic) or 1))
    spare -= stretch * sum(elastic)
    found = [0.0]
    for (before, strip), gap in zip(pairwise(strips), elastic, strict=True):
        top = found[-1] + before.height + strip.space_above + stretch * gap
        if strip.is_footer:
            top += spare
            spare = 0
        found.append(top)
    return found
