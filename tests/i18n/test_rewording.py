"""The translations that were made for an earlier release keep printing."""

import re

import polib
import pytest

from generator.i18n.catalog import forms, key_of
from generator.i18n.messages import placeholders
from generator.i18n.rewordings import REPLACED, REWORDED
from tests.i18n.test_guidance import CATALOG, fill
from tests.support import (
    GAME,
    ROOT,
    ashes,
    build,
    build_only,
    text_of,
    write_catalog,
    write_file,
    write_small_spec,
    write_spec,
)

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

EARLIER = ("%(num)s planet of one letter", "%(num)s planets of one letter")
TODAY = ("%(num)s planet with the same letter", "%(num)s planets with the same letter")


def complete_catalog(release):
    """With no Latin letter in any translation."""
    write_spec()
    write_file(CATALOG, (ROOT / f"tests/promises/{release}/templates/locales/de.po").read_text("utf-8"))
    catalog = polib.pofile(str(CATALOG))
    fill(catalog, catalog)
    return catalog


@pytest.mark.parametrize("is_updated", [False, True], ids=["as released", "after translate"])
@pytest.mark.parametrize("release", ["1.1", "1.2"])
def test_a_complete_catalog_prints_the_whole_game_in_its_language(release, is_updated):
    complete_catalog(release)
    if is_updated:
        ashes("translate", "es")
    result = ashes("build", "--lang", "es", "--style", "mono", "--json", *["--strict"] * (not is_updated))
    assert "note: 'es' gets the leaflet of version 1." in result.err
    for pdf in (file["path"] for file in result.json["files"] if file["path"].endswith(".pdf")):
        assert [word for word in re.findall(r"[A-Za-z]{3,}", text_of(pdf)) if word not in str(GAME.credits)] == [], pdf


def test_translate_makes_no_draft_of_a_reworded_message():
    earlier = {key_of(entry): forms(entry) for entry in complete_catalog("1.1") if not entry.obsolete}
    ashes("translate", "es")
    today = {key_of(entry): entry for entry in polib.pofile(str(CATALOG)) if not entry.obsolete}
    reworded = [(old, today[new]) for old, new in REWORDED.items() if old in earlier and new in today]
    assert len(reworded) > 5
    assert all(entry.translated() and forms(entry) == earlier[old] for old, entry in reworded)


@pytest.mark.parametrize("release", ["1.0", "1.1", "1.2"])
def test_german_keeps_every_message_of_a_release(release):
    """gettext allows a msgid once, so a message whose plural alone changed would displace the released one."""
    ours, released = (
        polib.pofile(folder / "templates/locales/de.po") for folder in (ROOT, ROOT / "tests/promises" / release)
    )
    assert {REWORDED.get(key, key) for key in map(key_of, released)} <= set(map(key_of, ours))


def test_each_rewording_is_a_message_of_ours_and_needs_no_other_values():
    ours = set(map(key_of, polib.pofile(ROOT / "templates/locales/de.po")))
    assert {*REWORDED.values(), *REPLACED} <= ours
    for earlier, today in REWORDED.items():
        assert placeholders(earlier.english + earlier.plural) == placeholders(today.english + today.plural)
    for today, stand_ins in REPLACED.items():
        assert all(placeholders(earlier.english) <= placeholders(today.english) for earlier in stand_ins)


def test_an_earlier_catalog_of_the_user_wins_over_the_bundled_one():
    write_small_spec()
    write_catalog("de", {EARLIER: ("%(num)s Stern", "%(num)s Sterne")})
    assert "2 Sterne" in text_of(build("extras", "--style", "mono", "--strict", lang="de")["reference"])


@pytest.mark.parametrize(
    ("stored", "printed"), [({}, "2 heute"), ({EARLIER: ("%(num)s eins", "%(num)s früher")}, "2 früher")]
)
def test_an_earlier_template_gets_its_own_translation_or_else_todays(stored, printed):
    write_small_spec()
    write_catalog("nl", stored | {TODAY: ("%(num)s eins", "%(num)s heute")})
    write_file("templates/rulebook.md.jinja", f"{{{{ ngettext({EARLIER[0]!r}, {EARLIER[1]!r}, 2) }}}}")
    assert printed in text_of(build_only("rulebook", "--style", "mono", lang="nl"))
    ashes("translate", "nl")
    assert printed in text_of(build_only("rulebook", "--style", "mono", lang="nl"))
