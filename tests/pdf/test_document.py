import io
import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pypdf
import pytest
from fontTools.ttLib import TTFont

from generator.art.pictures import Sky
from generator.art.studio import Studio
from generator.diagnostics import InputError, Report
from generator.files import File
from generator.i18n.text import Span, Text
from generator.layout.geometry import Rect, Size
from generator.layout.shapes import Shape, box
from generator.pdf.color import BLACK, GUIDE, Color
from generator.pdf.document import Document, Page, _blaming_the_environment
from generator.pdf.font_choice import FontList
from generator.pdf.font_files import load_font
from generator.pdf.fonts import Font
from generator.pdf.marks import marks_of
from generator.pdf.pen import Pen, Piece
from generator.pdf.raster import data_url
from generator.pdf.typeset import Style, Typesetter
from generator.preflight.pages import Expected, preflight
from tests.helpers.pdfs import letters, pixels, text_of
from tests.helpers.projects import ROOT

SIZE = Size(60, 20)


@pytest.fixture
def typesetter():
    font = load_font(File.read(ROOT / "templates/fonts/IBMPlexSans-Regular.ttf"), None, Report())
    return Typesetter({face: FontList([font]) for face in ("display", "text", "bold")}, Report())


def drawn(typesetter, draw):
    return Document([Page.of(Piece("piece", SIZE, draw, Pen(typesetter)))], Pen(typesetter)).pdf(Studio())


def test_transparency_survives_within_a_piece(typesetter):
    pdf = drawn(typesetter, lambda pen: pen.fill(box(SIZE.rect), BLACK.faded(0.5)))
    assert pixels(pdf).mean() == pytest.approx(127, abs=2)


def test_text_is_kerned_and_drawn_as_wide_as_it_was_measured(typesetter):
    style = Style(30, BLACK, align=1)
    pair, apart = (typesetter.set(Text.of(text), style, 60).lines[0].width for text in ("AVAV", "AAVV"))
    assert pair < apart - 0.3
    pdf = drawn(typesetter, lambda pen: pen.text("AVAV", SIZE.rect, style))
    assert letters(pdf)[-1].right == pytest.approx(60, abs=0.3)


@pytest.mark.parametrize(
    ("text", "width", "expected"),
    [
        ("one two three", 15, ["one two", "three"]),
        ("is exactly 6.", 16.5, ["is", "exactly 6."]),
        ("one two (67).", 15, ["one", "two (67)."]),
        ("ein Im\xadpe\xadra\xadtor (67).", 26, ["ein", "Imperator (67)."]),
        ("a Kartenstapel ist.", 24, ["a Kartenstapel", "ist."]),
        ("one two\nend.", 15, ["one two", "end."]),
        ("take 7 cards", 15, ["take", "7 cards"]),
        ("Karten\xadstapel", 15, ["Karten-", "stapel"]),
        ("Karten\xadstapel", 30, ["Kartenstapel"]),
        ("one\ntwo", 30, ["one", "two"]),
    ],
)
def test_line_breaks(typesetter, text, width, expected):
    block = typesetter.set(Text.of(text), Style(10, BLACK), width)
    assert ["".join(run for _, run, _ in line.runs) for line in block.lines] == expected


def test_a_piece_is_drawn_once_and_namesakes_stay_apart(typesetter):
    drawn_words, pen = [], Pen(typesetter)

    def piece(word):
        return Piece("card.A1", SIZE, lambda pen: drawn_words.append(pen.text(word, SIZE.rect, Style(9, BLACK))), pen)

    pages = [Page.of(piece("English")), Page.of(piece("Deutsch"))]
    assert text_of(Document(pages, pen).pdf(Studio())) == "English Deutsch"
    assert text_of(Document(pages[::-1] * 2, pen).pdf(Studio())) == "Deutsch English Deutsch English"
    assert len(drawn_words) == 2


