"""No rule is printed in the wrong name: this edition's decisions, variants and house rules."""

import re
from pathlib import Path

import pytest

from tests.helpers.catalogs import write_catalog
from tests.helpers.command import ashes, build, build_only
from tests.helpers.pdfs import letters, text_of
from tests.helpers.projects import SMALL_TEXT, write_small_spec, write_spec
from tests.helpers.releases import copy_templates

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

CLAIM = "All other rules are the authors’"  # of the templates of earlier releases
HAND_LIMIT = ("hand_limit: 7", "hand_limit: 9")
COPIES = [("1.1",), ("1.1", "rules"), ("1.1", "rulebook", "leaflet", "rules"), ("1.0", "rulebook")]
HOUSE_RULES = [
    "# No **table** <i>talk</i>: {{ 7*7 }} %s.",
    "Whoever lays first goes again, " + "and again, " * 20 + "once.",
]


def rules_of(*options, lang="en"):
    book, leaflet = (build_only(kind, "--style", "mono", *options, lang=lang) for kind in ("rulebook", "leaflet"))
    return text_of(book), text_of(leaflet, 0)


def test_other_names_make_no_variant():
    write_spec(("name: Altair", "name: Home"), ("title: The 7th Ashes of Empire", "title: Mine"))
    for text in rules_of("--strict"):
        assert "Mine is an edition of The 7th Ashes of Empire, a game by Frank Pukrop" in text
        assert "variant" not in text.lower()
        assert "House rules" not in text


@pytest.mark.parametrize("copies", COPIES, ids=str)
def test_a_variant_says_so_with_any_template(copies):
    write_spec(HAND_LIMIT)
    copy_templates(*copies)
    for text in rules_of("--strict"):
        assert "Rules of play Variant" in text.replace("· ", "")
        assert text.count("This is a variant. These rules are not the authors’: the cards kept (9, not 7).") == 1
        assert "is printed here as a variant. The original is a game by Frank Pukrop" in text
        assert CLAIM not in text


def test_a_variant_names_each_change_in_german_too():
    write_small_spec()
    files = build("rulebook", "extras", "--style", "mono", "--strict", lang="de")
    assert "Das Kartenspiel · Variante Inoffizielle Variante des Spiels von A. Author" in text_of(files["box"])
    assert "Dies ist eine Variante." in files["rulebook-html"].read_text("utf-8")
    assert re.search(
        r"Raumschiffe \(2 statt 7\);.*\(3 statt 7\);.*\(4 Planeten\);.*3 Punkte für", text_of(files["leaflet"])
    )


def test_a_variant_lists_what_differs_and_nothing_else_and_every_piece_with_rules_says_so():
    write_spec(
        HAND_LIMIT, ("points: 5\n    patterns", "points: 6\n    patterns"), *[("points: 5\n", "points: 6\n")] * 2
    )
    files = build("--style", "mono")
    notice = "the authors’: the cards kept (9, not 7); the scoring table (6 points for 6 true jokers)."
    assert all(notice in text_of(files[kind]) for kind in ("rulebook", "leaflet"))
    for kind, page in (("reference", 0), ("reference", 1), ("poster", 0), ("board-sheet", 0), ("leaflet", 1)):
        assert "Variant" in text_of(files[kind], page), kind


def test_changes_that_make_no_variant_are_not_given_to_the_authors_either():
    write_spec(("players_per_deck: 4", "players_per_deck: 2"), ("[C, D, E, F]", "[D, C, E, F]"))
    book, _ = rules_of()
    assert "One deck serves up to 2 players." in book
    assert "The original takes a deck for every 3 to 4 players." in book
    assert "as on the original board" not in book
    assert "variant" not in book.lower()


def test_one_table_lists_the_decisions_and_the_credits_point_to_it(color):
    book, leaflet, card = (text_of(color["en", kind]) for kind in ("rulebook", "leaflet", "reference"))
    assert book.count("Subject Our decision") == 1
    assert "The sectors follow one another as on the original board." in book
    assert "It settles some open questions. See page 11." in book
    assert text_of(color["en", "rulebook"], 10).startswith("What this edition decided")
    assert leaflet.count("“What this edition decided”") == 1
    assert "◊" not in book + leaflet + card
    assert "The cluster must gain points and keep its type" in card


@pytest.mark.parametrize("copies", [COPIES[0], COPIES[2]], ids=str)
def test_translators_are_credited_with_any_template(copies):
    write_small_spec()
    copy_templates(*copies)
    assert not any("Übersetzung" in text for text in rules_of(lang="de"))
    write_catalog("de", {"translator-credits": "A. One\nB. 100% Two"})
    assert all(text.count("Übersetzung: A. One, B. 100% Two.") == 1 for text in rules_of(lang="de"))


@pytest.mark.parametrize(
    ("changes", "is_noted"),
    [([HAND_LIMIT], True), ([HAND_LIMIT, ("at_least: 38", "at_least: 41")], False), ([("seed: 7", "seed: 8")], False)],
)
def test_solo_ranks_that_were_set_for_other_rules_get_a_note(changes, is_noted):
    write_spec(*changes)
    problems = ashes("build", "cards", "--only", "A1", "--lang", "en", "--strict", "--json").json["problems"]
    found = [(problem["severity"], "ashes simulate --players 1" in problem["hint"]) for problem in problems]
    assert found == [("note", True)] * is_noted


@pytest.mark.parametrize("copies", [COPIES[0], COPIES[2]], ids=str)
def test_house_rules_print_once_as_text_with_any_template(copies):
    write_small_spec(house_rules=HOUSE_RULES)
    copy_templates(*copies)
    for text in rules_of("--strict"):
        assert text.count("House rules These come first") == 1
        assert text.replace("◊ ", "").count(" ".join(HOUSE_RULES).replace("**", "")) == 1


def test_a_house_rule_is_translated_like_a_name_and_makes_no_variant():
    write_spec(("rulings:", "house_rules: No talking.\nrulings:"))
    ashes("translate", "de")
    assert 'msgid "No talking."' in Path("templates/locales/de.po").read_text("utf-8")
    write_catalog("de", {"No talking.": "100 % **still** sein."})
    for text in rules_of("--strict", lang="de"):
        assert "Hausregeln Diese Regeln gehen allen anderen vor. 100 % still sein." in text
        assert "Variante" not in text


def test_an_address_in_a_house_rule_prints_without_a_hyphen():
    addresses = ["tournament.organizer@spieleverein.example", "https://example.org/" + "abcdefghij" * 4]
    write_spec(("rulings:", f"house_rules: {[f'Write to {address} now.' for address in addresses]}\nrulings:"))
    for kind, page in (("leaflet", 0), ("rulebook", 1)):
        printed = "".join(letter.text for letter in letters(build_only(kind, "--style", "mono", "--strict"), page))
        assert all(address in printed for address in addresses)


def test_a_house_rule_that_cannot_be_printed_is_named_by_its_line():
    line = write_spec(("rulings:", "house_rules:\n  - Fine.\n  - Take a ★.\nrulings:"), text=SMALL_TEXT)
    assert f"cards.yaml:{line + 2}: " in ashes("check", status=1).err
