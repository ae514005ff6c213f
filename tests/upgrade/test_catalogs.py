"""The translations that were made for an earlier release keep printing."""

import re
from pathlib import Path

import polib
import pytest

from generator.diagnostics import Report
from generator.files import File
from generator.i18n.catalog import forms, key_of, read_catalog
from generator.i18n.messages import Key, placeholders
from generator.upgrade.releases import edits_since, later_names, message_digest, releases, retired_german
from tests.helpers.catalogs import SPANISH, fill, open_language, write_catalog
from tests.helpers.command import ashes
from tests.helpers.pdfs import text_of
from tests.helpers.projects import GAME, ROOT, write_file, write_small_spec, write_spec
from tests.helpers.releases import RELEASES, REWRITTEN, copy_templates, german_of, templates_of

pytestmark = pytest.mark.usefixtures("stand_ins")

EARLIER = ("%(num)s planet of one letter", "%(num)s planets of one letter")
TODAY = ("%(num)s planet with the same letter", "%(num)s planets with the same letter")
CAN_LAY = "You already held %(planets)s, so you can lay:"
MUST_LAY = tuple(f"You already held %(planets)s. With %(num)s {cards}, you must lay:" for cards in ("card", "cards"))
WITH_WORDS = ("cards", "rulebook", "board-sheet", "extras")  # the larger boards have no others
GERMAN = read_catalog(File.read(ROOT / "templates/locales/de.po"), "de")


def complete_catalog(release):
    """With no Latin letter in any translation."""
    write_spec()
    write_file(SPANISH, str(german_of(release)))
    catalog = polib.pofile(str(SPANISH))
    fill(catalog, [entry for entry in catalog if any(forms(entry))])
    return catalog


def reworded(release, code, changes):
    """The catalog that `ashes translate` of that release wrote, with these entries filled in."""
    write_spec()
    catalog = german_of(release)
    for entry in catalog:
        if entry.msgid in changes or code != "de":
            entry.msgstr = changes.get(entry.msgid, "")
            entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, entry.msgstr)
    write_file(f"templates/locales/{code}.po", str(catalog))


@pytest.mark.parametrize("release", [*RELEASES[1:], REWRITTEN])
def test_a_complete_catalog_lacks_no_sentence_of_its_rules_before_or_after_translate(release):
    complete_catalog(release)
    language = open_language("es")
    assert language.untranslated <= language.words.catalog.newer
    assert language.version == (release[:3] if release < "1.3" else "today")
    assert language.report.problems == []
    ashes("translate", "es")
    assert open_language("es").untranslated == language.untranslated
    assert open_language("es").version == language.version


@pytest.mark.slow
@pytest.mark.parametrize(("release", "is_updated"), [("1.1", False), ("1.3", True), ("1.4", False), (REWRITTEN, True)])
def test_a_complete_catalog_prints_the_whole_game_in_its_language(release, is_updated):
    complete_catalog(release)
    if is_updated:
        ashes("translate", "es")
    result = ashes("build", *WITH_WORDS, "--lang", "es", "--style", "mono", "--json", *["--strict"] * (not is_updated))
    assert (f"note: this catalog asks for the rules of version {release[:3]}" in result.err) == (release < "1.3")
    for pdf in (file["path"] for file in result.json["files"] if file["path"].endswith(".pdf")):
        assert [word for word in re.findall(r"[A-Za-z]{3,}", text_of(pdf)) if word not in str(GAME.credits)] == [], pdf


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES[:4])
@pytest.mark.usefixtures("index_page", "no_pdfs")
def test_a_catalog_that_a_release_found_complete_still_passes_strict(release):
    write_small_spec()
    write_file(SPANISH, templates_of(release)["locales/de.po"].read_text("utf-8"))
    message = ashes("build", "--lang", "es", "--strict").err
    assert "From then on, an entry that stays empty is a warning" in message
    assert (f"asks for the rules of version {release}" in message) == (release < "1.3")


def test_translate_shows_what_has_changed_beside_the_old_translation():
    earlier = {key_of(entry): forms(entry) for entry in complete_catalog("1.3")}
    assert "and then fails with --strict" in ashes("translate", "es").err
    today = read_catalog(File.read(SPANISH), "es").in_use
    edits = [edit for edit in releases()[4].edits if not edit.parts and not edit.placeholders]
    later = edits_since(releases()[4].version, GERMAN)
    edited = [(edit.was, now) for edit in edits for now in later_names(edit.now, later) if now in today]
    assert len(edited) > 20
    for was, now in edited:
        if was == now:  # it has its earlier English again
            assert not today[now].fuzzy
        else:
            assert (today[now].flags[:2], today[now].previous_msgid) == (["fuzzy", "still-prints"], was.english)
        assert set(forms(today[now])) == set(earlier[was])


