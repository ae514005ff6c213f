import re

import pytest

from generator.art.studio import Studio
from generator.diagnostics import Report
from generator.i18n.text import Span, Text
from generator.layout.geometry import Size
from generator.layout.shapes import box
from generator.pdf.color import BLACK
from generator.pdf.document import Document, Page
from generator.pdf.fonts import load_font
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Style, Typesetter
from tests.support import ROOT, letters, pixels, text_of

SIZE = Size(60, 20)


@pytest.fixture
def typesetter():
    font = load_font(ROOT / "templates/fonts/IBMPlexSans-Regular.ttf", None)
    return Typesetter({face: [font] for face in ("display", "text", "bold")}, Report())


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
    bold = load_font(ROOT / "templates/fonts/IBMPlexSans-SemiBold.ttf", None)
    typesetter.fonts["bold"] = [bold]
    text = Text((Span("one "), Span("two Karten\xadstapel", bold=True), Span(" and", accent=True), Span(" more")))
    lines = typesetter.set(text, Style(10, BLACK), 28).lines
    assert [[(run, font is bold, accent) for font, run, accent in line.runs] for line in lines] == [
        [("one ", False, False), ("two Karten-", True, False)],
        [("stapel", True, False), (" and", False, True), (" more", False, False)],
    ]


def test_every_stream_is_as_long_as_it_says(color):
    """Viewers forgive a wrong length, and a shop's software may not."""
    pdf = color["en", "leaflet"].read_bytes()
    streams = list(re.finditer(rb"/Length (\d+)[^>]*>>\nstream\n", pdf))
    assert len(streams) == pdf.count(b"endstream\n") > 20
    assert all(re.match(rb"\n?endstream\n", pdf[found.end() + int(found[1]) :][:11]) for found in streams)
