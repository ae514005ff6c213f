import pytest

from tests.helpers.catalogs import write_catalog
from tests.helpers.command import ashes, build, build_only
from tests.helpers.pdfs import letters, page_sizes, placed, text_of
from tests.helpers.projects import GAME, write_small_spec

pytestmark = pytest.mark.usefixtures("stand_ins")


def sides(pdf):
    pages = range(len(page_sizes(pdf)))
    return [
        {piece.name.partition("+")[0] for piece in placed(pdf, page) if "reference" in piece.name} for page in pages
    ]


@pytest.mark.parametrize("size", ["63x88", "2.5x3.5in", "59x91"])
@pytest.mark.parametrize(("lang", "end"), [("en", "7 cards after cleaning up"), ("de", "nach dem Aufräumen unter 7")])
def test_one_card_holds_the_table_the_turn_and_the_end(size, lang, end):
    card = build("extras", "--style", "mono", "--card-size", size, "--strict", lang=lang)["reference"]
    assert sides(card) == [{"reference.scoring"}, {"reference.turn"}]
    assert text_of(card, 1).count(end) == GAME.rules.players_per_deck
    assert min(letter.size for letter in letters(card, 1) if 20 < letter.top < 200) >= 7.5


def test_an_odd_last_side_is_printed_with_the_table_on_its_back():
    write_small_spec()
    write_catalog("de", {"**Lay** clusters.": "Lang und breit. " * 42})
    card = build_only("reference", "--style", "mono", lang="de")
    assert sides(card) == [{"reference.scoring", "reference.turn.2"}, {"reference.turn", "reference.scoring"}]
    assert "Spielende" in text_of(card, 0)


def test_a_row_that_no_card_can_hold_is_named():
    write_small_spec()
    write_catalog("en", {"**Lay** clusters.": "Lay them. " * 200})
    message = ashes("build", "cards", "--only", "reference", "--lang", "en", status=1).err
    assert "en.po:6: a reference card of 63 × 88 mm cannot hold one of its rows" in message
