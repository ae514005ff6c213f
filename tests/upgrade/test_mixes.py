"""Whatever people have done to a project: each mark that they made prints, or a warning names its line."""

import random
import re
import shutil
from itertools import product
from pathlib import Path

import pytest

from tests.helpers.releases import RELEASES, copy_all_templates, german_of, templates_of
from tests.support import ROOT, ashes, text_of, write_file, write_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

LANGUAGES, EXTENTS = ("en", "de", "en_GB", "de_CH", "es"), ("whole", "partial", "one entry")
MIXES = list(product(RELEASES, LANGUAGES, EXTENTS, ("no template", "its template", "today's template"), (False, True)))
MARK, IN_TEMPLATE = re.compile(r"Ж\d+"), "Ж0"
DROPPED = "It makes no difference which sectors are neighbors."  # its entry gets a note


def write_marked(release, code, choose):
    """The release's catalog, with a number after each chosen message and the others empty."""
    catalog = german_of(release)
    for number, entry in enumerate(catalog, 1):
        mark = f"Ж{number}"
        if choose(mark):
            entry.msgstr = "" if entry.msgid_plural else f"{entry.msgid} {mark}"
            entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, f"{entry.msgid_plural} {mark}")
        elif code != "de":  # `ashes translate de` leaves our German in the others
            entry.msgstr, entry.msgstr_plural = "", dict.fromkeys(entry.msgstr_plural, "")
    write_file(f"templates/locales/{code}.po", str(catalog))


def printed(code):
    result = ashes("build", "rulebook-html", "leaflet", "--lang", code, "--style", "mono", "--json").json
    paths = {file["kind"]: Path(file["path"]) for file in result["files"]}
    return [paths["rulebook-html"].read_text("utf-8"), text_of(paths["leaflet"])], result["problems"]


@pytest.fixture(scope="module")
def rules_of():
    """By release: the marks of the sentences that its own templates print for the bundled game."""
    return {}


def marks_of_rules(release):
    templates = {name: path for name, path in templates_of(release).items() if name.endswith(".md.jinja")}
    for name, path in templates.items():
        write_file(f"templates/{name}", path.read_text("utf-8") + "{# mine #}")
    write_marked(release, "en", lambda mark: True)
    found = set(MARK.findall(" ".join(printed("en")[0])))
    for path in Path("templates").rglob("*.*"):
        path.unlink()
    entries = {f"Ж{number}": entry for number, entry in enumerate(german_of(release), 1)}
    sentences = (mark for mark in found if len(entries[mark].msgid) > 20 and entries[mark].msgid != DROPPED)
    return sorted(mark for mark in sentences if ".md.jinja" in str(entries[mark].occurrences))


def change_a_rule(path, name):
    text = path.read_text("utf-8")
    write_file(f"templates/{name}", re.sub(r"(?s)(The youngest.*?endtrans %})", rf"\1 {IN_TEMPLATE}", text, count=1))


@pytest.mark.parametrize(("release", "code", "extent", "template", "translates"), random.Random(35).sample(MIXES, 24))
def test_each_mark_prints_or_is_named(rules_of, release, code, extent, template, translates):
    write_spec()
    rules = rules_of[release] = rules_of.get(release) or marks_of_rules(release)
    lots = random.Random(f"{release} {code} {template}")
    chosen = {"whole": rules, "partial": lots.sample(rules, 20), "one entry": lots.sample(rules, 1)}[extent]
    copy_all_templates(release)
    write_marked(release, code, lambda mark: mark in chosen or extent == "whole")
    if template == "its template":
        name = {"1.0": "rulebook", "1.3": "shared-rules"}.get(release, "rules") + ".md.jinja"
        change_a_rule(templates_of(release)[name], name)
    elif template == "today's template":
        change_a_rule(ROOT / "templates/shared-rules.md.jinja", "shared-rules.md.jinja")
    if translates:
        ashes("translate", code)

    (rulebook, leaflet), problems = printed(code)
    if template != "no template":
        assert IN_TEMPLATE in rulebook
        assert IN_TEMPLATE in leaflet or (release, template) == ("1.0", "its template")
    assert set(chosen) - set(MARK.findall(f"{rulebook} {leaflet}")) - named(problems, code) == set()
    if template != "today's template":
        assert set(chosen) <= set(MARK.findall(f"{rulebook} {leaflet}"))


def named(problems, code):
    """The marks in the entries whose lines a warning names."""
    path = Path(f"templates/locales/{code}.po")
    lines, found = path.read_text("utf-8").split("\n"), set()
    for problem in problems:
        if problem["severity"] == "warning" and problem["file"] == str(path):
            for number in [
                problem["line"] or 1,
                *map(int, re.findall(r"\d+", problem["message"].partition(": line")[2])),
            ]:
                found.update(MARK.findall("\n".join(lines[number - 1 :]).partition("\n\n")[0]))
    return found


def test_a_changed_rule_prints_in_german_too_with_a_warning_at_its_line():
    text = (ROOT / "templates/shared-rules.md.jinja").read_text("utf-8")
    write_file("templates/shared-rules.md.jinja", text.replace("youngest", "oldest"))
    (rulebook, leaflet), (problem,) = printed("de")
    assert "The oldest player" in rulebook
    assert "The oldest player" in leaflet
    assert "jüngste" not in rulebook + leaflet
    assert (problem["severity"], problem["line"]) == ("warning", text.partition("youngest")[0].count("\n") + 1)


def test_a_rule_that_is_changed_in_a_clone_prints_beside_an_earlier_catalog(monkeypatch):
    write_spec()
    shutil.copytree(ROOT / "templates", "templates")
    monkeypatch.setattr("generator.upgrade.templates.BUNDLED", Path.cwd())
    write_marked("1.2", "es", lambda mark: True)
    change_a_rule(ROOT / "templates/shared-rules.md.jinja", "shared-rules.md.jinja")
    (rulebook, leaflet), problems = printed("es")
    assert IN_TEMPLATE in rulebook
    assert IN_TEMPLATE in leaflet
    assert named(problems, "es")
