"""CMYK and PDF/X-4."""

import io
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pypdf
import pytest
from PIL import Image, ImageCms
from pypdf.generic import NameObject

from generator.art.pictures import Picture, Sky, Subject
from generator.art.press import Press
from generator.art.studio import Studio
from generator.diagnostics import Report
from generator.layout.geometry import Size
from generator.layout.shapes import box
from generator.pdf.color import Color
from generator.pdf.document import Document, Page
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Typesetter
from generator.preflight.pdfx import _color_faults, press_faults
from tests.helpers.catalogs import write_catalog
from tests.helpers.command import ashes, build_only, export
from tests.helpers.fonts import write_press_profile
from tests.helpers.pdfs import letters, page_sizes, pixels, text_of
from tests.helpers.projects import write_small_spec

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _small_game():
    write_small_spec(jokers=[{"id": "comet", "kind": "joker", "name": "Comet"}])
    write_press_profile("press.icc")


def press(ink_limit=None):
    return Press.load(Path("press.icc"), ink_limit)


def xobjects(pdf, subtype):
    reader = pypdf.PdfReader(pdf)
    objects = (reader.get_object(number) for number in reader.xref[0] if number)
    return [item for item in objects if hasattr(item, "get_data") and item.get("/Subtype") == subtype]


def streams(pdf):
    return [form.get_data() for form in xobjects(pdf, "/Form")]


def colors(pdf):
    """Those of its lines, fills and letters."""
    found = (color for stream in streams(pdf) for color in re.findall(rb"((?:[\d.]+ ){4})[kK]\s", stream))
    return {tuple(map(float, color.split())) for color in found}


def cmyk_pictures(pdf):
    images = [image for image in xobjects(pdf, "/Image") if image["/ColorSpace"] == "/DeviceCMYK"]
    return [np.array(Image.open(io.BytesIO(image.get_data()))) for image in images]


