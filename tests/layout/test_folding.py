import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.layout.folding import between_folds, panels
from generator.layout.geometry import Rect, Size
from generator.layout.paper import PAPERS, Paper, book_papers
from generator.layout.tiles import plan_tiles
from generator.layout.tuckbox import TuckBox
from generator.sheets.booklet import impose


@given(st.integers(1, 40))
def test_a_folded_stack_reads_in_order_and_ends_on_the_back_page(count):
    sides = impose(count)
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    inward = [page for outside, inside in sheets for page in (outside[1], inside[0])]
    outward = [page for outside, inside in reversed(sheets) for page in (inside[1], outside[0])]
    assert [page for page in inward + outward if page is not None] == list(range(count))
    assert outward[-1] == count - 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_poster_with_nothing_to_spare_takes_eight_sheets(paper):
    assert len(plan_tiles(PAPERS[paper].size, 5, Size(700, 500)).shares) == 8


@settings(max_examples=40)
@given(st.sampled_from(list(PAPERS.values())), st.integers(0, 40), st.integers(200, 2000), st.integers(200, 2000))
def test_tiles_cover_the_poster_and_fit_their_sheets(paper, margin, width, height):
    tiling = plan_tiles(paper.size, margin, Size(width, height))
    assert sum(share.width * share.height for share in tiling.shares) == pytest.approx(width * height)
    for share in tiling.shares:
        with_marks = tiling.on_page(share).inset(-2.5)
        assert tiling.page.rect.inset(margin).contains(with_marks)
        assert not with_marks.overlaps(tiling.footer)
    if tiling.shares[0].width < width:
        first, second = map(tiling.printed, tiling.shares[:2])
        assert first.right - second.x == pytest.approx(10)


def fold(box, point):
    """Where a point of the flat pattern ends up, if each fold between it and the back is bent by a right angle."""
    x, y = point
    place = np.array([x, y, 0.0])
    upright = sorted({a[0] for a, b in box.folds if a[0] == b[0]})
    level = sorted({a[1] for a, b in box.folds if a[1] == b[1] and a[0] - 1e-6 <= x <= b[0] + 1e-6})
    for axis, creases in ((1, level), (0, upright)):
        home, flat = box.back.center[axis], point[axis]
        side = np.sign(flat - home)
        for crease in sorted(
            (c for c in creases if 0 < side * (c - home) < side * (flat - home) - 1e-6), key=lambda c: -abs(c - home)
        ):
            along, up = side * (place[axis] - crease), place[2]
            place[axis], place[2] = crease - side * up, along
    return place - [box.back.x, box.back.y, 0]


@given(st.integers(40, 90), st.integers(60, 130), st.integers(8, 35), st.booleans())
def test_the_pattern_folds_into_a_closed_box_around_the_deck(width, height, stack, sleeved):
    box = TuckBox.holding(Size(width, height), stack, sleeved=sleeved)
    inside = np.array([box.width, box.height, box.depth])
    assert (inside - [width + 3 * sleeved, height + 3 * sleeved, stack] >= 1).all()

    def wall(panel):
        corners = np.array([fold(box, corner) for corner in panel.inset(1e-3).corners])
        return tuple(np.concatenate([corners.min(0) / inside, corners.max(0) / inside]).round(2) + 0)

    walls = {wall(panel) for panel in (box.back, box.front, *box.sides, *box.lids)}
    assert walls == {
        (0, 0, 0, 1, 1, 0),
        (0, 0, 1, 1, 1, 1),
        (0, 0, 0, 0, 1, 1),
        (1, 0, 0, 1, 1, 1),
        (0, 0, 0, 1, 0, 1),
        (0, 1, 0, 1, 1, 1),
    }
    assert wall(box.glue_tab)[3] == wall(box.sides[1])[3] == 0, "the glue tab lies against the far side"
    assert wall(Rect(box.back.x + 5, 0, 5, box.lids[0].y))[2] == 1, "the tongue lies against the front"
    cut = np.array([fold(box, point) for point in box.outline.points])
    assert ((cut > -1e-6) & (cut < inside + 1e-6)).all(), "no flap sticks out"


@pytest.mark.parametrize(("size", "has_book"), [((175, 240), True), ((174, 300), False), ((200, 239), False)])
def test_a_rulebook_needs_a_sheet_that_is_large_enough_both_ways(size, has_book):
    assert bool(book_papers(Paper("Mine", Size(*size)))) == has_book


def test_a_sheet_is_folded_until_both_sides_fit_the_card():
    assert {panel.size for panel in panels(Size(297, 210), Size(60, 200))} == {Size(74.25, 52.5)}


def test_a_sheet_whose_short_side_fits_already_is_still_folded_across():
    assert panels(Size(200, 100), Size(100, 100))[0].size == (100, 100)


def test_a_panel_that_the_area_does_not_reach_gives_no_part():
    assert between_folds(Rect(0, 0, 40, 50), Size(100, 50).rect.columns(2), 1) == [Rect(1, 1, 39, 48)]


@pytest.mark.parametrize(("depth", "tab", "taper"), [(8, 7.2, 2), (40, 12, 3)])
def test_glue_tab_and_dust_flap_suit_the_depth(depth, tab, taper):
    pattern = TuckBox(64, 90, depth)
    side = pattern.sides[0]
    _, (left, top), _, _ = pattern._dust_flap(side)
    assert (pattern.back.x, left - side.x) == pytest.approx((tab, taper))
    assert side.y - top < min(depth, pattern.width / 2), "it neither meets the other flap nor stands out"


def test_sleeves_widen_the_box():
    bare, sleeved = (TuckBox.holding(Size(63, 88), 20, sleeved=sleeved) for sleeved in (False, True))
    assert sleeved.width > bare.width + 2
