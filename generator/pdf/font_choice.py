"""Which font prints which letter.

A word comes whole from the first font that has it, or else letter by letter. The spare fonts, which are bundled, get
a word only if the others cannot print it. A punctuation mark comes from the font of the word beside it.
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
    """A run of letters of one kind."""

    kind: _Kind
    letters: list[str]  # each with its accents
    part: int  # the index of the part of the text that it is in


def choose_fonts(parts: Sequence[tuple[str, FontList]]) -> list[list[tuple[str, Font | None]]]:
    """Gives, for each part of one text, its letters with their fonts, one or many at a time.

    The font is None for a letter that no font prints.
    """
    # Nearly every text needs only its first font.
    if all(_first(with_their_marks(text), fonts.preferred[:1]) for text, fonts in parts):
        return [[(text, fonts.preferred[0])] if text else [] for text, fonts in parts]
    tokens = [
        _Token(kind, list(letters), index)
        for index, (text, _) in enumerate(parts)
        for kind, letters in groupby(with_their_marks(text), _kind)
    ]
    chosen: list[list[tuple[str, Font | None]]] = [[] for _ in parts]
    for place, (kind, letters, part) in enumerate(tokens):
        _, fonts = parts[part]
        if kind == "mark":
            neighbor = _word_beside(tokens, place, fonts.preferred[0])
            beside = [font for _, font in _word(neighbor, fonts) if font]
            chosen[part] += [(mark, _first([mark], [*beside, *fonts.all])) for mark in letters]
        elif kind == "space":
            chosen[part] += [(space, _first([space], fonts.all)) for space in letters]
        else:
            chosen[part] += _word(letters, fonts)
    return chosen


def _kind(letter: str) -> _Kind:
    if letter[0].isspace():
        return "space"
    if unicodedata.category(letter[0])[0] in "PS":  # punctuation or a symbol
        return "mark"
    return "word" if letter[0] < _FIRST_WIDE else "wide word"


def _word(letters: Sequence[str], fonts: FontList) -> list[tuple[str, Font | None]]:
    """Gives each letter of a word with its font, or with None if no font prints it."""
    for group in (fonts.preferred, fonts.all):
        whole = _first(letters, group)
        found = [whole or _first([letter], group) for letter in letters]
        if all(found):
            break
    return [
        (letter, _soft_hyphen_font(font, fonts) if letter == SOFT_HYPHEN else font)
        for letter, font in zip(letters, found, strict=True)
    ]


def _soft_hyphen_font(word_font: Font | None, fonts: FontList) -> Font | None:
    """Gives the font of the word if it has a hyphen, so that the word is shaped as a whole, or else another font."""
    candidates = [word_font, *fonts.all] if word_font else fonts.all
    return _first(["-"], candidates)


def _word_beside(tokens: Sequence[_Token], place: int, usual: Font) -> list[str]:
    """Gives the word next to the marks at `place` that the usual font cannot print, or no letters if there is none."""
    for side in (reversed(tokens[:place]), tokens[place + 1 :]):
        word = next((token for token in side if token.kind != "mark"), None)
        if word and word.kind != "space" and not _first(word.letters, [usual]):
            return word.letters
    return []


def _first(letters: Sequence[str], fonts: Sequence[Font]) -> Font | None:
    """Gives the first of the fonts that prints all the letters, if there is any."""
    printed = set(letters) - {SOFT_HYPHEN, "\n"}
    return next((font for font in fonts if all(map(font.prints, printed))), None)
