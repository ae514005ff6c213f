"""A build's page offers only files that belong together, and commands that keep their options."""

import re
import shutil
from pathlib import Path

import pytest

from generator.i18n.words import Words
from tests.helpers.browser import shown
from tests.helpers.catalogs import write_catalog
from tests.helpers.command import ashes, build, build_only, in_shell, paste
from tests.helpers.projects import snapshot, write_file, write_small_spec
from tests.helpers.releases import templates_of

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_pdfs", "index_page", "small_game")]

INDEX = Path("output/index.html")


def command(page, beside):
    return (
        page.locator("#en details", has_text=beside).locator("div:not([hidden]) > .command code").first.text_content()
    )


def pick(page, deck):
    page.locator("section:visible .decks").get_by_role("radio", name=deck, exact=True).check()


def all_text(page):
    page.locator("details").evaluate_all("all => all.forEach(details => details.open = true)")
    return page.locator("main").inner_text()


@pytest.mark.parametrize(
    ("beside", "made"),
    [
        ("A card is spoiled", "cards-a4-duplex-short-63.5x88.9-margin13-offset+1.5-2-only-A1-B2-mono.pdf"),
        ("backs miss their fronts", "calibration-a4-short-offset+1.5-2.pdf"),
        ("Cards in sleeves", "box-a4-63.5x88.9-margin13-sleeves-mono.pdf"),
    ],
)
def test_each_command_keeps_the_options_of_its_deck(visit, beside, made):
    options = "--card-size 2.5x3.5in --flip short --margin 13 --back-offset 1.5,-2 --style mono"
    build("cards", *options.split())
    paste(command(visit(INDEX), beside))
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
    assert "--layout fronts --bleed 3" in page.locator(".note:visible code").inner_text()
    pick(page, "fronts only")
    assert shown(page, "tonight") == ["en/cards-a4-fronts.pdf"]


def test_a_box_for_other_cards_is_not_offered_with_the_deck(visit):
    build("cards", "extras")
    build("cards", "--card-size", "bridge")
    page = visit(INDEX)
    assert shown(page, "tonight") == ["en/cards-a4-duplex-bridge.pdf"]
    assert shown(page, "kit") == []
    pick(page, "63 × 88 mm")
    assert shown(page, "kit") == ["en/box-a4.pdf"]


def test_the_box_for_two_decks_has_its_own_name_and_stands_beside_them(visit):
    build("cards", "extras", "--decks", "2")
    assert build_only("box").name == "box-a4.pdf"
    page = visit(INDEX)
    assert shown(page, "tonight") == ["en/cards-a4-duplex-2decks.pdf"]
    assert "en/box-a4-2decks.pdf" in shown(page, "kit:not(.other)")
    assert shown(page, "other") == ["en/box-a4.pdf"]


def test_the_page_returns_to_an_edition_that_is_asked_for_again(visit):
    for options in ((), ("--card-size", "bridge"), ()):
        build("cards", *options)
    paste(command(visit(INDEX), "A card is spoiled"))
    assert shown(visit(INDEX), "tonight") == ["en/cards-a4-duplex.pdf"]


def test_files_of_no_deck_stay_in_sight(visit):
    build("cards", "--margin", "13")
    build("board-sheet", "--paper", "letter")
    page = visit(INDEX)
    assert shown(page, "tonight") == ["en/cards-a4-duplex-margin13.pdf"]
    assert shown(page, "other") == ["en/board-sheet-letter.pdf"]
    assert page.locator("details", has_text="edges are cut off").locator("div:not([hidden]) > .command").count() == 0


def test_a_folder_without_a_deck_opens_on_its_last_files(visit):
    build("leaflet", "box", "--paper", "letter", "--card-size", "bridge")
    page = visit(INDEX)
    assert shown(page, "tonight") == ["en/leaflet-letter-bridge.pdf"]
    assert page.locator(".note:visible code").inner_text().endswith("build --paper letter --card-size bridge --lang en")


def test_two_decks_are_not_to_be_printed_twice(visit):
    build("cards", "extras")
    build("cards", "extras", "--decks", "2")
    players = visit(INDEX).locator("#en details", has_text="players?")
    players.locator("summary").click()
    assert players.inner_text().endswith("?\n\nDeck: 2 decks\n\nThese files hold 2 decks already. Print them once.")


