"""Where a poster is cut."""

from generator.layout.geometry import Rect, Size
from generator.layout.tiles import _shares, _toll, plan_tiles

ROOM, POSTER = Size(100, 200), Size(150, 100)


def seam(panels=(), lines=()):
    _, (first, _) = _shares(POSTER, ROOM, panels, lines)
    return first.right


def test_paper_with_one_side_too_short_has_no_tiling():
    assert plan_tiles(Size(60, 300), 5, POSTER) is None


def test_a_seam_crosses_a_line_of_text_rather_than_run_along_one():
    upright, level = Rect(40, 0, 42, 100), Rect(80, 0, 50, 5)
    assert seam(lines=[upright, level]) > upright.right


def test_a_seam_crosses_a_line_of_text_rather_than_a_panel():
    assert seam(lines=[Rect(78, 0, 50, 5)], panels=[Rect(0, 0, 82, 100)]) >= 82


def test_a_seam_takes_the_middle_of_a_narrow_gap():
    assert seam(panels=[Rect(0, 0, 72, 100), Rect(76, 0, 74, 100)]) == 74


def test_a_seam_costs_more_the_nearer_it_is_to_the_nearest_edge():
    assert _toll(10.5, [], [10, 12]) > _toll(11, [], [10, 12])
