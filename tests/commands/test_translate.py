"""Which pieces a catalog's entries are noted for, without a layout."""

from pathlib import Path

from generator.commands.translate import _catalog_path, _note_kept_drafts
from generator.commands.translate.noted import _may_be_on_the_leaflet, _new_in, _of_our_messages
from generator.diagnostics import Report
from generator.i18n.catalog import STILL_PRINTS
from generator.i18n.extract import Found
from generator.i18n.merge import KEPT_DRAFT
from generator.i18n.messages import Key
from generator.kit.project import Source
from tests.helpers.catalogs import catalog_of
from tests.helpers.projects import write_small_spec, write_spec


def test_a_message_is_new_in_a_template_only_if_our_german_does_not_list_it_there():
    german = catalog_of('#: a.jinja\nmsgid "Known"\nmsgstr "x"\n', "de")
    found = {Key(None, english): Found(["a.jinja"], []) for english in ("Known", "New")}
    assert _new_in({"a.jinja"}, german, found) == [Key(None, "New")]


def test_other_worked_examples_may_bring_any_message_of_the_code_onto_the_leaflet():
    def messages(*changes):
        write_spec(*changes)
        found = {Key(None, "Both"): Found(["a.jinja", "b.py"], []), Key(None, "Template"): Found(["a.jinja"], [])}
        return [key.english for key in _may_be_on_the_leaflet(Source.find(None).open(Report()), found)]

    assert [messages(), messages(("give: [H4]", "give: [H3]"))] == [[], ["Both"]]


def test_an_ordinal_of_its_own_is_noted_for_the_pieces_of_its_message():
    german = catalog_of('#. Printed on: box.\nmsgid "First"\nmsgstr "x"\n', "de")
    own, other = (Key("ordinal: one", english) for english in ("First", "Other"))
    assert _of_our_messages(german, [own, other]) == {own: {"box"}, Key(None, "First"): {"box"}}


def test_only_a_draft_that_keeps_another_text_gets_a_note():
    text = f'#, fuzzy, {STILL_PRINTS}\nmsgid "a"\nmsgstr "x"\n'
    for comment, notes in (("", 0), (f"# {KEPT_DRAFT}y\n", 1)):
        _note_kept_drafts(catalog_of(f'msgid ""\nmsgstr ""\n\n{comment}{text}'), report := Report())
        assert len(report.notes) == notes


def test_of_two_spellings_of_a_language_the_first_by_name_is_its_catalog(monkeypatch):
    write_small_spec()
    project = Source.find(None).open(Report())
    monkeypatch.setattr(Path, "glob", lambda folder, pattern: [folder / "pt_BR.po", folder / "pt-BR.po"])
    assert _catalog_path(project, "pt_BR").name == "pt-BR.po"
