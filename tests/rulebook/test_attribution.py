"""No rule is printed in the wrong name: variants, house rules and the mark."""

from pathlib import Path

import pytest

from tests.rulebook.copies import copy_templates
from tests.support import ashes, build, build_only, text_of, write_catalog, write_small_spec, write_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

CLAIM = "All other rules are the authors’"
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
        assert CLAIM in text
        assert "Mine is a game by Frank Pukrop" in text
        assert "variant" not in text.lower()
        assert "House rules" not in text


@pytest.mark.parametrize("copies", COPIES, ids=str)
def test_a_variant_says_so_with_any_template(copies):
    write_spec(HAND_LIMIT)
    copy_templates(*copies)
    for text in rules_of("--strict"):
        assert "Rules of play Variant" in text.replace("· ", "")
        assert text.count("This is a variant. These rules are not the authors’: the hand limit.") == 1
        assert "is printed here as a variant. The original is a game by Frank Pukrop" in text
        assert CLAIM not in text


def test_a_variant_names_each_change_in_german_too():
    write_small_spec()
    files = build("rulebook", "extras", "--style", "mono", "--strict", lang="de")
    assert "Das Kartenspiel · Variante Inoffizielle Variante des Spiels von A. Author" in text_of(files["box"])
    assert "Dies ist eine Variante." in files["rulebook-html"].read_text("utf-8")
    assert (
        "die Zahl der Raumschiffe, die Zahl der aufgedeckten Karten, das Handlimit, das Abheben, der Kartensatz und "
        "die Wertungstabelle."
    ) in text_of(files["leaflet"])


def test_only_what_is_changed_gets_the_mark():
    write_spec(
        HAND_LIMIT,
        ("points: 5\n    patterns", "points: 6\n    patterns"),
        ("points: 5\n", "points: 6\n"),
        ("points: 5\n", "points: 6\n"),
    )
    files = build("rulebook", "extras", "--style", "mono")
    book, card = text_of(files["rulebook"]), text_of(files["reference"])
    for changed in ("◊ Clean up. All", "◊ A cluster is a set", "◊ Order 3:", "◊ 6 true jokers", "◊ Clean up: keep 9"):
        assert changed in book
    for kept in ("Place the ships", "Turn up", "Cut.", "Shuffle all", "40 planet", "Order 2:", "The game ends when"):
        assert kept in book
        assert f"◊ {kept}" not in book
    assert {after.split()[0] for after in card.split("◊")[1:]} == {"6", "Clean"}


def test_each_changed_rule_gets_the_mark():
    write_small_spec()
    book, _ = rules_of()
    for changed in (
        *("Place the ships", "Turn up 2 cards from", "Cut.", "Shuffle all", "4 planet", "2 markers", "The game ends"),
        *("One deck serves", "One deck is enough", "Place all", "Turn up 2 cards.", "The next player", "The end:"),
    ):
        assert f"◊ {changed}" in book


def test_changes_that_make_no_variant_are_not_given_to_the_authors_either():
    write_spec(("players_per_deck: 4", "players_per_deck: 6"), ("[C, D, E, F]", "[D, C, E, F]"))
    book, _ = rules_of()
    assert "◊ One deck is enough for 5 to 6 players" in book
    assert "The sectors are not in the sequence of the original board." in book
    assert CLAIM not in book
    assert "variant" not in book.lower()


def test_the_mark_parts_our_rulings_from_the_authors_rules(color):
    book, leaflet, card = (text_of(color["en", kind]) for kind in ("rulebook", "leaflet", "reference"))
    for text in (book, leaflet):
        for ours in ("You may have laid yours", "The small board holds", "Before surplus cards", "As we read it"):
            assert f"◊ {ours}" in text
    for ours, count in (("An exchange must raise", 1), ("Allowed:", 2), ("Not allowed:", 1)):
        assert book.count(f"◊ {ours}") == count
    assert "The sectors follow one another as on the original board." in book
    assert "◊" not in card
    assert "rise" not in card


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
def test_house_rules_print_once_as_marked_text_with_any_template(copies):
    write_small_spec(house_rules=HOUSE_RULES)
    copy_templates(*copies)
    for text in rules_of("--strict"):
        assert text.count("House rules") == 1
        assert text.count(f"◊ {HOUSE_RULES[0]} ◊ {HOUSE_RULES[1]}") == 1


def test_a_house_rule_is_translated_like_a_name_and_makes_no_variant():
    write_spec(("rulings:", "house_rules: No talking.\nrulings:"))
    ashes("translate", "de")
    assert 'msgid "No talking."' in Path("templates/locales/de.po").read_text("utf-8")
    write_catalog("de", {"No talking.": "100 % **still** sein."})
    for text in rules_of("--strict", lang="de"):
        assert "Hausregeln ◊ 100 % **still** sein." in text
        assert "Variante" not in text


def test_a_house_rule_that_cannot_be_printed_is_named_by_its_line():
    line = write_spec(("rulings:", "house_rules:\n  - Fine.\n  - Take a ★.\nrulings:"))
    assert f"cards.yaml:{line + 2}: " in ashes("check", status=1).err