def test_a_draft_loses_its_flag_once_it_is_checked_and_is_then_held_to_todays_placeholders():
    complete_catalog("1.3")
    ashes("translate", "es")
    catalog = polib.pofile(str(SPANISH))
    catalog.find(MUST_LAY[0]).flags.remove("fuzzy")
    catalog.save()
    assert [problem.message for problem in open_language("es").report.problems] == [
        "the placeholder %(num)s is missing"
    ]
    ashes("translate", "es")
    assert "still-prints" not in polib.pofile(str(SPANISH)).find(MUST_LAY[0]).flags


def test_a_draft_that_the_translator_has_begun_on_is_kept_beside_what_prints():
    catalog = complete_catalog(REWRITTEN)
    english = "the cluster would be no better"
    printed = str(open_language("es").says(english))
    catalog.find(english).msgstr, catalog.find(english).tcomment = "a medias", "preguntar"
    catalog.save()
    assert "your unfinished one in their comment" in ashes("translate", "es").err
    entry = polib.pofile(str(SPANISH)).find(english)
    assert (entry.msgstr, entry.tcomment) == (printed, "preguntar\nDraft: a medias")


def clean_up_of(release):
    """The one message that three releases have edited."""
    return next(key_of(e) for e in german_of(release) if re.match(r"\*\*(Keep|Clean up:|Clean up\.\*\* Over)", e.msgid))


@pytest.mark.parametrize("stages", [("1.0", "1.2"), ("1.2", "1.3"), ("1.2", "1.4")], ids=" ".join)
def test_of_the_translations_of_a_message_that_was_edited_again_and_again_the_latest_prints(stages):
    write_small_spec()
    write_catalog("en", {clean_up_of(release)[1:]: [f"%(num)s of {release}"] * 2 for release in stages})
    language = open_language("en")
    assert str(language.words.ngettext(*clean_up_of("1.4")[1:], 7)) == f"7 of {stages[-1]}"
    assert language.report.problems == []


def test_each_edit_leads_to_a_message_of_ours_that_has_all_of_its_values():
    ours = retired_german().finished | GERMAN.finished
    for edit in (edit for edit in edits_since((), GERMAN) if not edit.parts and not edit.placeholders):
        assert {edit.was, edit.now} <= ours.keys()
        assert placeholders(edit.was.english + edit.was.plural) <= placeholders(edit.now.english + edit.now.plural)


@pytest.mark.parametrize("release", RELEASES)
def test_we_still_have_german_for_every_message_of_a_release(release):
    """If this fails, an obsolete entry was deleted from templates/locales/de.po. Only tools/release.py may do that."""
    translated = {key_of(entry) for entry in german_of(release).translated_entries()}
    assert translated - retired_german().finished.keys() - GERMAN.finished.keys() == set()
    assert {message_digest(key_of(entry)) for entry in german_of(release)} == releases()[
        RELEASES.index(release)
    ].messages


@pytest.mark.parametrize("release", RELEASES)
def test_our_earlier_german_is_not_the_users(release):
    def german():
        language = open_language("de")
        assert (language.report.problems, language.report.notes, language.version) == ([], [], "today")
        return {key: translation.forms for key, translation in language.words.translations.items()}

    write_spec()
    expected = german()
    write_file("templates/locales/de.po", "# Mine.\n" + str(german_of(release)))
    assert german() == expected
    ashes("translate", "de")
    mine = polib.pofile("templates/locales/de.po")
    assert {key_of(entry): forms(entry) for entry in mine} == {key: forms(e) for key, e in GERMAN.in_use.items()}


@pytest.mark.parametrize(("release", "follows_ours"), [("1.3", True), ("1.4", False)])
def test_a_user_may_go_back_to_our_earlier_german_once_they_have_seen_the_later(release, follows_ours):
    earlier, later = ({entry.msgid: entry.msgstr for entry in german_of(name)} for name in ("1.2", "1.4"))
    english = next(english for english in earlier if later.get(english, "") not in ("", earlier[english]))
    reworded(release, "de", {english: earlier[english]})
    printed = open_language("de").words.translations[Key(None, english)].forms
    assert (printed != (earlier[english],)) == follows_ours


def test_a_house_rule_that_1_4_filled_in_from_an_earlier_message_prints():
    write_small_spec(house_rules=["The jokers"])
    catalog = german_of("1.4")
    catalog.append(polib.POEntry(msgid="The jokers", msgstr="Die Joker", occurrences=[("cards.yaml", "")]))
    write_file("templates/locales/de.po", str(catalog))
    for _ in ("as stored", "after translate"):
        ashes("build", "leaflet", "--lang", "de", "--style", "mono", "--strict")
        assert "Die Joker" in text_of("output/de/leaflet-a4-mono.pdf")
        assert "(100%)" in ashes("translate", "de").err


