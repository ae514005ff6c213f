"""Soft hyphens for running text."""

import re
from collections.abc import Callable
from functools import cache, partial
from itertools import pairwise

import pyphen

from generator.cache import cached
from generator.diagnostics import Report
from generator.i18n.languages import other_codes
from generator.i18n.text import SOFT_HYPHEN, Span, Text

_NEVER_HYPHENATED = ("ja", "km", "ko", "lo", "my", "th", "vi", "yue", "zh")
_SHORTEST_PART = 3
_TOO_LONG_TO_KEEP = 16  # letters; a shorter bold text is never hyphenated
_LONG_WORD = rf"(?<![\w{SOFT_HYPHEN}])[^\W\d_]{{9,}}(?![\w{SOFT_HYPHEN}])"
_GERMAN_VOWEL = re.compile("[aeiouyäöüáàâéèêíîóôúû]", re.IGNORECASE)
_BEGUN_BY_ST = re.compile("s(?=tern|tand)")  # pyphen gives Polars-tern and Punktes-tand, as it does Os-tern
_ADDRESS = r"(?<!\S)\S*(?:\w[.@]\w|://)\S*"  # a reader would take a hyphen for a part of the address
_ADDRESS_OR_WORD = re.compile(f"(?P<address>{_ADDRESS})|{_LONG_WORD}")


def hyphenator(code: str, report: Report) -> Callable[[Text], Text]:
    """Gives a function that puts soft hyphens into the long words of a text in this language."""
    plain = code.partition("@")[0]
    if plain.partition("_")[0] in _NEVER_HYPHENATED:
        return lambda text: text
    dictionary = _dictionary("en_US" if plain == "en" else plain)
    if not dictionary:
        hint = "Lines will be ragged. A soft hyphen (U+00AD) in the catalog lets a long word break."
        report.note(f"there are no hyphenation patterns for the language '{code}'", hint)
        return lambda text: text

    @cache
    def broken(word: str) -> str:
        # pyphen takes a second to read the German patterns, which a build without new words can spare.
        return cached(f"syllables {dictionary} {word}", partial(_with_soft_hyphens, word, dictionary)).decode()

    def replacement(found: re.Match[str]) -> str:
        return found[0] if found["address"] else broken(found[0])

    def hyphenate_span(span: Span) -> Span:
        if span.bold and len(span.text) < _TOO_LONG_TO_KEEP:  # a term that is being introduced stays whole
            return span
        return span._replace(text=_ADDRESS_OR_WORD.sub(replacement, span.text))

    def hyphenate(text: Text) -> Text:
        return Text(tuple(map(hyphenate_span, text.spans)))

    return hyphenate


def _dictionary(code: str) -> str | None:
    """Gives the name of pyphen's dictionary for the language, under this or another of its codes, or None."""
    dictionary: str | None = pyphen.language_fallback(code)
    if dictionary:
        return dictionary
    return next(filter(None, map(pyphen.language_fallback, other_codes(code))), None)


def _with_soft_hyphens(word: str, dictionary: str) -> bytes:
    """Gives the word with a soft hyphen at each break. It is in UTF-8, since the cache stores bytes."""
    # A break that has `data` changes the spelling, as Hungarian "ssz" to "sz-sz". A soft hyphen cannot say that.
    cuts = [cut for cut in pyphen.Pyphen(lang=dictionary, left=1, right=1).positions(word) if not cut.data]
    if dictionary.startswith("de"):
        cuts = _between_syllables(word, cuts)
    cuts = [cut for cut in cuts if _SHORTEST_PART <= cut <= len(word) - _SHORTEST_PART]
    return SOFT_HYPHEN.join(word[start:end] for start, end in pairwise([0, *cuts, len(word)])).encode()


def _between_syllables(word: str, cuts: list[int]) -> list[int]:
    """Drops both breaks around a part that is no German syllable, as in Abla-g-e-sta-pel. One of the two is wrong.

    Such breaks come from the dictionary's two levels, for compounds and for syllables, which pyphen reads as one.
    A break within the "st" of "stern" or "stand" is dropped too.
    """
    doubtful: set[int] = set()
    for start, end in pairwise([0, *cuts, len(word)]):
        if end - start == 1 or not _GERMAN_VOWEL.search(word[start:end]):
            doubtful.update((start, end))
    doubtful.update(found.end() for found in _BEGUN_BY_ST.finditer(word))
    return [cut for cut in cuts if cut not in doubtful]
