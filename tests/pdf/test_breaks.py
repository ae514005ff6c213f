"""Where lines end: as Unicode's annex 14 has it, and as some languages want it besides."""

import re
from itertools import pairwise

import pypdf
import pytest
from uniseg.linebreak import line_break_boundaries

from generator.pdf.breaks import line_ends
from tests.helpers.catalogs import write_catalog
from tests.helpers.command import build_only
from tests.helpers.projects import write_file, write_small_spec


def parts(text, language="en"):
    ends = line_ends(text, language)
    return [text[start:end] for start, end in zip([0, *ends], ends, strict=False)]


@pytest.mark.parametrize(
    "expected",
    [
        ["voici ", "l’« étoile »"],
        ["(« oui ») ", "dit"],
        ["( so ) ", "and / ", "or"],
        ["»Ja!« ", "sagt"],
        ["25-30 ", "10/20 ", "Top-10"],
        ["星\u2060球", "大"],
        ["星\u2011球", "大"],
        ["星\u202f球", "大"],
        ["हिन्दी-", "भाषा"],
        ["well-", "known ", "and/", "or"],
    ],
)
def test_lines_end_as_unicode_has_it(expected):
    text = "".join(expected)
    assert parts(text) == expected
    assert set(line_ends(text)) <= set(line_break_boundaries(text))


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("pl", ["Gracz ", "i z jokerem ", "żółto-zielony"]),
        ("cs-CZ", ["V lese ", "(k domu) ", "česko-polský"]),
        ("sk", ["ísť ", "s ním"]),
        ("pt", ["o ", "guarda-chuva"]),
        ("en", ["a ", "blue-", "green"]),
    ],
)
def test_short_words_and_compounds_follow_the_language(language, expected):
    assert parts("".join(expected), language) == expected


@pytest.mark.usefixtures("stand_ins")
def test_a_polish_rulebook_ends_no_line_with_a_short_word_or_within_a_compound():
    write_small_spec()
    write_file("templates/rulebook.md.jinja", "{{ _('Text') }}")
    write_catalog("pl", {"Text": "".join("Gracz z kartą i z żółto-zielonym, a " + "on " * n for n in range(30))})
    pages = pypdf.PdfReader(build_only("rulebook", "--style", "mono", lang="pl")).pages
    text = "\n".join(page.extract_text() for page in pages[1:])
    assert text.count("\n") > 20
    assert re.findall(r"(?:\b[zia]|żółto-) ?\n", text) == []


@pytest.mark.parametrize(
    ("language", "parts"),
    [
        ("de", ["eine ", "(z. B. ", "aus ", "der ", "2. Reihe), ", "d. h. ", "2001. ", "Nun"]),
        ("en", ["take ", "e. g. ", "row ", "2. ", "Then ", "A. ", "Name"]),
    ],
)
def test_an_abbreviation_stays_whole_and_an_ordinal_with_its_word(language, parts):
    text = "".join(parts)
    assert [text[start:end] for start, end in pairwise([0, *line_ends(text, language)])] == parts