def test_what_faces_both_ways_is_the_same_upside_down_and_known_to_be_there(typesetter):
    def draw(pen):
        with pen.both_ways(SIZE.rect.inset(2)) as area:
            pen.text("Fly", area._replace(height=8), Style(16, BLACK))

    picture = pixels(drawn(typesetter, draw))
    rows, columns = (side // 2 for side in picture.shape[:2])
    assert picture[:rows, :columns].mean() == pytest.approx(picture[rows:, columns:].mean(), abs=1)
    assert picture[:rows, :columns].mean() < 250 < 254 < picture[:rows, columns:].mean()
    near, far = Pen(typesetter).record(draw, "").lettered
    assert far == pytest.approx((60 - near.right, 20 - near.bottom, *near.size))


def test_a_line_keeps_the_font_and_accent_of_each_of_its_parts(typesetter):
    bold = load_font(File.read(ROOT / "templates/fonts/IBMPlexSans-SemiBold.ttf"), None, Report())
    typesetter.fonts["bold"] = FontList([bold])
    text = Text((Span("one "), Span("two Karten\xadstapel", bold=True), Span(" and", accent=True), Span(" more")))
    lines = typesetter.set(text, Style(10, BLACK), 28).lines
    assert [[(run, font is bold, accent) for font, run, accent in line.runs] for line in lines] == [
        [("one ", False, False), ("two Karten-", True, False)],
        [("stapel", True, False), (" and", False, True), (" more", False, False)],
    ]


def test_every_stream_is_as_long_as_it_says(color):
    """Viewers forgive a wrong length, and a shop's software may not."""
    pdf = color["en", "leaflet"].read_bytes()
    streams = list(re.finditer(rb"(?s)/Length (\d+).*?>>\nstream\n", pdf))
    assert len(streams) == pdf.count(b"endstream\n") > 20
    assert all(re.match(rb"\n?endstream\n", pdf[found.end() + int(found[1]) :][:11]) for found in streams)


def square(pen):
    pen.fill(box(Rect(10, 5, 5, 5)), BLACK)


def dark_corner(picture):
    """In millimeters."""
    rows, columns = np.nonzero(picture[..., 0] < 100)
    return columns.min() / 4, rows.min() / 4


def test_a_script_can_move_what_is_movable_by_overwriting_two_numbers(typesetter):
    def pdf(offset):
        page = Page(SIZE, lambda pen: pen.fill(box(Rect(0, 0, 13, 20)), GUIDE), movable=square, offset=offset)
        return Document([page], Pen(typesetter)).pdf(Studio())

    unmoved, moved = pdf((0, 0)), pdf((2, -1.5))
    assert re.search(rb"stream\n1 0 0 1 \+000.000 [+-]000.000 cm % back offset\n", unmoved)
    assert b"stream\n1 0 0 1 +005.669 +004.252 cm % back offset\n" in moved
    assert dark_corner(pixels(unmoved)) == pytest.approx((10, 5), abs=0.3)
    assert dark_corner(pixels(moved)) == pytest.approx((12, 3.5), abs=0.3)
    assert pixels(moved)[0, 0, 0] == GUIDE.red, "the rest stays"
    assert np.array_equal(pixels(re.sub(rb"\+000.000 .000.000", b"+005.669 +004.252", unmoved)), pixels(moved))
    assert b"back offset" not in drawn(typesetter, square)


def test_preflight_and_previews_see_what_is_movable(typesetter):
    pen = Pen(typesetter)
    back = Piece("back", SIZE, square, pen)

    def document(offset):
        return Document([Page(SIZE, lambda pen: None, (), 0, lambda pen: pen.place(back, SIZE.rect), offset)], pen)

    assert preflight(document((48, 0)).pdf(Studio()), Expected(SIZE, 1, {"back": 1})) == []
    assert data_url(document((0, 0)), 2, Studio()) != data_url(document((3, 0)), 2, Studio())


def test_bookmarks_lead_to_their_pages_in_order(typesetter):
    pages = [Page(SIZE, square, marks) for marks in (["Größe", "(two"], [], ["three"])]
    reader = pypdf.PdfReader(io.BytesIO(Document(pages, Pen(typesetter)).pdf(Studio(), "Täter", "de")))
    found = [(item.title, reader.get_destination_page_number(item)) for item in reader.outline]
    assert found == [("Größe", 0), ("(two", 0), ("three", 2)]
    assert (reader.metadata.title, reader.root_object["/Lang"]) == ("Täter", "de")
    assert b"/Outlines" not in drawn(typesetter, square)


def test_a_font_holds_only_the_glyphs_in_use_and_is_there_once_for_two_editions(typesetter):
    def page(text):
        font = load_font(File.read(ROOT / "templates/fonts/IBMPlexSans-Regular.ttf"), None, Report())
        pen = Pen(Typesetter({"text": FontList([font])}, Report()))
        return Page.of(Piece("piece", SIZE, lambda pen: pen.text(text, SIZE.rect, Style(9, BLACK)), pen))

    reader = pypdf.PdfReader(io.BytesIO(Document([page("ab"), page("bc")], Pen(typesetter)).pdf(Studio())))
    (font,) = (font.get_object() for font in reader.pages[0]["/Resources"]["/Font"].values())
    assert re.fullmatch(r"/[A-Z]{6}\+IBMPlexSans.*", font["/BaseFont"])
    program = font["/DescendantFonts"][0].get_object()["/FontDescriptor"]["/FontFile2"].get_data()
    assert TTFont(io.BytesIO(program))["maxp"].numGlyphs == 4


def test_a_change_in_how_pages_are_written_renews_the_previews():
    shutil.copytree(ROOT / "generator", "generator", ignore=shutil.ignore_patterns("__pycache__"))
    program = """
from generator.pdf.document import *
from generator.pdf.color import GUIDE
from generator.pdf.raster import data_url
from generator.pdf.typeset import Typesetter
page = Page(Size(9, 9), lambda pen: pen.fill(box(Size(9, 9).rect), GUIDE))
print(data_url(Document([page], Pen(Typesetter({}, None))), 1, Studio()))
"""
    before = subprocess.check_output([sys.executable, "-B", "-c", program])
    with Path("generator/pdf/spaces.py").open("a", encoding="utf-8") as spaces:
        spaces.write("Srgb.inks = lambda *_, **__: (1, 0, 0)\n")
    assert subprocess.check_output([sys.executable, "-B", "-c", program]) != before


def test_the_id_of_a_file_follows_its_content(typesetter):
    def identifier(word):
        pdf = drawn(typesetter, lambda pen: pen.text(word, SIZE.rect, Style(9, BLACK)))
        return [part.original_bytes for part in pypdf.PdfReader(io.BytesIO(pdf)).trailer["/ID"]]

    assert identifier("one") == identifier("one")
    assert set(identifier("one")).isdisjoint(identifier("neo"))


def test_a_pure_color_is_not_taken_for_black(typesetter):
    pdf = drawn(typesetter, lambda pen: pen.fill(box(SIZE.rect), Color(255, 0, 0)))
    assert list(pixels(pdf)[40, 40]) == [255, 0, 0]


def test_in_black_alone_a_faint_line_is_left_out(typesetter):
    def strokes(alpha):
        return len(
            Pen(typesetter, True).record(lambda pen: pen.stroke(box(SIZE.rect), BLACK.faded(alpha), 1), "").steps
        )

    assert [strokes(0.2), strokes(0.4)] == [0, 1]


@pytest.mark.parametrize(("floor", "smallest"), [(None, "12 pt"), (9, "9 pt"), (14, "12 pt")])
def test_a_text_that_does_not_fit_is_told_the_smallest_size_that_was_tried(typesetter, floor, smallest):
    typesetter.set(Text.of("Far too long"), Style(12, BLACK, floor=floor), 1)
    (problem,) = typesetter.report.problems
    assert (problem.message.endswith("does not fit its place"), problem.hint.endswith(f"{smallest}.")) == (True, True)


@pytest.mark.parametrize(("bold", "is_warned"), [("Take 2", True), ("2", False)])
def test_only_bold_letters_miss_a_bold_font(typesetter, bold, is_warned):
    typesetter.set(Text.of(bold).bold(), Style(9, BLACK), 50)
    typesetter.report_gaps("en")
    assert len(typesetter.report.problems) == is_warned


def test_bold_words_of_a_heading_stay_in_its_font(typesetter):
    display = Font((ROOT / "templates/fonts/Tektur-SemiBold.ttf").read_bytes(), 600)
    typesetter = replace(typesetter, fonts=typesetter.fonts | {"display": FontList([display])})
    (line,) = typesetter.set(Text.of("Mine").bold(), Style(9, BLACK, font="display"), 50).lines
    assert [font for font, _, _ in line.runs] == [display]


def test_an_empty_shape_leaves_no_step(typesetter):
    assert Pen(typesetter).record(lambda pen: pen.fill(Shape(), BLACK), "").steps == []


def test_a_span_has_the_accent_only_if_it_asks_for_it_and_the_style_has_one(typesetter):
    def colors(accent):
        text = Text((Span("a"), Span("b", accent=True)))
        pdf = drawn(typesetter, lambda pen: pen.text(text, SIZE.rect, Style(12, BLACK, accent=accent)))
        return [letter.color for letter in letters(pdf)]

    assert colors(Color(255, 0, 0)) == [(0, 0, 0), (255, 0, 0)]
    assert colors(None) == [(0, 0, 0)] * 2


def test_a_monochrome_pen_draws_a_colored_line_in_black(typesetter):
    drawing = Pen(typesetter, monochrome=True).record(lambda pen: pen.stroke(box(SIZE.rect), GUIDE, 1), "")
    assert drawing.steps[0].color == BLACK


def test_a_mark_holds_all_of_a_line_and_all_of_a_text(typesetter):
    def area(draw):
        (mark,) = marks_of(Pen(typesetter).record(draw, ""))
        return mark.area

    assert area(lambda pen: pen.stroke(box(SIZE.rect), BLACK, 2)).contains(SIZE.rect.inset(-1))
    low, tall, deep = (
        area(lambda pen, text=text: pen.text(text, SIZE.rect, Style(30, BLACK))) for text in ("x", "xh", "xp")
    )
    assert (tall.y < low.y - 1, deep.bottom > low.bottom + 1) == (True, True)


def test_a_text_is_as_wide_as_its_widest_line(typesetter):
    block = typesetter.set(Text.of("A long line\nA"), Style(10, BLACK), 60)
    assert block.width == block.lines[0].width


def test_a_text_shrinks_little_more_than_it_must(typesetter):
    text, style = Text.of("Aldebaran"), Style(30, BLACK, floor=5)
    assert typesetter.set(text, style, 0.9 * typesetter.set(text, style, 99).width).style.size > 25


def test_a_text_that_does_not_fit_names_its_piece(typesetter):
    drawn(typesetter, lambda pen: pen.text("W" * 99, SIZE.rect, Style(30, BLACK)))
    assert typesetter.report.problems[0].message.endswith("does not fit its place on the piece")


def test_several_missing_letters_are_counted(typesetter):
    typesetter.set(Text.of("★☂☃"), Style(10, BLACK), 60)
    typesetter.report_gaps("en")
    assert "and 2 more, such as ☂ ☃," in typesetter.report.problems[0].message


def test_one_word_from_right_to_left_is_enough_to_refuse_a_text(typesetter):
    typesetter.set(Text.of("Hello שלום"), Style(10, BLACK), 60)
    assert "right to left" in typesetter.report.problems[0].message


@pytest.mark.parametrize(("flip", "expected"), [(None, "/Simplex"), ("short", "/DuplexFlipShortEdge")])
def test_a_file_tells_the_print_dialog_how_to_turn_the_paper(typesetter, flip, expected):
    pdf = Document([Page(SIZE, square)], Pen(typesetter)).pdf(Studio(), flip=flip)
    assert pypdf.PdfReader(io.BytesIO(pdf)).root_object["/ViewerPreferences"]["/Duplex"] == expected


def test_a_page_is_compressed_and_black_is_a_single_gray(typesetter):
    pdf = Document([Page(SIZE, lambda pen: pen.fill(box(SIZE.rect), BLACK))], Pen(typesetter)).pdf(Studio())
    (stream,) = (part.get_object() for part in pypdf.PdfReader(io.BytesIO(pdf)).pages[0]["/Contents"])
    assert (stream["/Filter"], b"\n0 g\n" in stream.get_data()) == ("/FlateDecode", True)


@pytest.mark.parametrize(("millimeters", "width"), [(10, 120), (5, 60)])
def test_a_picture_is_stored_no_finer_than_it_prints(typesetter, millimeters, width):
    sky = Sky(120, 120, 1, (0, 0, 40), (), 0, (), pale=False)
    pdf = Document(
        [Page(SIZE, lambda pen: pen.picture(sky, Size(millimeters, millimeters).rect))], Pen(typesetter)
    ).pdf(Studio())
    (picture,) = pypdf.PdfReader(io.BytesIO(pdf)).pages[0]["/Resources"]["/XObject"].values()
    assert picture.get_object()["/Width"] == width


def test_each_of_reportlabs_variables_is_named_and_no_other(monkeypatch):
    for name in [name for name in os.environ if name.startswith("RL_")]:
        monkeypatch.delenv(name)
    for name in ("SOURCE_DATE_EPOCH", "RL_B", "OTHER"):
        monkeypatch.setenv(name, "x")
    with pytest.raises(InputError, match=r"variable RL_B or SOURCE_DATE_EPOCH\."), _blaming_the_environment():
        raise ValueError
