import pytest

from generator.pdf.color import BLACK, WHITE, Color, legible


@pytest.mark.parametrize("ground", [BLACK, WHITE], ids=str)
def test_a_color_changes_just_enough_to_be_read(ground):
    assert 4.5 <= legible(ground.mixed(Color(0, 0, 255), 0.2), ground, 4.5).contrast(ground) < 5.5


def test_contrast_is_that_of_wcag():
    assert [WHITE.contrast(color) for color in (BLACK, Color(118, 118, 118))] == pytest.approx([21, 4.54], abs=0.01)
