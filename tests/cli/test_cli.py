import pytest

from tests.support import GAME, ashes, start, write_spec


def test_score_settles_a_dispute():
    assert ashes("score", "a1,A2", "A3", "ORBIT").out == "6 points (order 2): A1 A2 A3 orbit\n"
    result = ashes("score", "A1", "A2", "A3", "orbit", "--json").json
    assert (result["points"], result["melds"]) == (6, [{"cards": ["A1", "A2", "A3", "orbit"], "order": 2, "points": 6}])


def test_no_meld_is_an_answer_with_a_reason():
    result = ashes("score", "A1 A2 joker orbit", "--json").json
    assert (result["points"], result["melds"], result["reason"]) == (
        0,
        [],
        "2 jokers; a letter cluster takes 1 at most",
    )


def test_best_split():
    assert ashes("score", "--best", *map(str, GAME.rules.deck), "--json").json["points"] == 82
    result = ashes("score", "--best", "--decks", "2", "A1 A1 A2 A2 A3 A3 joker joker K4", "--json").json
    assert (result["points"], result["left"]) == (12, ["K4"])
    assert "Left over: K4\nIn all: 7 points" in ashes("score", "--best", "A1 A2 A3 A4 K4").out


def test_score_and_simulate_follow_a_changed_table_before_its_examples_do():
    write_spec(("points: 6", "points: 60"))
    assert ashes("score", "A1 A2 A3 orbit", "--json").json["points"] == 60
    assert ashes("simulate", "--games", "20", "--json").json["mean_score"] > 20


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("score J1", "There is no sector J"),
        ("score shutle", "Did you mean 'shuttle'?"),
        ("score A1 A1", "add --decks"),
        ("score --best --decks 5 A1", "at most 4 decks"),
        ("score --best --decks 4 " + "A1 " * 56, "at most 55 cards"),
        ("build cards --only Z9", "the deck has no card 'Z9'"),
    ],
)
def test_wrong_input_ends_with_status_1(arguments, expected):
    assert expected in ashes(*arguments.split(), status=1).err


@pytest.mark.parametrize(
    "arguments",
    [
        "build posters",
        "build --papr a4",
        "build --decks 21",
        "build --only ,",
        "build --bleed -1",
        "build --bleed nan",
        "build --back-offset 1,5,2",
        "build --card-size 88x63",
        "build --style ../color",
        "export nowhere",
        "export png --base-url https://example.org",
        "simulate --players 0",
    ],
)
def test_wrong_usage_ends_with_status_2(arguments):
    assert "Error" in ashes(*arguments.split(), status=2).err


def test_simulate_is_seeded_and_readable():
    first, again, other = (
        ashes("simulate", "--games", "30", "--players", "3", "--seed", seed, "--json").json for seed in (1, 1, 2)
    )
    assert first == again != other
    assert (first["games"], len(first["wins_by_seat"])) == (30, 3)
    assert {"mean_turns", "mean_score", "ended_by_stall"} <= first.keys()
    assert "█" in ashes("simulate", "--games", "5").out


def test_a_console_that_is_not_utf_8():
    with start("simulate", "--games", "5", "--players", "1", PYTHONIOENCODING="cp1252") as process:
        out, _ = process.communicate()
    assert process.returncode == 0
    assert "####" in out