def test_meinspiel_for_a_press():
    files = export("meinspiel", "--icc", "press.icc")
    (fronts,), (backs,) = files["cards"], files["backs"]
    assert page_sizes(fronts) == page_sizes(backs) == [(65, 97)] * 5
    assert min(letter.size for page in range(5) for letter in letters(fronts, page)) >= 7
    assert min(float(width) for stream in streams(fronts) for width in re.findall(rb"([\d.]+) w\n", stream)) >= 0.5
    assert press_faults(fronts.read_bytes(), press(300)) == []
    assert pixels(fronts).mean() < 100, "a night sky, not its negative"
    assert re.search("from 7 on, .* --deck-size .*Test press!", files["note"][0].read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize(("size", "references", "blanks"), [(5, 0, 0), (6, 1, 0), (10, 2, 3)])
@pytest.mark.usefixtures("stand_ins")
def test_a_deck_is_filled_up_to_a_size_that_the_shop_offers(size, references, blanks):
    files = export("meinspiel", "--icc", "press.icc", "--style", "mono", "--deck-size", size)
    (fronts,), (backs,) = files["cards"], files["backs"]
    assert page_sizes(fronts) == page_sizes(backs) == [(65, 97)] * size
    for deck, alone in zip((fronts, backs), files["reference"], strict=True):
        assert [text_of(deck, 5 + n) for n in range(references)] == [text_of(alone, 0)] * references
        assert [pixels(deck, page).min() == 255 for page in range(size)] == [False] * (size - blanks) + [True] * blanks
    note = " ".join(files["note"][0].read_text("utf-8").split())
    assert f"room for {size} cards" in note
    assert f"Playing cards: 5. Reference cards: {references}. White cards: {blanks}." in note


def test_a_deck_size_needs_a_shops_pdfs_and_room_for_the_game():
    assert "has 5 cards" in ashes("export", "meinspiel", "--icc", "press.icc", "--deck-size", 4, status=2).err
    for arguments in (["meinspiel"], ["pdf", "--icc", "press.icc"]):
        assert "which --icc makes" in ashes("export", *arguments, "--deck-size", 9, status=2).err


@pytest.mark.usefixtures("stand_ins")
def test_pdf_x_4_has_its_parts_and_black_text_in_black_alone():
    files = export("pdf", "--icc", "press.icc")
    for path in (files[kind][0] for kind in ("cards", "board", "rulebook", "leaflet", "reference", "box")):
        reader = pypdf.PdfReader(path, strict=True)
        (intent,) = reader.root_object["/OutputIntents"]
        assert (reader.pdf_header, intent["/S"], reader.metadata["/Trapped"]) == ("%PDF-1.6", "/GTS_PDFX", "/False")
        assert intent["/DestOutputProfile"].get_data() == Path("press.icc").read_bytes()
        assert reader.xmp_metadata.dc_title["x-default"] == reader.metadata.title
        assert b"DeviceRGB" not in path.read_bytes()
    assert any(b"Tm 0 0 0 1 k " in stream for stream in streams(files["rulebook"][0]))


def test_a_mono_deck_takes_black_ink_alone_in_lines_fills_and_engravings():
    (fronts,) = export("meinspiel", "--icc", "press.icc", "--style", "mono")["cards"]
    assert colors(fronts) == {(0, 0, 0, 1), (0, 0, 0, 0)}
    assert {tuple(picture.max(axis=(0, 1))) for picture in cmyk_pictures(fronts)} == {(0, 0, 0, 255)}


def test_a_small_dark_symbol_takes_black_ink_alone_and_a_night_ground_keeps_its_tint():
    def fill(side, color):
        page = Page.of(Piece("piece", Size(30, 30), lambda pen: pen.fill(box(Size(side, 2).rect), color), pen))
        return colors(io.BytesIO(Document([page], pen).pdf(Studio(), press=press()))).pop()

    pen, night = Pen(Typesetter({}, None)), Color(7, 10, 20)
    assert (fill(3, night), fill(20, Color(0, 0, 0)), fill(20, Color(153, 153, 153))[3]) == ((0, 0, 0, 1),) * 2 + (0.4,)
    assert min(*fill(20, night), *fill(3, Color(90, 10, 10))) > 0.3


def test_preflight_sees_black_that_is_mixed_from_four_inks(monkeypatch, tmp_path):
    monkeypatch.setenv("ASHES_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(
        Press, "inks", lambda self, color, **_: self.separate(Image.new("RGB", (1, 1), color)).tobytes()
    )
    pen, area = Pen(Typesetter({}, None)), Size(30, 30).rect
    for draw in (
        lambda pen: pen.stroke(box(area), Color(0, 0, 0), 1),
        lambda pen: pen.fill(box(area), Color(135, 135, 135)),
        lambda pen: pen.picture(Subject("ice", 0, 1, 50, "line", (0, 0, 0)), area),
    ):
        pdf = Document([Page(area.size, draw)], pen).pdf(Studio(), press=press())
        assert press_faults(pdf, press()) == ["page 1 has black or gray that is not in K alone"]


def test_a_cmyk_picture_keeps_its_transparency_and_follows_the_profile():
    def planet():
        area, recipe = Size(30, 30).rect, Subject("ice", 0, 1, 50, "paint", (0, 0, 0))
        page = Page(area.size, lambda pen: pen.picture(recipe, area))
        return Document([page], Pen(Typesetter({}, None))).pdf(Studio(), press=press())

    first = planet()
    assert pixels(first)[:10, :10].min() > 250 > pixels(first)[50:70, 50:70].mean()
    write_press_profile("press.icc", black=0)
    blacks = [cmyk_pictures(io.BytesIO(pdf))[0][..., 3].max() for pdf in (first, planet())]
    assert blacks[0] > 100 > blacks[1]


@pytest.mark.skipif(not shutil.which("pdfcpu"), reason="pdfcpu is not installed")
def test_pdf_x_4_passes_a_strict_validator():
    for paths in export("pdf", "--icc", "press.icc", "--style", "mono").values():
        if paths[0].suffix == ".pdf":
            result = subprocess.run(
                ["pdfcpu", "validate", "-m", "strict", "-c", "disable", paths[0]], capture_output=True, check=False
            )
            assert result.returncode == 0, result.stderr


def test_each_press_check_can_fail():
    cmyk, rgb = (export("pdf", *options)["cards"][0].read_bytes() for options in (("--icc", "press.icc"), ()))
    assert any("over the limit of 300%" in fault for fault in press_faults(cmyk, press(300)))
    assert {
        "it is not PDF 1.6",
        "it has no output intent with a CMYK profile",
        "it has /Duplex, which PDF 1.6 does not know",
        "its XMP lacks DocumentID",
        "page 1 has RGB on it",
        "page 1 does not blend in CMYK",
    } <= set(press_faults(rgb, press()))
    writer, file = pypdf.PdfWriter(clone_from=io.BytesIO(cmyk)), io.BytesIO()
    del writer.pages[1][NameObject("/TrimBox")]
    writer.write(file)
    assert "page 2 has no TrimBox" in press_faults(file.getvalue(), press())


@pytest.mark.skipif(not shutil.which("gs"), reason="Ghostscript is not on the PATH")
def test_a_printer_takes_black_ink_alone_for_the_marks_of_a_mono_sheet():
    write_small_spec()
    sheet = build_only("markers", "--style", "mono")
    subprocess.run(["gs", "-q", "-sDEVICE=tiff32nc", "-r72", "-o", "inks.tif", sheet], check=True)
    with Image.open("inks.tif") as inks:
        assert [most for _, most in inks.getextrema()] == [0, 0, 0, 255]


def test_a_file_that_is_no_cmyk_profile():
    Path("screen.icc").write_bytes(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    Path("scanner.icc").write_bytes(Path("press.icc").read_bytes().replace(b"prtr", b"scnr"))
    for name, expected in (
        ("scanner.icc", "does not describe a press"),
        ("screen.icc", "for RGB, not for CMYK"),
        ("cards.yaml", "no ICC profile"),
        ("absent.icc", "absent.icc: "),
    ):
        assert expected in ashes("export", "pdf", "--icc", name, status=1).err
    assert "--icc" in ashes("export", "png", "--icc", "press.icc", status=2).err
    assert "--card-size" in ashes("export", "meinspiel", "--card-size", "bridge", status=2).err
    assert not Path("output").exists()


@pytest.mark.parametrize(("measured", "headrooms"), [([300], [20]), ([301, 300], [20, 40]), ([301] * 3, [20, 40, 80])])
def test_a_picture_is_lightened_no_more_than_the_ink_limit_needs(monkeypatch, measured, headrooms):
    tried, inks = [], iter(measured)
    monkeypatch.setattr("generator.art.press.most_ink", lambda jpeg: next(inks))

    def develop(recipe):
        tried.append(getattr(recipe, "headroom", None))
        return Picture(1, 1, b"", b"")

    press(300).picture(Subject("ice", 0, 1, 50, "paint", (0, 0, 0)), develop)
    assert tried == [*headrooms, None]


@pytest.mark.usefixtures("stand_ins")
def test_a_part_of_an_export_that_cannot_be_printed_stops_it():
    write_catalog("en", {"Points": "★"})
    for target in (["gamecrafter"], ["meinspiel", "--icc", "press.icc", "--deck-size", "8"]):
        assert "en.po:6: the fonts have no glyph for '★'" in ashes("export", *target, "--lang", "en", status=1).err
    assert not Path("output").exists()


@pytest.mark.usefixtures("no_pdfs", "index_page")
def test_the_index_page_tells_an_export_in_cmyk_from_the_other():
    for options, count in (((), 0), (("--icc", "press.icc"), 1)):
        export("meinspiel", *options)
        assert ("meinspiel · CMYK" in Path("output/index.html").read_text("utf-8")) == count


def test_a_near_black_takes_black_alone_only_where_it_is_fine_and_a_color_never():
    def is_black_alone(color, is_fine):
        return not any(press().inks(color, is_fine=is_fine)[:3])

    cases = [((20, 25, 45), True), ((20, 25, 45), False), ((200, 30, 30), True)]
    assert [is_black_alone(*case) for case in cases] == [True, False, False]


def test_a_picture_of_any_height_keeps_to_the_limit_of_ink():
    separated = np.asarray(press(200).separate(Image.new("RGB", (2, 600), (10, 0, 30))), int)
    assert separated.sum(axis=2).max() <= 2.55 * 200 < sum(press().inks((10, 0, 30)))


def test_a_color_within_the_limit_is_no_fault():
    assert [len(list(_color_faults(None, percent, press(300)))) for percent in (300, 301)] == [0, 1]


@pytest.mark.usefixtures("stand_ins")
def test_a_picture_over_the_limit_is_a_fault():
    def draw(pen):
        pen.picture(Sky(8, 8, 1, (0, 0, 40), (), 0, (), pale=False), Size(10, 10).rect)

    pdf = Document([Page(Size(10, 10), draw)], Pen(Typesetter({}, Report()))).pdf(Studio(), press=press())
    assert any("over the limit" in fault for fault in press_faults(pdf, press(100)))


def test_a_file_without_xmp_or_with_a_profile_for_screens_is_no_pdf_x():
    pdf = Document([Page(Size(10, 10), lambda pen: None)], Pen(Typesetter({}, Report()))).pdf(Studio(), press=press())
    writer, file = pypdf.PdfWriter(clone_from=io.BytesIO(pdf)), io.BytesIO()
    del writer.root_object["/Metadata"]
    writer.root_object["/OutputIntents"][0]["/DestOutputProfile"].set_data(bytes(16) + b"RGB ")
    writer.write(file)
    assert {"it has no output intent with a CMYK profile", "its XMP lacks DocumentID"} <= set(
        press_faults(file.getvalue(), press())
    )