def test_a_larger_box_joins_its_deck(visit):
    build("cards", "extras", "--layout", "fold")
    paste(command(visit(INDEX), "Cards in sleeves"))
    page = visit(INDEX)
    assert shown(page, "tonight") == ["en/cards-a4-fold.pdf"]
    assert "en/box-a4-sleeves.pdf" in shown(page, "kit:not(.other)")


def test_the_command_that_renews_a_rulebook_keeps_the_edition(visit):
    build("--layout", "fold", "--margin", "7")
    write_small_spec(title="Other")
    build("cards", "--layout", "fold", "--margin", "7")
    before = set(Path("output/en").iterdir())
    paste(visit(INDEX).locator(".shop article:visible", has_text="reading order").locator("code").inner_text())
    assert set(Path("output/en").iterdir()) == before
    assert "last change" not in visit(INDEX).locator(".tonight").inner_text()


def test_one_deck_in_two_languages_adds_no_question(visit):
    ashes("build", "cards", "box", "--sleeves")
    build("cards", "--only", "A1")
    text = all_text(visit(INDEX))
    assert "Which paper?" in text
    assert "Which deck?" not in text
    assert "Deck:" not in text


@pytest.mark.parametrize(
    ("builds", "names"),
    [
        (["--card-size bridge --style mono", "--style mono"], ["63 × 88 mm", "57 × 89 mm"]),
        (["--paper letter --margin 9", "--margin 9"], ["A4", "Letter"]),
        (["", "--decks 2", "--back-offset 1,2"], ["backs moved by 1,2", "2 decks", "Standard"]),
        (
            ["--layout fold", "--layout backs --flip short", "--layout fronts"],
            ["fronts and backs apart · short edge", "to fold"],
        ),
    ],
)
def test_a_deck_is_named_by_what_tells_it_from_the_others(visit, builds, names):
    for options in builds:
        build("cards", *options.split())
    assert visit(INDEX).locator(".decks label").all_inner_texts() == names


def test_either_deck_gets_its_own_reprint_which_then_stands_with_it_by_name(visit):
    build("cards", "--card-size", "bridge")
    build("cards")
    page = visit(INDEX)
    pick(page, "57 × 89 mm")
    assert "Deck: 57 × 89 mm" in all_text(page)
    assert "Deck: 63 × 88 mm" not in all_text(page)
    in_shell(command(page, "A card is spoiled").replace('"A1, World B2"', '"World A2, World B1"'))
    page = visit(INDEX)
    assert page.locator(".spare h3:visible").inner_text() == "Cards · A4 · 57 × 89 mm · reprint: World A2, World B1"
    assert shown(page, "other") == []
    pick(page, "63 × 88 mm")
    assert shown(page, "spare") == []


def test_another_answer_or_language_changes_only_that(visit):
    def offered():
        return page.locator(".note:visible code").inner_text().partition(" build ")[2]

    build("cards", "--only", "A1", lang="de")
    build("cards", "box", "--card-size", "bridge", "--margin", "7", "--flip", "short", "--sleeves", "--zip")
    page, kept = visit(INDEX), "--card-size bridge --margin 7 --sleeves"
    for answer, options in (
        ("Letter", f"--paper letter --flip short {kept}"),
        ("No", f"--paper letter --layout fold {kept}"),
        ("Black only", f"--paper letter --layout fold {kept} --style mono"),
        ("Yes", f"--paper letter --flip short {kept} --style mono"),
    ):
        page.get_by_role("radio", name=answer, exact=True).check()
        assert offered() == f"{options} --zip --lang en"
    page.get_by_role("link", name="Deutsch").click()
    page.locator("#de").wait_for()
    assert offered() == f"--paper letter --flip short {kept} --style mono --zip --lang de"


def test_the_page_opens_on_what_was_just_built_also_in_a_tab_that_is_reloaded(visit):
    build("cards")
    tab = visit(INDEX, own_tab=True)
    tab.get_by_role("radio", name="Black only").check()
    tab.reload()
    assert tab.get_by_role("radio", name="Black only").is_checked()
    build("cards", "--paper", "letter", lang="de")
    tab.reload()
    assert shown(tab, "tonight") == shown(visit(INDEX), "tonight") == ["de/cards-letter-duplex.pdf"]
    ashes("build", "cards")
    tab.reload()
    assert shown(tab, "tonight") == ["de/cards-a4-duplex.pdf"]
    assert shown(visit(INDEX), "tonight") == ["en/cards-a4-duplex.pdf"]