@pytest.mark.parametrize("code", ["de", "de_CH", "en"])
def test_a_rewording_prints_with_our_words_for_its_parts(code):
    reworded("1.0", code, {"%(cards)s; %(cluster)s has exactly %(size)s": "%(cards)s, ABER %(cluster)s: %(size)s"})
    expected = "3 cards, ABER a letter cluster: 4" if code == "en" else "3 Karten, ABER Ein Buchstaben-Cluster: 4"
    for _ in ("as stored", "after translate"):
        answer = ashes("score", "A1 A2 A3", "--lang", code)
        assert (answer.out.partition(": ")[2], answer.err) == (expected + "\n", "")
        ashes("translate", code)


def test_a_translation_is_not_eked_out_with_english_parts():
    reworded("1.0", "es", {"%(cards)s; %(cluster)s has exactly %(size)s": "%(cards)s, PERO %(cluster)s: %(size)s"})
    assert "PERO" not in ashes("score", "A1 A2 A3", "--lang", "es").out


@pytest.mark.parametrize(("code", "severity"), [("en", "warning"), ("de", "warning"), ("es", "note")])
def test_a_rewording_whose_message_is_gone_is_a_warning_and_a_translation_a_note(code, severity):
    reworded("1.3", code, {"It makes no difference which sectors are neighbors.": "Egal."})
    language = open_language(code)
    (problem,) = (*language.report.problems, *language.report.notes)
    assert (problem.severity, language.version) == (severity, "today")
    assert Path(problem.where.file).read_text("utf-8").splitlines()[problem.where.line - 1] == 'msgstr "Egal."'


def test_an_earlier_catalog_of_the_user_wins_over_the_bundled_one():
    write_small_spec()
    write_catalog("de", {EARLIER: ("%(num)s Stern", "%(num)s Sterne")})
    language = open_language("de")
    assert (str(language.words.ngettext(*TODAY, 2)), language.report) == ("2 Sterne", Report())


@pytest.mark.parametrize("made_by", ["hand", "1.3", "1.4", "today"])
def test_an_entry_prints_for_another_message_only_where_its_release_printed_it_there(made_by):
    mine = {CAN_LAY: "You held %(planets)s, and may lay:"}
    if made_by in RELEASES:
        reworded(made_by, "en", mine)
    else:
        write_spec()
        write_catalog("en", mine, *["X-Made-With: seventh-ashes 99.0"] * (made_by == "today"))
    for _ in ("as stored", "after translate"):
        words = open_language("en").words
        assert str(words.gettext(CAN_LAY, planets="A1")) == "You held A1, and may lay:"
        assert ("may lay" in str(words.ngettext(*MUST_LAY, 8, planets="A1"))) == (made_by == "1.3")
        ashes("translate", "en")


@pytest.mark.parametrize(
    ("stored", "printed"), [({}, "2 heute"), ({EARLIER: ("%(num)s eins", "%(num)s früher")}, "2 früher")]
)
def test_an_earlier_template_gets_its_own_translation_or_else_todays(stored, printed):
    write_small_spec()
    write_catalog("nl", stored | {TODAY: ("%(num)s eins", "%(num)s heute")})
    write_file("templates/rulebook.md.jinja", f"{{{{ ngettext({EARLIER[0]!r}, {EARLIER[1]!r}, 2) }}}}")
    for _ in ("as stored", "after translate"):
        assert str(open_language("nl").words.ngettext(*EARLIER, 2)) == printed
        ashes("translate", "nl")


def test_beside_an_earlier_template_todays_messages_stay_apart():
    write_small_spec()
    copy_templates("1.2", "leaflet")
    write_catalog("en", {MUST_LAY: ["%(planets)s: lay, with %(num)s"] * 2, "Joker": "Wild"})
    words = open_language("en").words
    assert str(words.gettext(CAN_LAY, planets="A1")) == "You already held A1, so you can lay:"
    assert str(words.ngettext("%(num)s joker", "%(num)s jokers", 2)) == "2 jokers"


def test_translate_migrates_a_released_catalog_and_loses_no_translation():
    write_spec()
    write_file("templates/locales/lb.po", str(old := german_of("1.0")))
    ashes("translate", "lb")
    new = polib.pofile("templates/locales/lb.po")
    assert {form for entry in old for form in forms(entry)} <= {form for entry in new for form in forms(entry)}
    assert new.fuzzy_entries()
    assert all(entry.previous_msgid for entry in new.fuzzy_entries())
    assert new.find("%(num)s true joker", msgctxt="given").translated()
