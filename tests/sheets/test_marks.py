import numpy as np
import pytest

from generator.diagnostics import Report
from generator.kit.kinds import LISTINGS
from generator.layout.geometry import Rect
from generator.layout.paper import PAPERS
from generator.pdf.pen import THINNEST_LINE, Pen
from generator.pdf.typeset import Typesetter
from generator.sheets.marks import _scale, draw_front_marks, draw_ruler
from tests.helpers.catalogs import write_catalog
from tests.helpers.command import build
from tests.helpers.jobs import edition, open_job
from tests.helpers.pdfs import letters, page_sizes, pixels, placed, runs, text_of
from tests.helpers.projects import write_file, write_small_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

PER_MM = 8
BLANK = """
pictures: paint
sky: []
solid: 1
wash: 0
line_contrast: 3
pages: &white {ground: "#ffffff", text: "#000000", muted: "#000000", accent: "#000000", panel: "#ffffff"}
pieces: *white
jokers: {shuttle: "#000000", orbit: "#000000", joker: "#000000"}
"""


def cards(*options):
    """On white, where any mark shows."""
    write_small_spec()
    write_file("templates/themes/blank.yaml", BLANK)
    return build("cards", "--style", "blank", *options)["cards"]


def marked_rims(pdf, page, name, outside=0):
    """For each such piece, the share of its outermost millimeter that has ink."""
    ink, shares = pixels(pdf, page, PER_MM).min(axis=2) < 235, []
    for piece in (piece for piece in placed(pdf, page) if piece.name.startswith(name)):
        left, top, right, bottom = (round(PER_MM * edge) for edge in piece[1:5])
        rim = ink[top + 1 - outside : bottom - 1 + outside, left + 1 - outside : right - 1 + outside].copy()
        rim[PER_MM:-PER_MM, PER_MM:-PER_MM] = False
        shares.append(rim.sum() / (2 * sum(rim.shape)))
    assert len(shares) == 4
    return shares


@pytest.mark.parametrize("marks", ["corners", "edges", "outline"])
@pytest.mark.parametrize(("options", "page"), [((), 1), (("--layout", "fold"), 0), (("--bleed", "2"), 1)], ids=str)
def test_no_mark_is_on_a_back_even_with_a_millimeter_of_drift(marks, options, page):
    assert max(marked_rims(cards("--marks", marks, *options), page, "back", outside=PER_MM)) == 0


@pytest.mark.parametrize("marks", ["corners", "edges", "outline"])
def test_with_bleed_no_mark_is_on_a_finished_front(marks):
    pdf = cards("--marks", marks, "--bleed", "2")
    assert max(marked_rims(pdf, 0, "card.")) == 0
    assert (min(marked_rims(pdf, 0, "card.", outside=4)) > 0.5) == (marks == "outline")


def test_each_kind_of_marks_without_bleed():
    corners, edges, outline = (
        min(marked_rims(cards("--marks", m), 0, "card.", 3)) for m in ("corners", "edges", "outline")
    )
    assert edges == 0 < corners < 0.5 < outline


@pytest.mark.parametrize("options", [(), ("--bleed", "3"), ("--flip", "short", "--back-offset", "1,-2")], ids=str)
def test_fronts_and_backs_apart_are_the_two_sides_of_duplex(options):
    duplex = cards(*options)
    for page, layout in enumerate(("fronts", "backs")):
        alone = cards(*options, "--layout", layout)
        assert page_sizes(alone) == [page_sizes(duplex)[page]]
        assert placed(alone) == placed(duplex, page)


@pytest.mark.parametrize("kind", ["cards", "board-tiles", "board-sheet", "box", "markers", "reference"])
def test_the_ruler_measures_what_it_says(color, kind):
    found = letters(color["en", kind])
    note = found["".join(letter.text for letter in found).index("Thisrulermustmeasure100mm")]
    band = pixels(color["en", kind], 0, 10)[
        round(note.top * 10) - 8 : round(note.bottom * 10) + 12, : round(note.left * 10)
    ]
    start, end = max((run for row in band.mean(axis=2) < 160 for run in runs(row)), key=lambda run: run[1] - run[0])
    assert (end - start) / 10 == pytest.approx(100, abs=0.4)


def test_a_borderless_sheet():
    assert page_sizes(cards("--margin", "0", "--bleed", "3")) == [(210, 297)] * 2


@pytest.mark.parametrize(
    ("paper", "size"),
    [("Legal", (215.9, 355.6)), ("tabloid", (279.4, 431.8)), ("12x9in", (228.6, 304.8)), ("20x30cm", (200, 300))],
)
def test_any_paper_and_unit(paper, size):
    pdf = cards("--paper", paper, "--card-size", "2.5x3.5in", "--bleed", "0.125in", "--margin", "0.6cm")
    assert page_sizes(pdf)[0] == size
    first, second, *_ = placed(pdf)
    assert sorted(np.subtract(first[3:5], first[1:3])) == pytest.approx([63.5, 88.9], abs=0.01)
    assert max(abs(second.left - first.left), abs(second.top - first.top)) == pytest.approx(63.5 + 6.35, abs=0.02)


