"""A message that is reworded with the same meaning keeps printing its stored translation."""

import polib
import pytest

from generator.diagnostics import Report
from generator.i18n.catalog import forms, key_of
from generator.i18n.messages import placeholders
from generator.i18n.rewordings import REWORDED
from generator.i18n.translations import load_translations
from tests.support import GAME, ROOT, ashes, build, build_only, text_of, write_catalog, write_file, write_small_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]

CATALOG_1_1 = ROOT / "tests/promises/1.1/templates/locales/de.po"
# How each message of 1.1 begins that was dropped, or whose meaning changed on purpose. If it was only reworded, it
# belongs in generator/i18n/rewordings.py instead.
CHANGED_ON_PURPOSE = (
    "The large numbers are their points.",
    "The backs miss their fronts, or cards are cut off",
    "Check that the printer turns the paper over",
)
EARLIER = ("%(num)s planet of one letter", "%(num)s planets of one letter")
TODAY = ("%(num)s planet with the same letter", "%(num)s planets with the same letter")


def in_use(path):
    return [entry for entry in polib.pofile(path) if not entry.obsolete and entry.msgid not in GAME.names]


@pytest.fixture
def translated_again():
    """The catalog of 1.1 as that of another language, after `ashes translate`."""
    write_file("templates/locales/lb.po", CATALOG_1_1.read_text("utf-8"))
    ashes("translate", "lb")
    return in_use("templates/locales/lb.po")


def test_the_catalog_of_1_1_still_prints_with_no_step_by_its_translator(translated_again):
    loaded = load_translations(CATALOG_1_1, "de", GAME.names, Report())
    printed = {loaded[key].where for key in map(key_of, translated_again) if key in loaded}
    lost = {entry.msgid for entry in in_use(CATALOG_1_1) if loaded[key_of(entry)].where not in printed}
    assert [english for english in lost if not english.startswith(CHANGED_ON_PURPOSE)] == []
    assert [start for start in CHANGED_ON_PURPOSE if not any(english.startswith(start) for english in lost)] == []


def test_translate_makes_no_draft_of_a_reworded_message(translated_again):
    finished = {key_of(entry): forms(entry) for entry in translated_again if entry.translated()}
    for entry in in_use(CATALOG_1_1):
        if not entry.msgid.startswith(CHANGED_ON_PURPOSE):
            assert finished[REWORDED.get(key_of(entry), key_of(entry))] == forms(entry)


def test_each_rewording_leads_to_a_message_of_today_with_the_same_placeholders(translated_again):
    assert set(REWORDED.values()) <= set(map(key_of, translated_again))
    for earlier, today in REWORDED.items():
        assert placeholders(earlier.english + earlier.plural) == placeholders(today.english + today.plural)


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
