from pathlib import Path

import pytest

from generator.diagnostics import Report
from generator.files import File
from generator.rules.melds import Meld
from generator.spec.load import load_spec
from generator.validator import validate
from generator.validator.examples import check_table
from tests.helpers.command import ashes
from tests.helpers.projects import GAME, write_small_spec, write_spec

pytestmark = pytest.mark.usefixtures("stand_ins")


def test_the_shipped_game_proves_all_eight_patterns_and_some_near_misses():
    report = Report()
    proof = validate(GAME, report)
    assert report.problems == []
    assert len({result.pattern for _, result in proof.examples if isinstance(result, Meld)}) == 8
    assert sum(not isinstance(result, Meld) for _, result in proof.examples) == 3
    assert [bool(exchange.refusal) for exchange in proof.exchanges] == [False, False, True]
    assert sorted(map(str, proof.turn.undiscovered)) == ["F3", "H4", "I1"]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("[A1, A2, A3, A4]", "[A1, A2, A3, B4]", "stated 7 points, but the rules give 0"),
        ("[A1, A2, A3, A4]\n    points: 7", "[A1, A2, A3, A4]\n    points: 8", "stated 8 points, but the rules give 7"),
        ("[A1, A2, A3, A4]", "[A1, A2, A3, A5]", "the deck has no card 'A5'"),
        ("[A1, A2, A3, A4]", "[A1, A1, A3, A4]", "A1 is there 2 times, but the deck has only 1"),
        ("[E1, F2, G3, H4]", "[E1, E2, E3, E4]", "stated 0 points, but the rules give 7"),
        ("rows:", "rows: [[C, D, E, F], [A], [K, I, H, G]]\n#", "the board lacks the letter B"),
        ("- [A, B]", "- [A, B, C]", "sector C is on the board twice"),
        ("- [A, B]", "- [A, B, J]", "no planet has that letter"),
        ("ships: [A, B, C, C, D, F, G]", "ships: [A, B, C]", "all ships are placed"),
        ("discover: [B2, C4, F2]", "discover: [B2, C4, F2, F3]", "each ship discovers at most one"),
        ("discover: [B2, C4, F2]", "discover: [C4, F2]", "is always taken"),
        ("- [C1, C3, C4, shuttle]", "- [C1, C3, E2, shuttle]", "share neither a letter nor a digit"),
        ("discard: []", "discard: [K2]", "only down to the limit"),
        ("returned: [F3, H4, I1]", "returned: [F3, H4]", "but the turn ends with"),
        ("legal: true", "legal: false", "this exchange is legal"),
        ("legal: false", "legal: true", "would be no better"),
        ("points: 10", "points: 11", "stated 11 points, but the rules give 10"),
    ],
)
def test_a_wrong_example_stops_the_build_at_its_line(old, new, expected):
    changes = [(old, new)]
    if old == "rows:":
        changes += [("    - [C, D, E, F]\n    - [A, B]\n    - [K, I, H, G]\n", "")]
    line = write_spec(*changes)
    problems = ashes("build", "--json", status=1).json["problems"]
    assert any(problem["line"] == line and expected in problem["message"] for problem in problems), problems
    assert not Path("output").exists()


def test_a_changed_table_names_the_example_and_the_row():
    line = write_spec(("points: 5", "points: 9"))
    message = ashes("build", status=1).err
    assert "stated 5 points, but the rules give 9" in message
    assert f"cards.yaml:{line}" in message


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("  - cards: [B3, C3, E3, F3, H3, K3]\n    points: 4\n", "", "order 4 has no example"),
        ("draw: 7", "draw: 6", "a turn draws 6 cards, but this one draws 7"),
        ("hand_limit: 7", "hand_limit: 3", "but the limit is 3"),
        ("{letter: K,", "{letter: Z,", "sector K has no color and emblem"),
    ],
)
def test_a_change_elsewhere_shows_what_is_no_longer_true(old, new, expected):
    write_spec((old, new))
    assert expected in ashes("check", status=1).err


def test_a_worked_example_must_start_from_a_meld():
    write_small_spec(worked_examples={"final_scoring": {"melds": ["A1 B2"], "hand": [], "points": 0}})
    assert "this is no meld: " in ashes("check", status=1).err


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("take: [shuttle]", "take: []", "has no card to take"),
        ("returned: [F3, H4, I1]", "returned: []", "stated nothing"),
    ],
)
def test_an_empty_list_of_cards_is_named_as_such(old, new, expected):
    write_spec((old, new))
    assert expected in ashes("check", status=1).err


def test_a_table_that_loses_points_is_noted_at_the_row_that_would_lose_them():
    line = write_spec(("order: 2\n    points: 6", "order: 2\n    points: 8"))
    check_table(load_spec(File.read(Path("cards.yaml")), Report()), report := Report())
    assert [note.where.line for note in report.notes] == [line + 1]


def test_somebody_can_score_as_long_as_one_pattern_fits_a_hand():
    write_spec(("draw: 7", "draw: 2"), ("hand_limit: 7", "hand_limit: 2"))
    check_table(load_spec(File.read(Path("cards.yaml")), Report()), report := Report())
    assert report.notes == []