@pytest.mark.parametrize("bleed", [0.6, 1])
def test_the_ticks_at_the_corners_stay_within_a_small_bleed(bleed):
    """Or they would end on the neighbor."""
    pdf = cards("--bleed", bleed)
    first, second, *_ = placed(pdf)
    gray = pixels(pdf, 0, 20)[: round(20 * first.bottom) + 3].mean(axis=2)
    for inside in (
        slice(round(20 * second.left) + 1, round(20 * second.left) + 50),
        slice(round(20 * first.right) - 50, round(20 * first.right) - 1),
    ):
        assert gray[round(20 * first.bottom) - 3 : round(20 * first.bottom) + 3, inside].min() > 235
    between = gray[round(20 * first.bottom), round(20 * first.right) : round(20 * second.left)]
    assert between.min() < 200


def test_on_letter_the_marks_at_top_and_bottom_are_long_enough_and_clear_of_the_label():
    pdf = build("cards", "--paper", "letter", "--only", "A1,A2,A3,A4,B1,B2,B3,B4,C1")["cards"]
    gray, first = pixels(pdf, 0, 20).mean(axis=2), placed(pdf)[0]
    for band in (gray[: round(20 * first.top)], gray[::-1][: round(20 * first.top)]):
        cut = round(20 * first.right)
        is_mark = (band[:, cut] < 128) & (band[:, cut + 5] > 200)
        assert is_mark.sum() / 20 >= 2
        assert np.flatnonzero(is_mark)[[0, -1]] / 20 == pytest.approx([5, first.top - 0.1], abs=0.1)
    label_end = max(letter.right for letter in letters(pdf) if letter.right < first.left)
    mark_start = runs(gray[round(20 * first.top)] < 128)[0][0] / 20
    assert mark_start - label_end > 0.8


def test_the_ruler_on_letter_also_shows_inches():
    pdf = cards("--paper", "letter", "--layout", "fold")
    assert "Lower scale: 4 in." in text_of(pdf)
    assert "Lower scale" not in text_of(cards("--layout", "fold"))
    found = letters(pdf)
    note = found["".join(letter.text for letter in found).index("Thisrulermust")]
    band = pixels(pdf, 0, 20).mean(axis=2)[round(20 * note.top) - 20 :, : round(20 * note.left)] < 128
    lowest = band[np.flatnonzero(band.any(axis=1))[-1] - 2]
    assert np.diff([start for start, _ in runs(lowest)]) / 20 == pytest.approx([25.4] * 4, abs=0.1)


def test_a_label_that_is_too_long_for_its_strip_is_left_out():
    write_catalog("en", {"%(paper)s, print at 100%%": "%(paper)s, at its true size" + ", please" * 60})
    text = text_of(cards("--strict"))
    assert "must measure" in text
    assert "please" not in text


def test_a_label_gives_way_to_backs_that_are_moved_over_it():
    pdf = cards("--only", "A1,A2,B1,B2", "--decks", "3", "--back-offset", "0,-8")
    assert ["print at 100%" in text_of(pdf, page) for page in (0, 1)] == [True, False]


@pytest.mark.parametrize(("bleed", "left"), [(0, 10), (1, 10 - THINNEST_LINE)])
def test_an_outline_is_the_thinnest_line_and_lies_in_the_bleed_if_there_is_one(bleed, left):
    pen = Pen(Typesetter({}, Report()))
    (stroke,) = pen.record(lambda pen: draw_front_marks(pen, [Rect(10, 10, 63, 88)], "outline", bleed), "").steps
    assert (stroke.shape.points[0][0], stroke.width) == (left, THINNEST_LINE)


def test_a_scale_has_long_ticks_and_a_middle_one_between_them():
    heights = [y for _, y in _scale(10, 1, 10, 100).points[1:22:2]]
    assert heights == pytest.approx([100, 37, 37, 37, 37, 67, 37, 37, 37, 37, 100])


@pytest.mark.parametrize(("layout", "is_named"), [("duplex", True), ("fronts", False)])
def test_only_a_sheet_that_is_printed_in_one_go_says_how_to_flip_it(layout, is_named):
    write_small_spec()
    job = open_job(layout=layout)
    first_side = LISTINGS["cards"].plan(job).printout.document.drawings[0]
    assert any("flip on the long edge" in str(text) for _, text in first_side.texts) == is_named


def test_the_ticks_at_a_corner_begin_within_a_millimeter_of_it_and_are_thicker_than_an_outline():
    def stroke(marks):
        (step,) = (
            Pen(Typesetter({}, Report()))
            .record(lambda pen: draw_front_marks(pen, [Rect(0, 0, 63, 88)], marks, 6), "")
            .steps
        )
        return step

    assert stroke("corners").shape.points[0] == pytest.approx((-1, 0))
    assert stroke("corners").width > stroke("outline").width


def test_the_note_beside_the_ruler_begins_after_its_longer_scale_and_runs_along_an_upright_strip():
    write_small_spec()
    game = edition()
    level, upright = (
        game.pen.record(lambda pen, strip=strip: draw_ruler(pen, game.words, strip, PAPERS["a4"]), "").lettered[0]
        for strip in (Rect(0, 0, 200, 5), Rect(0, 0, 5, 200))
    )
    assert level.x > 100
    assert upright.size == pytest.approx(level.size.turned)
