"""The templates of an earlier release keep working."""

import codecs
import shutil
from pathlib import Path

import pytest

from generator import STAMP
from generator.templates import Templates
from generator.upgrade.templates import without_earlier_copies
from tests.helpers.command import ashes, build_only
from tests.helpers.pdfs import text_of
from tests.helpers.projects import ROOT, snapshot, write_file, write_small_spec
from tests.helpers.releases import RELEASES, change, copy_all_templates, open_project, templates_of
from tests.helpers.stand_ins import skip_pdfs

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins", "index_page")]

VERSIONS = {  # of each template, once
    path.read_bytes(): (release, name)
    for release in RELEASES
    for name, path in templates_of(release).items()
    if name.endswith((".jinja", ".css", ".js"))
}
ONE_CARD = ("build", "cards", "--only", "A1", "--lang", "en", "--strict")


def names_of(result):
    return {Path(file["path"]).name for file in result.json["files"]}


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_project_with_changed_templates_builds_strictly_under_the_same_names(release, monkeypatch):
    skip_pdfs(monkeypatch, is_read=lambda name: name in ("rulebook-a5.pdf", "leaflet-a4.pdf"))  # what templates shape
    open_project(release, changed=True)
    write_small_spec()
    before = snapshot(".")
    assert names_of(ashes("build", "--strict", "--json")) >= {
        *("cards-a4-duplex.pdf", "board-poster.pdf", "board-tiles-a4.pdf", "board-sheet-a4.pdf", "rulebook-a5.pdf"),
        *("booklet-a4.pdf", "rulebook.html", "box-a4.pdf", "markers-a4.pdf", "index.html"),
        *("leaflet-a4.pdf", "reference-a4-duplex.pdf"),
    }
    assert [name for name, data in before.items() if Path(name).read_bytes() != data and ".index" not in name] == [
        "output/index.html"
    ]
    (earlier,) = (name for name in before if name.endswith(".pdf"))
    assert Path(earlier).name in Path("output/index.html").read_text("utf-8")
    assert ("Unsere Regel:" in text_of("output/de/rulebook-a5.pdf")) == (release == "1.0")
    ashes("export", "pdf", "--lang", "de")
    assert "Copyshop" in Path("output/de/pdf/README.txt").read_text("utf-8")


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_projects_own_examples_print_with_its_changed_templates(release):
    open_project(release, changed=True)
    page = build_only("rulebook-html", "--strict", lang="de").read_text("utf-8")
    assert "A1 Altair, A2 Antares, A3 Aldebaran" in page


@pytest.mark.parametrize("release", RELEASES)
def test_unchanged_copies_follow_the_tool_even_as_windows_saves_them(release):
    write_small_spec()
    command = ("build", "rulebook-html", "leaflet", "--style", "low-ink", "--lang", "de")
    copy_all_templates(release)
    for path in Path("templates").rglob("*.*"):
        path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
    assert "template" not in ashes(*command).err + ashes("export", "meinspiel", "--lang", "en").err
    assert "back.jpg" in Path("output/en/meinspiel/README.txt").read_text("utf-8")
    copied = snapshot("output/de")
    shutil.rmtree("templates")
    ashes(*command)
    assert snapshot("output/de") == copied


@pytest.mark.parametrize("release", RELEASES)
def test_a_copy_is_the_users_own_once_it_is_changed(release):
    copy_all_templates(release)
    assert without_earlier_copies(Templates.read(Path("templates"))).own == {}
    for path in Path("templates").rglob("*.*"):
        change(path)
    assert without_earlier_copies(Templates.read(Path("templates"))).own.keys() == templates_of(release).keys()


def command_that_reads(name):
    if name.startswith("export"):
        return ["export", "tts", "--style", "mono"]
    has_rules = name.endswith(".md.jinja") or name in ("rulebook.html.jinja", "page.css")
    return ["build", *(["rulebook-html", "leaflet"] if has_rules else ["cards"])]


@pytest.mark.parametrize(("release", "name"), VERSIONS.values())
@pytest.mark.usefixtures("no_pdfs")
def test_one_changed_copy_works_among_todays_templates(release, name):
    write_small_spec()
    write_file(f"templates/{name}", templates_of(release)[name].read_text("utf-8") + "{# mine #}")
    problems = ashes(*command_that_reads(name), "--lang", "de", "--json").json["problems"]
    assert [problem for problem in problems if problem["severity"] != "note"] == []


def test_all_that_we_write_names_its_release_so_that_a_changed_copy_gets_no_note():
    ashes("init", ".", "--templates")
    for path in (path for path in Path("templates").rglob("*.*") if path.parent.name != "fonts"):
        change(path)
    assert "note" not in ashes(*ONE_CARD).err
    ashes("translate", "fr")
    texts = {name: data for name, data in snapshot(".").items() if not name.endswith((".pdf", ".ttf", "OFL.txt"))}
    stamps = STAMP.encode(), f'"release":"{STAMP.split()[1]}"'.encode()
    unstamped = {name for name, data in texts.items() if not any(stamp in data for stamp in stamps)}
    assert unstamped <= {"cards.schema.json"}


def test_one_note_says_which_release_a_changed_copy_is_from():
    open_project("1.0")
    change(path := Path("templates/export-note.txt.jinja"))
    assert f"{path}: note: this changed template is from version 1.3 or earlier" in ashes(*ONE_CARD).err
    write_file(path, "{# seventh-ashes 1.2 #}")
    assert "is from version 1.2\n" in ashes(*ONE_CARD).err
    write_file(path, f"{{# seventh-ashes 1.2 #}}{{# {STAMP} #}}")
    assert "is from version" not in ashes(*ONE_CARD).err


@pytest.mark.parametrize("name", ["themes/mono.yaml", "leaflet.md.jinja", "index.js"])
def test_there_is_no_such_note_if_our_template_is_as_it_was_then(name):
    write_small_spec()
    then, now = (path.read_text("utf-8") for path in (templates_of(RELEASES[-1])[name], ROOT / "templates" / name))
    write_file(f"templates/{name}", then + "\n\n")
    assert ("is from version" in ashes(*ONE_CARD).err) == (then.partition("\n")[2] != now.partition("\n")[2])


def test_a_released_template_stays_german_without_its_catalog():
    open_project("1.0", changed=True)
    Path("templates/locales/de.po").unlink()
    assert "Kästen wie dieser" in text_of(build_only("rulebook", "--strict", lang="de"))
