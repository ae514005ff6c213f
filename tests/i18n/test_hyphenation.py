from itertools import accumulate

import pyphen
import pytest

from generator.diagnostics import Report
from generator.i18n.hyphenation import _between_syllables, hyphenator
from generator.i18n.text import SOFT_HYPHEN, Text


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("de", "Nachziehstapel Überraschungen Schlusswertung Planetengruppen größtmögliche RAUMFÄHREN"),
        ("en", "undiscovered exchanging Reference constellation"),
        ("fr", "découverte planétaires échangeable"),
        ("ru", "Исследование планетарный"),
        ("pl", "odkrywanie najmniejszych"),
    ],
)
def test_words_break_where_the_whole_dictionary_breaks_them(code, words):
    whole, text = pyphen.Pyphen(lang="en_US" if code == "en" else code, left=3, right=3), Text.of(words + " x")
    *broken, _ = str(hyphenator(code, Report())(text)).split()
    assert broken == [whole.inserted(word, SOFT_HYPHEN) for word in words.split()]
    assert all(SOFT_HYPHEN in word for word in broken)


def test_a_text_without_long_words_stays_as_it_is():
    text = Text.of("Zieh eine Karte.")
    assert hyphenator("de", Report())(text) == text


@pytest.mark.parametrize(("code", "usual"), [("no_NO", "nb"), ("no", "nb"), ("in", "id"), ("ca@valencia", "ca")])
def test_a_language_is_hyphenated_under_any_of_its_codes(code, usual):
    text, report = Text.of("planetariske pengembangan descobriment x"), Report()
    assert hyphenator(code, report)(text) == hyphenator(usual, report)(text) != text
    assert not report.notes


@pytest.mark.parametrize(
    "syllables",
    ["Ab-la-ge-sta-pel", "Dop-pel-stern", "Schwarz-markt", "Zeit-ab-schnitt", "Po-lar-stern", "Punk-te-stand"],
)
@pytest.mark.parametrize("code", ["de", "de_CH"])
def test_german_words_break_between_their_syllables_only(syllables, code):
    def breaks(word, hyphen):
        return set(accumulate(map(len, word.split(hyphen))))

    broken = str(hyphenator(code, Report())(Text.of(syllables.replace("-", ""))))
    assert breaks(broken, SOFT_HYPHEN) <= breaks(syllables, "-")


def test_czech_keeps_its_syllables_without_a_vowel():
    assert str(hyphenator("cs", Report())(Text.of("čtvrtfinále"))).startswith(f"čtvrt{SOFT_HYPHEN}")


def test_an_address_is_never_hyphenated():
    address = "https://example.org/Sternenkarten"
    assert str(hyphenator("de", Report())(Text.of(address))) == address


def test_no_break_stands_beside_a_single_letter_or_a_piece_without_a_vowel():
    assert _between_syllables("Ablagestapel", [2, 4, 5, 6, 9]) == [2, 9]
    assert _between_syllables("Hauptstrasse", [3, 6, 10]) == [10]
