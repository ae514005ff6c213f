"""A project that somebody has worked on builds as it did with its release, and in its own language."""

import re
from pathlib import Path

import pytest

from tests.helpers.catalogs import foreign
from tests.helpers.command import ashes
from tests.helpers.pdfs import text_of
from tests.helpers.projects import write_file, write_spec
from tests.helpers.releases import german_of, open_project
from tests.helpers.stand_ins import skip_pdfs

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

LONG_NAME = "The Very Distant and Rather Forgotten Colony"
A_GAIN = """
{{ show.groups(group(exchanges[0].before.cards, ""), group(exchanges[0].after.cards, "+1 point"), between="arrow") }}
"""
# What each release made of it with status 0. Version 1.1 warned of the sleeves, and 1.2 refused them and the figure.
OPTIONS = {"1.0": ["--strict"], "1.1": [], "1.2": ["--strict"], "1.3": ["--strict"], "1.4": ["--strict"]}


def longer(english):
    return foreign(re.sub(r"(?<![(\w])[A-Za-z]{5,}", lambda word: word[0] + "e", english))


def open_with_complete_catalog(release):
    open_project(release)
    catalog = german_of(release)
    for entry in catalog:
        entry.msgstr = "" if entry.msgid_plural else longer(entry.msgid)
        entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, longer(entry.msgid_plural))
    if release == "1.1":
        catalog.find("Sector %(letter)s").msgstr = foreign("Sternensektor des Imperiums %(letter)s")
    catalog.save("templates/locales/es.po")


def work_on(release):
    """85 cards, a long name, a larger board, a figure in the rulebook, and a theme."""
    open_with_complete_catalog(release)
    more = "".join(f"\n  - {{id: {letter}{n}, name: {letter}{n}}}" for letter in "ABCDEFGHIK" for n in "567")
    write_spec(
        ("\nplanets:", "\nplanets:" + more),
        ("name: Altair", f"name: {LONG_NAME}"),
        ("sleeves: false", f"sleeves: {release != '1.2'}"),
        ("width: 700", "width: 1000"),
        ("height: 500", "height: 700"),
        text=Path("cards.yaml").read_text("utf-8"),
    )
    template = Path("templates/rulebook.md.jinja")
    write_file(template, template.read_text("utf-8") + (A_GAIN.replace("+1 point", "") if release == "1.2" else A_GAIN))
    write_file("templates/themes/mine.yaml", Path("templates/themes/low-ink.yaml").read_text("utf-8"))


def english_share(pdf):
    words = re.findall(r"[^\W\d]{3,}", text_of(pdf).replace(LONG_NAME, ""))
    return sum(word.isascii() for word in words) / len(words)


@pytest.mark.parametrize("release", OPTIONS)
@pytest.mark.usefixtures("index_page")
def test_it_builds_with_the_status_that_it_had(release, monkeypatch):
    work_on(release)
    if release != "1.1":  # with its long name for a sector, it is the hardest to print
        skip_pdfs(monkeypatch, is_read=lambda name: name.startswith(("rulebook", "leaflet")))
    (earlier,) = Path("output").glob("*/*.pdf")
    before = earlier.read_bytes()
    result = ashes("build", "--lang", "es", "--style", "mine", "--json", *OPTIONS[release])
    files = {file["kind"]: file["path"] for file in result.json["files"]}
    assert len(files) == 12
    assert ("the game is shared among 2 boxes" in result.err) == (release != "1.2")
    # Only the credits are English, and the notice of a variant where the catalog is older than that.
    assert english_share(files["rulebook"]) < 0.06
    assert earlier.read_bytes() == before
    assert earlier.name in Path(files["index"]).read_text("utf-8")


def test_the_unchanged_templates_of_1_0_print_their_whole_rulebook_in_the_language():
    open_with_complete_catalog("1.0")
    files = ashes("build", "rulebook", "--lang", "es", "--style", "mono", "--strict", "--json").json["files"]
    english = set(re.findall(r"[A-Za-z]{3,}", text_of(files[0]["path"])))
    assert english <= set(re.findall(r"[A-Za-z]+", Path("cards.yaml").read_text("utf-8").partition("seed:")[0]))
