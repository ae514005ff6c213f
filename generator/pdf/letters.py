"""A text that is measured once, and then broken into lines of any width."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, groupby
from operator import itemgetter
from typing import NamedTuple

from generator.i18n.text import SOFT_HYPHEN
from generator.pdf.breaks import line_ends
from generator.pdf.fonts import EM, Font
from generator.pdf.shaping import GlyphGroup

_UNSHAPED = SOFT_HYPHEN + "\n"
_SPACES = " \u2009"  # these spaces take no room at the end of a line
_STUMP = 8  # letters; a last line should have more
_TOLERATED_RAG = 0.07  # of the line's width, before a word is hyphenated

Stretch = tuple[Font, str, bool]  # letters of one font, and whether they are in the accent color
_font_and_accent = itemgetter(0, 2)  # of a stretch


class Line(NamedTuple):
    """One line of a text, with its width in millimeters."""

    runs: tuple[Stretch, ...]
    width: float
    has_glyph_groups: bool  # some letters are several glyphs, so a viewer cannot tell the text from where they stand

    @property
    def text(self) -> str:
        return "".join(text for _, text, _ in self.runs)


class Letters:
    """A text in its fonts, with the width of each letter."""

    def __init__(self, stretches: Iterable[Stretch], language: str) -> None:
        self._language = language
        alike = groupby(stretches, key=_font_and_accent)
        self._stretches = [(font, "".join(text for _, text, _ in run), accent) for (font, accent), run in alike]
        self._starts = [0, *accumulate(len(text) for _, text, _ in self._stretches)]
        self._text = "".join(text for _, text, _ in self._stretches)
        self._ends = line_ends(self._text, language)
        printed = ((font, text.replace(SOFT_HYPHEN, "").replace("\n", "")) for font, text, _ in self._stretches)
        groups = [group for font, text in printed for group in font.shape(text, language)]
        self._offsets = [0.0, *accumulate(_advances(self._text, groups))]  # of each letter and of the end, in ems
        self._has_glyph_groups = any(len(group.glyphs) > 1 for group in set(groups))
        self.top = max((group.top for group in groups), default=0) / EM  # of all its glyphs, in ems
        self.bottom = min((group.bottom for group in groups), default=0) / EM
        self._lines: dict[tuple[float, float, bool], tuple[Line, ...]] = {}

    def lines(self, em: float, width: float, splits_words: bool = False) -> tuple[Line, ...]:
        """Gives the text as lines. The type size `em` and the `width` are in millimeters.

        With `splits_words`, a word that is longer than a line goes on in the next. Without, its line is too wide.
        """
        key = em, width, splits_words
        if key not in self._lines:
            self._lines[key] = tuple(self._break(*key))
        return self._lines[key]

    def _break(self, em: float, width: float, splits_words: bool) -> Iterator[Line]:
        text = self._text
        start = 0
        while start < len(text):
            fitting = self._fitting_ends(start, em, width)
            whole_words = [end for end in fitting if text[end - 1] != SOFT_HYPHEN]
            is_full = whole_words and self._width(start, whole_words[-1]) * em >= width * (1 - _TOLERATED_RAG)
            end = whole_words[-1] if is_full else fitting[-1]
            if self._leaves_stump(end):
                end = self._end_before_stump(whole_words, width / em) or end
            if splits_words and self._width(start, end) * em > width + 1e-6:
                end = self._end_within_word(start, end, width / em)
            yield Line(tuple(self._runs(start, end)), self._width(start, end) * em, self._has_glyph_groups)
            start = end

    def _fitting_ends(self, start: int, em: float, width: float) -> list[int]:
        """Gives the ends at which a line from `start` fits, or the first end alone if it fits at none."""
        fitting: list[int] = []
        for end in self._ends[bisect_right(self._ends, start) :]:
            is_over = self._width(start, end) * em > width + 1e-6
            if not is_over or not fitting:
                fitting.append(end)
            if is_over or self._text[end - 1] == "\n":
                break
        return fitting

    def _end_within_word(self, start: int, end: int, room: float) -> int:
        """Gives the place to split a word that is too long: after a punctuation mark, if one is in reach.

        A word is split only before an ASCII character, since a split in other scripts could mislead a reader.
        """
        fitting = [at for at in range(start + 1, end) if self._width(start, at) <= room and self._text[at].isascii()]
        after_marks = [at for at in fitting if not self._text[at - 1].isalnum()]
        return max(after_marks or fitting, default=end)

    def _leaves_stump(self, end: int) -> bool:
        """Says whether only a scrap of a sentence would be left for the last line."""
        rest = self._text[end:].replace(SOFT_HYPHEN, "")
        return len(rest) <= _STUMP and rest.endswith((".", "!", "?")) and self._text[end - 1] != "\n"

    def _end_before_stump(self, ends: list[int], room: float) -> int | None:
        """Gives the latest of the ends that leaves more than a stump for the last line.

        Gives None if there is none, or if that end would add a line, since the text might then no longer fit.
        """
        for end in reversed(ends):
            if not self._leaves_stump(end):
                return end if self._width(end, len(self._text)) <= room else None
        return None

    def _width(self, start: int, end: int) -> float:
        """Gives the width of a line in ems. A soft hyphen at its end counts, and a space there does not."""
        last = self._text[end - 1]
        hyphen = 0.0
        if last == SOFT_HYPHEN:
            font, _, _ = self._stretches[bisect_right(self._starts, end - 1) - 1]
            (hyphen,) = _advances("-", font.shape("-", self._language))
        elif last in _SPACES:
            end -= 1
        return self._offsets[end] - self._offsets[start] + hyphen

    def _runs(self, start: int, end: int) -> Iterator[Stretch]:
        """Gives the stretches of a line as they print: a soft hyphen shows only at its end."""
        text = self._text[start:end].rstrip(_SPACES + "\n")
        if text.endswith(SOFT_HYPHEN):
            text = text[:-1] + "-"
        index = bisect_right(self._starts, start) - 1
        while text:
            font, _, accent = self._stretches[index]
            length = self._starts[index + 1] - start
            yield font, text[:length].replace(SOFT_HYPHEN, ""), accent
            text = text[length:]
            start += length
            index += 1


def _advances(text: str, groups: Iterable[GlyphGroup]) -> list[float]:
    """Gives how far each letter moves the next one along, in ems."""
    in_turn = chain.from_iterable(group.advances for group in groups)
    return [0.0 if letter in _UNSHAPED else next(in_turn) / EM for letter in text]
