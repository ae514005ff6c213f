"""People name what they see: a card by what is on it, and a file by its kind."""

import shlex

import pytest

from tests.helpers.catalogs import write_catalog
from tests.helpers.command import ashes, build
from tests.helpers.pdfs import placed
from tests.helpers.projects import write_small_spec, write_spec

pytestmark = pytest.mark.usefixtures("stand_ins")


@pytest.mark.parametrize(
    ("typed", "lang", "ids"),
    [
        ("Eclipse", "en", "joker-9"),
        ("finsternis,ALTAIR", "de", "joker-9-A1"),
        ("Eclipse", "de", "joker-9"),
        ("Schwarzes Loch,a2", "de", "joker-2-A2"),
        ("Low Orbit, Polar Orbit", "en", "orbit-1-orbit-2"),
        ("Low Orbit orbit", "en", "orbit-1-orbit-1-orbit-2-orbit-3"),
        ("k", "en", "K1-K2-K3-K4"),
    ],
)
def test_a_card_is_reprinted_by_its_name(typed, lang, ids):
    assert build("cards", "--only", typed, lang=lang)["cards"].name == f"cards-a4-duplex-only-{ids}.pdf"


@pytest.mark.parametrize(
    ("typed", "ids"), [("Black Hole", "joker-2"), ("Eclipse, Black Hole", "joker-9-joker-2"), ("A1 B2", "A1-B2")]
)
def test_names_without_quotes_get_a_hint_that_works(typed, ids):
    hint = ashes("build", "cards", "--only", *typed.split(), status=2).err.rpartition(": ")[2].strip()
    assert hint == f'--only "{typed}"'
    assert build("cards", *shlex.split(hint))["cards"].name == f"cards-a4-duplex-only-{ids}.pdf"


def test_ids_keep_their_meaning_whatever_the_cards_are_named():
    write_spec(("name: Altair", "name: A2 A3"))
    assert build("cards", "--only", "A2,A3")["cards"].name == "cards-a4-duplex-only-A2-A3.pdf"


@pytest.mark.parametrize(
    ("typed", "hint"),
    [("eclips", "Did you mean 'Eclipse'?"), ("L", "Type the name that is on the card"), ("A7", "Sector A has A1, A2")],
)
def test_a_name_that_no_card_has_gets_a_hint(typed, hint):
    message = ashes("build", "cards", "--only", f"A1,{typed}", status=1).err
    assert f"the deck has no card '{typed}'" in message
    assert hint in message


@pytest.mark.parametrize(
    ("names", "kinds"),
    [
        ("leaflet", "leaflet"),
        ("Box board-sheet", "board-sheet box"),
        ("rulebook", "rulebook booklet rulebook-html leaflet"),
        ("board poster", "poster board-tiles board-sheet"),
    ],
)
def test_a_build_makes_the_kinds_that_are_named(names, kinds):
    write_small_spec()
    assert list(build(*names.split(), "--style", "mono")) == [*kinds.split(), "index"]


def test_a_kind_that_is_named_is_never_left_out_with_a_note():
    write_small_spec()
    write_catalog("en", {"Your turn": "★"})
    assert "no glyph" in ashes("build", "reference", "--lang", "en", status=1).err


@pytest.mark.parametrize("typed", ["Grünstern", "gru\u0308nstern", "Grün\xadstern"])
def test_a_name_is_found_with_or_without_its_soft_hyphens_and_however_its_umlauts_are_stored(typed):
    write_spec(("name: Altair", "name: Grün\xadstern"))
    assert build("cards", "--only", typed, "--style", "mono")["cards"].name == "cards-a4-duplex-only-A1-mono.pdf"


@pytest.mark.parametrize(("lang", "typed"), [("en", "True joker"), ("de", "echter Joker")])
def test_the_kind_at_the_top_of_a_joker_picks_all_of_that_kind(lang, typed):
    cards = build("cards", "--only", f"A1, {typed}", "--layout", "fronts", lang=lang)["cards"]
    assert [piece.name for piece in placed(cards)][:2] == ["card.A1", "card.joker-1"]
    assert len(placed(cards)) + len(placed(cards, 1)) == 10


def test_a_joker_may_have_the_id_of_the_reference_cards():
    write_small_spec(jokers=[{"id": "reference", "kind": "joker", "name": "Comet"}])
    assert [piece.name for piece in placed(build("cards", "--only", "reference")["cards"])] == ["card.reference"]
