"""Fills the leaflet's columns with passages: strips that stay together unless they are taller than a column."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from generator.layout.geometry import Rect
from generator.rulebook.blocks import Block, Figure
from generator.rulebook.strips import Strip, TextColumn, height_of

Passage = list[Strip]

_MOST_STRETCH = 1.3  # a gap may grow by this share of itself


def paragraphs(column: TextColumn, blocks: Sequence[Block]) -> list[Passage]:
    """Each paragraph or list item is a passage, with the heading before it and the figures after it."""
    passages: list[Passage] = []
    for block in blocks:
        for strip in column.strips(block):
            if not passages or not (passages[-1][-1].keeps_next or isinstance(block, Figure)):
                passages.append([])
            is_joined = strip.is_table_row and bool(passages[-1]) and passages[-1][-1].is_table_row
            passages[-1].append(strip._replace(space_above=0) if is_joined else strip)
    return passages


def chapters(passages: Sequence[Passage]) -> list[Passage]:
    """The passages from each chapter's heading to the next, as one."""
    joined: list[Passage] = []
    for passage in passages:
        if not joined or passage[0].bookmark:
            joined.append([])
        joined[-1] += passage
    return joined


def fill(
    frames: Sequence[Rect], by_width: Mapping[float, Sequence[Passage]], *, may_break: bool
) -> list[list[Strip]] | None:
    """The strips of each frame that is needed, or None if the frames cannot hold them all.

    `by_width` has the same passages for the width of each frame.
    """
    columns: list[list[Strip]] = [[]]

    def add(versions: Mapping[float, Passage]) -> bool:
        """To the last column, or else to a new one. False if neither has room."""
        frame = frames[len(columns) - 1]
        if height_of(columns[-1] + versions[frame.width]) <= frame.height:
            columns[-1] += versions[frame.width]
            return True
        if len(columns) == len(frames):
            return False
        frame = frames[len(columns)]
        if height_of(versions[frame.width]) > frame.height:
            return False
        columns.append(list(versions[frame.width]))
        return True

    for passages in zip(*by_width.values(), strict=True):
        versions = dict(zip(by_width, passages, strict=True))
        if add(versions):
            continue
        # Strip by strip, the narrowest version can go on in a frame of any width.
        if not may_break or not all(add({width: [strip] for width in by_width}) for strip in versions[min(by_width)]):
            return None
    return columns


def tops(strips: Sequence[Strip], height: float) -> list[float]:
    """Where each strip begins. Spare height widens the gaps a little, and the rest goes above a footer."""
    # A heading stays close to its text.
    elastic = [0 if before.keeps_next else strip.space_above for before, strip in pairwise(strips)]
    spare = height - height_of(strips)
    stretch = min(_MOST_STRETCH, spare / max(sum(elastic), 1))
    spare -= stretch * sum(elastic)
    found = [0.0]
    for (before, strip), gap in zip(pairwise(strips), elastic, strict=True):
        top = found[-1] + before.height + strip.space_above + stretch * gap
        if strip.is_footer:
            top, spare = top + spare, 0
        found.append(top)
    return found
