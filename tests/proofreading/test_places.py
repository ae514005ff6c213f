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


def test_the_longest_part_of_a_text_has_the_first_place():
    write_small_spec()
    text = Text.join(" ", (Text.of("A", Where("a.jinja", 1)), Text.of("longer part", Where("a.jinja", 2))))
    assert [place.text for place in places("en")[1].of(text)] == ["a.jinja:2", "a.jinja:1"]


def test_a_message_of_ones_own_template_is_changed_there_in_english_alone():
    write_small_spec()
    write_catalog("fr", {})
    found = [places(code)[1]._of_message(Key(None, "Mine"), Where("a.jinja", 3)) for code in ("en", "fr")]
    assert found == [Where("a.jinja", 3), None]


def test_a_house_rule_that_is_given_once_is_untranslated_except_in_english():
    write_small_spec(house_rules=["Be kind."])

    def is_untranslated(code):
        words, found = places(code)
        return found.is_untranslated(words.name(found.project.spec.house_rules[0], None))

    assert [is_untranslated("de"), is_untranslated("en")] == [True, False]
