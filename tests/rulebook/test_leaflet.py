import re

import pytest

from tests.helpers.command import ashes, build_only
from tests.helpers.pdfs import letters, page_sizes, placed, text_of
from tests.helpers.projects import GAME, write_file, write_small_spec, write_spec
from tests.helpers.releases import copy_templates

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

TEMPLATE = "templates/leaflet.md.jinja"
# How each column begins.
COLUMNS = {
    "en": ("The 7th", "Your turn", "The clusters", "Exchanging"),
    "de": ("The 7th", "Dein Spielzug", "Die Cluster", "Joker aus"),
}


def columns_of(leaflet):
    (width, _), found = page_sizes(leaflet)[0], letters(leaflet)
    return [[letter for letter in found if letter.left // (width / 4) == column] for column in range(4)]


def points_in(found):
    """Those of the scoring table, which are the largest digits."""
    return "".join(letter.text for letter in found if letter.text.isdigit() and letter.size > 16)


def spelled(found):
    return "".join(letter.text for letter in found if letter.text.isprintable() and letter.text != "-")


@pytest.mark.parametrize("lang", ["de", "en"])
@pytest.mark.parametrize("options", ["", "--margin 13", "--paper letter --margin 13", "--paper legal"])
def test_one_sheet_of_readable_type_with_each_chapter_whole_in_a_column(options, lang):
    leaflet = build_only("leaflet", *options.split(), "--style", "mono", "--strict", lang=lang)
    (width, height), reverse = page_sizes(leaflet)
    assert reverse == (width, height)
    assert (height / 4 <= 64, width / 4 <= 89) == (True, True), "folded four times, it fits the box"
    margin = 13 if "13" in options else 5
    for letter in letters(leaflet, 0):
        assert (letter.left - 0.5) // (width / 4) == (letter.right + 0.5) // (width / 4), letter
    for letter in letters(leaflet, 0) + letters(leaflet, 1):
        assert letter.size >= 7.5
        assert min(letter.left, letter.top, width - letter.right, height - letter.bottom) > margin - 0.3, letter
    for letter in (letter for letter in letters(leaflet, 1) if letter.size > 25):  # the sectors' signs
        assert (letter.left - 0.5) // (width / 4) == (letter.right + 0.5) // (width / 4), letter
        assert (letter.top - 0.5) // (height / 4) == (letter.bottom + 0.5) // (height / 4), letter
    columns = columns_of(leaflet)
    assert spelled(c for c in columns[0] if c.bottom < height / 4).startswith(str(GAME.title).replace(" ", ""))
    assert points_in(columns[2]) == "77654321"
    for column, first in zip(columns, COLUMNS[lang], strict=True):
        assert spelled(column).startswith(first.replace(" ", ""))


def test_the_scoring_table_is_one_block_and_small_print_lies_at_the_foot(color):
    leaflet = color["de", "leaflet"]
    rows = [p for p in placed(leaflet) if p.name.startswith("figure") and 148 < p.left < 160]
    assert len(rows) == 9, "a head, and a row for each pattern"
    assert [row.top for row in rows[1:]] == pytest.approx([row.bottom for row in rows[:-1]], abs=0.01)
    assert "6 gemischte Joker 7. Ordnung 1" in text_of(leaflet, 1), "overleaf too"
    assert 203 < max(letter.bottom for letter in columns_of(leaflet)[3]) < 205.3


def test_it_says_what_a_newcomer_needs(color):
    text = text_of(color["en", "leaflet"], 0)
    assert "for 1 to 4 players You place your ships before you see the cards." in text
    for needed in ("this leaflet’s board", "7 ships; coins will do", "A1 Planet Shuttle Orbit True joker"):
        assert needed in text
    assert "You already held C1, C3, E2, and K2. With 8 cards, you must lay: C1 C3 C4 6 points" in text
    assert "You replace 1 Orbit with H4: H1 H2 H3 6 points H1 H2 H3 H4 7 points" in text


@pytest.mark.parametrize("lang", ["de", "en"])
def test_the_rules_can_be_read_in_five_minutes(color, lang):
    assert len(re.findall(r"[^\W\d]{2,}", text_of(color[lang, "leaflet"], 0))) < 600


def test_an_exchange_of_long_melds_is_shown_one_below_the_other():
    write_spec(("[H1, H2, H3, orbit]", "A4 B4 C4 D4 E4 orbit"), ("points: 7                      #", "points: 4 #"))
    leaflet = build_only("leaflet", "--style", "mono", "--strict")
    before, after = (p for p in placed(leaflet) if p.name.startswith("portrait.E4") and p.left > 222)
    assert after.top > before.bottom
    assert max(p.right for p in placed(leaflet) if p.name.startswith("portrait")) < 293


@pytest.mark.parametrize("options", ["", "--card-size 44x68"])
def test_rules_that_one_side_cannot_hold_go_on_after_the_board_with_no_word_lost(options):
    write_small_spec()
    words = [f"w{number}" for number in range(2600)]
    paragraphs = [" ".join(words[start : start + 50]) for start in range(0, 1600, 50)] + [" ".join(words[1600:])]
    write_file(TEMPLATE, "\n\n".join(paragraphs))
    leaflet = build_only("leaflet", "--style", "mono", *options.split())
    assert len(page_sizes(leaflet)) >= 3
    assert "A1 – A2" in text_of(leaflet, 1)
    assert re.findall(r"w\d+", text_of(leaflet)) == words


def test_a_chapter_runs_on_in_the_next_column_before_a_further_sheet_is_taken():
    write_small_spec()
    write_file(TEMPLATE, "# Head\n\n" + "Some words, and some more of them, to make two lines of text.\n\n" * 60)
    leaflet = build_only("leaflet", "--style", "mono")
    assert len(page_sizes(leaflet)) == 2
    assert {letter.size for letter in columns_of(leaflet)[2]} == {9}


def test_more_than_a_leaflet_can_hold_is_a_message():
    write_file(TEMPLATE, "{% for _ in range(90) %}{{ show.groups(group(planets[:1], ''), scale=4) }}{% endfor %}" * 4)
    assert (
        "the leaflet cannot hold the rules"
        in ashes("build", "leaflet", "--style", "mono", "--lang", "en", status=1).err
    )


@pytest.mark.parametrize("options", ["", "--paper letter --margin 13"])
def test_a_long_word_in_the_title_gets_the_whole_panel(options):
    write_spec(("title: The 7th Ashes of Empire", "title: Sternenreichsuntergangsbuch"))
    leaflet = build_only("leaflet", "--style", "low-ink", "--strict", *options.split())
    title = letters(leaflet)[:27]
    assert spelled(title) == "Sternenreichsuntergangsbuch"
    assert title[0].size >= 7.5


@pytest.mark.parametrize("stems", [("leaflet",), ("rules",), ("leaflet", "rules")], ids=str)
def test_copies_of_the_templates_of_1_1_still_make_one_sheet(stems):
    copy_templates("1.1", *stems)
    leaflet = build_only("leaflet", "--style", "mono", "--strict", lang="de")
    assert len(page_sizes(leaflet)) == 2
    assert "77654321" in points_in(letters(leaflet))


def test_it_has_all_the_rules_and_the_board(color):
    rules, book = text_of(color["en", "leaflet"], 0), text_of(color["en", "rulebook"])
    for rule in (
        "Shuffle all 55",
        "Spread all 7",
        "you must take one planet",
        "at least 7 from the top",
        "must lay",
        "never grows",
        "worth more points",
        "stay the same type",
        "fewer than 7",
    ):
        assert rule in rules
        assert rule in book
    assert "K1 – K4" in text_of(color["en", "leaflet"], 1)


def test_without_duplex_it_is_two_sheets():
    assert "leaflet-a4-onesided.pdf 2 sheets of A4, 100% size, one-sided" in " ".join(
        ashes("build", "leaflet", "--layout", "fold", "--lang", "en").err.split()
    )
    assert "overleaf" not in text_of("output/en/leaflet-a4-onesided.pdf")


def test_a_first_passage_that_is_too_tall_for_the_room_below_the_title_begins_in_the_second_column():
    write_small_spec()
    write_file(TEMPLATE, "> " + "xord " * 400)
    words = [letter for letter in letters(build_only("leaflet", "--style", "mono")) if letter.text == "x"]
    assert len(words) == 400
    assert min(letter.left for letter in words) > 297 / 5


@pytest.mark.parametrize(
    ("hand", "held", "left"),
    [("C1, C3, E2, K2", "C1, C3, E2, and K2", "K2"), ("C1, C3, E2, joker", "C1, C3, E2, and 1 true joker", "joker")],
)
def test_its_example_names_the_whole_hand_so_that_the_count_adds_up(hand, held, left):
    write_spec(("C1, C3, E2, K2", hand), ("hand: [B2, E2, F2, K2]", f"hand: [B2, E2, F2, {left}]"))
    assert f"You already held {held}. With 8 cards" in text_of(build_only("leaflet", "--style", "mono"))