def test_the_order_of_builds_outlasts_a_copy_and_the_same_build_changes_nothing(visit):
    for options in (("--paper", "letter"), (), ("--paper", "letter")):
        build("cards", *options)
    before = snapshot("output")
    build("cards", "--paper", "letter")
    assert snapshot("output") == before
    shutil.copytree("output", "copy", copy_function=shutil.copy)
    Path("copy/en/cards-a4-duplex.pdf").touch()
    ashes("calibrate", "--out", "copy")
    assert shown(visit(Path("copy/index.html"), locale="de"), "tonight") == ["en/cards-letter-duplex.pdf"]


def test_without_javascript_each_command_names_its_deck(visit):
    build("cards", "--card-size", "bridge")
    build("cards")
    page = visit(INDEX, java_script_enabled=False)
    assert all_text(page).count("After --only") == 1
    blocks = page.locator("div:has(> .command):visible").all_inner_texts()
    names = [re.search("Deck: (.*)", block)[1] for block in blocks]
    assert names.count("57 × 89 mm") == names.count("63 × 88 mm") == 7
    for name, block in zip(names, blocks, strict=True):
        assert ("bridge" in block) == (name == "57 × 89 mm") or " calibrate " in block


def test_fronts_and_backs_get_help_that_fits(visit):
    build("cards", "--layout", "fronts")
    page = visit(INDEX)
    assert "--layout backs" not in all_text(page)
    assert "backs miss" not in all_text(page)
    build("cards", "--layout", "backs", "--flip", "short")
    page.reload()
    text = all_text(page)
    for advice in (
        "same page of the backs",
        "In both, put the names",
        "calibrate --flip short",
        "Type its two numbers",
    ):
        assert advice in text
    for advice in ("the page after it", "sheets to glue", "one side only: its cards"):
        assert advice not in text
    reprints = page.locator("details", has_text="spoiled").locator("code:visible").all_inner_texts()
    assert [(line.count("--only"), "fronts" in line) for line in reprints] == [(1, True), (1, False)]


def test_the_sender_gets_the_command_for_the_zip_file_that_a_friend_asks_for(visit):
    build("cards", "--card-size", "bridge")
    page = visit(INDEX)
    for answer in ("Letter", "Black only"):
        page.get_by_role("radio", name=answer).check()
    paste(command(page, "to a friend"))
    assert Path("output/en/seventh-ashes-en-letter-duplex-bridge-mono.zip").is_file()


@pytest.mark.parametrize("release", ["1.1", "1.2", "1.3"])
@pytest.mark.parametrize("name", ["index.js", "printing-guide.html.jinja", "index.html.jinja"])
def test_a_changed_copy_of_an_earlier_page_leaves_every_deck_in_reach(visit, release, name):
    write_file(f"templates/{name}", templates_of(release)[name].read_text("utf-8") + "{# mine #}")
    build("cards", "--card-size", "bridge")
    build("cards")
    page = visit(INDEX)
    assert shown(page, "tonight") == ["en/cards-a4-duplex.pdf"]
    if name == "index.html.jinja":
        pick(page, "57 × 89 mm")
    assert "en/cards-a4-duplex-bridge.pdf" in shown(page, "tonight") + shown(page, "other")


@pytest.mark.parametrize("code", ["sr@ijekavian", "de_DE@euro"])
def test_the_script_works_even_if_the_browser_refuses_the_tag_of_a_language(visit, monkeypatch, code):
    monkeypatch.setattr(Words, "tag", property(lambda words: re.sub("[_@]", "-", words.code)))
    write_catalog(code, {})
    build("cards", lang=code)
    page = visit(INDEX)
    all_text(page)
    for field in page.locator(".offset input").all():
        field.fill("1,5")
    assert "--back-offset=1.5,1.5" in page.locator(".offset code:visible").inner_text()


def test_a_reprint_to_fold_is_listed_for_the_paper_of_its_deck(visit):
    build("cards", "--layout", "fold", "--only", "A1")
    text = visit(INDEX).locator(".other article").inner_text()
    assert "120 to 160 g/m²" in text
    assert "Single cards" in text
    assert "The deck" not in text


def test_an_offset_that_moves_nothing_gets_a_warning():
    offset = ("--lang", "en", "--back-offset", "3,2")
    assert "warning: --back-offset has no effect" in ashes("build", "board", *offset).err
    assert "no effect" not in ashes("build", "cards", *offset).err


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
