"""Catalogs as gettext's tools and translation platforms leave them."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import polib
import pypdf
import pytest

from generator.i18n.placeholders import note_on
from tests.helpers.catalogs import write_catalog
from tests.helpers.command import ashes, build, build_only
from tests.helpers.pdfs import text_of
from tests.helpers.projects import ROOT, write_file, write_small_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

POINTS = ("%(num)s point", "%(num)s points")


@pytest.mark.parametrize(
    "header",
    [
        "PO-Revision-Date: 2026-01-02 10:20:30+0000",
        "PO-Revision-Date: 25.12.2026",
        "POT-Creation-Date: yesterday",
        "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;",
        "X-Crowdin-Project-ID: 7",
        "Language: fr_FR.UTF-8@euro",
    ],
)
def test_a_header_that_msgfmt_accepts_loads_and_is_kept(header):
    write_small_spec()
    path = write_catalog("fr", {POINTS: ["%(num)s pt", "%(num)s pts"]}, header)
    assert ashes("score", "A1", "B2", "--lang", "fr").out.startswith("0 pt:")
    ashes("translate", "fr")
    assert (header in path.read_text("utf-8")) == ("INTEGER" not in header)


def test_a_form_that_no_count_selects_may_be_empty():
    rule = "Plural-Forms: nplurals=3; plural=n == 1 ? 0 : n != 0 && n % 1000000 == 0 ? 1 : 2;"
    write_catalog("es", {POINTS: ["%(num)s punto", "", "%(num)s puntos"]}, rule)
    assert ashes("score", "A1", "B2", "--lang", "es").out.startswith("0 puntos:")


def test_a_last_form_that_stands_in_for_a_missing_one_is_checked_like_it():
    """French has three by default, of which the second is for millions."""
    write_catalog("fr", {POINTS: ["%(num)s pt", "pts"]})
    assert "the placeholder %(num)s is missing" in ashes("score", "A1", "B2", "--lang", "fr", status=1).err
    write_catalog("fr", {POINTS: ["%(num)s pt", ""]})
    assert ashes("score", "A1", "B2", "--lang", "fr").out.startswith("0 points:")


def test_translate_keeps_comments_and_shows_the_earlier_english():
    write_small_spec()
    write_file(
        "templates/locales/fr.po",
        '# Ma note\nmsgid ""\nmsgstr "X-Poedit-Basepath: ..\\n"\n\n'
        '# à revoir\n#, max-length:30\nmsgid "The ideas"\nmsgstr "Le but"\n\n'
        '#sans espace\nmsgid "Gone"\nmsgstr "Parti"\n',
    )
    ashes("translate", "fr")
    catalog = polib.pofile("templates/locales/fr.po")
    entry = catalog.find("The idea")
    assert (catalog.header, catalog.metadata["X-Poedit-Basepath"]) == ("Ma note", "..")
    assert (entry.msgstr, entry.previous_msgid, entry.tcomment, entry.flags) == (
        "Le but",
        "The ideas",
        "à revoir",
        ["fuzzy", "max-length:30", "priority:200"],
    )
    assert catalog.find("Gone", include_obsolete_entries=True).tcomment == "sans espace"
    ashes("translate", "fr")
    assert polib.pofile("templates/locales/fr.po").find("The idea").previous_msgid == "The ideas"


def test_every_placeholder_has_a_note_with_an_example():
    for entry in (entry for entry in polib.pofile(ROOT / "templates/locales/de.po") if not entry.obsolete):
        for placeholder in re.findall(r"%\(\w+\)s", entry.msgid + entry.msgid_plural):
            assert re.search(rf"{re.escape(placeholder)} is .*, such as “.+”", " ".join(entry.comment.split())), (
                entry.msgid
            )


@pytest.mark.parametrize("code", ["de", "pl", "ja", "fr"])
def test_our_catalogs_pass_msgfmt(code):
    if not shutil.which("msgfmt"):
        assert not os.environ.get("CI"), "CI must run msgfmt"
        pytest.skip("gettext is not installed")
    write_small_spec()
    ashes("translate", code)
    for path in (f"templates/locales/{code}.po", ROOT / "templates/locales/de.po"):
        checked = subprocess.run(["msgfmt", "--check", "-o", "out.mo", path], capture_output=True, text=True)
        assert (checked.returncode, checked.stderr) == (0, "")


@pytest.mark.parametrize(("file", "typed"), [("sr_Latn", "sr@latin"), ("sr@latin", "sr-Latn")])
def test_gettext_names_a_script_with_an_at_sign(file, typed):
    write_small_spec()
    write_catalog(file, {"fronts": "Okean"})
    assert "Okean" in text_of(build("cards", lang=typed)["cards"])


@pytest.mark.usefixtures("index_page")
def test_a_variant_of_a_language_has_its_own_catalog_and_falls_back_on_the_language():
    write_small_spec()
    write_catalog("ca", {"fronts": "Oceà", "backs": "Gegant"})
    write_catalog("ca@valencia", {"fronts": "Mar"})
    files = ashes("build", "cards", "--json").json["files"]
    (cards,) = (file["path"] for file in files if file["lang"] == "ca@valencia")
    assert {"Mar", "Gegant"} <= set(text_of(cards).split())
    assert pypdf.PdfReader(cards).root_object["/Lang"] == "ca-valencia"
    assert "català (ca@valencia)" in Path("output/index.html").read_text("utf-8")
    assert build("cards", lang="ca-ES@valencia")["cards"] == Path(cards)


def test_a_catalog_that_is_not_named_for_a_language_is_a_warning():
    write_small_spec()
    path = write_catalog("french", {})
    assert f"{path}: warning: this catalog is not used" in ashes("build", "cards", "--lang", "en").err


def test_an_unknown_region_keeps_the_rules_of_its_language():
    write_small_spec()
    assert "unknown" not in ashes("translate", "sr-SP").err
    assert "nplurals=3" in polib.pofile("templates/locales/sr_SP.po").metadata["Plural-Forms"]
    assert "right to left" in ashes("translate", "ar-XX", status=1).err


def test_english_can_be_reworded():
    write_small_spec()
    write_catalog("en", {"fronts": "Water world", "the planets share neither a letter nor a digit": "no"})
    assert ashes("score", "A1 B2").out == "0 points: no\n"
    assert "Water world" in text_of(build("cards", "--strict")["cards"])
    message = ashes("translate", "en").err
    assert "2 of" in message
    assert "missing" not in message
    assert Path("templates/locales/en.po").stat().st_size > 50_000


def test_score_answers_in_german():
    assert ashes("score", "--lang", "de", "A1 A2 A3 orbit").out == "6 Punkte (2. Ordnung): A1 A2 A3 orbit\n"
    assert ashes("score", "--lang", "de", "--best", "A1 A2 A3 A4 K1").out.endswith("Übrig: K1\nInsgesamt: 7 Punkte\n")
    assert ashes("score", "--lang", "de", "A1 B2", "--json").json["reason"].startswith("Die Planeten haben weder")


def test_a_catalog_that_was_read_before_gives_the_same_answers_until_it_is_edited():
    write_catalog("fr", {POINTS: ["%(num)s pt", "%(nmu)s pts"]})
    first, second = (ashes("score", "A1", "B2", "--lang", "fr", status=1).err for _ in range(2))
    assert "fr.po:7: unknown placeholder %(nmu)s" in first
    assert second == first
    write_catalog("fr", {POINTS: ["%(num)s pt", "%(num)s pts"]})
    assert ashes("score", "A1", "B2", "--lang", "fr").out.startswith("0 pt:")


def test_one_catalog_under_two_codes_counts_as_each_language_does():
    for code, expected in (("fr", "0 un:"), ("nl", "0 deux:")):
        write_catalog(code, {POINTS: ["%(num)s un", "%(num)s deux"]})
        assert ashes("score", "A1", "B2", "--lang", code).out.startswith(expected)


@pytest.mark.usefixtures("index_page")
def test_a_language_that_babel_does_not_know_joins_lists_by_its_catalog():
    write_small_spec(credits={"authors": ["Ann", "Bo", "Cy"], "graphics": "G", "publisher": "P", "year": 2001})
    write_catalog("qqq", {"%(others)s and %(last)s": "%(others)s ok %(last)s"})
    assert "gets English plurals" in ashes("translate", "qqq").err
    assert not polib.pofile("templates/locales/qqq.po").find("%(others)s and %(last)s").obsolete
    assert "Ann, Bo ok Cy" in text_of(build_only("box", "--style", "mono", lang="qqq"))
    assert ">qqq<" in Path("output/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('msgstr "first"\nmsgid "Comet"\n', "fr.po:1: this line is out of place"),
        ('msgid "Comet"\nmsgstr "un"\nmsgstr "deux"\n', "fr.po:3: a second msgstr"),
        ('msgid "Comet"\nmsgstr ""\n"un"\nmsgstr "deux"\n', "fr.po:4: a second msgstr"),
        ('msgid ""\nmsgstr ""\n"Plural-Forms: many"\n', "fr.po:3: the Plural-Forms header is not valid"),
    ],
)
def test_a_catalog_that_gettext_would_refuse_is_named_with_its_line(text, expected):
    write_file("templates/locales/fr.po", text)
    assert expected in ashes("score", "A1", "--lang", "fr", status=1).err


def test_a_placeholder_of_the_users_own_has_no_note():
    assert (note_on("mine"), "such as “7”" in note_on("num")) == ("", True)


def test_a_template_that_includes_a_missing_one_is_named():
    write_small_spec()
    write_file("templates/rulebook.md.jinja", '\n{% include "absent.jinja" %}')
    assert "rulebook.md.jinja:2: the template failed: TemplateNotFound" in ashes("check", status=1).err
