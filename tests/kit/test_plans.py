"""What the plan of a file says of it, and what its record keeps."""

import base64
import io
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from generator.art.studio import Studio
from generator.i18n.messages import Key
from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.kit.contents import _parts, contents_of, texts_on
from generator.kit.kind import settings_note
from generator.kit.kinds import CALIBRATION, LISTINGS
from generator.kit.kinds.cards import _references_to_fill
from generator.kit.kinds.packing import _packings, pack, sleeved_height
from generator.kit.options import Options
from generator.kit.plans import Printout
from generator.kit.records import Record, read_records
from generator.kit.render import preview
from generator.layout.geometry import Size
from generator.layout.shapes import box
from generator.pdf.color import BLACK, WHITE
from generator.pdf.document import Page
from generator.pdf.pen import Piece
from generator.pdf.typeset import Style
from generator.pieces.reference import reference_cards
from generator.preflight.pages import Expected
from tests.helpers.command import ashes, build
from tests.helpers.jobs import edition, open_job
from tests.helpers.projects import write_small_spec, write_spec

pytestmark = pytest.mark.usefixtures("stand_ins", "small_game")


@pytest.mark.parametrize(
    ("kind", "options", "expected"),
    [
        ("cards", {}, "card stock, 200 g/m² or more"),
        ("cards", {"paper": "letter", "layout": "fold"}, "paper of 120 to 160 g/m² (32 to 43 lb bond)"),
        ("box", {"layout": "fold"}, "card stock, 200 g/m² or more"),
        ("leaflet", {"paper": "letter"}, "plain paper"),
    ],
)
def test_the_stock_suits_the_file_and_the_paper(kind, options, expected):
    assert str(LISTINGS[kind].stock_note(Options.typed(**options), Words())) == expected


@pytest.mark.parametrize(
    ("flip", "expected"),
    [(None, "one-sided"), ("long", "two-sided, flip on the long edge"), ("short", "two-sided, flip on the short edge")],
)
def test_the_settings_name_the_sides(flip, expected):
    assert str(settings_note(Record("cards", "en", "a.pdf", flip=flip), Words())) == f"100% size, {expected}"


@pytest.mark.parametrize(("sides", "flip", "sheets"), [(3, "long", 2), (3, None, 3)])
def test_an_odd_side_takes_a_sheet(sides, flip, sheets):
    job = open_job()
    printout = Printout(job.document([]), Expected(Size(1, 1), sides, {}), flip, job.options.printer.paper)
    assert replace(LISTINGS["box"], at_home=lambda job: printout).plan(job).record.sheets == sheets


def test_the_calibration_sheet_is_made_again_by_its_own_command():
    assert CALIBRATION.plan(open_job()).record.request.command == "calibrate"


def test_three_decks_in_two_boxes_need_boxes_for_two():
    assert [(packing.boxes, packing.decks) for packing in _packings(open_job(decks=3))[:3]] == [(1, 3), (2, 2), (3, 1)]


@pytest.mark.parametrize(
    ("box", "options", "height"),
    [
        ({}, {}, 0),
        ({"sleeves": True, "stack_height": 9}, {}, 9),
        ({"sleeves": True, "stack_height": 9}, {"sleeves": True}, 9),
        ({"stack_height": 9}, {"sleeves": True}, 9.6),
    ],
)
def test_sleeves_add_to_a_height_only_if_it_was_measured_without_them(box, options, height):
    write_small_spec(box=box)
    assert sleeved_height(open_job(**options)) == pytest.approx(height)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"stack_height": 15}, None),
        ({"stack_height": 15, "sleeves": True}, "55 cards in sleeves, which stack to about 26 mm"),
        ({"stack_height": 60}, "55 cards, which stack to about 18 mm"),
    ],
)
def test_a_height_that_is_right_for_bare_cards_is_too_low_for_sleeves(options, expected):
    write_spec()
    job = open_job(**options)
    pack(job)
    notes = [note.message.partition("right for ")[2] for note in job.edition.report.notes if "height" in note.message]
    assert notes == ([expected] if expected else [])


def test_the_first_players_reference_card_has_its_front_among_the_fronts():
    job = open_job()
    assert _references_to_fill(job)[0].front.name == reference_cards(job.edition)[0].front.name


def test_the_words_of_a_piece_are_in_reading_order_without_numbers_and_reduced_pieces():
    game = edition()

    def saying(text):
        return game.piece(text, Size(40, 10), lambda pen: pen.text(text, Size(40, 10).rect, Style(9, BLACK)))

    def draw(pen):
        pen.place(saying("Whole"), Size(40, 10).rect)
        pen.place(saying("Reduced"), Size(20, 5).rect)
        for text in ("7", Text.join(" ", ("7", "Moons"))):
            pen.text(text, Size(40, 10).rect, Style(9, BLACK))

    assert list(map(str, texts_on(game.pen.record(draw, "")))) == ["Whole", "7 Moons"]


def test_a_piece_has_a_place_only_on_a_page_that_shows_it_whole():
    job = open_job()
    whole, tiled = (contents_of(LISTINGS[kind].plan(job).printout.document) for kind in ("poster", "board-tiles"))
    assert (whole.pieces["poster"].area[2:], tiled.pieces["poster"].area) == ((400, 400), None)


def test_the_longer_side_of_a_preview_has_400_pixels():
    job = open_job()
    url = preview(job.document([Page(Size(100, 50), lambda pen: None)]), Studio())
    with Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))) as image:
        assert image.size == (400, 200)


def test_a_full_last_sheet_asks_for_no_words_of_the_reference_card():
    job = open_job(decks=9)
    LISTINGS["cards"].plan(job)
    assert Key(None, "Your turn") not in job.edition.words.usage.pieces


def test_another_piece_within_a_poster_gives_its_place_another_look():
    game = edition()

    def looks(color):
        inner = Piece("inner", Size(9, 9), lambda pen: pen.fill(box(Size(9, 9).rect), color), game.pen)
        return _parts(Piece("poster", Size(9, 9), lambda pen: pen.place(inner, Size(9, 9).rect), game.pen))

    assert looks(BLACK) == looks(BLACK) != looks(WHITE)


@pytest.mark.usefixtures("no_pdfs")
def test_a_calibration_sheet_is_made_for_the_spec_of_the_last_build_and_keeps_no_contents():
    Path("cards.yaml").rename("mine.yaml")
    build("markers", "--spec", "mine.yaml")
    ashes("calibrate", "--lang", "en")
    calibration = next(record for record in read_records(Path("output")) if record.kind == "calibration")
    assert (calibration.request.spec, calibration.contents) == ("mine.yaml", None)


@pytest.mark.usefixtures("no_pdfs")
def test_an_offset_has_an_effect_if_any_of_the_files_has_backs():
    assert "no effect" not in ashes("build", "cards", "markers", "--back-offset", "1,1", "--lang", "en").err
