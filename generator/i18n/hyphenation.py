"""Soft hyphens for running text."""

import json
import re
from collections.abc import Callable, Iterable

import pyphen

from generator.cache import cached
from generator.i18n.text import SOFT_HYPHEN, Text

_SHORTEST_PART = 3
_TOO_LONG_TO_KEEP = 16
_LONG_WORD = re.compile(rf"(?<![\w{SOFT_HYPHEN}])[^\W\d_]{{8,}}(?![\w{SOFT_HYPHEN}])")


def hyphenator(code: str, texts: Iterable[Text]) -> Callable[[Text], Text]:
    """Hyphenates the words of these texts. They are looked up together: German patterns take half a second to load."""
    dictionary = pyphen.language_fallback("en_US" if code == "en" else code)
    if not dictionary:
        return lambda text: text
    words = sorted({word for text in texts for span in text.spans for word in _LONG_WORD.findall(span.text)})

    def look_up() -> bytes:
        patterns = pyphen.Pyphen(lang=dictionary, left=_SHORTEST_PART, right=_SHORTEST_PART)
        return json.dumps({word: patterns.inserted(word, SOFT_HYPHEN) for word in words}).encode()

    broken = json.loads(cached(f"hyphens {pyphen.VERSION} {dictionary} {_SHORTEST_PART} {words}", look_up))

    def hyphenate(text: Text) -> Text:
        last = str(text).rpartition(" ")[2].strip(".:!?")

        def insert(word: re.Match[str]) -> str:  # a paragraph must not end on the stump of a word
            return word[0] if word[0] == last and len(last) < _TOO_LONG_TO_KEEP else broken.get(word[0], word[0])

        return Text(tuple(span._replace(text=_LONG_WORD.sub(insert, span.text)) for span in text.spans))

    return hyphenate
