"""Turns letters into glyphs. Measuring and printing both go through here, so they agree."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

import uharfbuzz

from generator.i18n.text import SOFT_HYPHEN

# In these scripts ligatures are ornaments, and we set them without. Other scripts need them.
_UNJOINED_SCRIPTS = (None, "Latn", "Cyrl", "Grek")
_NO_LIGATURES = {"liga": False, "clig": False, "calt": False}
_ATTACHED = ("Mn", "Mc", "Me", "Cf")  # Unicode's categories for marks, selectors and joiners
_APOSTROPHES = {"\u02bc": "’", "\u02bb": "‘"}  # letters of Ukrainian and Uzbek, and the marks that look like them
_ABOVE = 230  # Unicode's class for accents that belong over the middle of their letter
_ACCENT_GAP = 50  # thousandths of the type size


class Glyph(NamedTuple):
    id: int
    advance: int
    right: int  # from its usual place, as for an accent
    up: int


@dataclass(frozen=True, eq=False)
class GlyphGroup:
    """Letters that are printed together, such as one with its accents or a syllable of Hindi."""

    text: str
    glyphs: tuple[Glyph, ...]
    advances: tuple[int, ...]  # of each letter: the first has the whole group's advance, and the others have 0
    top: int  # of its ink, above the baseline
    bottom: int


def with_their_marks(text: str) -> list[str]:
    """Gives each letter together with the marks that follow it, as these must come from the same font."""
    marks = "".join(sorted(sign for sign in set(text) - {SOFT_HYPHEN} if unicodedata.category(sign) in _ATTACHED))
    if not marks:
        return list(text)
    return re.findall(f"[^\n{SOFT_HYPHEN}][{marks}]+|.", text, re.DOTALL)


class Shaper:
    """The shaper of one HarfBuzz font.

    A book repeats a few hundred glyph groups many times over, so each group is made only once.
    """

    def __init__(self, font: Any) -> None:
        self._font = font
        self._group = cache(self._new_group)
        # IBM Plex makes these letters so wide that they look like spaces.
        self.narrow_apostrophes = str.maketrans(
            {letter: mark for letter, mark in _APOSTROPHES.items() if self._is_much_narrower(mark, letter)}
        )

    def _is_much_narrower(self, mark: str, letter: str) -> bool:
        mark_width = self._width(mark)  # 0 if the font lacks the mark
        return mark_width > 0 and 1.5 * mark_width < self._width(letter)

    def _width(self, letter: str) -> int:
        glyph = self._font.get_nominal_glyph(ord(letter))
        return int(self._font.get_glyph_h_advance(glyph)) if glyph else 0

    def shape(self, text: str, language: str) -> list[GlyphGroup]:
        """Gives the glyph groups of the text. Together they hold all its letters, even the invisible ones."""
        return [group for script, run in _script_runs(text) for group in self._shape_run(run, script, language)]

    def _shape_run(self, text: str, script: str | None, language: str) -> list[GlyphGroup]:
        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints([ord(letter) for letter in text.translate(self.narrow_apostrophes)])
        buffer.direction = "ltr"
        buffer.script = script or "Latn"
        buffer.language = language
        buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        uharfbuzz.shape(self._font, buffer, _NO_LIGATURES if script in _UNJOINED_SCRIPTS else {})

        glyphs_from: dict[int, list[tuple[int, ...]]] = {0: []}  # by the index of their first letter
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            glyph = info.codepoint, place.x_advance, place.x_offset, place.y_offset
            glyphs_from.setdefault(info.cluster, []).append(glyph)
        boundaries = [*glyphs_from, len(text)]
        return [self._group(text[start:end], *glyphs_from[start]) for start, end in pairwise(boundaries)]

    def _new_group(self, text: str, *found: tuple[int, ...]) -> GlyphGroup:
        glyphs = tuple(map(Glyph._make, found))
        if len(glyphs) == 2 and any(unicodedata.combining(sign) == _ABOVE for sign in text):
            glyphs = glyphs[0], _centered(self._font, *glyphs)
        edges: list[int] = []  # the top and the bottom of each glyph's ink
        for glyph in glyphs:
            if ink := self._font.get_glyph_extents(glyph.id):
                top = glyph.up + ink.y_bearing
                edges += [top, top + ink.height]
        advances = (sum(glyph.advance for glyph in glyphs),) + (0,) * (len(text) - 1)
        return GlyphGroup(text, glyphs, advances, max(edges, default=0), min(edges, default=0))


def _script_runs(text: str) -> Iterator[tuple[str | None, str]]:
    """Splits the text into runs of one script, and gives each as its script and its letters.

    Spaces, digits and marks have no script of their own, and go with the letters before them.
    """
    scripts = {letter: _script_of(letter) for letter in set(text)}
    current = None
    start = 0
    for index, letter in enumerate(text):
        script = scripts[letter] or current
        if current and script != current:
            yield current, text[start:index]
            start = index
        current = script
    if text:
        yield current, text[start:]


def _script_of(letter: str) -> str | None:
    buffer = uharfbuzz.Buffer()
    buffer.add_str(letter)
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script


def _centered(font: Any, letter: Glyph, accent: Glyph) -> Glyph:
    """Gives the accent, moved over the middle of its letter if the font leaves it off to the right.

    A font may not say where an accent goes on some letters. IBM Plex does not for the Russian “я́”.
    """
    if accent.advance or accent.right or accent.up:
        return accent
    below, above = font.get_glyph_extents(letter.id), font.get_glyph_extents(accent.id)
    left = below.x_bearing - letter.advance  # from the accent's origin, which is after the letter
    middle = above.x_bearing + above.width // 2
    if middle <= left + below.width:
        return accent
    bottom = above.y_bearing + above.height  # heights are negative
    return accent._replace(right=left + below.width // 2 - middle, up=max(0, below.y_bearing + _ACCENT_GAP - bottom))
