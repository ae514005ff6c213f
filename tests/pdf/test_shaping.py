"""Letters become the right glyphs in the right places, and can be copied as they were typed."""

from pathlib import Path

import numpy as np
import pytest
import uharfbuzz
from fontTools.pens.basePen import BasePen

from generator.art.studio import Studio
from generator.diagnostics import Report
from generator.files import File
from generator.i18n.text import Text
from generator.layout.geometry import Size
from generator.layout.shapes import Shape
from generator.pdf.color import BLACK
from generator.pdf.document import Document, Page
from generator.pdf.embedding import EmbeddedFont
from generator.pdf.font_choice import FontList, choose_fonts
from generator.pdf.font_files import load_font
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import POINT, Style, Typesetter
from generator.preflight.pages import pages_with_text_outside
from tests.helpers.fonts import write_font
from tests.helpers.pdfs import letters, pixels, text_of
from tests.helpers.projects import ROOT

PLEX, TEKTUR = ROOT / "templates/fonts/IBMPlexSans-Regular.ttf", ROOT / "templates/fonts/Tektur-SemiBold.ttf"
SYSTEM = Path("/usr/share/fonts")
SIZE, STYLE = Size(150, 30), Style(40, BLACK)
# A syllable whose vowel moves to the front, with a dot below, and a conjunct that is one glyph.
HINDI_FEATURES = """
languagesystem dev2 dflt;
feature akhn { sub u0915 u094D u0937 by u0916; } akhn;
markClass u0941 <anchor 0 0> @BELOW;
feature blwm { pos base u0915 <anchor 250 -300> mark @BELOW; } blwm;
"""
SAMPLES = [
    (PLEX, "Ọ̀pọ̀ ẹ̀kọ́ AVA q̣̈"),
    (PLEX, "Большо́й за́мок"),
    (TEKTUR, "Ọ̀pọ̀ ẹ̀kọ́"),
    (Path("hindi.ttf"), "किकुक्षकु"),
    (Path("hindi.otf"), "किकुक्षकु"),
    (SYSTEM / "truetype/noto/NotoSansDevanagari-Regular.ttf", "हिन्दी में क्षत्रिय कर्मी"),
    (SYSTEM / "truetype/noto/NotoSansThai-Regular.ttf", "น้ำที่ปู่กำลัง ญี่ปุ่น"),
    (SYSTEM / "truetype/noto/NotoSansKhmer-Regular.ttf", "ភាសាខ្មែរ ស្ត្រី"),
    (SYSTEM / "opentype/noto/NotoSansCJK-Regular.ttc", "ジョーカー、骨 한국어"),
]


def typesetter_of(*paths, language="en"):
    return Typesetter(
        {"text": FontList([load_font(File.read(Path(path)), None, Report()) for path in paths])}, Report(), language
    )


def printed(typesetter, text):
    pen = Pen(typesetter)
    piece = Piece("piece", SIZE, lambda pen: pen.text(text, SIZE.rect.inset(3), STYLE), pen)
    return Document([Page.of(piece)], pen).pdf(Studio())


def width(typesetter, text):
    """In thousandths of the type size."""
    return round(typesetter.set(Text.of(text), STYLE, 500).width / (STYLE.size * POINT) * 1000)


class ShapePen(BasePen):
    def __init__(self):
        super().__init__()
        self.shape = Shape()

    def _moveTo(self, point):  # noqa: N802
        self.shape += Shape("m", (point,))

    def _lineTo(self, point):  # noqa: N802
        self.shape += Shape("l", (point,))

    def _curveToOne(self, *points):  # noqa: N802
        self.shape += Shape("c", points)


def drawn_by_harfbuzz(path, text, cap_height):
    """Its outlines at its positions, as plain shapes, and their width."""
    font, buffer = uharfbuzz.Font(uharfbuzz.Face(path.read_bytes())), uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)
    unit, shapes, x = STYLE.size * POINT / font.face.upem, [], 0
    baseline = (SIZE.height + cap_height / 1000 * STYLE.size * POINT) / 2
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        font.draw_glyph_with_pen(info.codepoint, outline := ShapePen())
        origin = 3 + (x + place.x_offset) * unit, baseline - place.y_offset * unit
        shapes.append(outline.shape.at(origin, unit, squash=-1))
        x += place.x_advance
    page = Page(SIZE, lambda pen: [pen.fill(shape, BLACK) for shape in shapes])
    return Document([page], Pen(Typesetter({}, None))).pdf(Studio()), x * 1000 / font.face.upem


