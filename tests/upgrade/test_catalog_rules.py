"""A catalog says in its header which rules it prints. For one of 1.4 or earlier, a step finds that out."""

import re
from pathlib import Path

import polib
import pytest

from generator import STAMP
from generator.diagnostics import InputError, Report
from generator.i18n.extract import messages_of
from generator.kit.project import Source
from generator.templates import LEAFLET
from tests.helpers.catalogs import SPANISH, fill, open_language, write_catalog
from tests.helpers.command import ashes, build_only
from tests.helpers.projects import write_file, write_small_spec
from tests.helpers.releases import REWRITTEN, copy_templates, german_of, templates_of

pytestmark = pytest.mark.usefixtures("stand_ins")

OF_1_2 = "“Joker” means any kind of joker, and so does “mixed”."
OF_TODAY = "Jokers go straight to your hand."
STAMPED_1_4 = "X-Made-With: seventh-ashes 1.4"
OUR_HEADER_OF_1_4 = "\n".join(map(": ".join, polib.pofile(templates_of("1.4")["locales/de.po"]).metadata.items()))


@pytest.fixture(autouse=True)
def _game():
    write_small_spec()


def write_entries(header, *entries, code="es"):
    lines = "".join(f'"{line}\\n"\n' for line in header.splitlines())
    write_file(f"templates/locales/{code}.po", f'msgid ""\nmsgstr ""\n{lines}\n' + "\n".join(entries))


def in_use(english, source=""):
    return f'{source and f"#: {source}"}\nmsgid "{english}"\nmsgstr "Mío."\n'


def obsolete(english):
    return f'#~ msgid "{english}"\n#~ msgstr "Mío."\n'


@pytest.mark.parametrize(
    ("header", "entries", "version"),
    [
        ("Language: es", [in_use(OF_1_2)], "1.2"),
        ("Language: es", [in_use("The jokers")], "1.2"),
        ("Language: es", [in_use("The jokers", "cards.yaml")], "today"),
        ("Language: es", [in_use("It makes no difference which sectors are neighbors.")], "today"),  # 1.3 had it
        ("Language: es", [in_use(OF_1_2), in_use("The jokers"), in_use(OF_TODAY)], "today"),
        (STAMPED_1_4, [obsolete(OF_1_2)], "1.2"),
        (STAMPED_1_4, [in_use(OF_1_2)], "today"),
        (STAMPED_1_4, [obsolete("The jokers")], "today"),  # it may have been the title of a chapter
        (f"{STAMPED_1_4}\nProject-Id-Version: seventh-ashes 1", [obsolete("The jokers")], "1.2"),
        (OUR_HEADER_OF_1_4, [obsolete("The jokers")], "today"),
        ("x-rules: 1.0", [], "1.0"),
        (f"X-Made-With: {STAMP}", [obsolete(OF_1_2)], "today"),
        (f"X-Made-With: {STAMP}\nX-Rules: 1.1", [], "1.1"),
        ("X-Rules: 1.4", [in_use(OF_1_2)], "today"),
    ],
)
def test_only_what_an_earlier_release_has_left_speaks_for_its_rules(header, entries, version):
    write_entries(header, *entries)
    assert open_language("es").version == version


@pytest.mark.parametrize("header", ["Language: es", STAMPED_1_4])
def test_a_text_of_the_spec_or_of_a_template_is_no_such_evidence(header):
    write_entries(header, (obsolete if "1.4" in header else in_use)(OF_1_2))
    write_small_spec(house_rules=[OF_1_2])
    assert open_language("es").version == "today"
    write_small_spec()
    write_file("templates/club.md.jinja", f'{{{{ _("{OF_1_2}") }}}}')
    assert open_language("es").version == "today"


def test_a_chapter_that_is_named_like_one_of_1_2_prints_among_todays_rules():
    write_small_spec(chapters=[{"title": "The jokers", "text": {"de": "Sie helfen.", "en": "They help."}}])
    ashes("translate", "de")
    catalog = polib.pofile("templates/locales/de.po")
    catalog.find("The jokers").msgstr = "Unsere Joker"
    catalog.save()
    page = build_only("rulebook-html", "--style", "mono", "--strict", lang="de").read_text("utf-8")
    assert re.search("(?s)Was diese Ausgabe.*Unsere Joker.*Sie helfen", page)
    assert open_language("de").version == "today"


