"""Chooses the fonts of a text and shrinks it to fit. What cannot be printed right is reported, never drawn wrong."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import groupby
from math import inf
from typing import NamedTuple

from generator.diagnostics import Report, Where, quote
from generator.i18n.text import SOFT_HYPHEN, Span, Text
from generator.layout.geometry import MM_PER_INCH
from generator.pdf.color import Color
from generator.pdf.fonts import Font, FontRole
from generator.pdf.letters import UNSEEN, Letters, Line, Stretch

POINT = MM_PER_INCH / 72
_STAND_INS = str.maketrans({"\u202f": "\xa0", "\u2009": " ", "\u2011": "-", "\u200b": None, "\u2060": None})
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff\u200f\u202b\u202e\ufb1d-\ufdff\ufe70-\ufefc]")
_NEEDS_SHAPING = re.compile(r"[\u0900-\u109f\u1780-\u17ff]")
_EXAMPLES = 5  # of missing letters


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

    @property
    def line_height(self) -> float:
        return self.size * self.leading * POINT


class SetText(NamedTuple):
    lines: tuple[Line, ...]
    style: Style

    @property
    def height(self) -> float:
        return len(self.lines) * self.style.line_height

    @property
    def width(self) -> float:
        return max((line.width for line in self.lines), default=0)


@dataclass(frozen=True)
class Typesetter:
    """One for each language, as it keeps track of what that language lacks."""

    fonts: Mapping[FontRole, Sequence[Font]]  # a letter comes from the first that has it
    report: Report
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
        self.report.error(f"{message} on {self.place}" if self.place else message, hint, text.where)
        return SetText((), style)

    def attempt(self, text: Text, style: Style, width: float, height: float = inf) -> SetText | None:
        if (letters := self._measured.get((text, style.font))) is None:
            letters = Letters(stretch for span in text.spans for stretch in self._stretches(span, style.font))
            self._measured[text, style.font] = letters
        while True:
            block = SetText(letters.lines(style.size * POINT, width), style)
            if block.height <= height + 1e-6 and block.width <= max(width, 0) + 1e-6:
                return block
            if style.floor is None or style.size <= style.floor:
                return None
            style = replace(style, size=max(style.floor, style.size - max(0.25, style.size / 30)))

    def report_gaps(self, language: str) -> None:
        """What the fonts lack for all that was set, in one message each."""
        if self._missing:
            first, *others = self._missing
            name = f"{first!r} (U+{ord(first):04X} {unicodedata.name(first, 'unnamed')})"
            more = f" and {len(others)} more, such as {' '.join(others[:_EXAMPLES])}," if others else ""
            hint = "Use other characters, or add a font that has them to the spec: `fonts: {fallback: [FILE.ttf]}`."
            self.report.error(f"the fonts have no glyph for {name}{more} in '{language}'", hint, self._missing[first])
        for text, where in list(self._not_bold.items())[:1]:
            message = f"bold words in '{language}' print like the others, such as {quote(text)}: their font has no bold"
            self.report.warn(message, "Under `fonts:`, name a bold file as well, or use a variable font.", where)

    def _stretches(self, span: Span, role: FontRole) -> Iterator[Stretch]:
        is_stressed = span.bold and role == "text"
        fonts = self.fonts["bold" if is_stressed else role]
        if _RIGHT_TO_LEFT.search(span.text) or _NEEDS_SHAPING.search(span.text):
            how = "right to left" if _RIGHT_TO_LEFT.search(span.text) else "in a script whose letters join or reorder"
            message = f"{quote(span.text)} is written {how}, which this tool cannot typeset"
            self.report.error(message, "It would print wrong. Use another script.", span.where)
            return
        text = span.text.translate(_STAND_INS)
        font_of: dict[str, Font | None] = dict.fromkeys(text, fonts[0])
        for letter in [letter for letter in font_of if letter not in fonts[0].letters and letter not in UNSEEN]:
            font_of[letter] = next((font for font in fonts if letter in font.letters), None)
        for font, group in groupby(text, font_of.get):
            letters = "".join(group)
            if not font:
                for letter in letters:
                    self._missing.setdefault(letter, span.where)
                continue
            if is_stressed and not font.is_bold and any(map(str.isalpha, letters)):
                self._not_bold.setdefault(span.text.replace(SOFT_HYPHEN, ""), span.where)
            yield font, letters, span.accent
