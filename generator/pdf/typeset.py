"""Breaks text into lines and shrinks it to fit. What cannot be printed right is reported, never drawn wrong."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import accumulate, groupby, pairwise
from math import inf
from typing import NamedTuple

from generator.diagnostics import Report, Where, quote
from generator.i18n.text import SOFT_HYPHEN, Span, Text
from generator.layout.geometry import MM_PER_INCH
from generator.pdf.breaks import line_ends
from generator.pdf.color import Color
from generator.pdf.fonts import Face, Font

POINT = MM_PER_INCH / 72
_UNSEEN = SOFT_HYPHEN + "\n"
_STAND_INS = str.maketrans({"\u202f": "\xa0", "\u2009": " ", "\u2011": "-", "\u200b": None, "\u2060": None})
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff\u200f\u202b\u202e\ufb1d-\ufdff\ufe70-\ufefc]")
_NEEDS_SHAPING = re.compile(r"[\u0900-\u109f\u1780-\u17ff]")
_TOLERATED_RAG = 0.07  # of the line's width, before a word is hyphenated
_EXAMPLES = 5  # of missing letters


@dataclass(frozen=True)
class Style:
    size: float  # points
    color: Color
    _: KW_ONLY
    face: Face = "text"
    align: float = 0  # 0 left, 0.5 centered, 1 right
    leading: float = 1.25
    floor: float | None = None  # the size that it may shrink to
    accent: Color | None = None  # for the spans that ask for it

    @property
    def line_height(self) -> float:
        return self.size * self.leading * POINT


class Line(NamedTuple):
    runs: tuple[tuple[Font, str, bool], ...]  # each with whether it is accented
    width: float


class SetText(NamedTuple):
    lines: tuple[Line, ...]
    style: Style

    @property
    def height(self) -> float:
        return len(self.lines) * self.style.line_height

    @property
    def width(self) -> float:
        return max((line.width for line in self.lines), default=0)


class _Letters(NamedTuple):
    text: str
    looks: list[tuple[Font, bool]]
    offsets: list[float]  # of each letter and of the end, in ems
    ends: list[int]


@dataclass(frozen=True)
class Typesetter:
    """One for each language, as it keeps track of what that language lacks."""

    fonts: Mapping[Face, Sequence[Font]]  # a letter comes from the first that has it
    report: Report
    place: str = ""  # what is being drawn, for a message
    _measured: dict[tuple[Text, Face], _Letters] = field(default_factory=dict)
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
        if (text, style.face) not in self._measured:
            self._measured[text, style.face] = self._measure(text, style.face)
        letters = self._measured[text, style.face]
        while True:
            block = SetText(tuple(_break_lines(letters, style.size * POINT, width)), style)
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

    def _measure(self, text: Text, face: Face) -> _Letters:
        chosen = [(letter, (font, span.accent)) for span in text.spans for letter, font in self._letters(span, face)]
        letters, looks = "".join(letter for letter, _ in chosen), [look for _, look in chosen]
        printed = [index for index, letter in enumerate(letters) if letter not in _UNSEEN]
        widths = [0.0] * len(letters)
        for index in printed:
            widths[index] = looks[index][0].widths[letters[index]]
        for index, following in pairwise(printed):
            if looks[index] == looks[following]:
                widths[index] += looks[index][0].kerning(letters[index] + letters[following])
        return _Letters(letters, looks, [0.0, *accumulate(widths)], line_ends(letters))

    def _letters(self, span: Span, face: Face) -> Iterator[tuple[str, Font]]:
        is_stressed = span.bold and face == "text"
        fonts = self.fonts["bold" if is_stressed else face]
        if _RIGHT_TO_LEFT.search(span.text) or _NEEDS_SHAPING.search(span.text):
            how = "right to left" if _RIGHT_TO_LEFT.search(span.text) else "in a script whose letters join or reorder"
            message = f"{quote(span.text)} is written {how}, which this tool cannot typeset"
            self.report.error(message, "It would print wrong. Use another script.", span.where)
            return
        for letter in span.text.translate(_STAND_INS):
            for font in fonts:
                if letter in font.widths or letter in _UNSEEN:
                    if is_stressed and not font.is_bold and letter.isalpha():
                        self._not_bold.setdefault(span.text.replace(SOFT_HYPHEN, ""), span.where)
                    yield letter, font
                    break
            else:
                self._missing.setdefault(letter, span.where)


def _break_lines(letters: _Letters, em: float, width: float) -> Iterator[Line]:
    text, start = letters.text, 0
    while start < len(text):
        fitting: list[int] = []
        for end in letters.ends[bisect_right(letters.ends, start) :]:
            is_over = _width(letters, start, end) * em > width + 1e-6
            if not is_over or not fitting:
                fitting.append(end)
            if is_over or text[end - 1] == "\n":
                break
        whole_words = [end for end in fitting if text[end - 1] != SOFT_HYPHEN]
        is_full = whole_words and _width(letters, start, whole_words[-1]) * em >= width * (1 - _TOLERATED_RAG)
        end = whole_words[-1] if is_full else fitting[-1]
        yield Line(_runs(letters, start, end), _width(letters, start, end) * em)
        start = end


def _width(letters: _Letters, start: int, end: int) -> float:
    last = letters.text[end - 1]
    hyphen = letters.looks[end - 1][0].widths.get("-", 0) if last == SOFT_HYPHEN else 0
    return letters.offsets[end - (last == " ")] - letters.offsets[start] + hyphen


def _runs(letters: _Letters, start: int, end: int) -> tuple[tuple[Font, str, bool], ...]:
    text = letters.text[start:end].rstrip(" \n")
    if text.endswith(SOFT_HYPHEN):
        text = text[:-1] + "-"
    runs, done = [], 0
    for (font, accent), group in groupby(letters.looks[start : start + len(text)]):
        length = len(list(group))
        runs.append((font, text[done : done + length].replace(SOFT_HYPHEN, ""), accent))
        done += length
    return tuple(runs)
