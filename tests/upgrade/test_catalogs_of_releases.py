"""The translations that were made for an earlier release keep printing."""

import re
from pathlib import Path

import polib
import pytest

from generator.i18n.catalog import forms, key_of
from generator.i18n.messages import placeholders
from generator.upgrade.releases import as_key, releases, todays_name
from tests.helpers.releases import german_of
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
    write_file(CATALOG, str(german_of(release)))
    catalog = polib.pofile(str(CATALOG))
    fill(catalog, catalog)
    return catalog


@pytest.mark.parametrize("is_updated", [False, True], ids=["as released", "after translate"])
@pytest.mark.parametrize("release", ["1.1", "1.2", "1.3"])
def test_a_complete_catalog_prints_the_whole_game_in_its_language(release, is_updated):
    complete_catalog(release)
    if is_updated:
        ashes("translate", "es")
    result = ashes("build", "--lang", "es", "--style", "mono", "--json", *["--strict"] * (not is_updated))
    assert (f"note: this catalog prints the leaflet of version {release}" in result.err) == (release != "1.3")
    for pdf in (file["path"] for file in result.json["files"] if file["path"].endswith(".pdf")):
        assert [word for word in re.findall(r"[A-Za-z]{3,}", text_of(pdf)) if word not in str(GAME.credits)] == [], pdf


def test_translate_shows_what_has_changed_beside_the_old_translation():
    earlier = {key_of(entry): forms(entry) for entry in complete_catalog("1.2")}
    ashes("translate", "es")
    today = {key_of(entry): entry for entry in polib.pofile(str(CATALOG)) if not entry.obsolete}
    renamed = [
        (old, today[todays_name(old)]) for old in earlier if old != todays_name(old) and todays_name(old) in today
    ]
    assert len(renamed) > 5
    assert all((new.fuzzy, new.previous_msgid, forms(new)) == (True, old.english, earlier[old]) for old, new in renamed)


def test_each_renaming_leads_to_a_message_of_ours_that_has_all_of_its_values():
    today = polib.pofile(ROOT / "templates/locales/de.po")
    assert today.obsolete_entries() == []
    ours = set(map(key_of, today)).union(*(map(key_of, release.german.entries) for release in releases()))
    for release in releases():
        for renaming in (renaming for renaming in release.renamed if renaming.is_plain):
            was, now = as_key(renaming.was), as_key(renaming.now)
            assert was in release.german.finished
            assert now in ours
            assert placeholders(was.english + was.plural) <= placeholders(now.english + now.plural)


def test_the_note_on_newer_messages_and_translate_both_say_what_follows():
    complete_catalog("1.2")
    assert "From then on, an entry that stays empty is a warning" in ashes("check", "--strict").err
    assert "and then fails with --strict" in ashes("translate", "es").err


@pytest.mark.parametrize("release", ["1.0", "1.2", "1.3"])
def test_our_earlier_german_is_not_the_users(release):
    write_spec()
    expected = build_only("rulebook-html", "--style", "mono", lang="de").read_bytes()
    write_file("templates/locales/de.po", "# Mine.\n" + str(german_of(release)))
    assert ashes("build", "rulebook-html", "--lang", "de", "--style", "mono", "--json").json["problems"] == []
    assert Path("output/de/rulebook-mono.html").read_bytes() == expected
    ashes("translate", "de")
    mine, ours = (polib.pofile(folder / "templates/locales/de.po") for folder in (Path(), ROOT))
    assert {key_of(entry): forms(entry) for entry in mine} == {key_of(entry): forms(entry) for entry in ours}


def test_a_catalog_moves_on_once_it_has_todays_wording_whole():
    complete_catalog("1.2")
    ashes("translate", "es")
    catalog = polib.pofile(str(CATALOG))
    new = catalog.find("Jokers go straight to your hand.")
    new.flags = []
    fill(catalog, [new])
    assert "warning: these entries wait for today's rulebook" in ashes("check").err
    for entry in catalog:
        entry.flags = []
    fill(catalog, catalog)
    assert "es.po" not in ashes("check", "--strict").err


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


def test_a_label_that_is_no_longer_printed_does_not_bring_back_earlier_rules():
    write_small_spec()
    write_catalog("en", {"Order": "Rank", "It makes no difference which sectors are neighbors.": "No matter."})
    (problem,) = ashes("build", "rulebook-html", "--lang", "en", "--style", "mono", "--json").json["problems"]
    assert problem["message"].startswith("nothing prints these texts any more")
