"""Whatever people have done to a project: each mark that they made prints, or a warning names its line."""

import random
import re
from copy import copy
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from generator.files import File
from generator.i18n.catalog import emptied, key_of
from generator.i18n.extract import extract_messages, messages_in, with_imports
from generator.templates import LEAFLET
from tests.helpers.catalogs import open_language
from tests.helpers.command import ashes
from tests.helpers.pdfs import text_of
from tests.helpers.projects import ROOT, write_file, write_small_spec, write_spec
from tests.helpers.releases import RELEASES, REWRITTEN, german_of, templates_of

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

LANGUAGES, EXTENTS = ("en", "de", "en_GB", "de_CH", "es"), ("whole", "partial", "one entry")
STORED, TEMPLATES = [*RELEASES, REWRITTEN], ("no template", "its template", "today's template")
MARK, IN_TEMPLATE = re.compile(r"Ж\d+"), "Ж0"
DROPPED = "It makes no difference which sectors are neighbors."  # a catalog that rewords it alone gets a warning

stored = cache(german_of)


@cache
def marks_of(release):
    """By message. A draft has none, as it does not print."""
    return {key_of(entry): f"Ж{number}" for number, entry in enumerate(stored(release), 1) if not entry.fuzzy}


@cache
def marks_of_rules(release):
    """Those of the sentences in the release's own rulebook and leaflet."""
    templates = (path for name, path in templates_of(release[:3]).items() if name.endswith(".md.jinja"))
    keys = {key for path in templates for key, _, _ in messages_in(File.read(path))}
    marks = marks_of(release)
    return sorted(marks[key] for key in keys if len(key.english) > 20 and key.english != DROPPED)


def write_marked(release, code, chosen):
    """The release's catalog, with a number after each chosen message. `chosen` may be None for all."""
    catalog, marks = copy(stored(release)), marks_of(release)
    for index, entry in enumerate(catalog):
        if (mark := marks.get(key_of(entry))) and (chosen is None or mark in chosen):
            catalog[index] = entry = emptied(entry)
            entry.msgstr = "" if entry.msgid_plural else f"{entry.msgid} {mark}"
            entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, f"{entry.msgid_plural} {mark}")
        elif code != "de" or entry.fuzzy:  # `ashes translate de` leaves our German in the others
            catalog[index] = emptied(entry)
        catalog[index].comment = ""  # the notes are half of the file, and nothing reads them
    catalog.wrapwidth = 0  # which is quicker
    write_file(f"templates/locales/{code}.po", str(catalog))


def change_a_rule(path, name):
    text = path.read_text("utf-8")
    write_file(f"templates/{name}", re.sub(r"(?s)(The youngest.*?endtrans %})", rf"\1 {IN_TEMPLATE}", text, count=1))


def work_on(release, code, extent, template):
    """Makes the project, and gives the marks of its rules."""
    rules, lots = marks_of_rules(release), random.Random(f"{release} {code} {template}")
    chosen = {"whole": rules, "partial": lots.sample(rules, 20), "one entry": lots.sample(rules, 1)}[extent]
    for name, path in templates_of(release[:3]).items():
        if name.endswith(".md.jinja"):  # as `ashes init --templates` has left them
            write_file(f"templates/{name}", path.read_text("utf-8"))
    write_marked(release, code, None if extent == "whole" else chosen)
    if template == "its template":
        name = {"1.0": "rulebook", "1.1": "rules", "1.2": "rules"}.get(release[:3], "shared-rules") + ".md.jinja"
        change_a_rule(templates_of(release[:3])[name], name)
    elif template == "today's template":
        change_a_rule(ROOT / "templates/shared-rules.md.jinja", "shared-rules.md.jinja")
    return set(chosen)


