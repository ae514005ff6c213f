"""A project made today never meets the code for old ones."""

import shutil
from pathlib import Path

import pytest

from tests.helpers.checkout import copy_checkout, run_in
from tests.helpers.projects import ROOT, snapshot, write_small_spec

pytestmark = pytest.mark.slow

# All in one process, which starts in the project's folder.
WORK = """
from pathlib import Path
import polib
from generator.cli import ashes

def run(*arguments):
    assert not ashes(arguments, standalone_mode=False)

spec = Path("cards.yaml").rename("small.yaml")
run("init", ".", "--templates")
spec.replace("cards.yaml")
rules = Path("templates/shared-rules.md.jinja")
rules.write_bytes(rules.read_bytes().replace(b"youngest", b"oldest"))
run("translate", "de")
catalog = polib.pofile("templates/locales/de.po")
entry = catalog.find("The oldest player begins. Take turns clockwise.")
entry.msgstr, entry.flags = "Oma beginnt.", []
catalog.save()
for kinds in (["rulebook-html", "leaflet"], ["markers"]):  # the second reads the records of the first
    run("build", *kinds, "--lang", "de", "--style", "mono", "--strict")
"""


def test_a_new_project_builds_the_same_bytes_without_any_data_of_earlier_releases():
    bare = copy_checkout("bare")
    shutil.rmtree(bare / "generator/upgrade/data")

    def work_with(checkout):
        shutil.rmtree("game", ignore_errors=True)
        Path("game").mkdir()
        write_small_spec()
        Path("cards.yaml").replace("game/cards.yaml")
        return run_in(checkout, "-c", WORK, folder="game"), snapshot("game")

    said, files = work_with(ROOT)
    assert b"Oma beginnt." in files["output/de/rulebook-mono.html"]
    assert work_with(bare) == (said, files)
