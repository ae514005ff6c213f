import errno
from pathlib import Path

import pytest

from generator import files
from generator.diagnostics import InputError


@pytest.mark.parametrize(
    ("typed", "expected"), [("", ""), ("game/a.yaml", "game/a.yaml"), ("../mine/a.yaml", "FOLDER/a.yaml")]
)
def test_a_path_for_others_names_no_folder_outside(typed, expected):
    assert files.shown_to_others(typed).replace("\\", "/") == expected


@pytest.mark.parametrize(("code", "hint"), [(errno.EACCES, "Close any program"), (errno.ENOSPC, "free space")])
def test_the_hint_for_a_failed_write_suits_its_cause(monkeypatch, code, hint):
    def fail(path, data):
        raise OSError(code, "No")

    monkeypatch.setattr(files, "replace_file", fail)
    with pytest.raises(InputError, match=hint):
        files.write_file(Path("a.pdf"), b"")
