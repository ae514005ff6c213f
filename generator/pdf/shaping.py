"""Letters to glyphs. This is the one way, for measuring and for printing."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import uharfbuzz

from generator.i18n.text import SOFT_HYPHEN

# In these scripts ligatures are ornaments, and we set them without. Other scripts need them.
_UNJOINED_SCRIPTS = (None, "Latn", "Cyrl", "Grek")
_NO_LIGATURES = {"liga": False, "clig": False, "calt": False}
_ATTACHED = ("Mn", "Mc", "Me", "Cf")  # Unicode's categories for marks, selectors and joiners
_ABOVE = 230  # Unicode's class for accents that belong over the middle of their letter
_ACCENT_GAP = 50  # thousandths of the type size


class Glyph(NamedTuple):
    id: int
    advance: int
    right: int  # from its usual place, as for an accent
    up: int


class Cluster(NamedTuple):
    """Letters that are printed together, such as one with its accents or a syllable of Hindi."""

    text: str
    glyphs: tuple[Glyph, ...]

    @property
    def advance(self) -> int:
        return sum(glyph.advance for glyph in self.glyphs)


def with_their_marks(text: str) -> list[str]:
    """Each letter together with the marks that follow it, as these must come from the same font."""
    marks = "".join(sorted(sign for sign in set(text) - {SOFT_HYPHEN} if unicodedata.category(sign) in _ATTACHED))
    return re.findall(f"[^\n{SOFT_HYPHEN}][{marks}]+|.", text, re.DOTALL) if marks else list(text)


def shape(font: Any, text: str, language: str) -> list[Cluster]:
    """With a font of HarfBuzz's. The clusters hold the whole text, also what is invisible."""
    return [cluster for script, run in _script_runs(text) for cluster in _shape_run(font, run, script, language)]


def _script_runs(text: str) -> Iterator[tuple[str | None, str]]:
    """Spaces, digits and marks have no script of their own, and go with the letters before them."""
    scripts = {letter: _script_of(letter) for letter in set(text)}
    current, start = None, 0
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


def _shape_run(font: Any, text: str, script: str | None, language: str) -> list[Cluster]:
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(letter) for letter in text])
    buffer.direction, buffer.script, buffer.language = "ltr", script or "Latn", language
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    uharfbuzz.shape(font, buffer, _NO_LIGATURES if script in _UNJOINED_SCRIPTS else {})

    glyphs_from: dict[int, list[Glyph]] = {0: []}  # by the index of their first letter
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        glyph = Glyph(info.codepoint, place.x_advance, place.x_offset, place.y_offset)
        glyphs_from.setdefault(info.cluster, []).append(glyph)
    clusters = [
        Cluster(text[start:end], tuple(glyphs_from[start])) for start, end in pairwise([*glyphs_from, len(text)])
    ]
    return [_with_centered_accent(font, cluster) if len(cluster.glyphs) == 2 else cluster for cluster in clusters]


def _with_centered_accent(font: Any, cluster: Cluster) -> Cluster:
    """A font may not say where an accent goes on some letters, as IBM Plex does not for the Russian “я́”."""
    letter, accent = cluster.glyphs
    is_placed = accent.advance or accent.right or accent.up
    if is_placed or not any(unicodedata.combining(sign) == _ABOVE for sign in cluster.text):
        return cluster
    below, above = font.get_glyph_extents(letter.id), font.get_glyph_extents(accent.id)
    left = below.x_bearing - letter.advance  # from the accent's origin, which is after the letter
    middle = above.x_bearing + above.width // 2
    if middle <= left + below.width:
        return cluster
    bottom = above.y_bearing + above.height  # heights are negative
    moved = accent._replace(right=left + below.width // 2 - middle, up=max(0, below.y_bearing + _ACCENT_GAP - bottom))
    return cluster._replace(glyphs=(letter, moved))
