from itertools import combinations
from math import dist

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from generator.layout.geometry import Rect, Size
from generator.layout.grid import plan_grid
from generator.layout.paper import CARD_SIZES, PAPERS


def halves(lowest, highest):
    return st.integers(2 * lowest, 2 * highest).map(lambda number: number / 2)


@st.composite
def grids(draw):
    paper, card = draw(st.sampled_from(list(PAPERS.values()))), Size(draw(halves(40, 120)), draw(halves(60, 150)))
    grid = plan_grid(paper.size, draw(halves(0, 20)), card, draw(halves(0, 6)), folded=draw(st.booleans()))
    assume(grid)
    return grid


@pytest.mark.parametrize(
    ("paper", "margin", "bleed", "folded", "expected"),
    [
        ("a4", 5, 0, False, (3, 3)),
        ("letter", 5, 0, False, (3, 3)),
        ("a4", 5, 3, False, (4, 2)),
        ("letter", 5, 3, False, (3, 2)),
        ("a4", 13, 0, False, (4, 2)),
        ("a3", 5, 0, False, (6, 3)),
        ("a4", 5, 0, True, (4, 1)),
        ("letter", 5, 0, True, (4, 1)),
    ],
)
def test_the_grid_that_holds_the_most(paper, margin, bleed, folded, expected):
    grid = plan_grid(PAPERS[paper].size, margin, CARD_SIZES["poker"], bleed, folded=folded)
    assert (grid.columns, grid.rows) == expected


@given(grids())
def test_cards_keep_their_size_never_overlap_and_stay_clear_of_margin_and_label(grid):
    cards = grid.slots + ([grid.behind(slot, "long")[0] for slot in grid.slots] if grid.folded else [])
    assert not any(a.inset(-grid.bleed).overlaps(b.inset(-grid.bleed)) for a, b in combinations(cards, 2))
    for card in cards:
        assert card.size == grid.card
        assert grid.printable.contains(grid.bled(card, cards))
        assert not any(strip.overlaps(grid.bled(card, cards)) for strip in grid.strips)


@given(grids(), st.data())
def test_bleed_surrounds_the_block_and_covers_no_other_card(grid, data):
    taken = grid.slots[: data.draw(st.integers(1, len(grid.slots)))]
    assert taken[0].union(*(grid.bled(slot, taken) for slot in taken)).contains(taken[0].union(*taken).inset(-1.5))
    assert not any(
        grid.bled(a, taken).overlaps(b) or grid.bled(b, taken).overlaps(a) for a, b in combinations(taken, 2)
    )


@given(grids())
def test_every_cut_has_a_printable_mark_at_both_ends(grid):
    marks = [Rect.between(*start, *end) for start, end in grid.marks(grid.slots)]
    cuts = {round(edge, 5) for slot in grid.slots for edge in (slot.x, slot.right)}
    cuts_across = {round(edge, 5) for slot in grid.slots for edge in (slot.y, slot.bottom)}
    assert len(marks) == 2 * (len(cuts) + len(cuts_across))
    assert all(grid.printable.contains(mark) for mark in marks)
    lengthened = {} if grid.folded else dict(grid.mark_extensions(grid.slots))
    shortest = min(dist(start, lengthened.get(end, end)) for start, end in grid.marks(grid.slots))
    assert shortest > (0.69 if grid.folded else 1.59)


@given(grids(), st.sampled_from(["long", "short"]))
def test_every_back_lies_behind_its_front(grid, flip):
    width, height = grid.page
    long_edge_is_level = width > height
    turns_about_level_axis = grid.folded or long_edge_is_level == (flip == "long")
    for slot in grid.slots:
        back, upside_down = grid.behind(slot, flip)
        x, y = back.at(0.5, 1 if upside_down else 0)  # the middle of the back's top edge
        assert ((x, height - y) if turns_about_level_axis else (width - x, y)) == pytest.approx(slot.at(0.5, 0))


@pytest.mark.parametrize("bleed", [0, 0.5, 1, 1.2, 1.49, 1.5, 3])
def test_front_and_back_meet_at_the_fold_with_no_paper_between(bleed):
    grid = plan_grid(PAPERS["a4"].size, 5, CARD_SIZES["poker"], bleed, folded=True)
    front = grid.slots[-1]
    back, _ = grid.behind(front, "long")
    assert grid.bled(front, [front, back]).bottom == pytest.approx(grid.page.height / 2)
    assert grid.bled(back, [front, back]).y == pytest.approx(grid.page.height / 2)


def test_cut_marks_are_in_order_so_that_a_sheet_has_the_same_bytes_each_time():
    grid = plan_grid(Size(210, 297), 5, Size(63, 88), 0)
    starts = [start for start, _ in grid.marks(grid.slots)[::2]]
    across, down = [x for x, _ in starts[:4]], [y for _, y in starts[4:]]
    assert (across, down) == (sorted(across), sorted(down))
