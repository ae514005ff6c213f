"""A catalog is read as gettext reads it, or refused at its line."""

import re
from pathlib import Path

import pytest
from polib import POEntry

from generator.diagnostics import InputError, Report
from generator.files import File
from generator.i18n.catalog import forms, has_text, previous_key_of, read_catalog, set_previous_key, without_our_german
from generator.i18n.messages import NAME, Key, mistakes
from generator.i18n.plurals import plurals_for_new_catalog, plurals_of, usual_plurals
from generator.i18n.translations import translations_in
from generator.i18n.unprinted import at_lines, without_message
from generator.templates import Templates
from tests.helpers.catalogs import catalog_of


def read(entry, charset="UTF-8", encoding="utf-8"):
    text = f'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset={charset}\\n"\n\n{entry}\n'
    return read_catalog(File(Path("x.po"), text.encode(encoding)), "de").entries[0]


@pytest.mark.parametrize("sign", ["\u2028", "\u2029", "\x85", "\x0b", "\x0c", "\x1e"])
@pytest.mark.parametrize("entry", ['msgid "a"\nmsgstr "immer{}"', 'msgid "a"\n# in{}a comment\nmsgstr "b"'])
def test_a_sign_that_would_end_a_line_is_named_with_its_line(sign, entry):
    with pytest.raises(InputError, match=rf"x.po:6: an invisible control character, U\+{ord(sign):04X}"):
        read(entry.format(sign))


@pytest.mark.parametrize("typed", [r"Caf\303\251", r"L\'eau", r"a\u00a0b", r"\x41"])
@pytest.mark.parametrize("mark", ["", "#~ "])
def test_an_escape_that_is_not_read_is_refused(typed, mark):
    with pytest.raises(InputError, match=r"x.po:6: the escape \\. is not read"):
        read(f'{mark}msgid "a"\n{mark}msgstr "{typed}"')


def test_the_usual_escapes_are_read_and_a_comment_has_none():
    assert read('# C:\\Users\nmsgid "a"\nmsgstr "\\"x\\"\\n\\\\u"').msgstr == '"x"\n\\u'


def test_the_mark_of_a_comment_needs_no_space_after_it():
    entry = read('#mine\n#.note\n#:a.py\n#,fuzzy\n#|msgid "old"\nmsgid "a"\nmsgstr "b"')
    found = entry.tcomment, entry.comment, entry.occurrences, entry.flags, entry.previous_msgid
    assert found == ("mine", "note", [("a.py", "")], ["fuzzy"], "old")


@pytest.mark.parametrize(
    ("charset", "word"), [("CP932", "表示"), ("CP850", "Größe"), ("CP1250", "Żółć"), ("Big5", "功")]
)
def test_the_charsets_of_gettext_are_read(charset, word):
    assert read(f'msgid "a"\nmsgstr "{word}"', charset, charset).msgstr == word


@pytest.mark.parametrize(
    ("charset", "encoding", "word"), [("ISO-8859-1", "cp1252", "„ä“"), ("windows-874", "cp874", "ดาว")]
)
def test_a_charset_has_the_name_and_the_signs_that_it_has_on_the_web(charset, encoding, word):
    assert read(f'msgid "a"\nmsgstr "{word}"', charset, encoding).msgstr == word


@pytest.mark.parametrize(
    ("charset", "expected"),
    [
        ("ASCII", "x.po:6: this is not ASCII"),
        *((name, "x.po:3: the charset .* is unknown") for name in ("rot13", "zlib", "UTF-16", "unicode_escape")),
    ],
)
def test_bytes_that_are_not_of_the_charset_are_refused(charset, expected):
    with pytest.raises(InputError, match=expected):
        read('msgid "a"\nmsgstr "„Żółć”"', charset, "cp1250")


def test_plural_forms_count_by_their_numbers_wherever_they_stand():
    assert forms(read('msgid "a"\nmsgid_plural "b"\nmsgstr[1] "many"\nmsgstr[0] "one"')) == ("one", "many")


