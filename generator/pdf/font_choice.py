"""Which font prints which letter.

A word comes whole from the first font that has it, or else letter by letter. The spare fonts, which are ours, get a
word only if the others cannot print it. A punctuation mark comes from the font of the word beside it.
"""

import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from generator.i18n.text import SOFT_HYPHEN
from generator.pdf.fonts import Font
from generator.pdf.shaping import with_their_marks

_FIRST_WIDE = "\u2e80"  # from here on, scripts such as Chinese set no space between their words and a Latin one


_Kind = Literal["word", "wide word", "mark", "space"]


class FontList(NamedTuple):
    """The fonts of one role, in the order in which they are asked."""

    preferred: Sequence[Font]
    spare: Sequence[Font] = ()

    @property
    def all(self) -> list[Font]:
        return [*self.preferred, *self.spare]


class _Token(NamedTuple):
    kind: _Kind
    letters: list[str]  # each with its accents
    part: int  # the index of the part of the text that it is in


def choose_fonts(parts: Sequence[tuple[str, FontList]]) -> list[list[tuple[str, Font | None]]]:
    """For each part of one text, its letters with their fonts, one or many at a time. None stands for no font."""
    if all(_first(with_their_marks(text), fonts.preferred[:1]) for text, fonts in parts):  # as nearly every text
        return [[(text, fonts.preferred[0])] if text else [] for text, fonts in parts]
    tokens = [
        _Token(kind, list(letters), index)
        for index, (text, _) in enumerate(parts)
        for kind, letters in groupby(with_their_marks(text), _kind)
    ]
    chosen: list[list[tuple[str, Font | None]]] = [[] for _ in parts]
    for place, (kind, letters, part) in enumerate(tokens):
        fonts = parts[part][1]
        if kind == "mark":
            beside = [font for _, font in _word(_word_beside(tokens, place, fonts.preferred[0]), fonts) if font]
            chosen[part] += [(mark, _first([mark], [*beside, *fonts.all])) for mark in letters]
        elif kind == "space":
            chosen[part] += [(space, _first([space], fonts.all)) for space in letters]
        else:
            chosen[part] += _word(letters, fonts)
    return chosen


def _kind(letter: str) -> _Kind:
    if letter[0].isspace():
        return "space"
    if unicodedata.category(letter[0])[0] in "PS":
        return "mark"
    return "word" if letter[0] < _FIRST_WIDE else "wide word"


def _word(letters: Sequence[str], fonts: FontList) -> list[tuple[str, Font | None]]:
    for group in (fonts.preferred, fonts.all):
        whole = _first(letters, group)
        found = [whole or _first([letter], group) for letter in letters]
        if all(found):
            break
    # A soft hyphen stays in the font of its word, which is then shaped as a whole, if that font has a hyphen.
    return [
        (letter, _first(["-"], [*filter(None, [font]), *fonts.all]) if letter == SOFT_HYPHEN else font)
        for letter, font in zip(letters, found, strict=True)
    ]


def _word_beside(tokens: Sequence[_Token], place: int, usual: Font) -> list[str]:
    """The word before or after these marks, if it is one that the usual font lacks."""
    for side in (reversed(tokens[:place]), tokens[place + 1 :]):
        word = next((token for token in side if token.kind != "mark"), None)
        if word and word.kind != "space" and not _first(word.letters, [usual]):
            return word.letters
    return []


def _first(letters: Sequence[str], fonts: Sequence[Font]) -> Font | None:
    printed = set(letters) - {SOFT_HYPHEN, "\n"}
    return next((font for font in fonts if all(map(font.prints, printed))), None)
