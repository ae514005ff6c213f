"""Sets a text, and shrinks it to fit. What cannot be printed right is reported, never drawn wrong."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import groupby
from math import inf
from operator import itemgetter
from typing import NamedTuple

from generator.diagnostics import Report, Where, quote
from generator.i18n.text import SOFT_HYPHEN, Text
from generator.layout.geometry import MM_PER_INCH
from generator.pdf.color import Color
from generator.pdf.font_choice import FontList, choose_fonts
from generator.pdf.fonts import FontRole
from generator.pdf.letters import Letters, Line, Stretch

POINT = MM_PER_INCH / 72
_RIGHT_TO_LEFT = ("R", "AL", "AN", "RLE", "RLO", "RLI")  # Unicode's classes of direction
_UNSPACED = re.compile(r"[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")  # Thai, Lao, Burmese and Khmer
_TALLEST_USUAL = 1.2  # in ems: Latin letters, from accents to descenders, need no more and any leading suits them
_BETWEEN_TALL = 0.08  # ems between the lines of a taller script
_EXAMPLES = 5  # of missing letters

Measure = Callable[[tuple[Stretch, ...], str], Letters]


@dataclass(frozen=True)
class Style:
    size: float  # points
    color: Color
    _: KW_ONLY
    font: FontRole = "text"
    align: float = 0  # 0 left, 0.5 centered, 1 right
    leading: float = 1.25
    floor: float | None = None  # the size that it may shrink to
    accent: Color | None = None  # for the spans that ask for it
    splits_words: bool = False  # a word that is longer than a line, such as an address, goes on in the next

    @property
    def line_height(self) -> float:
        return self.size * self.leading * POINT


class SetText(NamedTuple):
    """A text broken into lines, in the style at which it fits."""

    lines: tuple[Line, ...]
    style: Style
    middle: float | None = None  # of tall glyphs above their baseline, in ems; others are centered as capitals
    text: Text | None = None  # that it was set from

    @property
    def height(self) -> float:
        return len(self.lines) * self.style.line_height

    @property
    def width(self) -> float:
        return max((line.width for line in self.lines), default=0)


@dataclass(frozen=True)
class Typesetter:
    """The typesetter of one language. It keeps track of what the fonts lack for that language."""

    fonts: Mapping[FontRole, FontList]
    report: Report
    language: str = "en"  # a font may shape letters by language, as for Chinese and Japanese
    measure: Measure = Letters  # typesetters may share a function that remembers its results
    place: str = ""  # what is being drawn, for a message
    _measured: dict[tuple[Text, FontRole], Letters] = field(default_factory=dict)
    _missing: dict[str, Where | None] = field(default_factory=dict)
    _not_bold: dict[str, Where | None] = field(default_factory=dict)

    def set(self, text: Text, style: Style, width: float, height: float = inf) -> SetText:
        """Gives the text at the largest size at which it fits, down to the style's floor.

        A text that does not fit is reported as an error, and gets no lines.
        """
        if (block := self.attempt(text, style, width, height)) is not None:
            return block
        typed = str(text).replace(SOFT_HYPHEN, "").replace("\xa0", " ")
        message = f"the text {quote(typed)} does not fit its place"
        smallest = min(style.size, style.floor or inf)
        hint = f"Shorten it: there is room for {max(width, 0):.0f} mm a line, and the type stops at {smallest:.3g} pt."
        if _UNSPACED.search(typed):
            hint += " In this script a line breaks only at a space, or at a zero-width one (U+200B) between words."
        self.report.error(f"{message} on {self.place}" if self.place else message, hint, text.where)
        return SetText((), style)

    def attempt(self, text: Text, style: Style, width: float, height: float = inf) -> SetText | None:
        """Gives the text as `set` does, or None if it does not fit, which is then no error."""
        if (letters := self._measured.get((text, style.font))) is None:
            stretches = tuple(self._stretches(text, style.font))
            letters = self._measured[text, style.font] = self.measure(stretches, self.language)
        needed = letters.top - letters.bottom
        if needed > _TALLEST_USUAL:
            tall = replace(style, leading=max(style.leading, needed + _BETWEEN_TALL))
            if block := _shrunk(letters, tall, width, height):
                return block._replace(middle=(letters.top + letters.bottom) / 2, text=text)
        # A tall script that did not fit with more leading is tried here too: close lines are better than none.
        block = _shrunk(letters, style, width, height)
        return block._replace(text=text) if block else None

    def report_gaps(self, language: str) -> None:
        """Reports what the fonts lack for all that was set: one error for glyphs, and one warning for bold."""
        if self._missing:
            first, *others = self._missing
            signs = ", ".join(f"U+{ord(sign):04X} {unicodedata.name(sign, 'unnamed')}" for sign in first)
            name = f"{first!r} ({signs})"
            more = f" and {len(others)} more, such as {' '.join(others[:_EXAMPLES])}," if others else ""
            hint = "Use other characters, or add a font that has them to the spec: `fonts: {fallback: [FILE.ttf]}`."
            hint += " A letter and its accents must be in one font, and a font of colored emoji does not print."
            self.report.error(f"the fonts have no glyph for {name}{more} in '{language}'", hint, self._missing[first])
        if self._not_bold:
            text, where = next(iter(self._not_bold.items()))
            message = f"bold words in '{language}' print like the others, such as {quote(text)}: their font has no bold"
            self.report.warn(message, "Under `fonts:`, name a bold file as well, or use a variable font.", where)

    def _stretches(self, text: Text, role: FontRole) -> Iterator[Stretch]:
        """Gives the text as stretches of one font. What cannot print is left out, and reported now or as a gap."""
        parts = [(span.text, self.fonts["bold" if span.bold and role == "text" else role]) for span in text.spans]
        for span, chosen in zip(text.spans, choose_fonts(parts), strict=True):
            if any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in set(span.text)):
                message = f"{quote(span.text)} is written right to left, which this tool cannot typeset"
                hint = "It sets every line from the left, so the words would print backward. Use another script."
                self.report.error(message, hint, span.where)
                continue
            for font, group in groupby(chosen, key=itemgetter(1)):
                letters = [letter for letter, _ in group]
                if not font:
                    for letter in letters:
                        self._missing.setdefault(letter, span.where)
                    continue
                printed = "".join(letters)
                lacks_bold = span.bold and role == "text" and not font.is_bold
                if lacks_bold and any(map(str.isalpha, printed)):
                    self._not_bold.setdefault(span.text.replace(SOFT_HYPHEN, ""), span.where)
                yield font, printed, span.accent


def _shrunk(letters: Letters, style: Style, width: float, height: float) -> SetText | None:
    """Gives the lines at the largest size at which they fit, or None if the style's floor is still too large."""
    while True:
        block = SetText(letters.lines(style.size * POINT, width, style.splits_words), style)
        if block.height <= height + 1e-6 and block.width <= max(width, 0) + 1e-6:
            return block
        if style.floor is None or style.size <= style.floor:
            return None
        style = replace(style, size=max(style.floor, style.size - max(0.25, style.size / 30)))
