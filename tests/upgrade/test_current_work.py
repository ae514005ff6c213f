"""A project made today never meets the code for old ones."""

import shutil
from pathlib import Path

import polib
import pytest

from tests.helpers.checkout import copy_checkout, run_in
from tests.helpers.projects import ROOT, snapshot, write_file, write_small_spec

pytestmark = pytest.mark.slow


def reword(path, english, text):
    catalog = polib.pofile(path)
    entry = catalog.find(english)
    entry.msgstr, entry.flags = text, []
    catalog.save()


def test_a_new_project_builds_the_same_bytes_without_any_data_of_earlier_releases():
    bare = copy_checkout("bare")
    shutil.rmtree(bare / "generator/upgrade/data")

    def work_with(checkout):
        def ashes(*arguments):
            return run_in(checkout, "-m", "generator", *arguments, folder="game")

        shutil.rmtree("game", ignore_errors=True)
        Path("game").mkdir()
        ashes("init", ".", "--templates")
        write_small_spec()
        Path("cards.yaml").replace("game/cards.yaml")
        rules = Path("game/templates/shared-rules.md.jinja")
        write_file(rules, rules.read_text("utf-8").replace("youngest", "oldest"))
        said = ashes("translate", "de")
        reword("game/templates/locales/de.po", "The oldest player begins. Take turns clockwise.", "Oma fängt an.")
        for kinds in (["rulebook-html", "leaflet"], ["markers"]):  # the second reads the records of the first
            said += ashes("build", *kinds, "--lang", "de", "--style", "mono", "--strict")
        return said, snapshot("game")

    said, files = work_with(ROOT)
    assert "Oma fängt an.".encode() in files["output/de/rulebook-mono.html"]
    assert work_with(bare) == (said, files)
