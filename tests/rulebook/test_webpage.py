import pytest

from tests.helpers.fonts import web_fonts


@pytest.mark.slow
def test_a_web_font_has_the_letters_of_its_page_and_no_others(color):
    fonts = web_fonts(color["en", "rulebook-html"])
    assert sum(set("The youngest player begins. 0123456789") <= font for font in fonts) == 3, "text, bold and display"
    assert not any("ø" in font for font in fonts)
