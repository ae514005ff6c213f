import re

import numpy as np
import pypdf
import pytest

from tests.helpers.command import ashes, build
from tests.helpers.pdfs import letters, page_sizes, pixels, text_of
from tests.helpers.projects import GAME, write_small_spec

pytestmark = pytest.mark.usefixtures("stand_ins")

PER_MM = 4
FEW = ("cards", "--only", "A1,A2,B1,C1,orbit-1")


def ink(pdf, page):
    """Where ink covers more than 2 mm square: the cards, without marks and labels."""

    def squares(mask, combine):
        for axis in (0, 1):
            mask = combine([np.roll(mask, step, axis) for step in range(-4, 5)], axis=0)
        return mask

    return squares(squares(pixels(pdf, page, PER_MM).min(axis=2) < 252, np.all), np.any)


def extent(mask):
    rows, columns = np.nonzero(mask)
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / PER_MM


def alike(a, b):
    return (a & b).sum() / (a | b).sum() > 0.97


def test_a_deck_is_seven_duplex_sheets_with_every_card_once(color):
    assert page_sizes(color["en", "cards"]) == [(210, 297)] * 14
    text = text_of(color["en", "cards"])
    assert all(text.count(f"{planet.name} {planet.id[0]} ") == 1 for planet in GAME.planets)
    assert all(str(joker.name) in text for joker in GAME.jokers)
    assert text.count("A4, print at 100%") == text.count("This ruler must measure 100 mm") == 14
    preferences = pypdf.PdfReader(color["en", "cards"]).root_object["/ViewerPreferences"]
    assert (preferences["/PrintScaling"], preferences["/Duplex"]) == ("/None", "/DuplexFlipLongEdge")


def test_cuts_are_63_by_88_with_bleed_outside_and_marks_on_both_sides(color):
    for page in (0, 1):
        gray = pixels(color["en", "cards"], page, 10).mean(axis=2)
        for marks, expected in (
            (gray[130], [10.5, 73.5, 136.5, 199.5]),
            (gray[150:2820, 70], [1.5, 89.5, 177.5, 265.5]),
        ):
            dark = np.flatnonzero(marks < 160)
            assert [
                group.mean() / 10 for group in np.split(dark, np.flatnonzero(np.diff(dark) > 1) + 1)
            ] == pytest.approx(expected, abs=0.15)
        assert extent(ink(color["en", "cards"], page)) == pytest.approx([9, 15, 201, 282], abs=0.3)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    "options", [(), ("--bleed", "3"), ("--paper", "letter", "--margin", "13"), ("--paper", "a3")], ids=str
)
def test_backs_meet_their_fronts_on_a_part_filled_sheet(flip, options):
    cards = build(*FEW, "--flip", flip, *options)["cards"]
    width, height = page_sizes(cards)[0]
    assert width < height, "so the long edge is upright"
    front, back = ink(cards, 0), ink(cards, 1)
    assert alike(front, back[:, ::-1] if flip == "long" else back[::-1])
    assert not alike(front, back[::-1] if flip == "long" else back[:, ::-1])
    margin = 13 * PER_MM if "--margin" in options else 5 * PER_MM
    for page in (0, 1):
        image = pixels(cards, page, PER_MM)
        image[margin - 1 : -margin + 1, margin - 1 : -margin + 1] = 255
        assert image.min() == 255, "something lies in the unprintable margin"


def test_folded_backs_lie_on_their_fronts():
    cards = build("cards", "--only", "A1,A2,A3", "--layout", "fold")["cards"]
    assert page_sizes(cards) == [(297, 210)]
    assert alike(ink(cards, 0), ink(cards, 0)[::-1])
    assert all(letter.bottom < 105 for letter in letters(cards) if letter.size > 24)
    assert text_of(cards).count("of Empire") == 1 + 3 * 2


@pytest.mark.parametrize("options", [(), ("--bleed", "3")], ids=["upright grid", "turned grid"])
def test_the_offset_moves_the_backs_right_and_down(options):
    plain, moved = (build(*FEW, *options, "--back-offset", offset)["cards"] for offset in ("0,0", "2mm,-1.5"))
    assert extent(ink(moved, 1)) - extent(ink(plain, 1)) == pytest.approx([2, -1.5, 2, -1.5], abs=0.3)
    assert (ink(moved, 0) == ink(plain, 0)).all()


def test_an_offset_into_the_margin_is_a_warning_and_off_the_paper_an_error():
    assert "warning: --back-offset pushes" in ashes("build", *FEW, "--lang", "en", "--back-offset", "5,0").err
    hint = ashes("build", *FEW, "--lang", "en", "--paper", "letter", "--back-offset", "4,4").err
    margin = re.search(r"--margin (\d+) leaves room", hint)[1]
    ashes("build", *FEW, "--lang", "en", "--paper", "letter", "--back-offset", "4,4", "--margin", margin, "--strict")
    assert "off the paper" in ashes("build", *FEW, "--back-offset", "12,0", status=1).err


def test_fronts_only_decks_and_kinds():
    cards = build("cards", "--layout", "fronts", "--only", "shuttle,a1", "--decks", "3")["cards"]
    assert len(page_sizes(cards)) == 2
    assert [text_of(cards).count(name) for name in ("Kestrel", "Swift", "Altair", "Scoring")] == [3, 3, 3, 0]


@pytest.mark.parametrize(
    ("size", "width", "height"), [("bridge", 57, 89), ("44x67", 44, 67), ("70,5 × 120mm", 70.5, 120)]
)
def test_other_card_sizes(size, width, height):
    cards = build("cards", "--only", "joker-2", "--card-size", size, "--layout", "fronts", lang="de")["cards"]
    left, top, right, bottom = extent(ink(cards, 0))
    assert (right - left, bottom - top) == pytest.approx((width + 3, height + 3), abs=0.6)
    assert min(letter.size for letter in letters(cards)) >= 7


def test_what_cannot_fit_is_refused_with_what_would():
    assert "It fits with --paper a3" in ashes("build", "cards", "--card-size", "200x280", status=1).err


def test_seven_ships(color):
    left, top, right, bottom = extent(ink(color["en", "markers"], 0))
    assert (right - left, bottom - top) == pytest.approx((7 * 20 + 3, 2 * 23), abs=0.6)


@pytest.mark.usefixtures("stand_ins")
@pytest.mark.parametrize("layout", ["duplex", "backs"])
def test_each_sheet_has_one_bookmark(layout):
    write_small_spec()
    assert [mark.title for mark in pypdf.PdfReader(build("cards", "--layout", layout)["cards"]).outline] == [
        "Sheet 1 of 1"
    ]
