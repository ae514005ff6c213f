from pathlib import Path

import pytest

from generator.files import File
from generator.i18n.catalog import read_catalog
from generator.upgrade.releases import DATA, unreleased_edits

A, B = '#~ msgid "A"\n#~ msgstr "a"\n\n', '#~| msgid "A"\n#~ msgid "B"\n#~ msgstr "b"\n\n'


@pytest.mark.parametrize(
    ("text", "edits"),
    [
        ('msgid "B"\nmsgstr "b"\n\n' + A, []),
        ('#| msgid "A"\nmsgid "B"\nmsgstr "b"\n\n' + A, ["AB"]),
        ('msgid "B"\nmsgstr "a"\n\n' + A, ["AB"]),
        ('#| msgid "B"\nmsgid "C"\nmsgstr "c"\n\n' + B + A, ["AB", "BC"]),
    ],
    ids=["another message", "checked in a text editor", "checked in Poedit", "edited twice"],
)
def test_our_german_records_the_edits_since_the_last_release(text, edits):
    german = read_catalog(File(Path("de.po"), text.encode()), "de")
    assert [edit.was.english + edit.now.english for edit in unreleased_edits(german)] == edits


def test_the_data_of_all_releases_stays_small():
    assert sum(len(path.read_bytes().splitlines()) for path in DATA.rglob("*") if path.is_file()) < 5000
