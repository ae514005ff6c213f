"""Where the page lists each file."""

from dataclasses import replace

from generator.downloads.decks import Answers, Choice, PrintedDeck, gather
from generator.downloads.shelves import shelve
from generator.downloads.site import _offered_kinds
from generator.kit.options import Options
from generator.kit.records import Request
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
