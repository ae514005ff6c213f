"""Soft hyphens for running text."""

import json
import re
from collections.abc import Callable, Iterable
from itertools import combinations, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pyphen

from generator.cache import cached
from generator.diagnostics import Report
from generator.i18n.text import SOFT_HYPHEN, Span, Text

_NEVER_HYPHENATED = ("ja", "ko", "vi", "yue", "zh")
_SHORTEST_PART = 3
_TOO_LONG_TO_KEEP = 16
_LONG_WORD = re.compile(rf"(?<![\w{SOFT_HYPHEN}])[^\W\d_]{{8,}}(?![\w{SOFT_HYPHEN}])")


def hyphenator(code: str, texts: Iterable[Text], report: Report) -> Callable[[Text], Text]:
    """Hyphenates the words of these texts. They are looked up together, as the patterns are read only for them."""
    dictionary = pyphen.language_fallback("en_US" if code == "en" else code)
    if not dictionary:
        if code.partition("_")[0] not in _NEVER_HYPHENATED:
            hint = "Lines will be ragged. A soft hyphen (U+00AD) in the catalog lets a long word break."
            report.warn(f"there are no hyphenation patterns for the language '{code}'", hint)
        return lambda text: text
    words = sorted({word for text in texts for span in text.spans for word in _LONG_WORD.findall(span.text)})

    def look_up() -> bytes:
        patterns = _patterns_for(words, dictionary)
        return json.dumps({word: _broken(word, patterns.positions(word)) for word in words}).encode()

    broken = json.loads(cached(f"syllables {pyphen.VERSION} {dictionary} {_SHORTEST_PART} {words}", look_up))

    def hyphenate(text: Text) -> Text:
        last = str(text).rpartition(" ")[2].strip(".:!?")

        def insert(word: re.Match[str]) -> str:  # a paragraph must not end on the stump of a word
            return word[0] if word[0] == last and len(last) < _TOO_LONG_TO_KEEP else broken.get(word[0], word[0])

        def is_term(span: Span) -> bool:  # a word that is being introduced stays whole
            return span.bold and len(span.text) < _TOO_LONG_TO_KEEP

        return Text(tuple(s if is_term(s) else s._replace(text=_LONG_WORD.sub(insert, s.text)) for s in text.spans))

    return hyphenate


def _patterns_for(words: Iterable[str], dictionary: str) -> Any:
    """Only those that occur in the words: pyphen takes most of a second to read all German ones."""
    header, _, data = pyphen.LANGUAGES[dictionary].read_bytes().partition(b"\n")
    charset = header.decode().strip().removeprefix("microsoft-")
    lines, unweighted = (own.decode(charset).split("\n") for own in (data, data.translate(None, b"0123456789")))
    dotted = {f".{word.lower()}." for word in words}
    parts = {word[start:end] for word in dotted for start, end in combinations(range(len(word) + 1), 2)}
    needed = [
        line
        for line, letters in zip(lines, unweighted, strict=True)
        if letters.strip() in parts or "/" in line or "^" in line  # a change of spelling, or an escape
    ]
    with TemporaryDirectory() as folder:
        # pyphen needs at least one pattern, and no word has an underscore.
        (path := Path(folder, "needed.dic")).write_text("\n".join(["UTF-8", "1_1", *needed]), "utf-8")
        return pyphen.Pyphen(path, left=_SHORTEST_PART, right=_SHORTEST_PART, cache=False)


def _broken(word: str, positions: Iterable[Any]) -> str:
    # A break that has `data` changes the spelling, as Hungarian "ssz" to "sz-sz". A soft hyphen cannot say that.
    cuts = [0, *(position for position in positions if not position.data), len(word)]
    return SOFT_HYPHEN.join(word[start:end] for start, end in pairwise(cuts))
