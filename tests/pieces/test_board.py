import re

import numpy as np
import pypdf
import pytest

from tests.helpers.command import ashes, build, build_only
from tests.helpers.pdfs import letters, page_sizes, pixels, text_of
from tests.helpers.projects import write_small_spec, write_spec


def test_the_poster_has_its_size_and_the_sectors_in_their_rows(color):
    assert page_sizes(color["en", "poster"]) == [(700, 500)]
    signs = sorted(
        (int(sign.top // 167), sign.left, sign.text) for sign in letters(color["en", "poster"]) if sign.size > 60
    )
    assert "".join(text for *_, text in signs) == "CCDDEEFF" + "AABB" + "KKIIHHGG"


@pytest.mark.parametrize("kind", ["poster", "board-sheet"])
def test_the_board_shows_ranges_and_table(color, kind):
    text = text_of(color["de", kind])
    assert "K1 – K4" in text
    assert re.search("6 Planeten mit gleicher Ziffer (4. Ordnung )?4 B3 C3 E3 F3 H3 K3", text)
    assert min(letter.size for letter in letters(color["de", kind])) >= 7


@pytest.mark.usefixtures("stand_ins")
def test_sectors_too_small_for_their_cards_are_a_warning():
    write_spec(("width: 700", "width: 560"))
    assert "too small for their planets" in ashes("build", "board", "--lang", "en", "--style", "low-ink").err


def test_a_larger_board_gets_no_more_background_pixels(color):
    def most_pixels(pdf):
        form = pypdf.PdfReader(pdf).pages[0]["/Resources"]["/XObject"]["/FormXob.poster"]
        images = [image.get_object() for image in form["/Resources"]["/XObject"].values()]
        return max(image.get("/Width", 0) * image.get("/Height", 0) for image in images)

    write_spec(("width: 700", "width: 1400"), ("height: 500", "height: 1000"))
    assert most_pixels(build_only("poster", "--paper", "a3")) <= most_pixels(color["en", "poster"])


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.usefixtures("stand_ins")
def test_the_box_for_a_thick_sleeved_deck_fits_one_sheet(paper):
    write_spec(("# stack_height: 18", "stack_height: 29"), ("sleeves: false", "sleeves: true"))
    assert len(page_sizes(build("extras", "--paper", paper, "--style", "low-ink", "--strict")["box"])) == 1


def test_a_box_that_cannot_fit_is_refused_with_what_would():
    assert "It fits with --paper a3" in ashes("build", "box", "--card-size", "125x150", status=1).err


def test_a_narrow_sector_of_the_small_board_has_its_docks_below_its_sign():
    sectors = [{"letter": letter, "color": "#ff5f57", "emblem": "ring"} for letter in "ABCDEFG"]
    planets = [{"id": f"{letter}{digit}", "name": "X"} for letter in "ABCDEFG" for digit in (1, 2)]
    board = {"width": 900, "height": 500, "rows": [[], [], list("ABCDEFG")]}
    write_small_spec(sectors=sectors, planets=planets, board=board)
    sheet = build_only("board-sheet", "--style", "mono", "--margin", "25")
    sign = next(letter for letter in letters(sheet) if letter.text == "A" and letter.size > 30)
    below_sign = pixels(sheet, 0, 8)[round(8 * (sign.top + 19)) : round(8 * (sign.top + 41))]
    across = below_sign[:, round(8 * sign.left) : round(8 * (sign.left + 11)), 0] < 128
    assert np.ptp(np.flatnonzero(across.any(axis=1))) / 8 > 12, "docks that a ship fits on"


@pytest.mark.usefixtures("stand_ins")
def test_the_names_in_a_sector_of_seven_planets_or_more_are_smaller():
    sectors = (("A", 7, "Ф"), ("B", 6, "Ж"))
    write_small_spec(
        planets=[{"id": f"{at}{n + 1}", "name": name} for at, count, name in sectors for n in range(count)]
    )
    found = letters(build_only("poster", "--style", "mono"))
    crowded, roomy = (max(letter.size for letter in found if letter.text == name) for name in "ФЖ")
    assert crowded / roomy == pytest.approx(8 / 12, abs=0.01)
