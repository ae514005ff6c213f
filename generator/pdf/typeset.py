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
_BETWEEN_TALL = 0.08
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
    splits_words: bool = False  # one that is longer than a line, such as an address, goes on in the next

    @property
    def line_height(self) -> float:
        return self.size * self.leading * POINT


class SetText(NamedTuple):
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
    """One for each language, as it keeps track of what that language lacks."""

    fonts: Mapping[FontRole, FontList]
    report: Report
    language: str = "en"  # a font may have forms of its own for it, as for Chinese and Japanese
    measure: Measure = Letters  # typesetters may share one that remembers its results
    place: str = ""  # what is being drawn, for a message
    _measured: dict[tuple[Text, FontRole], Letters] = field(default_factory=dict)
    _missing: dict[str, Where | None] = field(default_factory=dict)
    _not_bold: dict[str, Where | None] = field(default_factory=dict)

    def set(self, text: Text, style: Style, width: float, height: float = inf) -> SetText:
        """The text at the largest size, down to the style's floor, at which it fits."""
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
        if (letters := self._measured.get((text, style.font))) is None:
            stretches = tuple(self._stretches(text, style.font))
            letters = self._measured[text, style.font] = self.measure(stretches, self.language)
        if (needed := letters.top - letters.bottom) > _TALLEST_USUAL:
            tall = replace(style, leading=max(style.leading, needed + _BETWEEN_TALL))
            if block := _shrunk(letters, tall, width, height):
                return block._replace(middle=(letters.top + letters.bottom) / 2, text=text)
        block = _shrunk(letters, style, width, height)  # a place of fixed height gets close lines rather than none
        return block._replace(text=text) if block else None

    def report_gaps(self, language: str) -> None:
        """What the fonts lack for all that was set, in one message each."""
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
                if span.bold and role == "text" and not font.is_bold and any(map(str.isalpha, "".join(letters))):
                    self._not_bold.setdefault(span.text.replace(SOFT_HYPHEN, ""), span.where)
                yield font, "".join(letters), span.accent


def _shrunk(letters: Letters, style: Style, width: float, height: float) -> SetText | None:
    while True:
        block = SetText(letters.lines(style.size * POINT, width, style.splits_words), style)
        if block.height <= height + 1e-6 and block.width <= max(width, 0) + 1e-6:
            return block
        if style.floor is None or style.size <= style.floor:
            return None
        style = replace(style, size=max(style.floor, style.size - max(0.25, style.size / 30)))
