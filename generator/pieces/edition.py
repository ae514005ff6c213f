"""One spec in one language and one style: all that a piece needs to draw itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from generator.art.looks import MOTIFS, WORLDS
from generator.art.photos import Photo
from generator.diagnostics import Report
from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.layout import emblems
from generator.layout.geometry import Size
from generator.layout.paper import CARD_SIZES
from generator.layout.shapes import Shape
from generator.pdf.color import BLACK, Color, legible
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Typesetter
from generator.rules.cards import Joker
from generator.spec.deck import Entry, PlanetEntry
from generator.spec.game import Spec
from generator.spec.settings import Palette, Theme
from generator.templates import Templates

_JOKER_EMBLEMS = {Joker.SHUTTLE: emblems.SHUTTLE, Joker.ORBIT: emblems.ORBIT, Joker.TRUE: emblems.SPARK}
_NARROWEST = Size(57, 84)  # a smaller card is drawn like this one, reduced


def card_scale(size: Size) -> float:
    """1 for the usual sizes, which differ only in their spacing."""
    poker = CARD_SIZES["poker"]
    enlarged = min(size.width / poker.width, size.height / poker.height)
    return enlarged if enlarged > 1.05 else min(1, size.width / _NARROWEST.width, size.height / _NARROWEST.height)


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
    rule_templates: Mapping[str, Templates]  # for rulebook and leaflet, which may be an earlier version's
    typesetter: Typesetter
    card_size: Size
    photos: Mapping[str, Photo]  # by card id, or as "pictures.back" and the like
    border: float = 0  # how much farther than usual all on a card keeps from the cut
    _pieces: dict[tuple[str, Size], Piece] = field(default_factory=dict, init=False)

    @property
    def colors(self) -> Palette:
        return self.theme.pieces

    @property
    def report(self) -> Report:
        return self.typesetter.report

    @property
    def pen(self) -> Pen:
        return Pen(self.typesetter, self.theme.monochrome)

    def with_variant(self, title: Text, between: str = " · ") -> Text:
        # Translators: follows a title such as "Rules of play" if the rules are not all the authors'.
        return Text.join(between, (title, self.words.gettext("Variant"))) if self.spec.changed.variant else title

    @cached_property
    def at_usual_size(self) -> "Edition":
        """For pictures of cards: a very large card looks the same at the usual size, and is painted much sooner."""
        scale = card_scale(self.card_size)
        return replace(self, card_size=self.card_size.scaled(1 / scale)) if scale > 1 else self

    def piece(self, name: str, size: Size, draw: Callable[[Pen], None]) -> Piece:
        """The same one whenever it is asked for, so that it is drawn once."""
        return self._pieces.setdefault((name, size), Piece(name, size, draw, self.pen))

    @property
    def title(self) -> Text:
        return self.words.name(self.spec.title, self.spec.where("title"))

    @property
    def house_rules(self) -> list[Text]:
        rules = enumerate(self.spec.house_rules)
        return [self.words.name(rule, self.spec.where("house_rules", index)) for index, rule in rules]

    def name(self, entry: Entry) -> Text:
        return self.words.name(entry.name, entry.where("name"))

    @cached_property
    def looks(self) -> dict[str, tuple[str, int]]:
        """By card id: what to paint, and how many cards before it have the same look."""
        looks: dict[str, tuple[str, int]] = {}
        for index, card in enumerate(self.spec.deck):
            if isinstance(card, PlanetEntry):
                look = card.look or WORLDS[index % len(WORLDS)]
            else:
                look = card.look or (MOTIFS[index % len(MOTIFS)] if card.kind is Joker.TRUE else card.kind.value)
            looks[card.id] = look, sum(earlier == look for earlier, _ in looks.values())
        return looks

    def livery(self, of: str | Joker) -> Livery:
        """Of a sector's letter or a kind of joker."""
        return self._liveries[of]

    @cached_property
    def _liveries(self) -> dict[str, Livery]:
        return {of: self._livery(of) for of in (*self.spec.rules.letters, *Joker)}

    def _livery(self, of: str | Joker) -> Livery:
        if isinstance(of, Joker):
            emblem, color = _JOKER_EMBLEMS[of], getattr(self.theme.jokers, of.value)
        else:
            sector = next(sector for sector in self.spec.sectors if sector.letter == of)
            emblem, color = emblems.EMBLEMS[sector.emblem], Color.from_hex(sector.color)
        color, ground = BLACK if self.theme.monochrome else color, self.colors.ground
        fill = ground.mixed(color, self.theme.solid)
        on_fill = legible(max(ground, self.colors.text, key=fill.contrast), fill)
        return Livery(emblem, color, legible(color, ground, self.theme.line_contrast), fill, on_fill)
