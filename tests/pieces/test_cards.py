from itertools import combinations
from pathlib import Path

import numpy as np
import pypdf
import pytest

from generator.pdf.color import Color
from tests.helpers.catalogs import write_catalog
from tests.helpers.command import ashes, build, export
from tests.helpers.pdfs import letters, page_sizes, pixels, placed, text_of
from tests.helpers.projects import GAME, SPEC, write_small_spec, write_spec

BLEED, PER_MM = 3, 4


@pytest.fixture(scope="module", params=[("en", "color"), ("de", "color"), ("de", "low-ink")], ids=" ".join)
def single(request, made_once):
    """A PDF with a front on every even page and the back on every odd one."""
    lang, style = request.param
    cards, *_ = made_once(f"pdf-{lang}-{style}", "export", "pdf", "--spec", SPEC, "--lang", lang, "--style", style)
    return Path(cards["path"])


@pytest.fixture(scope="module")
def sides(single):
    """Every face and then the back, each with its page and its pixels."""
    return [(page, pixels(single, page, PER_MM)) for page in [*range(0, 110, 2), 1]]


def crop(image, left, top, right, bottom):
    return image[round(top * PER_MM) : round(bottom * PER_MM) + 1, round(left * PER_MM) : round(right * PER_MM) + 1]


