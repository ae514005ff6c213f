import io
from dataclasses import replace
from pathlib import Path

import pypdf
import pytest
from pypdf.generic import NameObject

from generator.layout.geometry import Size
from generator.preflight.pages import Expected, preflight
from generator.sheets import cards as card_sheets
from tests.helpers.command import ashes
from tests.helpers.projects import GAME

pytestmark = pytest.mark.usefixtures("stand_ins")

RIGHT = Expected(Size(210, 297), 14, {f"card.{entry.id}": 1 for entry in GAME.deck} | {"back": 55})


def lose_a_page(writer):
    writer.remove_page(13)


def change_paper(writer):
    writer.pages[3].mediabox.upper_right = (612, 850)


def strip_fonts(writer):
    for font in writer.pages[0]["/Resources"]["/Font"].values():
        del font.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"]["/FontFile2"]


def print_a_card_twice(writer):
    forms = writer.pages[0]["/Resources"]["/XObject"]
    forms[NameObject("/FormXob.card.A2")] = forms.raw_get("/FormXob.card.A1")


def lose_a_name(writer):
    form = writer.pages[0]["/Resources"]["/XObject"]["/FormXob.card.A1"]
    form.set_data(form.get_data().replace(b"/card.A1 BMC", b"").replace(b"EMC", b""))


def shift_off_the_page(writer):
    writer.pages[0].add_transformation(pypdf.Transformation().translate(40, 0))


@pytest.mark.parametrize(
    ("damage", "expected"),
    [
        (lambda writer: None, []),
        (lose_a_page, ["it has 13 pages, not 14", "back is there 54 times, not 55"]),
        (change_paper, ["page 4 is 215.9 × 299.9 mm, not 210 × 297 mm"]),
        (print_a_card_twice, ["card.A1 is there 2 times, not 1", "card.A2 is there 0 times, not 1"]),
        (lose_a_name, ["card.A1 is there 0 times, not 1"]),
        (shift_off_the_page, ["page 1 has something off the page"]),
        (strip_fonts, [f"page {number} uses a font that is not embedded" for number in range(1, 15)]),
    ],
)
def test_each_check_can_fail(color, damage, expected):
    writer, file = pypdf.PdfWriter(clone_from=color["en", "cards"]), io.BytesIO()
    damage(writer)
    writer.write(file)
    assert preflight(file.getvalue(), RIGHT) == expected


def test_a_card_that_was_not_ordered_and_a_file_that_is_no_pdf(color):
    pieces = {name: count for name, count in RIGHT.pieces.items() if name != "card.K4"}
    assert preflight(color["en", "cards"].read_bytes(), replace(RIGHT, pieces=pieces)) == [
        "card.K4 is there 1 times, not 0"
    ]
    assert preflight(b"%PDF-", RIGHT) == ["it cannot be opened"]


def test_a_build_that_fails_preflight_writes_nothing(monkeypatch):
    side = card_sheets._side
    monkeypatch.setattr(
        card_sheets, "_side", lambda grid, printer, words, placed, *more: side(grid, printer, words, placed[1:], *more)
    )
    assert "card.A1 is there 0 times" in ashes("build", "cards", "--only", "A1,A2", status=1).err
    assert not Path("output").exists()