@pytest.mark.parametrize("release", ["1.2", REWRITTEN])
def test_translate_writes_the_header_and_removes_it_once_todays_rules_are_whole(release):
    write_file(SPANISH, str(german_of(release)))
    message = ashes("translate", "es").err
    line = SPANISH.read_text("utf-8").splitlines().index('"X-Rules: 1.2\\n"') + 1
    assert f"{SPANISH}:{line}: note: this catalog asks for the rules of version 1.2" in message

    catalog = polib.pofile(str(SPANISH))
    for entry in catalog:
        entry.flags = []
    fill(catalog, [entry for entry in catalog if entry.msgid != OF_TODAY])
    catalog.find(OF_TODAY).msgstr = ""
    catalog.save()
    assert "is removed" not in ashes("translate", "es").err
    language = open_language("es")
    assert language.version == "1.2"
    assert [problem.message.partition(":")[0] for problem in language.report.problems] == [
        "these entries wait for today's rules"
    ]

    catalog = polib.pofile(str(SPANISH))
    fill(catalog, [catalog.find(OF_TODAY)])
    assert "print from now on, so the line X-Rules is removed" in ashes("translate", "es").err
    language = open_language("es")
    assert (language.version, language.untranslated, language.report.notes) == ("today", set(), [])
    assert language.report.problems == []


def test_a_catalog_that_had_moved_on_with_1_4_stays_there():
    write_file(SPANISH, str(german_of(REWRITTEN)))
    catalog = polib.pofile(str(SPANISH))
    for entry in catalog:
        entry.flags = []
    fill(catalog, catalog)
    assert open_language("es").version == "today"


def test_deleting_the_line_gives_todays_rules_for_good():
    write_file(SPANISH, str(german_of("1.2")))
    ashes("translate", "es")
    write_file(SPANISH, SPANISH.read_text("utf-8").replace('"X-Rules: 1.2\\n"\n', ""))
    assert open_language("es").version == "today"
    ashes("translate", "es")
    assert "X-Rules" not in SPANISH.read_text("utf-8")


def test_our_german_does_not_finish_a_catalog_that_rewords_earlier_rules():
    write_entries("Language: de", in_use(OF_1_2), code="de")
    for _ in range(2):
        ashes("translate", "de")
        language = open_language("de")
        assert (language.version, language.says(OF_1_2), language.untranslated) == ("1.2", "Mío.", set())


def test_a_region_follows_its_language():
    write_file(SPANISH, str(german_of("1.2")))
    write_catalog("es_MX", {"Setup": "Preparación"})
    assert (open_language("es_MX").version, open_language("es_MX").untranslated) == ("1.2", set())
    write_file(SPANISH, str(german_of("1.4")))
    write_entries("Language: es_MX", in_use(OF_1_2), code="es_MX")
    assert open_language("es_MX").version == "today"


def test_a_changed_template_prints_whatever_the_header_says():
    write_entries(f"X-Made-With: {STAMP}\nX-Rules: 1.2", obsolete(OF_1_2))
    copy_templates("1.4", "shared-rules")
    language = open_language("es")
    (problem,) = language.report.problems
    assert (language.version, problem.where.line) == ("today", 7)
    assert problem.message.startswith("a changed template prints in place of the rules")


@pytest.mark.parametrize("typed", ["1.9", "one", "1,2", "../1.2"])
def test_a_version_that_there_never_was_is_refused_at_its_line(typed):
    write_entries(f"Language: es\nX-Rules: {typed}")
    with pytest.raises(InputError, match=r"es.po:4: there are no rules of version.*\n.*choose from 1.0, 1.1, 1.2"):
        open_language("es")
    before = Path(SPANISH).read_bytes()
    ashes("translate", "es", status=1)
    assert Path(SPANISH).read_bytes() == before


def test_the_header_stays_until_the_rulebook_is_translated_as_well_as_the_leaflet():
    leaflet = messages_of(LEAFLET, Source.find(None).open(Report()).templates)
    entries = {(key.english, key.plural) if key.plural else key.english: key for key in leaflet}
    write_catalog("es", {name: key[1:] if key.plural else key.english for name, key in entries.items()}, "X-Rules: 1.2")
    assert "is removed" not in ashes("translate", "es").err
