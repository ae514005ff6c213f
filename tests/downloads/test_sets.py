"""A build's page offers only files that belong together, and commands that keep their options."""

from pathlib import Path

import pytest

from tests.support import ashes, build, build_only, in_shell, shown, write_catalog, write_file, write_small_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

INDEX = Path("output/index.html")


@pytest.fixture(autouse=True)
def _small_game():
    write_small_spec()


def command(page, beside):
    return (
        page.locator("#en details", has_text=beside).locator("div:not([hidden]) > .command code").first.text_content()
    )


@pytest.mark.parametrize(
    ("beside", "made"),
    [
        ("A card is spoiled", "cards-a4-duplex-short-63.5x88.9-margin13-offset+1.5-2-only-A1-mono.pdf"),
        ("More than 2 players?", "cards-a4-duplex-short-63.5x88.9-margin13-offset+1.5-2-2decks-mono.pdf"),
        ("backs miss their fronts", "calibration-a4-short-offset+1.5-2.pdf"),
        ("Cards in sleeves", "box-a4-63.5x88.9-margin13-sleeves-mono.pdf"),
    ],
)
def test_each_command_keeps_the_options_of_its_set(visit, beside, made):
    options = "--card-size 2.5x3.5in --flip short --margin 13 --back-offset 1.5,-2 --style mono"
    build("cards", *options.split())
    in_shell(command(visit(INDEX), beside))
    assert Path("output/en", made).is_file()


def test_the_command_for_wide_margins_builds_both_halves_of_a_deck(visit):
    build("cards", "--layout", "fronts")
    build("cards", "--layout", "backs")
    page = visit(INDEX)
    assert shown(page, "tonight") == ["en/cards-a4-fronts.pdf", "en/cards-a4-backs.pdf"]
    wide = command(page, "edges are cut off")
    assert "--layout fronts --margin 13 --lang en; " in wide
    assert wide.endswith("--layout backs --margin 13 --lang en")


def test_backs_with_other_bleed_are_not_offered_with_the_fronts(visit):
    build("cards", "--layout", "fronts")
    build("cards", "--layout", "backs", "--bleed", "3")
    page = visit(INDEX)
    assert shown(page, "tonight") == ["en/cards-a4-backs-bleed3.pdf"]
    assert shown(page, "other") == ["en/cards-a4-fronts.pdf"]
    assert "--layout fronts --bleed 3" in page.locator(".note:visible code").inner_text()


def test_a_box_for_other_cards_is_not_offered_with_the_deck(visit):
    build("cards", "extras")
    build("cards", "--card-size", "bridge")
    page = visit(INDEX)
    assert shown(page, "tonight") == ["en/cards-a4-duplex-bridge.pdf"]
    assert shown(page, "kit:not(.other)") == []
    assert "en/reference-a4-duplex.pdf" in shown(page, "other")


def test_the_box_stands_beside_the_number_of_decks_that_it_was_last_made_for(visit):
    build("cards", "extras", "--decks", "2")
    assert "Box · A4 · 2 decks" in visit(INDEX).locator(".kit:not(.other) h3:visible").all_inner_texts()
    assert build_only("box").name == "box-a4.pdf"
    page = visit(INDEX)
    assert shown(page, "tonight") == ["en/cards-a4-duplex-2decks.pdf"]
    assert "en/box-a4.pdf" not in shown(page, "kit:not(.other)")


def test_the_page_returns_to_an_edition_that_is_asked_for_again(visit):
    for options in ((), ("--card-size", "bridge"), ()):
        build("cards", *options)
    in_shell(command(visit(INDEX), "A card is spoiled"))
    assert shown(visit(INDEX), "tonight") == ["en/cards-a4-duplex.pdf"]


def test_files_of_another_margin_stay_in_reach(visit):
    files = build()
    build("cards", "--margin", "13")
    page = visit(INDEX)
    reached = {Path(name).name for shelf in ("tonight", "kit") for name in shown(page, shelf)}
    assert reached >= {path.name for kind, path in files.items() if kind not in ("index", "markers", "reference")}
    assert page.locator("details", has_text="edges are cut off").locator("div:not([hidden]) > .command").count() == 0


def test_two_decks_are_not_to_be_printed_twice(visit):
    build("cards", "extras")
    players = visit(INDEX).locator("#en details", has_text="players?")
    assert "replaces the box" in players.text_content()
    in_shell(command(visit(INDEX), "players?"))
    players = visit(INDEX).locator("#en details", has_text="players?")
    players.locator("summary").click()
    assert players.inner_text().split("?")[1].strip() == "These files hold 2 decks already. Print them once."


def test_a_larger_box_joins_its_deck(visit):
    build("cards", "extras", "--layout", "fold")
    in_shell(command(visit(INDEX), "Cards in sleeves"))
    page = visit(INDEX)
    assert shown(page, "tonight") == ["en/cards-a4-fold.pdf"]
    assert "en/box-a4-sleeves.pdf" in shown(page, "kit:not(.other)")


def test_the_command_that_renews_a_rulebook_keeps_the_edition(visit):
    build("--layout", "fold", "--margin", "7")
    write_small_spec(title="Other")
    build("cards", "--layout", "fold", "--margin", "7")
    before = set(Path("output/en").iterdir())
    in_shell(visit(INDEX).locator(".shop article:visible", has_text="reading order").locator("code").inner_text())
    assert set(Path("output/en").iterdir()) == before
    assert "last change" not in visit(INDEX).locator(".tonight").inner_text()


@pytest.mark.parametrize("damage", ["", "[]", '{"builds": [{"command": "build", "options": {"paper": 1}}]}'])
def test_without_what_was_asked_the_newest_deck_leads(visit, damage):
    build("cards", "--card-size", "bridge", "--paper", "letter")
    write_file("output/.index/asked.json", damage)
    ashes("calibrate", "--lang", "en")
    assert shown(visit(INDEX), "tonight") == ["en/cards-letter-duplex-bridge.pdf"]


def test_a_reprint_to_fold_is_listed_for_the_paper_of_its_deck(visit):
    build("cards", "--layout", "fold", "--only", "A1")
    text = visit(INDEX).locator(".other article").inner_text()
    assert "120 to 160 g/m²" in text
    assert "Single cards" in text
    assert "The deck" not in text


def test_an_offset_that_moves_nothing_gets_a_note():
    offset = ("--lang", "en", "--back-offset", "3,2", "--strict")
    assert "note: --back-offset has no effect" in ashes("build", "board", *offset).err
    assert "note" not in ashes("build", "cards", *offset).err


def test_a_catalog_that_broke_after_its_build_does_not_stop_another_language():
    write_small_spec()
    write_catalog("fr", {})
    build("cards", "--style", "mono", lang="fr")
    write_file("templates/locales/fr.po", "broken")
    build("cards", "--style", "mono")
    assert "fr/cards-a4-duplex-mono.pdf" in INDEX.read_text("utf-8")


def test_a_deck_on_paper_too_small_for_a_rulebook_is_not_offered_with_one(visit):
    write_small_spec()
    build("rulebook", "--style", "mono")
    build("cards", "--style", "mono", "--paper", "100x150")
    page = visit(INDEX)
    assert shown(page, "tonight") == ["en/cards-100x150-duplex-mono.pdf"]
    assert page.locator("code:visible").count() == 0, "nothing else could be built for it"
