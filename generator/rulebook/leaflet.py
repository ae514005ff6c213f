"""The rules on one side of a sheet and the small board on the other, with no line of text on a fold."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import groupby

from generator.diagnostics import InputError, Where
from generator.i18n.hyphenation import hyphenator
from generator.layout.folding import between_folds, panels
from generator.layout.geometry import Rect, Size
from generator.layout.paper import CARD_SIZES, MAX_BLEED
from generator.layout.shapes import box, line, together
from generator.pdf.pen import Pen, Piece
from generator.pieces.cover import draw_title_panel
from generator.pieces.edition import Edition
from generator.pieces.small_board import small_board
from generator.rulebook.pages import subtitle
from generator.rulebook.source import LEAFLET, rulebook_blocks
from generator.rulebook.strips import Column, Strip, height_of
from generator.validator import Proof

_SIZES = (8.5, 8, 7.5)  # the largest that needs no further sheet is taken
_MOST_SIDES = 12
_BESIDE_FOLD, _ABOVE_FOLD = 2.5, 1.6
_WIDEST_PANEL = Size(80, 110)
_SMALLEST_FRAME = Size(28, 22)

_Placed = tuple[int, Rect, Strip]  # on which side, and where


def leaflet(edition: Edition, proof: Proof, sheet: Size, margin: float) -> list[Piece]:
    """The rules, the board, and more rules only if one side cannot hold them."""
    area = sheet.rect.inset(margin)
    # A larger card would allow fewer folds, but then a line would run across the whole sheet.
    for card in (Size(*map(min, edition.card_size, _WIDEST_PANEL)), CARD_SIZES["poker"]):
        cells = panels(sheet, card)
        parts = between_folds(area, cells, _BESIDE_FOLD, _ABOVE_FOLD)
        frames = [part for part in parts if part.size.rect.contains(_SMALLEST_FRAME.rect)]
        attempts = (_flow(edition, proof, frames, size) for size in _SIZES if len(frames) > 1)
        if (placed := next((attempt for attempt in attempts if attempt is not None), None)) is not None:
            break
        hint = "A larger --card-size or a smaller --margin leaves more room between its folds."
        edition.report.warn("the leaflet is folded as for poker cards, and will not fit into this box", hint)
    else:
        hint = "A table or a figure in its template may be too tall. Or use a smaller --margin, or another --paper."
        raise InputError.of("the leaflet cannot hold the rules between its folds", hint, Where(LEAFLET))
    colors = edition.theme.pages
    title = next(cell for cell in cells if cell.contains(frames[0])).intersection(area)

    def draw_rules(side: int, pen: Pen) -> None:
        pen.fill(box(sheet.rect.inset(-MAX_BLEED)), colors.ground)
        folds = sorted({round(cell.x, 3) for cell in cells if area.x < cell.x < area.right})
        # Lines on the upright folds say that the text runs down, not across.
        pen.stroke(together(line((x, area.y), (x, area.bottom)) for x in folds), colors.muted.faded(0.4), 0.18)
        if side == 0:
            draw_title_panel(pen, edition, title.inset(0.75).moved(-0.75, -0.75), subtitle(edition), _SIZES[-1])
        for rect, strip in ((rect, strip) for own, rect, strip in placed if own == side):
            with pen.moved((rect.x, rect.y)):
                strip.draw(pen)

    def draw_board(pen: Pen) -> None:
        folded = [part.moved(-area.x, -area.y) for part in between_folds(area, cells, 0)]
        pen.place(small_board(edition, area.size, folded), area, window=box(area.inset(-MAX_BLEED)))

    sides = range(1 + max((side for side, *_ in placed), default=0))
    first, *more = (Piece(f"leaflet.{side + 1}", sheet, partial(draw_rules, side), edition.pen) for side in sides)
    return [first, Piece("leaflet.board", sheet, draw_board, edition.pen), *more]


def _flow(edition: Edition, proof: Proof, frames: Sequence[Rect], size: float) -> list[_Placed] | None:
    """Text runs from frame to frame. Only between paragraphs can it go on in a frame of another width."""

    @cache
    def paragraphs(width: float) -> list[list[Strip]]:
        blocks = rulebook_blocks(edition, proof, width, LEAFLET, size)
        hyphenate = hyphenator(edition.words.code, edition.report)
        room = Size(width, max(frame.height for frame in frames))
        column = Column(room, edition.theme.pages, edition.typesetter, hyphenate, size, is_compact=True)
        return _runs([strip for block in blocks for strip in column.strips(block)], lambda s: s.keeps_next or s.runs_on)

    placed: list[_Placed] = []
    done = 0
    for side in range(_MOST_SIDES if size == _SIZES[-1] else 1):
        for width, run in groupby(frames if side else frames[1:], key=lambda frame: round(frame.width, 1)):
            free, used = list(run), 0.0
            for paragraph in paragraphs(width)[done:]:
                rects, free, used = _place(paragraph, free, used)
                if not free:
                    break
                placed += [(side, rect, strip) for rect, strip in zip(rects, paragraph, strict=True)]
                done += 1
            else:
                return placed
    return None


def _runs(strips: Sequence[Strip], goes_on: Callable[[Strip], bool]) -> list[list[Strip]]:
    runs: list[list[Strip]] = [[]]
    for strip in strips:
        runs[-1].append(strip)
        runs += [] if goes_on(strip) else [[]]
    return list(filter(None, runs))


def _place(strips: Sequence[Strip], free: list[Rect], used: float) -> tuple[list[Rect], list[Rect], float]:
    """Where the strips go, which frames are free then, and how much of the first is used. None is, if they overflow."""
    rects = []
    for kept in _runs(strips, lambda strip: strip.keeps_next):
        for index, strip in enumerate(kept):
            # What cannot stay together even in an empty frame has to part.
            together = height_of(kept) if not index and height_of(kept) <= max(f.height for f in free) else strip.height
            while free and used + strip.space_above * bool(used) + together > free[0].height:
                free, used = free[1:], 0
            if not free:
                return [], [], 0
            used += strip.space_above * bool(used)
            rects.append(free[0].moved(0, used))
            used += strip.height
    return rects, free, used
