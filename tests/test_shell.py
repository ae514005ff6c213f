"""A command that we show runs as it is shown."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from generator.shell import SHELL, command_line
from tests.helpers.command import ashes, in_shell
from tests.helpers.projects import write_small_spec

pytestmark = pytest.mark.usefixtures("stand_ins")

WORDS = [
    "my game.yaml",
    "R&D",
    "Tom's",
    "Tom’s $5",
    "spiel(2)",
    "[old]",
    "1,-2",
    "a;b",
    "`x`!",
    "@home",
    "#1",
    "-x.yaml",
    "Müller",
]


@pytest.mark.parametrize("shell", ["sh", "pwsh"])
def test_a_shell_passes_each_word_on_as_it_is(shell):
    if not shutil.which(shell) or (shell == "sh" and os.name == "nt"):
        pytest.skip(f"{shell} is not on the PATH")
    words = [*WORDS, "--back-offset=-1.5,2", r"C:\Users\Anna", r"C:\Tom's $5"]
    line = command_line(
        [sys.executable, "-c", "import sys, json; print(json.dumps(sys.argv[1:]))", *words],
        for_powershell=shell == "pwsh",
    )
    Path("run.ps1").write_text(line, "utf-8")
    assert json.loads(subprocess.check_output([shell, "run.ps1"])) == words


def test_powershell_is_told_to_run_a_quoted_program():
    assert (
        command_line([r"C:\Anna Müller\ashes.exe", "build"], for_powershell=True)
        == r'& "C:\Anna Müller\ashes.exe" build'
    )
    assert command_line([r".venv\Scripts\ashes.exe", "a,b"], for_powershell=True) == r'.venv\Scripts\ashes.exe "a,b"'
    assert (
        command_line(["/Anna Müller/ashes", "Tom's $5"], for_powershell=False)
        == "\"/Anna Müller/ashes\" 'Tom'\"'\"'s $5'"
    )


def test_powershell_gets_quotes_around_what_it_would_split():
    assert command_line(["ashes", "--spec", "-x.yaml"], for_powershell=True) == 'ashes --spec "-x.yaml"'


@pytest.mark.slow
def test_the_command_that_translate_suggests_finds_the_catalog():
    write_small_spec()
    Path("Tom's game").mkdir()
    spec = Path("cards.yaml").rename("Tom's game/cards.yaml")
    suggested = ashes("translate", "fr", "--spec", spec).err.split("`")[-2]
    in_shell(suggested.replace("ashes build", command_line([sys.executable, "-m", "generator", "build", "cards"]), 1))
    assert Path("output/fr/cards-a4-duplex.pdf").is_file()


def test_cards_parted_by_spaces_get_a_hint_about_quotes():
    assert '--only "A1 B2"' in ashes("build", "cards", "--only", "A1", "B2", status=2).err
    assert "Did you mean 'cards'?" in ashes("build", "crads", status=2).err


def test_powershell_gets_each_kind_of_single_quote_doubled():
    assert command_line(["ashes", "Tom’s '$5'"], for_powershell=True) == "ashes 'Tom’’s ''$5'''"


def test_sh_gets_single_quotes_around_a_backslash():
    assert command_line(["ashes", "a\\"], for_powershell=False) == "ashes 'a\\'"


def test_a_shell_is_named_only_on_windows():
    assert bool(SHELL) == (sys.platform == "win32")
