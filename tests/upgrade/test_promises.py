"""What worked with a release still does."""

import codecs
import shutil
from pathlib import Path

import polib
import pytest

from generator import STAMP
from generator.cache import digest
from generator.upgrade.templates import TODAYS_RULES, open_templates
from tests.helpers.releases import RELEASES, change, copy_all_templates, open_project, templates_of
from tests.support import ROOT, ashes, snapshot, text_of, write_file, write_small_spec, write_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

TEMPLATES = [(release, name) for release in RELEASES for name in templates_of(release)]
ONE_CARD = ("build", "cards", "--only", "A1", "--lang", "en", "--strict")


def names_of(result):
    return {Path(file["path"]).name for file in result.json["files"]}


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_project_with_changed_templates_builds_strictly_under_the_same_names(release):
    open_project(release, changed=True)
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
def test_unchanged_copies_follow_the_tool_even_as_windows_saves_them(release):
    write_small_spec()
    command = ("build", "--style", "low-ink", "--lang", "de")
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
    assert open_templates(Path("templates")).own == {}
    for path in Path("templates").rglob("*.*"):
        change(path)
    assert open_templates(Path("templates")).own.keys() == templates_of(release).keys()


@pytest.mark.parametrize(
    ("release", "name"), [pair for pair in TEMPLATES if pair[1].endswith((".jinja", ".css", ".js"))]
)
def test_one_changed_copy_works_among_todays_templates(release, name):
    write_small_spec()
    write_file(f"templates/{name}", templates_of(release)[name].read_text("utf-8") + "{# mine #}")
    assert [problem for problem in ashes("check", "--json").json["problems"] if problem["severity"] != "note"] == []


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


def test_a_changed_template_that_nothing_prints_is_a_warning():
    write_small_spec()
    write_file("templates/rules.md.jinja", templates_of("1.2")["rules.md.jinja"].read_text("utf-8") + "{# mine #}")
    write_file("templates/shared-rules.md.jinja", (ROOT / "templates/shared-rules.md.jinja").read_text("utf-8") + ".")
    assert f"{Path('templates/rules.md.jinja')}: neither rulebook nor leaflet prints" in ashes(*ONE_CARD, status=1).err


@pytest.mark.parametrize(
    "damage", ['{"arguments":[5]}', "[" * 100_000, '{"arguments":5}', "[]", "null"], ids=lambda text: text[:18]
)
def test_a_damaged_record_is_passed_over(damage):
    write_small_spec()
    write_file("output/.index/en/old.pdf.json", damage)
    ashes(*ONE_CARD)
    assert "only-A1.pdf" in Path("output/index.html").read_text("utf-8")


def test_a_released_template_stays_german_without_its_catalog():
    open_project("1.0", changed=True)
    Path("templates/locales/de.po").unlink()
    ashes("build", "rulebook", "--lang", "de", "--strict")
    assert "Kästen wie dieser" in text_of("output/de/rulebook-a5.pdf")


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_output_folder_is_listed_by_the_new_page(release):
    open_project(release)
    (earlier,) = Path("output").glob("*/*.pdf")
    write_spec(("Altair", "Atair"), text=Path("cards.yaml").read_text("utf-8"))
    ashes("build", "cards", "--only", "A2", "--lang", earlier.parent.name)
    page = Path("output/index.html").read_text("utf-8")
    assert f'href="{earlier.relative_to("output").as_posix()}"' in page
    assert page.count("Vor der letzten Änderung erzeugt") + page.count("Built before the last change") == 1


def test_translate_migrates_a_released_catalog_and_loses_no_translation():
    open_project("1.0")
    for template in Path("templates").glob("*.jinja"):
        template.unlink()
    Path("templates/locales/de.po").rename("templates/locales/lb.po")
    old = polib.pofile("templates/locales/lb.po")
    ashes("translate", "lb")
    new = polib.pofile("templates/locales/lb.po")
    kept = {form for entry in new for form in (entry.msgstr, *entry.msgstr_plural.values())}
    assert {form for entry in old for form in (entry.msgstr, *entry.msgstr_plural.values())} <= kept
    assert new.fuzzy_entries()
    assert all(entry.previous_msgid for entry in new.fuzzy_entries())
    assert new.find("%(num)s true joker", msgctxt="given").translated()


def test_released_options_keep_their_file_names():
    write_small_spec()
    options = "--paper letter --flip short --card-size bridge --bleed 1,5 --margin 7mm --back-offset 1,-.5 --decks 2"
    assert names_of(
        ashes("build", *options.split(), "--only", "a1", "--style", "low-ink", "--lang", "en", "--json")
    ) >= {
        "cards-letter-duplex-short-bridge-bleed1.5-margin7-offset+1-0.5-2decks-only-A1-low-ink.pdf",
        "board-poster-low-ink.pdf",
        "board-tiles-letter-margin7-low-ink.pdf",
        "board-sheet-letter-margin7-low-ink.pdf",
        "rulebook-half-letter-bridge-low-ink.pdf",
        "booklet-letter-bridge-low-ink.pdf",
        "rulebook-bridge-low-ink.html",
        "box-letter-bridge-margin7-2decks-low-ink.pdf",
        "markers-letter-margin7-low-ink.pdf",
    }


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("check", "ok problems"),
        ("build cards --lang en", "ok files problems"),
        ("export png --lang en", "ok files problems"),
        ("score A1 B2", "points left melds reason"),
        (
            "simulate --games 2",
            "games players mean_turns mean_score melds_by_order exchanges wins_by_seat ended_by_stall",
        ),
    ],
)
def test_released_json_keys(command, keys):
    write_small_spec()
    assert set(keys.split()) <= ashes(*command.split(), "--json").json.keys()


def test_a_clone_knows_todays_rules_by_their_digests():
    texts = (b"\n".join(path.read_bytes().splitlines()) for path in sorted((ROOT / "templates").glob("*.md.jinja")))
    assert tuple(digest(text)[:16] for text in texts) == TODAYS_RULES
