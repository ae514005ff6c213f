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
    """Gives the scale at which a card of this size is drawn. It is 1 for the usual sizes, which differ in spacing."""
    poker = CARD_SIZES["poker"]
    enlarged = min(size.width / poker.width, size.height / poker.height)
    if enlarged > 1.05:
        return enlarged
    return min(1, size.width / _NARROWEST.width, size.height / _NARROWEST.height)


class Livery(NamedTuple):
    """The emblem and colors that a sector, or a kind of joker, has wherever it appears."""

    emblem: Shape
    color: Color
    line: Color  # for lines and emblems on the ground
    fill: Color
    on_fill: Color


@dataclass(frozen=True)
class Edition:
    """The game in one language and one style."""

    spec: Spec
    words: Words
    theme: Theme
    templates: Templates
    rule_templates: Mapping[str, Templates]  # for rulebook and leaflet, which may be an earlier version's
    typesetter: Typesetter
    card_size: Size
    photos: Mapping[str, Photo]  # by card id, or as "pictures.back" and the like
    border: float = 0  # an extra distance that everything on a card keeps from the cut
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
        """Gives the title, followed by the word "Variant" if the rules are a variant."""
        # Translators: follows a title such as "Rules of play" if the rules are not all the authors'.
        return Text.join(between, (title, self.words.gettext("Variant"))) if self.spec.changed.variant else title

    @cached_property
    def at_usual_size(self) -> "Edition":
        """This edition with very large cards reduced to the usual size.

        Pictures of cards use it: such a card looks the same at that size, and is painted much sooner.
        """
        scale = card_scale(self.card_size)
        return replace(self, card_size=self.card_size.scaled(1 / scale)) if scale > 1 else self

    def piece(self, name: str, size: Size, draw: Callable[[Pen], None]) -> Piece:
        """Gives the same piece whenever this name and size are asked for, so that it is drawn once."""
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
        """Each card's look by its id, with the number of cards before it that have the same look."""
        looks: dict[str, tuple[str, int]] = {}
        for index, card in enumerate(self.spec.deck):
            if isinstance(card, PlanetEntry):
                look = card.look or WORLDS[index % len(WORLDS)]
            elif card.kind is Joker.TRUE:
                look = card.look or MOTIFS[index % len(MOTIFS)]
            else:
                look = card.look or card.kind.value  # the other kinds of jokers have a look of the same name
            looks[card.id] = look, sum(earlier == look for earlier, _ in looks.values())
        return looks

    def livery(self, of: str | Joker) -> Livery:
        """Gives the livery of a kind of joker, or of the sector with this letter."""
        return self._liveries[of]

    @cached_property
    def _liveries(self) -> dict[str, Livery]:
        return {of: self._livery(of) for of in (*self.spec.rules.letters, *Joker)}

    def _livery(self, of: str | Joker) -> Livery:
        if isinstance(of, Joker):
            emblem = _JOKER_EMBLEMS[of]
            color = getattr(self.theme.jokers, of.value)  # `JokerColors` has a field named for each kind
        else:
            sector = next(sector for sector in self.spec.sectors if sector.letter == of)
            emblem = emblems.EMBLEMS[sector.emblem]
            color = Color.from_hex(sector.color)
        if self.theme.monochrome:
            color = BLACK
        ground = self.colors.ground
        fill = ground.mixed(color, self.theme.solid)
        on_fill = legible(max(ground, self.colors.text, key=fill.contrast), fill)
        return Livery(emblem, color, legible(color, ground, self.theme.line_contrast), fill, on_fill)
