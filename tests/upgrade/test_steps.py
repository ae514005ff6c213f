"""Single steps, at the edges that no whole project reaches."""

from pathlib import Path

import pytest

from generator.diagnostics import Report
from generator.files import File
from generator.i18n.messages import Key
from generator.i18n.text import SpecText
from generator.spec.game import Box
from generator.spec.load import load_spec
from generator.templates import Templates
from generator.upgrade.catalog_rules import _best_version
from generator.upgrade.catalogs import carry_over_edits, follow_the_specs_texts
from generator.upgrade.records import _request
from generator.upgrade.releases import Edit, earlier_rules, releases
from generator.upgrade.rules import release_had, rules_named_by, substitutes_for_untrue, with_earlier_messages
from generator.upgrade.spec import without_copied_height
from generator.upgrade.templates import earlier_templates, note_earlier_templates
from tests.helpers.catalogs import catalog_of
from tests.helpers.projects import GAME, write_file, write_spec

GLOB = Path.glob


def test_an_entry_of_a_message_is_not_renamed_like_a_text_of_the_spec():
    catalog = catalog_of('#: templates/mine.jinja\nmsgid "Erde"\nmsgstr "Terre"\n')
    renamed = follow_the_specs_texts(catalog, [SpecText("Earth", {"de": "Erde", "en": "Earth"})])
    assert [entry.msgid for entry in renamed.entries] == ["Erde"]


def test_no_draft_is_made_that_would_stop_a_build():
    catalog = catalog_of('msgid "Take %(num)s."\nmsgstr "Prenez %(num)s."\n')
    edit = Edit(Key(None, "Take %(num)s."), Key(None, "Take some."))
    assert [entry.msgid for entry in carry_over_edits(catalog, [edit], catalog_of("#")).entries] == ["Take %(num)s."]


def test_another_number_of_players_for_a_deck_is_not_called_the_authors():
    write_spec(("players_per_deck: 4", "players_per_deck: 3"))
    other = load_spec(File.read(Path("cards.yaml")), Report())
    claims = [key.english for key in substitutes_for_untrue(other, "en")]
    assert [claim.endswith("All other rules are the authors’.") for claim in claims] == [True]


@pytest.mark.parametrize("sleeves", [False, True])
def test_the_copied_height_of_the_usual_deck_gets_a_note_only_in_sleeves(sleeves):
    spec = GAME.model_copy(update={"box": Box(stack_height=18, sleeves=sleeves)})
    assert without_copied_height(spec, report := Report()).box.stack_height is None
    assert len(report.notes) == sleeves


def test_releases_are_in_order_however_the_folder_lists_them(monkeypatch):
    for is_reversed in (False, True):
        monkeypatch.setattr(Path, "glob", lambda *where, back=is_reversed: sorted(GLOB(*where), reverse=back))
        assert [release.version for release in releases.__wrapped__()][:3] == [(1, 0), (1, 1), (1, 2)]
        assert list(earlier_rules.__wrapped__()) == [(1, 2), (1, 1), (1, 0)]


def test_a_message_belongs_only_to_the_releases_that_had_it():
    key = Key(None, "Jokers go straight to your hand.")
    assert [release_had(version, key) for version in ((1, 0), (1, 4))] == [False, True]


def test_an_entry_with_a_mistake_is_not_carried_over_even_where_the_edit_would_hide_it():
    catalog = catalog_of('msgid "Take some."\nmsgstr "Prenez %(num)s."\n')
    edit = Edit(Key(None, "Take some."), Key(None, "Take %(num)s."))
    assert len(carry_over_edits(catalog, [edit], catalog_of("#")).entries) == 1


def test_a_changed_template_is_told_the_version_of_its_stamp():
    write_file("templates/leaflet.md.jinja", "{# seventh-ashes 1.4 #}Mine")
    note_earlier_templates(Templates.read(Path("templates")), report := Report())
    assert [note.message for note in report.notes] == ["this changed template is from version 1.4"]


def test_an_edit_that_takes_in_a_part_makes_no_draft_while_that_part_is_untranslated():
    catalog = catalog_of('msgid "Take %(what)s."\nmsgstr "Prenez %(what)s."\n')
    edit = Edit(Key(None, "Take %(what)s."), Key(None, "Take cards."), {"what": Key(None, "cards")})
    german = catalog_of('msgid "cards"\nmsgstr "Karten"\n')
    assert len(carry_over_edits(catalog, [edit], german).entries) == 1


def test_a_finished_entry_is_itself_the_english_that_its_draft_names():
    catalog = catalog_of('#| msgid "Older."\nmsgid "Take some."\nmsgstr "Prenez."\n')
    edit = Edit(Key(None, "Take some."), Key(None, "Take a few."))
    assert carry_over_edits(catalog, [edit], catalog_of("#")).entries[-1].previous_msgid == "Take some."


@pytest.mark.parametrize(("hand_limit", "kind"), [(7, "an edition"), (9, "a variant")])
def test_an_earlier_credit_says_what_a_game_with_another_title_is(hand_limit, kind):
    write_spec(("title: The 7th Ashes of Empire", "title: Mine"), ("hand_limit: 7", f"hand_limit: {hand_limit}"))
    substitutes = substitutes_for_untrue(load_spec(File.read(Path("cards.yaml")), Report()), "en").values()
    (credit,) = {substitute.key.english for substitute in substitutes if "%(year)s by" in substitute.key.english}
    assert credit.startswith(f"**%(title)s** is {kind} of")


def test_a_header_that_names_a_release_with_todays_rules_asks_for_no_earlier_ones():
    named = [rules_named_by(catalog_of(f'msgid ""\nmsgstr "X-Rules: {name}\\n"\n')) for name in ("1.2", "1.4")]
    assert named == [(1, 2), None]


def test_a_template_that_no_release_had_is_not_an_earlier_one():
    for name in ("mine.jinja", "leaflet.md.jinja"):
        write_file(f"templates/{name}", "Mine")
    assert list(earlier_templates(Templates.read(Path("templates")))) == ["leaflet.md.jinja"]


def test_a_stored_option_has_its_value_after_a_space_or_an_equals_sign():
    request = _request(["build", "cards", "--paper", "letter", "--back-offset=-1,2", "--lang", "de"], "")
    assert request["options"] == {"paper": "letter", "back_offset": "-1,2"}


def test_one_sentence_that_only_todays_rules_have_shows_that_the_translator_has_moved_on():
    new, kept = Key(None, "A sentence that no earlier release had."), Key(None, "Credits")
    earlier = {Key(None, f"Earlier {number}") for number in range(4)}
    by_version = {
        (1, 3): [{new, kept, Key(None, "Untranslated")}],
        (1, 2): [{*earlier, kept, Key(None, "Untranslated")}],
    }
    best = [_best_version({key: {key} for key in (*earlier, other)}, by_version) for other in (new, kept)]
    assert best == [(1, 3), (1, 2)]


def test_an_entry_serves_an_earlier_message_only_if_that_is_gone_and_has_its_values(monkeypatch):
    def served(was, german="#"):
        edit = Edit(Key(None, was), Key(None, "Take %(num)s."))
        monkeypatch.setattr("generator.upgrade.rules.edits_since", lambda version, german: [edit])
        catalog = catalog_of('msgid "Take %(num)s."\nmsgstr "Prenez %(num)s."\n')
        return Key(None, was) in with_earlier_messages(catalog, catalog_of(german)).finished

    assert served("Get %(num)s.")
    assert not served("Get some.")
    assert not served("Get %(num)s.", 'msgid "Get %(num)s."\nmsgstr "Nimm %(num)s."\n')
