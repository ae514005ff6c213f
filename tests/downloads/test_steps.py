"""Doing what the page says, from the top, gives one whole game and wastes no sheet."""

from collections import Counter
from pathlib import Path
from random import Random
from urllib.parse import unquote
from zipfile import ZipFile

import pytest

from tests.helpers.browser import remedy, shown
from tests.helpers.command import build, paste
from tests.helpers.pdfs import page_sizes, placed
from tests.helpers.projects import SMALL_GAME

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins", "small_game")]

INDEX = Path("output/index.html")
CARDS = [f"card.{planet['id']}" for planet in SMALL_GAME["planets"]]
OPTIONS = ("--paper letter", "--card-size bridge", "--margin 13", "--bleed 1", "--style mono", "--marks outline")
LAYOUTS = (["fronts", "backs"], ["duplex"], ["backs", "fronts"], ["fold"])


def follow(page, folder):
    """Prints each file for tonight, and cuts where a step says so. Gives the pieces that were cut out."""
    uncut, cut = Counter(), Counter()
    for article in page.locator(".tonight article:visible").all():
        pdf = folder / unquote(article.locator("h3 a").get_attribute("href"))
        if "cards" in pdf.name:
            uncut.update(piece.name for side in range(len(page_sizes(pdf))) for piece in placed(pdf, side))
        if "Cut from the front" in article.inner_text():
            assert uncut["back"] == sum(uncut[card] for card in CARDS) > 0, "a card is cut before its back is printed"
            cut, uncut = cut + uncut, Counter()
    assert not uncut
    return cut


def command(page, beside):
    return remedy(page, beside).locator("code:visible").first.inner_text()


@pytest.mark.parametrize("seed", range(4))
def test_the_steps_give_one_whole_game_and_so_do_those_for_a_friend(visit, seed):
    options = " ".join(Random(seed).sample(OPTIONS, 2)).split()
    for layout in LAYOUTS[seed]:
        build("cards", "leaflet", "--layout", layout, *options)
    page = visit(INDEX)
    assert [follow(page, INDEX.parent)[card] for card in CARDS] == [1] * 4
    assert sum("leaflet" in name for name in shown(page, "tonight")) == 1
    if seed < 2:
        paste(command(page, "to a friend"))
        (archive,) = Path("output").rglob("*.zip")
        with ZipFile(archive) as packed:
            packed.extractall("friend")
        assert [follow(visit(Path("friend/index.html")), Path("friend"))[card] for card in CARDS] == [1] * 4


def test_a_friend_gets_neither_my_offset_nor_my_box(visit, no_pdfs):
    build("cards", "box", "--back-offset", "1,2", "--sleeves", "--stack-height", "9", "--margin", "9")
    assert command(visit(INDEX), "to a friend").endswith(f"--margin 9 --zip --lang en --out {Path('output/friend')}")
    paste(command(visit(INDEX), "to a friend"))
    assert shown(visit(INDEX), "tonight") == ["en/cards-a4-duplex-margin9-offset+1+2.pdf"], "my own deck stays"


def test_there_is_one_way_to_a_second_deck(visit, no_pdfs):
    build("cards")
    players = remedy(visit(INDEX), "players?")
    assert ("Print the cards a second time" in players.inner_text(), players.locator("code").count()) == (True, 0)


@pytest.mark.parametrize("beside", ["A card is spoiled", "Cards in sleeves"])
def test_the_deck_that_was_picked_stays_if_the_new_file_goes_with_it(visit, beside, no_pdfs):
    build("cards")
    build("cards", "--decks=2" if "spoiled" in beside else "--bleed=1")
    tab = visit(INDEX, own_tab=True)
    tab.get_by_role("radio", name="Standard").check()
    paste(command(tab, beside))
    tab.reload()
    assert shown(tab, "tonight") == ["en/cards-a4-duplex.pdf"]
    build("cards", "--card-size", "bridge")
    tab.reload()
    assert shown(tab, "tonight") == ["en/cards-a4-duplex-bridge.pdf"]


def test_each_zip_file_says_what_it_holds_and_its_size(visit):
    sizes = [build(*parts, "--zip", "--style", "mono")["zip"].stat().st_size / 1e6 for parts in ([], ["cards"])]
    assert sorted(visit(INDEX).locator("h3:visible", has_text="Zip file").all_inner_texts()) == [
        f"Zip file · A4 · black · Cards · {max(sizes[1], 0.1):.1f}\xa0MB",
        f"Zip file · A4 · black · the whole game · {sizes[0]:.1f}\xa0MB",
    ]


def test_half_a_deck_is_not_called_the_whole_game(no_pdfs, index_page):
    assert (
        "the whole game"
        not in build("--layout", "backs", "--zip")["index"].read_text("utf-8").partition("Zip file")[2][:200]
    )


def test_a_box_says_for_what_height_it_is_and_if_it_is_one_of_several(visit):
    build("box", "--sleeves", "--stack-height", "9")
    text = visit(INDEX).locator("main").inner_text()
    assert ("up to 9 mm high in its sleeves" in text, "such boxes" in text) == (True, False)
    boxes = len(page_sizes(build("box", "--stack-height", "100")["box"]))
    assert f"The game is shared among {boxes} such boxes" in visit(INDEX).locator("main").inner_text()


@pytest.mark.parametrize("summary", ["Cards in sleeves", "Too many sheets"])
def test_who_prints_one_side_gets_a_link_to_the_two_sided_cards(visit, site, summary):
    links = remedy(visit(f"{site.as_uri()}#lang=en&paper=letter&sides=one&style=mono"), summary).locator(
        "p > a:visible"
    )
    assert [link.get_attribute("href") for link in links.all()] == ["en/cards-letter-duplex-mono.pdf"]
    assert ("print the odd pages first" in links.locator("..").inner_text()) == ("sheets" in summary)
