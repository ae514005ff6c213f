"""Breaks text into lines and shrinks it to fit. What cannot be printed right is reported, never drawn wrong."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate, groupby
from math import inf
from typing import NamedTuple

from generator.diagnostics import Report, quote
from generator.i18n.text import SOFT_HYPHEN, Span, Text
from generator.layout.geometry import MM_PER_INCH
from generator.pdf.color import Color
from generator.pdf.fonts import Face, Font

POINT = MM_PER_INCH / 72
_UNSEEN = SOFT_HYPHEN + "\n"
_STAND_INS = str.maketrans({"\u202f": "\xa0", "\u2009": " ", "\u2011": "-", "\u200b": None, "\u2060": None})
_BREAKS_AFTER = re.compile(
    r"(?<!\b\d)(?<! \+) (?!\w{1,3}\.$)"  # a space, but not after a count or a plus, nor before a tiny last word
    r"| (?!\w)|[\n\xad]"
    r"|(?<=\w\w)[-–/](?=\w\w)"
    r"|[\u3000-\u9fff](?![\u3001\u3002\uff01-\uff1f])"  # Chinese and Japanese, but not before punctuation
)
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff\u200f\u202b\u202e\ufb1d-\ufdff\ufe70-\ufefc]")
_NEEDS_SHAPING = re.compile(r"[\u0900-\u109f\u1780-\u17ff]")
_TOLERATED_RAG = 0.07  # of the line's width, before a word is hyphenated


@dataclass(frozen=True)
class Style:
    size: float  # points
    color: Color
    face: Face = "text"
    align: float = 0  # 0 left, 0.5 centered, 1 right
    leading: float = 1.25
    floor: float | None = None  # the size that it may shrink to

    @property
    def line_height(self) -> float:
        return self.size * self.leading * POINT


class Line(NamedTuple):
    runs: tuple[tuple[Font, str], ...]
    width: float


class SetText(NamedTuple):
    lines: tuple[Line, ...]
    style: Style

    @property
    def height(self) -> float:
        return len(self.lines) * self.style.line_height


class _Letters(NamedTuple):
    text: str
    fonts: list[Font]
    offsets: list[float]  # of each letter and of the end, in ems


@dataclass(frozen=True)
class Typesetter:
    fonts: Mapping[Face, Font]
    report: Report

    def set(self, text: Text, style: Style, width: float, height: float = inf) -> SetText:
        """The text at the largest size, down to the style's floor, at which it fits."""
        letters = self._measure(text, style.face)
        while True:
            block = SetText(tuple(_break_lines(letters, style.size * POINT, width)), style)
            if block.height <= height + 1e-6 and all(line.width <= width + 1e-6 for line in block.lines):
                return block
            if style.floor is None or style.size <= style.floor:
                break
            style = replace(style, size=max(style.floor, style.size - max(0.25, style.size / 30)))
        message = f"the text {quote(str(text).replace(SOFT_HYPHEN, ''))} does not fit its place"
        hint = f"Shorten it: there is room for {width:.0f} mm a line, and the type stops at {style.size:g} pt."
        self.report.error(message, hint, text.where)
        return SetText((), style)

    def _measure(self, text: Text, face: Face) -> _Letters:
        chosen = [pair for span in text.spans for pair in self._choose_fonts(span, face)]
        letters, fonts = "".join(letter for letter, _ in chosen), [font for _, font in chosen]
        printed = [index for index, letter in enumerate(letters) if letter not in _UNSEEN]
        widths = [0.0] * len(letters)
        for index, following in zip(printed, [*printed[1:], None], strict=False):
            font = fonts[index]
            widths[index] = font.widths[letters[index]]
            if following and fonts[following] is font:
                widths[index] += font.kerning(letters[index] + letters[following])
        return _Letters(letters, fonts, [0.0, *accumulate(widths)])

    def _choose_fonts(self, span: Span, face: Face) -> Iterator[tuple[str, Font]]:
        font, fallback = self.fonts["bold" if span.bold and face == "text" else face], self.fonts["text"]
        if _RIGHT_TO_LEFT.search(span.text) or _NEEDS_SHAPING.search(span.text):
            how = "right to left" if _RIGHT_TO_LEFT.search(span.text) else "in a script whose letters join or reorder"
            message = f"{quote(span.text)} is written {how}, which this tool cannot typeset"
            self.report.error(message, "It would print wrong. Use another script.", span.where)
            return
        for letter in span.text.translate(_STAND_INS):
            if letter in font.widths or letter in _UNSEEN:
                yield letter, font
            elif letter in fallback.widths:
                yield letter, fallback
            else:
                name = f"{letter!r} (U+{ord(letter):04X} {unicodedata.name(letter, 'unnamed')})"
                hint = "Use another character, or name a font that has it under `fonts:` in the spec."
                self.report.error(f"the fonts have no glyph for {name}", hint, span.where)


def _break_lines(letters: _Letters, em: float, width: float) -> Iterator[Line]:
    text, start = letters.text, 0
    breaks = [match.end() for match in _BREAKS_AFTER.finditer(text) if match.end() < len(text)] + [len(text)]
    while start < len(text):
        last = text.find("\n", start) + 1 or len(text)
        ahead = [end for end in breaks if start < end <= last]
        fitting = [end for end in ahead if _width(letters, start, end) * em <= width + 1e-6] or ahead[:1]
        whole_words = [end for end in fitting if text[end - 1] != SOFT_HYPHEN]
        is_full = whole_words and _width(letters, start, whole_words[-1]) * em >= width * (1 - _TOLERATED_RAG)
        end = whole_words[-1] if is_full else fitting[-1]
        yield Line(_runs(letters, start, end), _width(letters, start, end) * em)
        start = end


def _width(letters: _Letters, start: int, end: int) -> float:
    last = letters.text[end - 1]
    hyphen = letters.fonts[end - 1].widths.get("-", 0) if last == SOFT_HYPHEN else 0
    return letters.offsets[end - (last == " ")] - letters.offsets[start] + hyphen


def _runs(letters: _Letters, start: int, end: int) -> tuple[tuple[Font, str], ...]:
    text = letters.text[start:end].rstrip(" \n")
    if text.endswith(SOFT_HYPHEN):
        text = text[:-1] + "-"
    groups = groupby(zip(letters.fonts[start:end], text, strict=False), key=lambda pair: pair[0])
    return tuple((font, "".join(letter for _, letter in run).replace(SOFT_HYPHEN, "")) for font, run in groups)
