import io
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest
import yaml

from generator import cli
from generator.cli.console import bar
from generator.cli.files import _ALWAYS_COUNTED, _list
from generator.kit import Written
from tests.helpers.command import ashes, start
from tests.helpers.projects import GAME, ROOT, link, write_small_spec, write_spec

pytestmark = pytest.mark.usefixtures("stand_ins")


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
        "build --paper 50x50",
        "build --marks all",
        "build --stack-height 1m",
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


def test_simulate_says_how_sure_it_is():
    result = ashes("simulate", "--games", "100", "--players", "2", "--json").json
    assert result["fair_share"] == sum(result["wins_by_seat"]) / 200
    assert result["turns_per_player"] == result["mean_turns"] / 2
    assert result["margins"]["wins_by_seat"] == pytest.approx([0.095] * 2, abs=0.004)
    assert 0.3 < result["margins"]["mean_score"] < 2
    assert "±" in ashes("simulate", "--games", "1").out


@pytest.mark.slow
def test_a_solo_simulation_suggests_ranks_and_names_those_far_off():
    arguments = ("simulate", "--players", "1", "--games", "100")
    assert "note" not in ashes(*arguments).err
    line = write_spec(("at_least: 67", "at_least: 120"))
    out, err = ashes(*arguments)
    assert f"cards.yaml:{line}: note: the rank Emperor begins at 120" in err
    suggested = yaml.safe_load(out[out.index("solo_ranks:") :])["solo_ranks"]
    assert [rank["at_least"] for rank in suggested] == pytest.approx([19, 38, 52, 59, 67], abs=9)


def test_simulate_refuses_a_deck_that_is_smaller_than_a_draw():
    write_small_spec(turn={"ships": 7, "draw": 7, "hand_limit": 7, "cut": 7})
    assert "a turn draws 7 cards, but the deck has only 4" in ashes("simulate", status=1).err


def test_a_result_that_cannot_be_printed_is_a_message():
    Path("read-only").touch()
    with Path("read-only").open() as unwritable:
        command = [sys.executable, "-m", "generator", "score", "A1", "--json"]
        run = subprocess.run(command, cwd=ROOT, stdout=unwritable, stderr=subprocess.PIPE, text=True)
    assert run.returncode == 1
    assert run.stderr.startswith("error: cannot print the result: ")
    assert "Traceback" not in run.stderr


@pytest.mark.parametrize("module", ["click", "generator.kit.project", "generator.commands.build", "generator.pdf.pen"])
def test_ctrl_c_during_any_import_ends_with_status_130(module):
    program = f"""
import runpy, sys
def interrupt(event, arguments):
    if event == "import" and arguments[0] == "{module}":
        raise KeyboardInterrupt
sys.addaudithook(interrupt)
runpy.run_module("generator", run_name="__main__")
"""
    command = [sys.executable, "-c", program, "build", "--paper", "a4", "--out", Path("output").resolve()]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 130
    assert "Traceback" not in run.stderr


@pytest.mark.parametrize(("filename", "file"), [("cards.yaml", "cards.yaml"), (None, None)])
def test_a_fault_of_the_system_names_its_file_if_it_has_one(monkeypatch, filename, file):
    def fail(*_):
        raise OSError(5, "Input/output error", filename)

    monkeypatch.setattr("generator.commands.check.check", fail)
    (problem,) = ashes("check", "--json", status=1).json["problems"]
    assert (problem["file"], problem["message"]) == (file, "Input/output error")


def test_main_prints_to_any_stream_that_a_script_has_put_in_place(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["ashes", "score", "A1", "A2", "A3", "A4"])
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()), pytest.raises(SystemExit, match="0"):
        cli.main()
    assert out.getvalue().startswith("7 points")


def test_too_many_jokers_for_a_digit_cluster():
    assert "3 jokers; a digit cluster takes 2 at most" in ashes("score", "A1 B1 C1 joker joker joker").out


def test_a_wrong_language_is_refused_without_an_empty_name_of_an_option():
    assert "Invalid value for 'LANG': '12' is no language code" in ashes("translate", "12", status=2).err


def test_a_long_job_says_how_far_it_is_where_no_bar_can_be_shown(monkeypatch):
    write_small_spec()
    assert "done" not in ashes("simulate", "--games", "2").err
    monkeypatch.setattr("generator.cli.console._QUIET_SECONDS", -1)
    assert "2 of 2 done" in ashes("simulate", "--games", "2").err


