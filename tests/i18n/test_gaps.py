"""What is said of messages that a catalog lacks."""

from dataclasses import replace
from pathlib import Path

from generator import STAMP
from generator.diagnostics import Report
from generator.i18n.catalog import STILL_PRINTS
from generator.i18n.gaps import _entries_for, _report_hidden_drafts, _some, report_messages
from generator.i18n.messages import Key
from generator.i18n.unprinted import printable_messages
from generator.i18n.words import Words
from generator.kit.language import read_our_german, todays_rules
from generator.templates import RULES, Templates
from tests.helpers.catalogs import catalog_of
from tests.helpers.projects import write_file


def said(entries, asked, newer=()):
    """Gives the notes and the problems, after each piece has asked for its message."""
    catalog = replace(catalog_of(entries), newer=set(newer))
    words = Words("fr", {}, catalog)
    for piece, key in asked.items():
        with words.usage.printing(piece):
            words.usage.note(key)
    report_messages(words, Templates.read(Path("templates")), "translate", report := Report())
    return [note.message for note in report.notes], [problem.message for problem in report.problems]


def test_every_piece_with_a_gap_is_named():
    _, (problem,) = said("#", {"cards": Key(None, "One"), "box": Key(None, "Two")})
    assert "2 of the messages in use, on: cards, box" in problem


def test_a_message_that_is_newer_than_the_catalog_gets_a_note_alone_even_in_a_changed_template():
    write_file("templates/leaflet.md.jinja", "{{ _('One') }}")
    notes, problems = said("#", {"leaflet": Key(None, "One")}, newer=[Key(None, "One")])
    assert (len(notes), problems) == (1, [])


def test_a_message_of_a_changed_template_is_warned_of_once():
    write_file("templates/leaflet.md.jinja", "{{ _('One') }}")
    _, problems = said("#", {"leaflet": Key(None, "One")})
    assert problems == ["this message has no translation into 'fr', so it prints in English"]


def test_an_entry_without_the_context_is_the_one_to_finish():
    catalog = catalog_of('msgid "Standard"\nmsgstr ""\n')
    assert list(_entries_for([Key("deck", "Standard")], catalog).values()) == list(catalog.entries)


def test_a_long_list_of_lines_is_cut_short_and_says_so():
    assert [_some(range(1, last + 1))[-1] for last in (2, 99)] == ["2", "…"]


def test_a_draft_is_hidden_only_if_it_does_not_print():
    for flags, warnings in (("fuzzy", 1), (f"fuzzy, {STILL_PRINTS}", 0)):
        catalog = catalog_of(f'#, {flags}\nmsgid "a"\nmsgstr "x"\n')
        _report_hidden_drafts(catalog, catalog.in_use, [], report := Report())
        assert len(report.problems) == warnings


def test_a_message_of_the_rules_can_print_only_if_the_rules_that_are_chosen_have_it():
    def can_print(english, rules_of):
        templates = Templates.read(Path("templates"))
        return Key(None, english) in printable_messages(read_our_german(templates), templates, rules_of(templates))

    begins = "The youngest player begins. Take turns clockwise."
    assert can_print(begins, todays_rules)
    for name in RULES:
        write_file(f"templates/{name}", f"{{# {STAMP} #}}Mine")
    write_file("templates/page.css", "")
    assert not can_print(begins, todays_rules)
