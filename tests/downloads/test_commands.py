import sys
from pathlib import Path

import pytest

from generator.downloads.commands import Commands
from generator.downloads.decks import PrintedDeck
from generator.kit.options import Options
from generator.kit.records import Record, Request
from generator.shell import command_line
from tests.helpers.records import record_of


@pytest.mark.parametrize("is_installed", [True, False])
def test_a_command_begins_with_the_installed_program_or_else_with_python(is_installed, monkeypatch):
    script = Path("bin", "ashes")
    monkeypatch.setattr("shutil.which", lambda name, path: str(script.absolute()) if is_installed else None)
    line = Commands(Path("output"), "", "en").renewing(
        Record("box", "en", "box.pdf", request=Request("build", ("box",))), []
    )
    program = [str(script)] if is_installed else [sys.executable, "-m", "generator"]
    assert line == command_line([*program, "build", "box"])


@pytest.mark.parametrize(
    ("script", "is_for_others", "shown"),
    [
        ("ashes", False, lambda path: str(path)),
        ("bin/ashes", True, lambda path: str(Path("bin/ashes"))),
        ("ashes", True, lambda path: "ashes"),
    ],
    ids=["in this folder", "below it, for others", "with its whole path, for others"],
)
def test_the_program_is_named_so_that_the_shell_finds_it(script, is_for_others, shown, monkeypatch):
    path = Path(script).absolute()
    monkeypatch.setattr("shutil.which", lambda name, **_: str(path))
    line = Commands(Path("output"), "", "en", is_for_others).for_halves(["box"], Options())
    assert line == command_line([shown(path), "build", "box", "--lang", "en"])


@pytest.mark.parametrize(("layout", "zips"), [("duplex", 1), ("backs", 0)])
def test_a_zipped_deck_is_zipped_again_unless_it_is_in_two_halves(layout, zips):
    commands = Commands(Path("output"), "", "en").for_deck(
        PrintedDeck(Options.typed(layout=layout), is_zipped=True), "A1"
    )
    assert commands["build"].count("--zip") == zips


def commands_for(*records, **options):
    return Commands(Path("out"), "", "en").for_deck(PrintedDeck(Options.typed(**options), False, records), "A1")


@pytest.mark.parametrize(
    ("name", "options", "is_offered"),
    [
        ("wide", {}, True),
        ("wide", {"margin": 13}, False),
        ("sleeves", {}, True),
        ("sleeves", {"paper": "100x150"}, False),
        ("calibrate", {}, True),
        ("calibrate", {"layout": "fold"}, False),
        ("two_decks", {}, True),
        ("two_decks", {"decks": 2}, False),
    ],
)
def test_a_command_is_offered_only_where_it_helps(name, options, is_offered):
    assert bool(commands_for(**options)[name]) == is_offered


def test_reference_cards_get_the_offset_too_if_the_deck_has_any():
    assert ["reference" in commands_for(*records)["offset"] for records in ([], [record_of("reference")])] == [
        False,
        True,
    ]


def test_a_friend_gets_both_halves_in_one_file_and_a_folded_deck_as_it_is():
    assert ["--layout" in commands_for(layout=layout)["zip"] for layout in ("backs", "fold")] == [False, True]
    assert ["friend" in commands_for(layout=layout)["zip"] for layout in ("backs", "fold")] == [True, False]


def test_only_a_page_for_others_hides_a_folder_outside():
    out = Path("..", "mine", "out")
    lines = [Commands(out, "", "en", is_for_others).for_halves(["box"], Options()) for is_for_others in (False, True)]
    assert ["mine" in line for line in lines] == [True, False]