def test_no_language_has_more_than_ten_plural_forms():
    with pytest.raises(ValueError, match="nplurals=11"):
        plurals_of("nplurals=11; plural=0;")


def test_an_empty_draft_does_not_print_whatever_its_marks():
    text = '#, fuzzy, still-prints\nmsgid "a"\nmsgstr ""\n'
    assert read_catalog(File(Path("x.po"), text.encode()), "de").finished == {}


def test_wrong_and_missing_placeholders_are_named_in_alphabetical_order():
    wrong, right = ([f"%({letter})s" for letter in letters] for letters in ("abcde", "vwxyz"))
    found = " ".join(mistake for mistake, _ in mistakes(" ".join(reversed(wrong)), set(right), set(right)))
    assert re.findall(r"%\(.\)s", found) == wrong + right


def test_an_entry_with_one_of_its_forms_has_text():
    assert has_text(read('msgid "a"\nmsgid_plural "b"\nmsgstr[0] "one"\nmsgstr[1] ""'))


def test_a_language_that_babel_does_not_know_has_the_english_plurals(monkeypatch):
    monkeypatch.setattr("babel.messages.plurals.LC_CTYPE", "ja", raising=False)
    assert usual_plurals("qaa").forms == 2


def test_only_the_empty_forms_of_a_half_filled_entry_are_named():
    catalog = catalog_of('msgid "a"\nmsgid_plural "b"\nmsgstr[0] ""\nmsgstr[1] "x"\nmsgstr[2] "y"\n', "pl")
    assert catalog.empty_forms(catalog.entries[0]) == [0]


def test_zero_counts_for_no_form():
    assert usual_plurals("fr").printed_forms(("one", "more")) == [("one", 1), ("more", 998)]


def test_a_new_catalog_keeps_the_usual_rule_where_that_has_two_forms():
    assert plurals_for_new_catalog("fil").select(2) == usual_plurals("fil").select(2)
    assert plurals_for_new_catalog("ja").forms == 1


def test_only_entries_that_repeat_our_german_are_emptied():
    ours = catalog_of('msgid "a"\nmsgstr "x"\n\nmsgid "b"\nmsgstr "y"\n', "de")
    mine = catalog_of('msgid "a"\nmsgstr "x"\n\nmsgid "b"\nmsgstr "z"\n', "de")
    assert [entry.msgstr for entry in without_our_german(mine, ours).entries] == ["", "z"]


def test_a_draft_remembers_its_message_without_a_plural_too():
    set_previous_key(entry := POEntry(msgid="new"), Key(None, "old"))
    assert (previous_key_of(read(str(entry))), entry.previous_msgid_plural) == (Key(None, "old", ""), None)


def test_an_entry_in_use_names_a_card_before_an_obsolete_one_does():
    catalog = catalog_of('msgid "Vega"\nmsgstr "Wega"\n\n#~ msgctxt "name"\n#~ msgid "Vega"\n#~ msgstr "Old"\n')
    translations = translations_in(catalog, ["Vega"], Templates.read(Path("templates")), Report())
    assert translations[Key(NAME, "Vega")].forms == ("Wega",)


def test_one_problem_names_the_lines_of_many_entries_in_order():
    catalog = catalog_of("".join(f'msgid "{number}"\nmsgstr "x"\n\n' for number in range(5)))
    (problem,) = at_lines(catalog, reversed(catalog.entries), "odd", "")
    assert (problem.message, problem.where.line) == ("odd: line 2, 5, 8, 11, 14", 2)


def test_our_german_for_a_message_that_is_gone_gets_only_a_note():
    catalog = catalog_of('msgid "Gone"\nmsgstr "Weg"\n', "de")
    assert [problem.severity for problem in without_message(catalog, catalog.entries, catalog.finished, set())] == [
        "note"
    ]
