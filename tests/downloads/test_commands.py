import sys
from pathlib import Path

import pytest

from generator.downloads.commands import Commands
from generator.downloads.decks import PrintedDeck
from generator.kit.options import Options
from generator.kit.records import Record, Request
from generator.shell import command_line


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
