import re
from pathlib import Path

import numpy as np
import pypdf
import pytest

from generator.kit.kinds import LISTINGS
from generator.layout.geometry import Size
from generator.pdf.marks import placed_on
from generator.sheets.booklet import impose
from generator.sheets.cards import _on_grid, fit_grid, largest_offset
from generator.sheets.printer import Printer
from generator.sheets.single import choose_page
from tests.helpers.command import ashes
from tests.helpers.jobs import open_job
from tests.helpers.pdfs import letters, page_sizes, pixels, text_of
from tests.helpers.projects import write_small_spec

pytestmark = pytest.mark.usefixtures("stand_ins")


def test_the_booklet_is_the_rulebook_imposed(color):
    booklet, rulebook = color["de", "booklet"], color["de", "rulebook"]
    assert pypdf.PdfReader(booklet).root_object["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipShortEdge"
    assert page_sizes(booklet) == [(297, 210)] * 6
    for side, pair in enumerate([(12, 1), (2, 11), (10, 3), (4, 9), (8, 5), (6, 7)]):
        found = letters(booklet, side)
        for is_right, number in enumerate(pair):
            half = sorted(letter.text for letter in found if (letter.left > 148.5) == is_right)
            assert half == sorted(letter.text for letter in letters(rulebook, number - 1))


def read_calibration(pdf, flip, shift):
    """Print the back shifted, hold the sheet to the light from the back, and read it as its text says."""
    per_mm = 10
    width, height = (round(side * per_mm) for side in page_sizes(pdf)[0])
    front, back = (pixels(pdf, page, per_mm)[:height, :width, 0] < 128 for page in (0, 1))
    behind = front[:, ::-1] if flip == "long" else front[::-1]
    on_paper = np.roll(back, (round(shift[1] * per_mm), round(shift[0] * per_mm)), axis=(0, 1))
    covered = on_paper & behind
    small = [letter for letter in letters(pdf, 1) if letter.size == 8]
    readings = []
    for axis, numbers in enumerate(([n for n in small if n.top < 70], [n for n in small if n.top > 70])):
        across = np.argmax(covered.sum(axis=axis)) / per_mm - shift[axis]
        near = [n for n in numbers if abs((n.left + n.right, n.top + n.bottom)[axis] / 2 - across) < 4]
        readings.append(float("".join(n.text for n in sorted(near, key=lambda n: n.left))))
    return readings


@pytest.mark.parametrize(
    ("paper", "flip", "shift"),
    [("a4", "long", (0, 0)), ("a4", "long", (1.5, -2)), ("a4", "short", (-4, 0.5)), ("letter", "short", (3, 4))],
)
def test_the_calibration_sheet_reads_the_offset_that_undoes_a_shift(paper, flip, shift):
    ashes("calibrate", "--paper", paper, "--flip", flip, "--lang", "en")
    assert read_calibration(Path(f"output/en/calibration-{paper}-{flip}.pdf"), flip, shift) == [-shift[0], -shift[1]]


def test_a_proof_of_an_offset_reads_shifts_beyond_the_scale():
    ashes("calibrate", "--back-offset", "6,-5", "--lang", "en")
    proof = Path("output/en/calibration-a4-long-offset+6-5.pdf")
    assert "proof of the offset 6,-5" in text_of(proof)
    assert read_calibration(proof, "long", (-6, 5)) == [6, -5]
    assert read_calibration(proof, "long", (-8.5, 4)) == [8.5, -4]


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("calibrate --paper 200x270", "the calibration sheet does not fit"),
        ("build rulebook --paper 170x240", "the rulebook does not fit"),
        ("build board --paper 140x180", "the small board does not fit"),
        ("build board --paper 100x100 --margin 25", "a tile does not fit"),
        ("build cards --only A1 --back-offset 20,0", "pushes the backs off the paper"),
    ],
)
def test_what_does_not_fit_the_paper_is_refused(command, expected):
    assert expected in ashes(*command.split(), "--lang", "en", status=1).err


def test_a_proof_of_a_large_offset_leaves_out_the_lines_that_would_fall_off_the_paper():
    ashes("calibrate", "--lang", "en", "--back-offset", "20,0")
    numbers = text_of("output/en/calibration-a4-long-offset+20+0.pdf", 1).split()
    assert ("16" in numbers, "24" in numbers) == (True, False)


def test_an_offset_that_no_margin_has_room_for_points_to_folding():
    options = ("--only", "A1", "--lang", "en", "--back-offset", "20,0", "--paper", "100x150")
    assert "Use --layout fold" in ashes("build", "cards", *options, status=1).err


@pytest.mark.parametrize(("offset", "is_proof"), [("0,0", False), ("0,1", True), ("1,0", True)])
def test_an_offset_in_either_direction_makes_the_sheet_a_proof_with_two_thick_lines(offset, is_proof):
    write_small_spec()
    ashes("calibrate", "--lang", "en", "--back-offset", offset)
    (pdf,) = Path("output/en").glob("*.pdf")
    widths = re.findall(rb"([\d.]+) w\n", pypdf.PdfReader(pdf).pages[1].get_contents().get_data())
    assert (sum(float(width) > 1 for width in widths), "This is a proof" in text_of(pdf)) == (2 * is_proof, is_proof)


def test_a_piece_lies_on_its_sheet_the_way_that_it_is_shaped():
    pages = [choose_page(Printer(), size, 0)[0] for size in (Size(100, 50), Size(50, 100))]
    assert [page.is_landscape for page in pages] == [True, False]


def test_an_offset_turns_with_the_grid():
    assert [_on_grid((1, 2), turn) for turn in (0, 90)] == [(1, 2), (-2, 1)]


def test_a_booklet_has_its_cover_on_the_right_and_its_second_page_behind_it():
    assert impose(4) == [(3, 0), (1, 2)]


@pytest.mark.parametrize(("paper", "card"), [("a4", "63x88"), ("a4", "70x120"), ("letter", "63x88"), ("a3", "63x88")])
def test_the_largest_offset_is_the_room_beside_the_cards_on_the_upright_page(paper, card):
    write_small_spec()
    job = open_job(paper=paper, card_size=card, decks=20)
    document = LISTINGS["cards"].plan(job).printout.document
    first, *others = (area for *_, area in placed_on(document.drawings[0]))
    block = first.union(*others).inset(-fit_grid(job.options.printer, job.options.card_size).outer_bleed)
    assert largest_offset(job.options.printer, job.options.card_size) == pytest.approx((block.x, block.y), abs=0.01)
