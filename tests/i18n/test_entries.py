"""An entry of a catalog prints as it was meant, or gets a message at its line."""

import re
import stat
from pathlib import Path

import polib
import pytest

from generator.diagnostics import Report, Where
from generator.i18n.gaps import report_phrases
from generator.i18n.text import SpecText
from generator.i18n.words import Words
from tests.helpers.catalogs import open_language
from tests.helpers.command import ashes, build
from tests.helpers.pdfs import text_of
from tests.helpers.projects import snapshot, write_file, write_small_spec, write_spec

pytestmark = pytest.mark.usefixtures("stand_ins")

HEADER = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=({});\\n"\n\n'
POINTS = 'msgid "%(num)s point"\nmsgid_plural "%(num)s points"\n'
ONE_CARD = ("build", "cards", "--only", "A1", "--style", "mono", "--json")


def catalog(code, entries, rule="n != 1"):
    write_file(path := Path(f"templates/locales/{code}.po"), HEADER.format(rule) + entries)
    return path


@pytest.mark.parametrize(
    ("code", "entry", "line", "severity", "expected"),
    [
        (
            "pl",
            POINTS + 'msgstr[0] "%(num)s a"\nmsgstr[1] "%(num)s b"\nmsgstr[2] "%(num)s c"',
            6,
            "error",
            "3 plural forms",
        ),
        ("de", 'msgid "fronts"\nmsgstr "So geht&#39;s"', 5, "error", "&#39; would be printed as it stands"),
        ("de", 'msgid "fronts"\nmsgstr "&quot;So&quot;"', 5, "error", "&quot; would be printed as it stands"),
        ("de", 'msgid "fronts"\nmsgstr "** So. ** Vorn"', 5, "error", "a space stands within **"),
        (
            "de",
            'msgctxt "a.py"\nmsgid "fronts"\nmsgstr "Vorn"',
            6,
            "warning",
            'nearest is msgid "fronts", with no msgctxt',
        ),
        ("en", 'msgid "True Joker"\nmsgstr "Wild card"', 5, "warning", 'nearest is msgid "True joker"'),
        ("en", 'msgid "qqq"\nmsgstr "Wild card"', 5, "warning", "It never prints"),
        ("en", '#, fuzzy\nmsgid "fronts"\nmsgstr "faces"', 6, "warning", "marked fuzzy"),
        ("de", '#, fuzzy\nmsgid "fronts"\nmsgstr "Vorn"', 6, "warning", "marked fuzzy"),
        ("en", '#: cards.yaml\nmsgid "Gone"\nmsgstr "Away"', 6, "note", "nothing prints these texts any more"),
        ("en", '#~ msgid "fronts"\n#~ msgstr "★"', 5, "error", "no glyph"),
    ],
)
def test_an_entry_that_would_not_print_as_meant(code, entry, line, severity, expected):
    write_small_spec()
    path = catalog(code, entry)
    (problem,) = ashes(*ONE_CARD, "--lang", code, status=severity == "error").json["problems"]
    assert (problem["file"], problem["line"], problem["severity"]) == (str(path), line, severity)
    assert expected in problem["message"] + problem["hint"]


def test_a_keyword_needs_no_space_after_it():
    write_small_spec()
    catalog("en", 'msgid"fronts"\nmsgstr"faces"')
    assert "faces" in text_of(build("cards", "--style", "mono", "--strict")["cards"])


def test_french_may_spell_out_a_one_unless_the_message_counts_zero():
    write_spec()
    shuttle = 'msgid "%(num)s Shuttle"\nmsgid_plural "%(num)s Shuttles"\n'
    shuttle += 'msgstr[0] "une Navette"\nmsgstr[1] "%(num)s Navettes"\n\n'
    catalog("fr", shuttle + POINTS + 'msgstr[0] "un point"\nmsgstr[1] "%(num)s points"', "n > 1")
    assert "une Navette" in build("rulebook-html", "--style", "mono", lang="fr")["rulebook-html"].read_text("utf-8")
    assert "fr.po:11: this entry spells out its number" in ashes("score", "A1", "B2", "--lang", "fr", status=1).err


def test_a_read_only_catalog_is_refused_before_any_draft_is_written():
    write_small_spec()
    (path := catalog("de", "")).chmod(0o444)
    before = snapshot("templates")
    assert f"{path}: cannot write this file: it is read-only" in ashes("translate", "de", status=1).err
    assert snapshot("templates") == before


def test_translate_keeps_the_earlier_english_of_an_obsolete_entry_and_the_files_mode():
    write_small_spec()
    entry = '#~| msgid "Deal five cards."\n#~ msgid "Deal six cards."\n#~ msgstr "Gib fünf Karten."\n'
    (path := catalog("de", "#, fuzzy\n" + entry)).chmod(0o600)
    before = stat.S_IMODE(path.stat().st_mode)
    ashes("translate", "de")
    assert path.read_text("utf-8").endswith(entry)
    assert stat.S_IMODE(path.stat().st_mode) == before


def test_a_message_about_the_users_text_never_points_into_our_files():
    write_small_spec()
    write_file("templates/rulebook.md.jinja", "# Rules\n\n{{ _('Not a word of ours ★') }}\n\nPlain ☆\n")
    problems = ashes("build", "rulebook", "--lang", "de", "--style", "mono", "--json", status=1).json["problems"]
    assert {(problem["file"], problem["line"]) for problem in problems if problem["severity"] != "note"} == {
        (str(Path("templates/rulebook.md.jinja")), 3)
    }


@pytest.mark.parametrize(
    ("code", "tag"),
    [
        ("de_AT", "de-AT"),
        ("ca@valencia", "ca-valencia"),
        ("de_DE@euro", "de-DE-x-euro"),
        ("sr@ijekavian", "sr-x-ijekavia-n"),
    ],
)
def test_each_code_has_a_valid_tag(code, tag):
    assert Words(code).tag == tag