def test_a_stray_card_after_several_lists_gets_no_example():
    assert "in quotes.\n" in ashes("build", "--only", "A1", "--only", "A2", "A3", status=2).err


def test_games_in_which_nobody_can_lay_are_charted_too():
    write_small_spec(melds=[{"order": 1, "points": 3, "patterns": [{"planets": 3, "same": "letter"}]}])
    assert "order 1    0.00\n" in ashes("simulate", "--players", "1", "--games", "3").out


def test_solo_ranks_are_suggested_from_the_lowest_up_and_doubted_only_after_enough_games():
    def simulated(games):
        answer = ashes("simulate", "--players", "1", "--games", games, "--json")
        return [rank["name"] for rank in answer.json["solo_ranks"]], answer.err.count("note:")

    write_small_spec()
    assert simulated(20) == ([f"Rank {number}" for number in range(1, 6)], 0)
    write_small_spec(solo_ranks=[{"name": "High", "at_least": 900}, {"name": "Low", "at_least": 800}])
    assert [simulated(19), simulated(20)] == [(["Low", "High"], 0), (["Low", "High"], 2)]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("export tts --base-url example.org", "starts with https://"),
        ("export makeplayingcards --icc press.icc", "for shops that take CMYK"),
    ],
)
def test_an_export_refuses_an_option_that_it_cannot_follow(arguments, expected):
    write_small_spec()
    assert expected in ashes(*arguments.split(), status=2).err


def test_init_keeps_a_link_that_leads_nowhere():
    link("cards.yaml", "elsewhere.yaml")
    assert "init overwrites nothing" in ashes("init", ".", status=1).err


def test_the_cards_that_are_too_many_are_counted_for_all_decks():
    assert "but 2 decks have only 2" in ashes("score", "A1", "A1", "A1", "--decks", "2", status=1).err


def test_a_game_without_jokers_says_so():
    write_small_spec()
    assert "There are no jokers." in ashes("score", "orbit", status=1).err


def test_only_cards_that_make_no_meld_have_a_reason():
    write_small_spec()
    assert ["reason" in ashes("score", "A1", other, "--json").json for other in ("A2", "B2")] == [False, True]


def test_a_card_that_is_there_twice_gets_the_remedy_for_its_place():
    assert "add --decks" in ashes("score", "A1", "A1", status=1).err
    write_spec(("[A1, A2, A3, A4]", "[A1, A1]"))
    assert "Take another card." in ashes("check", status=1).err


@pytest.mark.usefixtures("no_pdfs")
@pytest.mark.parametrize("offset", ["0,1", "1,0"])
def test_an_offset_in_one_direction_is_a_warning_too_where_no_card_is_built(offset):
    write_small_spec()
    assert "--back-offset has no effect" in ashes("build", "markers", "--lang", "en", "--back-offset", offset).err


def test_the_files_are_listed_in_columns_and_a_folder_of_cards_in_one_line(capsys):
    names = ("a.pdf", "longer.pdf", *(f"{min(_ALWAYS_COUNTED)}/{card}.png" for card in ("A1", "A2")))
    _list([Written(Path(name), "cards", "en", "advice") for name in names], "Wrote:")
    _, folder, short, longer = capsys.readouterr().err.splitlines()
    assert (folder.endswith("2 files"), short.index("advice")) == (True, longer.index("advice"))


@pytest.mark.parametrize(("encoding", "sign"), [("utf-8", "█"), ("cp1252", "#")])
def test_a_bar_has_signs_that_the_console_can_print(encoding, sign):
    assert set(bar(0.5, io.TextIOWrapper(io.BytesIO(), encoding))) == {sign}


def test_translate_suggests_a_build_of_the_same_spec():
    write_small_spec()
    assert "--spec" not in ashes("translate", "fr").err
    assert "--lang fr --spec cards.yaml`" in ashes("translate", "fr", "--spec", "cards.yaml").err


def test_the_best_split_says_if_it_has_no_meld_or_leaves_nothing():
    assert "these cards hold no meld" in ashes("score", "--best", "A1").out
    assert "Left over: nothing" in ashes("score", "--best", "A1", "A2", "A3", "A4").out