@pytest.mark.slow
def test_text_is_large_clear_and_well_inside_the_cut(single, sides):
    for page, image in sides:
        for letter in letters(single, page):
            assert letter.size >= 7
            assert min(letter.left, letter.top, 69 - letter.right, 94 - letter.bottom) >= BLEED + 3.5, letter
            around = crop(image, letter.left - 0.3, letter.top - 0.3, letter.right + 0.3, letter.bottom + 0.3).reshape(
                -1, 3
            )
            by_distance = around[np.argsort(np.abs(around - letter.color).sum(axis=1))]
            ground = Color(*by_distance[len(by_distance) * 3 // 4].astype(int))
            assert Color(*letter.color).contrast(ground) >= 4.5, (page, letter)


def test_letter_and_digit_stand_large_in_a_hand_fanned_either_way(single):
    for index, planet in enumerate(GAME.planets):
        large = [letter for letter in letters(single, 2 * index) if letter.size >= 24]
        assert (
            "".join(letter.text for letter in large if letter.right <= BLEED + 12 and letter.bottom < 30) == planet.id
        )
        assert "".join(letter.text for letter in large if letter.left >= BLEED + 51 and letter.top < 30) == planet.id
        assert text_of(single, 2 * index).split()[1:] == [*planet.id * 2], "and its name, but no more"


@pytest.mark.parametrize("left", [4.4, 52.2])
def test_the_kinds_of_jokers_differ_in_gray_from_either_corner_alone(sides, left):
    grays = [
        crop(sides[index][1], BLEED + left, BLEED + 5, BLEED + left + 6.4, BLEED + 13).mean(axis=2)
        for index in (40, 43, 46)
    ]
    shapes = [gray > (gray.min() + gray.max()) / 2 for gray in grays]
    assert min((a != b).mean() for a, b in combinations(shapes, 2)) > 0.15


def test_each_joker_says_once_that_it_is_one(single):
    for index in range(len(GAME.planets), len(GAME.deck)):
        assert text_of(single, 2 * index).lower().count("joker") == 1


def test_rings_keep_clear_of_the_index():
    cards = build("cards", "--only", "B2,F4", "--style", "mono", "--layout", "fronts")["cards"]
    down, across = np.nonzero(pixels(cards, 0, 10).mean(axis=2) < 200)
    for card in placed(cards):
        left_of, below = card.right - 11.9 - across / 10, down / 10 - card.top - 21.3
        distances = np.hypot(left_of.clip(0), below.clip(0))[(left_of > -11) & (below > -8)]
        assert distances[distances > 0.4].min() > 2.5


def test_no_two_pictures_are_alike(sides):
    pictures = [crop(image, 20, 28, 49, 58).mean(axis=2) for _, image in sides]
    assert min(np.abs(a - b).mean() for a, b in combinations(pictures, 2)) > 8


def test_a_cut_one_millimeter_off_does_not_show(sides):
    for _, image in sides:
        edge = np.ones(image.shape[:2], bool)
        edge[4 * PER_MM : -4 * PER_MM, 4 * PER_MM : -4 * PER_MM] = False
        edge[: 2 * PER_MM] = edge[-2 * PER_MM :] = edge[:, : 2 * PER_MM] = edge[:, -2 * PER_MM :] = False
        assert np.percentile(np.abs(image[edge] - image[2, 2]), 99) < 20


def test_the_back_is_the_same_upside_down(single):
    back = pixels(single, 1, 10)[:940, :690].reshape(94, 10, 69, 10, 3).mean(axis=(1, 3))
    assert np.abs(back - back[::-1, ::-1]).mean() < 2


def test_pictures_have_300_dpi_and_the_files_stay_small(color):
    form = pypdf.PdfReader(color["en", "cards"]).pages[0]["/Resources"]["/XObject"]["/FormXob.card.A1"]
    sky, planet = (image.get_object() for image in form["/Resources"]["/XObject"].values())
    assert sorted((sky["/Width"] / (63 + 8), planet["/Width"] / 56.6))[0] * 25.4 >= 300
    assert max(color["en", kind].stat().st_size for kind in ("cards", "poster")) < 10e6


@pytest.mark.parametrize(
    ("kind", "pages", "most"), [("cards", 14, 0.12), ("poster", 1, 0.06), ("board-sheet", 1, 0.06)]
)
def test_low_ink(low_ink, kind, pages, most):
    assert max(1 - pixels(low_ink[kind], page, 3).mean() / 255 for page in range(pages)) <= most


def test_a_long_name_shrinks_and_wraps():
    name = "The Very Distant and Rather Forgotten Colony"
    write_spec(("name: Altair", f"name: {name}"))
    cards = build("cards", "--only", "A1", "--layout", "fronts")["cards"]
    assert name in text_of(cards)
    assert {9 <= letter.size < 17 for letter in letters(cards) if letter.text in "VDRFC"} == {True}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("W" * 40, "does not fit"),
        ("Star ★", "no glyph for '★'"),
        ("שלום", "right to left"),
        ("तारा", "no glyph for 'ता' (U+0924 DEVANAGARI LETTER TA, U+093E"),
    ],
)
def test_a_name_that_cannot_be_printed_is_an_error(name, expected):
    line = write_spec(("name: Altair", f"name: {name}"))
    message = ashes("build", "cards", "--only", "A1", status=1).err
    assert f"cards.yaml:{line}: " in message
    assert expected in message
    assert not Path("output").exists()


@pytest.mark.usefixtures("stand_ins")
def test_a_kind_that_says_joker_does_not_get_the_word_again():
    write_small_spec(jokers=[{"id": "j", "kind": "orbit", "name": "Comet"}])
    write_catalog("en", {"Orbit": "Ring joker"})
    assert text_of(build("cards", "--only", "j")["cards"]).lower().count("joker") == 1


@pytest.mark.usefixtures("stand_ins")
@pytest.mark.parametrize(("size", "least_margin"), [("40x60", 3.9), ("126x176", 7.9)])
def test_a_reduced_or_enlarged_card_keeps_its_words_legible_and_clear_of_the_cut(size, least_margin):
    joker = {"id": "j", "kind": "orbit", "name": "A long name of many words", "text": "Some words of flavor, too."}
    write_small_spec(jokers=[joker])
    (pdf,) = export("pdf", "--card-size", size)["cards"]
    (width, height), found = page_sizes(pdf)[8], letters(pdf, 8)
    assert min(letter.size for letter in found) >= 6.99
    assert min(min(c.left, c.top, width - c.right, height - c.bottom) for c in found) >= 3 + least_margin
