import re

import numpy as np
import pytest

from tests.helpers.command import ashes, build, build_only
from tests.helpers.pdfs import inside, page_sizes, pixels, placed, text_of
from tests.helpers.projects import write_small_spec, write_spec

pytestmark = pytest.mark.usefixtures("stand_ins")


def box(*options):
    return build_only("box", "--style", "mono", *options)


def test_no_guide_prints_on_the_box_and_its_back_shows_a_cluster():
    sheet = box()
    pattern, ink = placed(sheet)[0], pixels(sheet, 0, 10).mean(axis=2) < 235
    left, top, right, bottom = (round(10 * edge) for edge in pattern[1:5])
    folds = np.flatnonzero(ink[bottom + 4 : bottom + 14, left:right].any(axis=0)) + left
    assert ink[(top + bottom) // 2 - 400 : (top + bottom) // 2 + 400, folds].mean(axis=0).max() < 0.1
    assert re.search("Altair.*Antares.*Aldebaran.*Arcturus.* 7 points The empire lies in ashes", text_of(sheet))


def test_the_box_holds_deck_reference_cards_leaflet_and_ships():
    # 18 mm of deck, 4 more cards, two sheets of 2 mm, one layer of ships and 1.5 mm to spare
    assert inside(box()) == pytest.approx((64.5, 89.5, 18 + 1.3 + 4 + 2 + 1.5), abs=0.3)


def test_sleeves_and_stack_height_from_the_spec_or_the_options():
    by_options = inside(box("--sleeves", "--stack-height", "2.5cm"))
    assert by_options == pytest.approx((67.5, 92.5, 25 + 1.8 + 7.5), abs=0.3)
    assert inside(box("--sleeves"))[2] > 33
    write_spec(("# stack_height: 18", "stack_height: 25"), ("sleeves: false", "sleeves: true"))
    assert inside(box()) == by_options


def test_more_decks_get_a_deeper_box_or_more_boxes():
    assert inside(deep := box("--decks", "2", "--paper", "a3"))[2] == pytest.approx(2 * 19.3 + 7.5, abs=0.3)
    assert "110 cards · for 1 to 8 players" in text_of(deep)
    assert len(page_sizes(box("--decks", "2"))) == 2


def test_the_depth_follows_the_number_of_cards_also_from_the_height_that_init_once_wrote():
    write_small_spec()
    estimated = inside(box("--strict"))
    assert estimated[2] < 20
    write_small_spec(box={"stack_height": 18})
    assert inside(box("--strict")) == estimated
    assert "18 mm is the height of 55 bare cards, so the box is made by an estimate" in said()
    more = "".join(f"\n  - {{id: {letter}5, name: Nova}}" for letter in "ABCDEFGHIK")
    write_spec(("\nplanets:", "\nplanets:" + more))
    assert inside(box())[2] == pytest.approx(69 * 18 / 55 + 7.5, abs=0.3)
    write_spec(("\nplanets:", "\nplanets:" + more), ("# stack_height: 18", "stack_height: 18"))
    assert inside(box())[2] == pytest.approx(69 * 18 / 65 + 7.5, abs=0.3), "a spec of today's has no copied height"


def said(*options):
    return ashes("build", "extras", "--lang", "en", "--style", "mono", "--strict", *options).err


@pytest.mark.slow
def test_a_height_that_cannot_be_right_is_a_note():
    line = write_spec(("# stack_height: 18", "stack_height: 10"))
    assert f"cards.yaml:{line}: note: a stack height of 10 mm cannot be right for 55 cards," in said()
    assert "\nnote: a stack height of 19 mm cannot be right for 55 cards in sleeves" in "\n" + said(
        "--sleeves", "--stack-height", 19
    )
    assert "cannot be right" in said("--stack-height", 50, "--paper", "a3")
    assert "note" not in said("--stack-height", 19)
    write_spec()
    assert "note" not in said() + said("--sleeves")


def test_a_measured_height_grows_by_the_sleeves_of_the_option():
    write_spec(("# stack_height: 18", "stack_height: 16"))
    assert inside(box("--sleeves"))[2] == pytest.approx((16 + 55 * 0.15) * 59 / 55 + 7.5, abs=0.3)


def test_a_game_that_is_too_deep_for_the_paper_is_shared_among_boxes():
    assert "note: the game is shared among 2 boxes" in said("--margin", 20)
    assert len(page_sizes(boxes := box("--margin", 20))) == 2
    assert inside(boxes)[2] == pytest.approx((18 + 1.3 + 4 + 2) / 2 + 1.5, abs=0.3)


@pytest.mark.parametrize("margin", [20, 25])
def test_a_paper_that_holds_no_box_is_one_error_with_options_that_work(margin):
    message = ashes("build", "box", "--paper", "175x240", "--margin", margin, "--json", status=1).json["problems"]
    (problem,) = (problem for problem in message if problem["severity"] == "error" or "shared" in problem["message"])
    assert "the box for cards of 63 × 88 mm does not fit on 175 × 240 mm" in problem["message"]
    paper, fitting = re.search(r"It fits with --paper (\w+) or --margin (\d+)", problem["hint"]).groups()
    assert (paper, int(fitting) > 10) == ("a4", True), "with the game shared among boxes"
    box("--paper", paper, "--margin", margin)
    build_only("box", "--paper", "175x240", "--margin", fitting, lang="de")


@pytest.mark.parametrize("options", [(), ("--layout", "fold"), ("--margin", "13"), ("--card-size", "bridge")], ids=str)
def test_each_player_gets_a_reference_card(options):
    text = text_of(build_only("reference", "--style", "mono", *options, lang="de"))
    assert (text.count("Die Cluster"), text.count("Dein Spielzug"), text.count("Aufräumen:")) == (4, 4, 4)


def test_reference_cards_alone_for_more_decks_and_spread_over_small_cards():
    assert text_of(build("cards", "--only", "Reference,A1", "--decks", "2")["cards"]).count("Points") == 8
    small = text_of(build("cards", "--only", "reference", "--card-size", "40x60", "--style", "mono")["cards"])
    assert min(small.count(row) for row in ("3 Orbits", "mixed", "Place", "cuts")) >= 4
