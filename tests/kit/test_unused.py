"""What lies in the folder of templates is read, or gets a warning."""

from pathlib import Path

import polib
import pytest

from generator import STAMP
from generator.diagnostics import Report
from generator.kit.project import Source
from tests.helpers.command import ashes
from tests.helpers.projects import write_file, write_small_spec
from tests.helpers.releases import copy_templates


def warnings():
    report = Report()
    Source.find(None).open(report).report_unused(report)
    return [str(problem) for problem in report.problems]


@pytest.mark.parametrize(
    ("name", "right"),
    [
        ("locales/de.po.txt", "locales/de.po"),
        ("locales/de.PO", "locales/de.po"),
        ("locales/pt_BR.PO.TXT", "locales/pt_BR.po"),
        ("fr.po", "locales/fr.po"),
        ("locale/fr.po", "locales/fr.po"),
        ("leaflet.md.jinja.txt", "leaflet.md.jinja"),
        ("Leaflet.md.jinja", "leaflet.md.jinja"),
        ("leaflet.md", "leaflet.md.jinja"),
        ("page.css.rtf", "page.css"),
        ("export-note.txt", "export-note.txt.jinja"),
        ("themes/mine.yml", "themes/mine.yaml"),
        ("Shops/mine.yaml.txt", "shops/mine.yaml"),
    ],
)
def test_a_misnamed_file_gets_a_warning_with_the_right_name(name, right):
    write_small_spec()
    write_file(path := Path("templates", name), "# mine")
    (warning,) = warnings()
    assert warning.startswith(f"{path}: warning: this file is not read")
    assert f"Rename it to {Path('templates', right)}." in warning


def test_the_hint_does_not_lead_to_overwriting_a_file():
    write_small_spec()
    for name in ("fr.po", "fr.po.txt"):
        write_file(f"templates/locales/{name}", "# mine")
    assert [f"Move its changes into {Path('templates/locales/fr.po')}" in warning for warning in warnings()] == [True]


@pytest.mark.parametrize(
    "name", ["notes.txt", "locales/de.mo", "locales/de.po~", "locales/de.po.bak", "old/de.po", "notes/mine.yml"]
)
def test_other_files_get_none(name):
    write_small_spec()
    write_file(Path("templates", name), "# mine")
    assert warnings() == []


@pytest.mark.parametrize("typed", ["./club-rules.md.jinja", "/rules.md.jinja", "./shared-rules.md.jinja", "leaflet.md"])
def test_a_file_that_a_template_includes_gets_none(typed):
    write_small_spec()
    write_file(f"templates/{typed}", "Mine.")
    for piece in ("rulebook", "leaflet"):
        write_file(f"templates/{piece}.md.jinja", f'{{# {STAMP} #}}{{% include "{typed}" %}}')
    assert warnings() == []


def test_a_changed_template_that_nothing_prints_is_a_warning():
    write_small_spec()
    copy_templates("1.2", "rules")
    copy_templates("1.4", "shared-rules")
    (warning,) = warnings()
    assert warning.startswith(f"{Path('templates/rules.md.jinja')}: warning: neither rulebook nor leaflet prints")


@pytest.mark.usefixtures("stand_ins")
def test_translate_finds_the_messages_of_every_template_whatever_its_name():
    write_small_spec()
    write_file("templates/rulebook.md.jinja", '{% include "book/extra.md.jinja" %}{% include "./note.md" %}')
    write_file("templates/leaflet.md.jinja", '{% include "leaf/" ~ "extra.md.jinja" %}')
    names = ("book/extra.md.jinja", "leaf/extra.md.jinja", "note.md")
    for name in names:
        write_file(f"templates/{name}", f'{{{{ _("In {name}") }}}}')
    ashes("translate", "fr")
    catalog = polib.pofile("templates/locales/fr.po")
    assert [catalog.find(f"In {name}").occurrences for name in names] == [[(f"templates/{name}", "")] for name in names]
