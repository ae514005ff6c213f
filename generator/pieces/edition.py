"""One spec in one language and one style: all that a piece needs to draw itself."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.art.photos import Photo
from generator.diagnostics import Report
from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.layout import emblems
from generator.layout.geometry import Size
from generator.layout.shapes import Shape
from generator.pdf.color import Color, legible
from generator.pdf.typeset import Typesetter
from generator.rules.cards import Joker
from generator.spec.deck import Entry
from generator.spec.game import Spec
from generator.spec.settings import Palette, Theme
from generator.templates import Templates

_JOKER_EMBLEMS = {Joker.SHUTTLE: emblems.SHUTTLE, Joker.ORBIT: emblems.ORBIT, Joker.TRUE: emblems.SPARK}


class Livery(NamedTuple):
    """How a sector, or a kind of joker, looks wherever it appears."""

    emblem: Shape
    color: Color
    line: Color  # for lines and emblems on the ground
    fill: Color
    on_fill: Color


@dataclass(frozen=True)
class Edition:
    spec: Spec
    words: Words
    theme: Theme
    templates: Templates
    typesetter: Typesetter
    card_size: Size
    photos: Mapping[str, Photo]  # by card id
    reduction: int = 1  # pieces shown this many times smaller need that many fewer pixels

    @property
    def colors(self) -> Palette:
        return self.theme.pieces

    @property
    def report(self) -> Report:
        return self.typesetter.report

    @property
    def miniature(self) -> "Edition":
        return replace(self, reduction=3)

    @property
    def title(self) -> Text:
        return self.words.name(self.spec.title, self.spec.where("title"))

    def name(self, entry: Entry) -> Text:
        return self.words.name(entry.name, entry.where("name"))

    def livery(self, of: str | Joker) -> Livery:
        """Of a sector's letter or a kind of joker."""
        if isinstance(of, Joker):
            emblem, color = _JOKER_EMBLEMS[of], getattr(self.theme.jokers, of.value)
        else:
            sector = next(sector for sector in self.spec.sectors if sector.letter == of)
            emblem, color = emblems.EMBLEMS[sector.emblem], Color.from_hex(sector.color)
        ground = self.colors.ground
        fill = ground.mixed(color, self.theme.solid)
        on_fill = legible(max(ground, self.colors.text, key=fill.contrast), fill)
        return Livery(emblem, color, legible(color, ground, self.theme.line_contrast), fill, on_fill)