@pytest.mark.parametrize(("path", "text"), SAMPLES, ids=[path.name for path, _ in SAMPLES])
def test_glyphs_stand_where_harfbuzz_puts_them_and_are_copied_as_typed(path, text):
    if path.parent == Path():
        write_font(path.name, "कखषिु्", features=HINDI_FEATURES)
    elif not path.exists():
        pytest.skip(f"{path.name} is not installed")
    typesetter = typesetter_of(path)
    ours = printed(typesetter, text)
    middle = typesetter.set(Text.of(text), STYLE, 1000).middle
    centered = 2000 * middle if middle else typesetter.fonts["text"].preferred[0].cap_height
    theirs, their_width = drawn_by_harfbuzz(path, text, centered)
    found, expected = (pixels(pdf, per_mm=8)[..., 0] for pdf in (ours, theirs))
    assert (np.abs(found - expected) > 128).sum() < 0.003 * (expected < 128).sum()
    assert width(typesetter, text) == pytest.approx(their_width, abs=1)
    assert text_of(ours) == text


@pytest.mark.parametrize("letter", "яЯюо")
def test_an_accent_is_over_its_letter_also_where_the_font_has_no_place_for_it(letter):
    bare, accented = (pixels(printed(typesetter_of(PLEX), text))[..., 0] < 128 for text in (letter, letter + "\u0301"))
    (rows, columns), (accent_rows, accent_columns) = np.nonzero(bare), np.nonzero(accented & ~bare)
    assert 0 < rows.min() - accent_rows.max() < 8
    assert accent_columns.mean() == pytest.approx(columns.mean(), abs=6)


