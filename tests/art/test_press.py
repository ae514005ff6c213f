"""Single colors on their way to four inks."""

import io
from pathlib import Path

import pytest
from PIL import Image

from generator.art.looks import is_blackish
from generator.art.press import Press, only_inks
from tests.helpers.fonts import write_press_profile


@pytest.mark.parametrize(("color", "expected"), [((20, 20, 40), True), ((110, 120, 130), False), ((0, 0, 90), False)])
def test_only_a_dark_color_with_little_hue_is_blackish(color, expected):
    assert is_blackish(color) == expected


def test_a_fine_line_is_solid_black_only_if_it_is_dark_in_each_channel():
    write_press_profile("press.icc")
    press = Press.load(Path("press.icc"), None)
    assert [press.inks(color, is_fine=True)[3] for color in ((40, 50, 60), (50, 60, 70))] == [255, 195]


def test_only_a_picture_of_one_color_has_its_inks():
    inks = []
    for right_half in ((0, 0, 0, 255), (255, 0, 0, 0)):
        image = Image.new("CMYK", (64, 64), (0, 0, 0, 255))
        image.paste(right_half, (32, 0, 64, 64))
        image.save(file := io.BytesIO(), "JPEG", quality=100)
        inks.append(only_inks(file.getvalue()))
    assert inks == [bytes((0, 0, 0, 255)), None]
