import unicodedata
from pathlib import Path

import pytest

from generator.kit.project import Source
from tests.helpers.projects import write_file

pytestmark = pytest.mark.usefixtures("small_game")


def test_a_hint_names_the_spec_only_if_the_user_has():
    Path("mine.yaml").write_bytes(Path("cards.yaml").read_bytes())
    assert [Source.find(path).command("check") for path in (None, Path("mine.yaml"))] == [
        "ashes check",
        "ashes check --spec mine.yaml",
    ]


def test_a_file_is_found_whose_name_has_its_accents_apart():
    write_file(unicodedata.normalize("NFD", "Bär.png"), "")
    assert Source.find(None).file("Bär.png").is_file()
