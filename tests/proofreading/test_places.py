"""Where each printed text can be changed."""

from pathlib import Path

from generator.diagnostics import Report, Where
from generator.i18n.messages import NAME, Key
from generator.i18n.text import Text
from generator.i18n.translations import Translation
from generator.i18n.words import Words
from generator.kit.project import Source
from generator.proofreading.places import Places
from tests.helpers.catalogs import open_language, write_catalog
from tests.helpers.projects import write_small_spec


def places(code):
    words = open_language(code).words
    return words, Places(Source.find(None).open(Report()), words)


def test_a_sentence_is_untranslated_if_any_part_of_it_is():
    write_small_spec()
    write_catalog("fr", {"Points": "Score"})
    words, found = places("fr")
    assert found.is_untranslated(Text.join(" ", (words.gettext("Points"), words.gettext("Pile"))))


def test_an_empty_entry_is_the_place_for_other_words_also_if_it_lacks_the_context():
    write_small_spec()
    path = write_catalog("fr", {"Pile": "", "Standard": ""})
    words, found = places("fr")
    texts = words.gettext("Pile"), words.pgettext("deck", "Standard")
    assert [found.of(text)[0].text for text in texts] == [f"{path.as_posix()}:{line}" for line in (6, 9)]


def test_a_name_that_the_spec_gives_in_the_language_is_changed_there_whatever_the_catalog_says():
    write_small_spec(title={"en": "Stars", "fr": "Astres"})
    words = Words("fr", {Key(NAME, "Stars"): Translation(("Étoiles",), int, Where("fr.po", 7))})
    found = Places(Source.find(None).open(Report()), words)
    assert found.of(words.name(found.project.spec.title, None))[0].text.startswith("cards.yaml:")


def test_a_file_outside_the_project_is_named_without_its_folder():
    write_small_spec()
    text = Text.of("Mine", Where(str(Path.cwd().parent / "shared.jinja"), 3))
    assert places("en")[1].of(text)[0].text == "shared.jinja:3"
