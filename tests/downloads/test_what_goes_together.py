"""Which files make a deck, asked without a page."""

from generator.downloads.decks import Answers, PrintedDeck, built_decks, gather, goes_with, within_reach
from generator.kit.options import Options
from tests.helpers.records import record_of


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


def test_papers_and_styles_of_ones_own_are_offered_in_order():
    built = [
        PrintedDeck(Options.typed(paper=paper, style=style), False) for paper, style in (("legal", "z"), ("a3", "y"))
    ]
    answers = [Answers.of(deck.options) for deck in within_reach(built, built[:1])]
    assert list(dict.fromkeys(answer.paper for answer in answers))[2:] == ["a3", "legal"]
    assert list(dict.fromkeys(answer.style for answer in answers))[3:] == ["y", "z"]


def test_a_deck_takes_its_sleeves_from_its_box():
    assert gather(Options(), [record_of("cards"), record_of("box", sleeves=True)]).options.sleeves
