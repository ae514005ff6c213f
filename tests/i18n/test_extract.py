"""Which messages a catalog gets, and with which notes."""

from pathlib import Path

from generator.files import File
from generator.i18n.blank import blank_entries
from generator.i18n.extract import _ORDINAL, Found, _extract, _variants
from generator.i18n.messages import Key


def test_a_comment_for_translators_becomes_a_note_in_code_and_in_templates():
    code = File(Path("a.py"), b'# Translators: keep it short.\n_("One")\n_("Two")')
    template = File(Path("a.jinja"), b'{# Translators: keep it short. #}\n{{ _("One") }}\n{{ _("Two") }}')
    for file in (code, template):
        assert [(key.english, notes) for key, _, notes in _extract(file)] == [("One", ["Keep it short."]), ("Two", [])]


def test_an_ordinal_of_its_own_says_for_which_numbers_it_is():
    assert [notes for _, notes in _variants(_ORDINAL, "fr")] == [[], ["For 1 only."]]


def test_a_message_that_no_piece_prints_counts_among_the_others():
    found = {Key(None, "One", "Many"): Found(["mine.jinja"], [])}
    blanks = {blank.entry.msgid: blank for blank in blank_entries(found, {}, {"A rule": ""}, ["A rule"], None)}
    assert [set(blanks[english].pieces) for english in ("One", "A rule")] == [{"other"}] * 2
    assert blanks["One"].entry.msgstr_plural == {0: "", 1: ""}
    assert "Printed on" not in blanks["A rule"].entry.comment
