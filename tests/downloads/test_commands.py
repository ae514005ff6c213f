import sys
from pathlib import Path

import pytest

from generator.downloads.commands import Commands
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