def test_each_script_of_a_line_is_shaped_by_its_own_rules_and_latin_without_ligatures():
    features = """
    languagesystem latn dflt; languagesystem thai dflt;
    feature liga { sub u0066 u0069 by u0066; sub u0E01 u0E02 by u0E01; } liga;
    """
    write_font("both.ttf", "fiกข1", features=features)
    typesetter = typesetter_of("both.ttf")
    assert [width(typesetter, text) // 600 for text in ("fi", "กข", "1fi1กขfi")] == [2, 1, 7]
    assert text_of(printed(typesetter, "1fi1กขfi")) == "1fi1กขfi"


def test_a_language_gets_its_own_forms():
    write_font(
        "han.ttf", "骨", empty="一", features="feature locl { script hani; language ZHS; sub u9AA8 by u4E00; } locl;"
    )
    darkest = [pixels(printed(typesetter_of("han.ttf", language=code), "骨")).min() for code in ("ja", "zh-Hans")]
    assert darkest == [0, 255]


@pytest.mark.parametrize("invisible", ["\ufe0e", "\ufe0f", "\u200b", "\u200d", "\u2060"], ids=ascii)
def test_an_invisible_sign_needs_no_glyph_and_takes_no_room(invisible):
    write_font("arrow.ttf", "↔")
    for typesetter in map(typesetter_of, (PLEX, "arrow.ttf")):
        assert np.array_equal(*(pixels(printed(typesetter, text)) for text in (f"{invisible}↔{invisible}↔", "↔↔")))
        assert text_of(printed(typesetter, f"↔{invisible}↔")) == f"↔{invisible}↔"
        assert width(typesetter, invisible) == 0
        typesetter.report_gaps("en")
        assert not typesetter.report.problems


def test_an_empty_glyph_is_missing_and_the_next_font_is_asked():
    write_font("emoji.ttf", "x", empty="🚀\u0301 ")
    write_font("plain.ttf", "🚀")
    for text, expected in (("x 🚀", "'🚀' (U+1F680 ROCKET) in"), ("x\u0301", "U+0301 COMBINING ACUTE ACCENT) in")):
        printed(typesetter := typesetter_of("emoji.ttf"), text)
        typesetter.report_gaps("en")
        assert [expected in problem.message for problem in typesetter.report.problems] == [True]
    (rocket,) = letters(printed(typesetter_of("emoji.ttf", "plain.ttf"), "🚀"))[:1]
    assert rocket.bottom - rocket.top == pytest.approx(0.7 * STYLE.size * POINT, rel=0.02)


def test_a_letter_comes_from_the_font_that_has_its_accent_too():
    write_font("bare.ttf", "qx")
    typesetter = typesetter_of("bare.ttf", PLEX)
    (line,) = typesetter.set(Text.of("q q\u0301 x"), STYLE, 100).lines
    assert [(font.name[:4], text) for font, text, _ in line.runs] == [
        ("Bars", "q"),
        ("IBMP", " q\u0301 "),
        ("Bars", "x"),
    ]


@pytest.mark.parametrize(("signs", "hyphen_font"), [("กข-", "Bars"), ("กข", "IBMP")])
def test_a_soft_hyphen_comes_from_the_font_of_its_word_if_that_has_one(signs, hyphen_font):
    write_font("thai.ttf", signs)
    first, second = typesetter_of(PLEX, "thai.ttf").set(Text.of("กข\xadกข"), STYLE, 27).lines
    assert (first.text, second.text, first.runs[-1][0].name[:4]) == ("กข-", "กข", hyphen_font)


def test_thai_breaks_at_a_space_of_no_width_and_says_so_if_there_is_none():
    write_font("thai.ttf", "กข")
    typesetter = typesetter_of("thai.ttf")
    lines = typesetter.set(Text.of("กข\u200bกขก\u200bข"), STYLE, 35).lines
    assert [line.text for line in lines] == ["กข\u200b", "กขก\u200bข"]
    typesetter.set(Text.of("กขกขกข"), STYLE, 35)
    assert ["U+200B" in problem.hint for problem in typesetter.report.problems] == [True]


def test_preflight_sees_the_whole_of_a_line_with_accents():
    write_font("thai.ttf", "ก")
    pen, room = Pen(typesetter_of(PLEX, "thai.ttf")), SIZE.rect._replace(x=70)
    pieces = [Piece("piece", SIZE, lambda pen, n=n: pen.text("ọ̀" + "ก" * n, room, STYLE), pen) for n in (1, 6)]
    pdf = Document([Page.of(piece) for piece in pieces], pen).pdf(Studio())
    assert pages_with_text_outside(pdf, Size(60, 30)) == [1]


def test_an_accent_that_is_over_its_letter_already_stays_where_the_font_has_it():
    (cluster,) = load_font(File.read(PLEX), None, Report()).shape("щ\u0300", "ru")
    assert [(glyph.right, glyph.up) for glyph in cluster.glyphs] == [(0, 0), (0, 0)]


def test_an_apostrophe_gives_way_only_to_one_that_is_much_narrower():
    write_font("bars.ttf", "ʼ’")
    assert typesetter_of(Path("bars.ttf")).fonts["text"].preferred[0].narrow_apostrophes == {}


def test_a_latin_word_beside_chinese_letters_keeps_its_own_font():
    write_font("wide.ttf", "星abc")
    fonts = typesetter_of(PLEX, Path("wide.ttf")).fonts["text"]
    (chosen,) = choose_fonts([("星abc", fonts)])
    assert [fonts.all.index(font) for _, font in chosen] == [1, 0, 0, 0]


def test_a_mark_takes_the_font_of_the_foreign_word_beside_it_and_not_of_a_latin_one():
    write_font("wide.ttf", "星-")
    fonts = typesetter_of(PLEX, Path("wide.ttf")).fonts["text"]
    (chosen,) = choose_fonts([("a-星", fonts)])
    assert [fonts.all.index(font) for _, font in chosen] == [0, 1, 1]


def test_a_tall_script_gets_the_leading_that_it_needs():
    write_font("tall.ttf", "a", reach=(-500, 1200))
    assert typesetter_of(Path("tall.ttf")).set(Text.of("a"), STYLE, 99).style.leading > 1.7


def test_each_glyph_of_a_group_stands_for_one_letter_and_the_last_for_the_rest():
    write_font("bars.ttf", "q\u0323\u0308")
    embedded = EmbeddedFont(typesetter_of(Path("bars.ttf")).fonts["text"].preferred[0], "F0")
    list(embedded.coded("q\u0323\u0308", "en"))
    assert [text for _, text in embedded._codes] == ["q", "\u0323", "\u0308"]
