"""A test for each use of reportlab's private parts. They tell what a new version of it has broken."""

import io
import re
from concurrent.futures import ThreadPoolExecutor

import pypdf
import pytest
from PIL import Image

from generator.art.studio import Studio
from generator.diagnostics import Report
from generator.files import File
from generator.layout.geometry import Size
from generator.layout.shapes import box
from generator.pdf.canvas import Canvas
from generator.pdf.color import BLACK
from generator.pdf.document import Document, Page
from generator.pdf.embedding import CodedGlyph
from generator.pdf.font_choice import FontList
from generator.pdf.font_files import load_font
from generator.pdf.objects import Stream, deflated
from generator.pdf.pen import Pen
from generator.pdf.typeset import Style, Typesetter
from tests.helpers.pdfs import pixels, text_of
from tests.helpers.projects import ROOT

IDENTITY = "0123456789abcdef" * 2


@pytest.fixture
def canvas():
    canvas = Canvas((1, 7), "de")
    canvas.setPageSize((72, 72))
    return canvas


def finished(canvas, catalog=None, info=None, **page):
    canvas.end_page(**page)
    return canvas.finish(catalog or {}, info or {}, IDENTITY)


def read(pdf):
    return pypdf.PdfReader(io.BytesIO(pdf), strict=True)


def test_no_page_names_a_font_that_it_does_not_use(canvas):
    assert b"Helvetica" not in finished(canvas)


def test_glyphs_keep_their_codes_places_and_rise(canvas):
    text = canvas.beginText(0, 0)
    glyphs = [CodedGlyph(code=0x0128, width=500, advance=450, right=0, up=0), CodedGlyph(2, 0, 0, -30, 0)]
    canvas.show_glyphs(text, "F7", 10, 2, glyphs)
    canvas.drawText(text)
    operations = read(finished(canvas)).pages[0].get_contents().operations
    shown = [part for operands, operator in operations if operator == b"TJ" for part in operands[0]]
    assert b"".join(part.original_bytes for part in shown if hasattr(part, "original_bytes")) == b"\1\x28\0\2"
    assert [part for part in shown if isinstance(part, int | float) and part][:2] == [50 + 30, -30]
    assert [operands[0] for operands, operator in operations if operator == b"Ts"] == [2, 0]
    assert [operands for operands, operator in operations if operator == b"Tf"] == [["/F7", 10]]


def test_a_font_is_in_reach_of_pages_and_forms(canvas):
    canvas.beginForm("form")
    canvas.end_form("form")
    canvas.doForm("form")
    canvas.add_font("F7", {"Type": "/Font", "BaseFont": "/Ours"})
    resources = read(finished(canvas)).pages[0]["/Resources"]
    for fonts in (resources["/Font"], resources["/XObject"]["/FormXob.form"]["/Resources"]["/Font"]):
        assert fonts["/F7"]["/BaseFont"] == "/Ours"


def test_a_jpeg_passes_untouched_and_keeps_its_mask(canvas):
    Image.new("L", (1, 1)).save(jpeg := io.BytesIO(), "JPEG")
    image = {"Subtype": "/Image", "Width": 1, "Height": 1, "BitsPerComponent": 8, "ColorSpace": "/DeviceGray"}
    mask = deflated(b"\x80", **image)
    canvas.add_picture("picture", Stream(jpeg.getvalue(), image | {"Filter": "/DCTDecode", "SMask": mask}))
    canvas.scale(72, 72)
    canvas.doForm("picture")
    pdf = finished(canvas)
    assert jpeg.getvalue() in pdf
    assert pixels(pdf).mean() == pytest.approx(127, abs=2)


def test_a_form_keeps_its_opacities(canvas):
    canvas.beginForm("form")
    canvas.setFillAlpha(0.25)
    canvas.rect(0, 0, 72, 72, stroke=0, fill=1)
    canvas.end_form("form")
    canvas.doForm("form")
    assert pixels(finished(canvas)).mean() == pytest.approx(191, abs=2)


def test_an_offset_can_be_read_in_the_file_and_every_stream_ends_in_white_space(canvas):
    """Some tools join a page's streams with nothing between them."""
    canvas.saveState()
    canvas.offset(1.5, -20)
    canvas.restoreState()
    pdf = finished(canvas)
    assert b"stream\n1 0 0 1 +001.500 -020.000 cm % back offset\n" in pdf
    assert [stream.get_object().get_data()[-1:].isspace() for stream in read(pdf).pages[0]["/Contents"]] == [True] * 3


def test_page_catalog_and_info_get_our_entries_and_no_time_of_day(canvas):
    pdf = finished(canvas, {"OutputIntents": [{"S": "/GTS_PDFX"}]}, {"Title": "(Ours)"}, Group={"CS": "/DeviceGray"})
    reader = read(pdf)
    assert reader.pages[0]["/Group"] == {"/CS": "/DeviceGray"}
    assert reader.root_object["/OutputIntents"][0].get_object() == {"/S": "/GTS_PDFX"}
    assert reader.metadata == {"/Title": "Ours"}
    assert [part.original_bytes.hex() for part in reader.trailer["/ID"]] == [IDENTITY] * 2
    assert not re.search(rb"D:\d{8}", pdf)


def test_files_that_are_written_at_once_do_not_share_their_fonts():
    def write(weight):
        font = load_font(File.read(ROOT / f"templates/fonts/IBMPlexSans-{weight}.ttf"), None, Report())

        def draw(pen):
            pen.fill(box(Size(1, 1).rect), BLACK)
            pen.text(weight, Size(60, 20).rect, Style(9, BLACK))

        pen = Pen(Typesetter({"text": FontList([font])}, Report()))
        return Document([Page(Size(60, 20), draw)] * 20, pen).pdf(Studio())

    weights = ["Regular", "SemiBold"] * 4
    with ThreadPoolExecutor(8) as threads:
        files = list(threads.map(write, weights))
    assert files == [write(weight) for weight in weights]
    assert text_of(files[1], 0) == "SemiBold"