def named(warnings, code):
    """The marks in the entries whose lines these warnings name. Each is a file, a line and a message."""
    path = Path(f"templates/locales/{code}.po")
    lines, found = path.read_text("utf-8").split("\n"), set()
    for file, line, message in warnings:
        for number in [line or 1, *map(int, re.findall(r"\d+", message.partition(": line")[2]))]:
            if file == str(path):
                found.update(MARK.findall("\n".join(lines[number - 1 : number + 20]).partition("\n\n")[0]))
    return found


def marks_in(language, messages):
    texts = (language.words.translations.get(key) for key in messages)
    return {mark for text in texts if text for mark in MARK.findall(" ".join(text.forms))}


def assert_nothing_is_lost(release, code, template, chosen):
    language = open_language(code)
    assert language.report.ok
    lost = chosen - marks_in(language, language.sentences)
    if template == "today's template":  # it brings today's rules, and some sentences are now those of figures
        warnings = [(*problem.where, problem.message) for problem in language.report.problems]
        lost -= named(warnings, code) | marks_in(language, extract_messages({}, None))
    assert lost == set()
    for piece, templates in language.rules.items():
        is_changed = any(IN_TEMPLATE in file.text() for file in with_imports(piece, templates).values())
        has_no_leaflet = (release, template, piece) == ("1.0", "its template", LEAFLET)
        assert is_changed == (template != "no template" and not has_no_leaflet)


@pytest.mark.parametrize(
    ("release", "code", "extent", "template"), list(product(STORED, LANGUAGES, EXTENTS, TEMPLATES))
)
def test_each_mark_prints_or_is_named(release, code, extent, template):
    write_small_spec()
    assert_nothing_is_lost(release, code, template, work_on(release, code, extent, template))


@pytest.mark.parametrize("release", STORED)
@pytest.mark.parametrize(
    ("code", "extent", "template"),
    [
        ("es", "whole", "no template"),
        ("es", "partial", "its template"),
        ("en_GB", "partial", "today's template"),
        ("de", "one entry", "no template"),
    ],
)
def test_each_mark_prints_or_is_named_after_translate_too(release, code, extent, template):
    write_small_spec()
    chosen = work_on(release, code, extent, template)
    ashes("translate", code)
    assert_nothing_is_lost(release, code, template, chosen)


def printed(code):
    result = ashes("build", "rulebook-html", "leaflet", "--lang", code, "--style", "mono", "--json").json
    paths = {file["kind"]: Path(file["path"]) for file in result["files"]}
    return [paths["rulebook-html"].read_text("utf-8"), text_of(paths["leaflet"])], result["problems"]


@pytest.mark.parametrize(
    ("release", "code", "extent", "template"),
    [
        ("1.0", "de", "partial", "its template"),
        ("1.1", "en_GB", "partial", "its template"),
        ("1.2", "de_CH", "whole", "today's template"),
        ("1.3", "es", "whole", "its template"),
        (REWRITTEN, "en", "partial", "its template"),
    ],
)
def test_what_a_language_chooses_is_what_a_build_prints(release, code, extent, template):
    write_spec()
    work_on(release, code, extent, template)
    (rulebook, leaflet), _ = printed(code)
    assert IN_TEMPLATE in rulebook
    assert IN_TEMPLATE in leaflet or release == "1.0"
    language = open_language(code)
    expected = marks_in(language, language.sentences)
    # Some sentences are for other games than the bundled one.
    assert len(expected & set(MARK.findall(f"{rulebook} {leaflet}"))) > 0.7 * len(expected) > 5


def test_a_changed_rule_prints_in_german_too_with_a_warning_at_its_line():
    text = (ROOT / "templates/shared-rules.md.jinja").read_text("utf-8")
    write_file("templates/shared-rules.md.jinja", text.replace("youngest", "oldest"))
    (rulebook, leaflet), (problem,) = printed("de")
    assert "The oldest player" in rulebook
    assert "The oldest player" in leaflet
    assert "jüngste" not in rulebook + leaflet
    assert (problem["severity"], problem["line"]) == ("warning", text.partition("youngest")[0].count("\n") + 1)
