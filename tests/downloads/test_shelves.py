"""Which files go together, and where the page lists them."""

from dataclasses import replace
from pathlib import Path

import pytest

from generator.downloads.decks import Answers, Choice, PrintedDeck, built_decks, gather, goes_with, within_reach
from generator.downloads.index import Index, _awaits_backs, _deck_values, _digest_of_build, _zip_facts
from generator.downloads.shelves import shelve
from generator.downloads.site import _offered_kinds
from generator.i18n.words import Words
from generator.kit.kinds import LISTINGS
from generator.kit.options import PARTS, Options
from generator.kit.records import Record, Request
from tests.helpers.jobs import open_job
from tests.helpers.projects import write_small_spec
from tests.helpers.records import record_of


def sections(*records, is_site=False):
    deck = gather(Options(), records)
    deck.choices.append(Choice(Answers.of(Options()), None))
    return [section for _, section in shelve([deck], records, is_site=is_site, can_pick=True)]


def test_a_reprint_is_a_spare_only_beside_its_deck():
    reprint = record_of("cards", only="A1")
    assert (sections(reprint), sections(record_of("cards"), reprint)) == (["other"], ["tonight", "spare"])


def test_the_files_for_tonight_come_first():
    assert sections(record_of("poster"), record_of("leaflet"), record_of("cards")) == ["tonight", "tonight", "shop"]


def test_only_the_site_has_files_for_remedies():
    calibrations = [
        replace(record_of("calibration", paper=paper), request=Request("calibrate", (), Options.typed(paper=paper)))
        for paper in ("a4", "letter")
    ]
    records = [record_of("cards", margin=13), record_of("box", sleeves=True), *calibrations]
    assert sections(*records, is_site=True) == ["margins", "sleeves", "calibration", "other"]
    assert sections(*records) == ["kit", "other", "other", "other"]


def test_a_reprint_goes_with_any_number_of_decks_and_only_fronts_with_backs():
    assert goes_with(Options(decks=2), "cards", Options(only=("A1",)))
    backs = Options.typed(layout="backs")
    assert [goes_with(backs, "cards", Options.typed(layout=layout)) for layout in ("fronts", "backs", "fold")] == [
        True,
        True,
        False,
    ]


def test_a_reprint_makes_no_deck_and_the_deck_that_all_new_files_go_with_comes_first():
    last = [record_of(kind, run_number=4, card_size="bridge") for kind in ("box", "poster")]
    reprint = record_of("cards", run_number=3, only="A1", paper="letter")
    decks = built_decks([*last, reprint, record_of("cards", run_number=2), record_of("cards", card_size="bridge")])
    assert [deck.options.values for deck in decks] == [{"card_size": "bridge"}, {}]


def test_backs_alone_are_no_cards():
    assert PrintedDeck(Options(), False, [record_of("cards", layout="backs")]).kinds == set()


def test_a_deck_is_zipped_if_any_of_its_files_is_a_zip_file():
    assert gather(Options(), [record_of("cards"), record_of("zip")]).is_zipped


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        ({"layout": "backs"}, True),
        ({"layout": "backs", "bleed": 1}, False),
        ({"layout": "backs", "only": "A1"}, False),
        ({"layout": "duplex"}, False),
    ],
)
def test_fronts_await_only_their_own_backs(other, expected):
    fronts = record_of("cards", layout="fronts")
    strangers = [record_of("cards", layout="backs", paper="letter"), record_of("reference", layout="backs")]
    assert _awaits_backs(fronts, [fronts, *strangers, record_of("cards", **other)]) == expected


@pytest.mark.parametrize(
    ("options", "expected"), [({"back_offset": "0,1"}, True), ({"back_offset": "1,1", "layout": "fold"}, False)]
)
def test_a_deck_has_an_offset_only_if_that_moves_its_backs(options, expected):
    assert _deck_values(PrintedDeck(Options.typed(**options), False))["has_offset"] == expected


