"""A rule is mended in three steps, and a release is recorded with one command."""

import json
import shutil
import subprocess
from pathlib import Path

import polib
import pytest

from generator import RELEASE, STAMP
from tests.helpers.checkout import copy_checkout, run_in
from tests.helpers.projects import ROOT, write_file

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("git"), reason="git is not on the PATH")]

WAS, NOW = "The youngest player begins. Take turns clockwise.", "The youngest player begins. Take turns, clockwise."
SAY = """
import json, sys
from generator.diagnostics import Report
from generator.kit.project import Source
report = Report()
project = Source.find(None).open(report)
said = [str(project.language(code).words(report).gettext(sys.argv[1])) for code in ("de", "fr")]
print(json.dumps([*said, sorted(project.templates.own), [str(problem) for problem in report.problems]]))
"""


def commit(clone):
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "A release"]):
        git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
        subprocess.run([*git, *arguments], cwd=clone, check=True, capture_output=True)


def test_work_of_a_release_keeps_printing_while_a_rule_is_mended_and_released():
    def says(english):
        return json.loads(run_in(clone, "-c", SAY, english, folder="game"))

    clone = copy_checkout("clone")
    shutil.copytree(ROOT / "templates", "game/templates")
    write_file("game/templates/locales/de.po", "# Mine.\n" + (ROOT / "templates/locales/de.po").read_text("utf-8"))
    french = f'msgid ""\nmsgstr "X-Made-With: {STAMP}\\n"\n\nmsgid "{WAS}"\nmsgstr "Le cadet commence."\n'
    write_file("game/templates/locales/fr.po", french)
    commit(clone)
    assert f"Recorded {RELEASE}" in run_in(clone, "tools/release.py")
    assert STAMP not in (clone / "templates/themes/mono.yaml").read_text("utf-8")
    assert list((clone / "tests/releases" / RELEASE).glob("output/en/*.pdf"))

    rules, german = clone / "templates/shared-rules.md.jinja", clone / "templates/locales/de.po"
    write_file(rules, rules.read_text("utf-8").replace(WAS, NOW))
    assert "1 stale, 0 missing" in run_in(clone, "-m", "generator", "translate", "de")
    catalog = polib.pofile(str(german))
    assert catalog.find(NOW).msgstr == (earlier := polib.pofile(ROOT / "templates/locales/de.po").find(WAS).msgstr)
    catalog.find(NOW).flags.remove("fuzzy")
    catalog.find(NOW).msgstr = "Reihum, nach dem Alter."
    catalog.save()

    expected = ["Reihum, nach dem Alter.", "Le cadet commence.", ["locales/de.po", "locales/fr.po"], []]
    assert says(NOW) == expected
    commit(clone)
    run_in(clone, "tools/release.py")
    assert WAS not in german.read_text("utf-8")
    assert says(NOW) == expected
    mine = Path("game/templates/shared-rules.md.jinja")
    write_file(mine, mine.read_text("utf-8") + "{# mine #}")
    assert says(WAS)[:2] == [earlier, "Le cadet commence."]
