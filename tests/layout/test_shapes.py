import pytest

from generator.layout.shapes import arc


@pytest.mark.parametrize(("angle", "curves"), [(30, 1), (90, 1), (100, 2), (360, 4)])
def test_no_curve_of_an_arc_is_more_than_a_quarter_circle(angle, curves):
    assert arc((0, 0), 1, 0, angle).steps.count("c") == curves
