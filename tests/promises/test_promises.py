"""What worked with version 1.0 still does. `released/` is a project as that version's `init` and `build` wrote it."""

import shutil
from importlib import import_module
from pathlib import Path

import polib
import pytest

from generator.commands.build import build
from generator.commands.calibrate import calibrate
from generator.commands.check import check
from generator.commands.export import export
from generator.commands.job import Options
from generator.commands.project import Source
from generator.commands.score import judge
from generator.commands.translate import translate
from generator.diagnostics import Report
from generator.layout.paper import CARD_SIZES, PAPERS
from generator.sheets.printer import Printer
from tests.support import GAME, ashes, snapshot, text_of, write_small_spec

RELEASED = Path(__file__).parent / "released"
NAMES = dict(line.split(": ") for line in (RELEASED.parent / "public-names.txt").read_text("utf-8").splitlines())


@pytest.fixture
def project():
    shutil.copytree(RELEASED, ".", dirs_exist_ok=True)


def names_of(result):
    return {Path(file["path"]).name for file in result.json["files"]}


def test_a_released_project_builds_strictly_under_the_same_names(project):
    before = snapshot(".")
    assert names_of(ashes("build", "--strict", "--json")) >= {
        *("cards-a4-duplex.pdf", "board-poster.pdf", "board-tiles-a4.pdf", "board-sheet-a4.pdf", "rulebook-a5.pdf"),
        *("booklet-a4.pdf", "rulebook.html", "box-a4.pdf", "markers-a4.pdf", "index.html"),
    }
    assert [name for name, data in before.items() if Path(name).read_bytes() != data] == ["output/index.html"]
    assert "Our ruling:" in text_of("output/en/rulebook-a5.pdf")
    assert "Unsere Regel:" in text_of("output/de/rulebook-a5.pdf")
    assert "cards-a4-fronts-only-A1-low-ink.pdf" in Path("output/index.html").read_text("utf-8")
    assert "These pictures" not in ashes("export", "pdf", "--lang", "de").err
    assert "Copyshop" in Path("output/de/pdf/README.txt").read_text("utf-8")


def test_a_released_template_stays_german_without_its_catalog(project):
    Path("templates/locales/de.po").unlink()
    ashes("build", "rulebook", "--lang", "de", "--strict")
    assert "Kästen wie dieser" in text_of("output/de/rulebook-a5.pdf")


def test_a_released_output_folder_is_listed_by_the_new_page(project):
    shutil.rmtree("templates")
    ashes("build", "cards", "--only", "A2", "--lang", "de")
    page = Path("output/index.html").read_text("utf-8")
    assert 'href="de/cards-a4-fronts-only-A1-low-ink.pdf"' in page
    assert page.count("Vor der letzten Änderung erzeugt") == 1


def test_translate_migrates_a_released_catalog_and_loses_no_translation(project):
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
        "box-letter-bridge-margin7-low-ink.pdf",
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


@pytest.mark.parametrize("module", NAMES)
def test_released_public_names(module):
    assert [name for name in NAMES[module].split() if not hasattr(import_module(module), name)] == []


def test_a_script_for_the_release_runs():
    write_small_spec()
    source, report, out = Source.find(None), Report(), Path("out")
    options = Options(Printer(PAPERS["a4"], 5.0, "fronts", "long", 0, (0, 0)), "color", CARD_SIZES["poker"], 1, ("A1",))
    (path, kind, lang, advice), _ = build(source, ["cards"], ["en"], options, out, report, lambda done, total: None)
    assert (path, kind, lang) == (out / "en/cards-a4-fronts-only-A1.pdf", "cards", "en")
    assert advice == "1 sheet of A4, 100% size, one-sided"
    assert calibrate(source, ["en"], PAPERS["a4"], "long", out, report)[0].path.name == "calibration-a4-long.pdf"
    assert export(source, "tts", ["en"], "color", None, out, report, lambda done, total: None)[-1].kind == "note"
    assert len(check(source, [], report).proof.examples) == 1
    assert len(translate(source, "fr", report)) == 4
    assert judge(GAME, ["A1", "A2", "A3", "A4"], 1, best=False).melds[0].order.points == 7