def test_french_marks_stay_with_their_word_on_the_web():
    write_small_spec(house_rules=["Attention : « un » seul ? Oui ; dit »er« hier"])
    page = build("rulebook-html", "--style", "mono")["rulebook-html"].read_text("utf-8")
    assert "Attention_: «_un_» seul_? Oui_; dit »er« hier".replace("_", "\xa0") in page


@pytest.mark.parametrize("is_first", [True, False])
def test_an_entry_in_use_wins_over_an_obsolete_one_wherever_that_stands(is_first):
    entries = ['#~ msgid "fronts"\n#~ msgstr "old"\n', 'msgid "fronts"\nmsgstr "new"\n']
    write_small_spec()
    catalog("en", "\n".join(entries if is_first else reversed(entries)))
    assert open_language("en").says("fronts") == "new"


def test_a_form_for_zero_alone_may_spell_it_out():
    write_small_spec()
    catalog("lv", POINTS + 'msgstr[0] "nothing"\nmsgstr[1] "%(num)s p."', "n != 0")
    assert ashes("score", "A1", "--lang", "lv").out.startswith("nothing: ")


@pytest.mark.parametrize(
    ("entry", "severity", "expected"),
    [
        ('msgctxt "card"\nmsgid "World A1"\nmsgstr "Terra"', "warning", "no message is like this entry"),
        ('#: templates/mine.jinja\nmsgid "Gone."\nmsgstr "Parti."', "note", "nothing prints these texts"),
        ('msgid "Standart"\nmsgstr "Normal"', "warning", 'The nearest is msgctxt "deck" msgid "Standard"$'),
    ],
)
def test_an_entry_without_its_message_is_explained(entry, severity, expected):
    write_small_spec()
    catalog("fr", entry)
    report = open_language("fr").report
    (problem,) = *report.problems, *report.notes
    assert (problem.severity, bool(re.search(expected, str(problem)))) == (severity, True)


def test_an_empty_entry_for_a_message_of_the_users_template_is_named_once():
    write_small_spec()
    write_file("templates/rulebook.md.jinja", "{{ _('Mine') }}")
    catalog("de", 'msgid "Mine"\nmsgstr ""')
    problems = ashes("build", "rulebook-html", "--lang", "de", "--json").json["problems"]
    assert [(Path(p["file"]).name, p["line"]) for p in problems if p["severity"] == "warning"] == [("de.po", 5)]


def test_translate_keeps_a_lone_comment_and_lists_only_short_texts_beside_a_name():
    write_small_spec(house_rules=["Be fair.", "Be quick.", "Whoever has shuffled may never cut the pile."])
    path = catalog("fr", '# Ask Oma.\nmsgid "Gone."\nmsgstr ""')
    ashes("translate", "fr")
    assert "# Ask Oma." in path.read_text("utf-8")
    assert polib.pofile(str(path)).find("Be fair.").comment.endswith("The others are: Be quick..")


def test_the_lines_that_lack_a_translation_are_named_from_the_top():
    write_small_spec()
    catalog("fr", "".join(f'msgid "{english}"\nmsgstr ""\n\n' for english in ("backs", "Points", "fronts")))
    (problem,) = ashes("build", "cards", "--lang", "fr", "--json").json["problems"][:1]
    assert (problem["line"], "at line 5, 8, 11;" in problem["hint"]) == (5, True)


def test_a_form_that_no_count_selects_is_said_to_be_optional_and_keeps_its_text():
    write_small_spec()
    header = 'msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural=(n == 1 ? 0 : n < 1000000 ? 2 : 1);\\n"\n\n'
    forms = ["%(num)s point", "%(num)s de points", "%(num)s points"]
    slots = "".join(f'msgstr[{index}] "{form}"\n' for index, form in enumerate(forms))
    write_file(path := Path("templates/locales/fr.po"), header + POINTS + slots)
    ashes("translate", "fr")
    entry = polib.pofile(str(path)).find("%(num)s point")
    assert list(entry.msgstr_plural.values()) == forms
    assert [line.endswith("may stay empty") for line in entry.comment.splitlines()[-3:]] == [False, True, False]


def test_an_entry_whose_plural_has_changed_is_not_there_twice_after_translate():
    write_small_spec()
    path = catalog(
        "fr", 'msgid "%(num)s point"\nmsgid_plural "%(num)s pts"\nmsgstr[0] "%(num)s p"\nmsgstr[1] "%(num)s ps"'
    )
    ashes("translate", "fr")
    assert [entry.fuzzy for entry in polib.pofile(str(path)) if entry.msgid == "%(num)s point"] == [True]


def test_of_messages_with_one_english_the_nearest_has_the_entrys_context():
    write_small_spec()
    catalog(
        "fr", 'msgctxt "given"\nmsgid "%(num)s Orbitt"\nmsgstr "%(num)s"\n\nmsgid "%(num)s Orbitt"\nmsgstr "%(num)s"'
    )
    hints = [problem.hint for problem in open_language("fr").report.problems]
    assert [re.findall('msgctxt "(.*?)"', hint) for hint in hints] == [["given"], []]


def test_further_untranslated_texts_are_named_by_their_lines_from_the_top():
    phrases = [(SpecText(f"Rule {line}"), Where("cards.yaml", line)) for line in (3, 7, 8, 16)]
    words = Words("de")
    for text, where in phrases:
        words.name(text, where)
    report_phrases(words, phrases, "ashes translate de", report := Report())
    assert report.problems[0].hint.endswith("The same goes for line 7, 8, 16.")