def test_a_deck_is_playable_with_cards_and_leaflet_and_has_limits_only_with_cards():
    def values(*kinds):
        found = _deck_values(PrintedDeck(Options(), False, list(map(record_of, kinds))))
        return found["is_playable"], found["lacks_basics"], bool(found["limits"])

    assert [values("cards", "leaflet"), values("leaflet")] == [(True, False, True), (False, True, False)]


@pytest.mark.parametrize(("options", "expected"), [({}, ["the whole game"]), ({"layout": "fronts"}, [])])
def test_a_zip_file_is_the_whole_game_only_with_both_sides(options, expected):
    assert list(map(str, _zip_facts(record_of("zip", *PARTS, **options), Words()))) == expected


def test_a_build_has_one_digest_in_whichever_order_its_files_are_read():
    files = [record_of("cards"), record_of("box")]
    assert _digest_of_build(files) == _digest_of_build(files[::-1])


def test_papers_and_styles_of_ones_own_are_offered_in_order():
    built = [
        PrintedDeck(Options.typed(paper=paper, style=style), False) for paper, style in (("legal", "z"), ("a3", "y"))
    ]
    answers = [Answers.of(deck.options) for deck in within_reach(built, built[:1])]
    assert list(dict.fromkeys(answer.paper for answer in answers))[2:] == ["a3", "legal"]
    assert list(dict.fromkeys(answer.style for answer in answers))[3:] == ["y", "z"]


@pytest.mark.usefixtures("stand_ins")
def test_a_file_has_only_the_facts_that_suit_its_kind():
    write_small_spec()
    index = Index(open_job(), Path("output"))
    records = replace(record_of("box"), sheets=2, preview="data:,"), record_of("cards"), record_of("cards", only="A1")
    box, cards, reprint = (index._file_values(record, "kit", Words()) for record in records)
    assert (box["boxes"], box["layout"], box["preview"], box["limits"], box["sleeved_height"]) == (
        2,
        "",
        "data:,",
        "",
        "",
    )
    assert (cards["boxes"], cards["layout"], cards["preview"], cards["paper"]) == (0, "duplex", "", None)
    assert [str(file["purpose"]) == LISTINGS["cards"].purpose for file in (cards, reprint)] == [True, False]


def test_a_deck_takes_its_sleeves_from_its_box():
    assert gather(Options(), [record_of("cards"), record_of("box", sleeves=True)]).options.sleeves


@pytest.mark.usefixtures("stand_ins")
def test_a_calibration_sheet_is_never_outdated():
    write_small_spec()
    index = Index(open_job(), Path("output"))
    assert [index._is_outdated(replace(record_of(kind), fingerprint="old")) for kind in ("cards", "calibration")] == [
        True,
        False,
    ]


@pytest.mark.usefixtures("stand_ins")
def test_commands_name_the_spec_of_an_earlier_file_only_for_a_language_that_this_one_lacks():
    write_small_spec()
    earlier = Record("cards", "fr", "a.pdf", request=Request("build", spec="french.yaml"))
    assert [Index(open_job(), Path("output"))._spec_to_name(code, [earlier]) for code in ("fr", "en")] == [
        "french.yaml",
        "",
    ]


def test_a_file_of_the_first_deck_is_in_reach_without_a_way_to_pick():
    cards = record_of("cards")
    choices = [Choice(Answers.of(Options()), picked) for picked in (None, "another")]
    shelved = shelve([PrintedDeck(Options(), False, [cards], choices)], [cards], is_site=False, can_pick=False)
    assert list(shelved) == [(cards, "tonight")]


def test_the_site_has_calibration_sheets_once_and_no_tiles_for_wide_margins():
    def offered(style):
        return {(kind.name, options.printer.margin) for options, kinds in _offered_kinds(style) for kind in kinds}

    assert {name for name, _ in offered("color") - offered("mono")} == {"calibration"}
    assert [(name, 13) in offered("color") for name in ("cards", "board-tiles")] == [True, False]
