"""The spec's cards and sectors."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from generator.art.looks import MOTIFS, WORLDS
from generator.diagnostics import quote
from generator.layout.emblems import EMBLEMS
from generator.rules.cards import Joker, Planet
from generator.spec.fields import (
    ON_CARDS,
    HexColor,
    Image,
    Lowercase,
    Model,
    Translatable,
    Uppercase,
    matching,
    mistake,
)
from generator.spec.texts import ShortText

Letter = Annotated[str, Uppercase, matching("[a-z]", "sector", "A sector is one letter from A to Z.")]
Flavor = Annotated[
    ShortText | None,
    Field(description="A line of text for the card. It has no effect on play."),
    Translatable("A line of flavor on the card {id}.", ON_CARDS),
]
World = Annotated[Literal[WORLDS], Lowercase]  # type: ignore[valid-type]
Motif = Annotated[Literal[MOTIFS], Lowercase]  # type: ignore[valid-type]
_EMBLEM_NAMES = tuple(EMBLEMS)
Emblem = Annotated[Literal[_EMBLEM_NAMES], Lowercase]  # type: ignore[valid-type]


class PlanetEntry(Model):
    id: Annotated[
        str,
        Field(description="The sector's letter and a digit, such as A1."),
        Uppercase,
        matching("[a-z][1-9]", "planet id", "Write a letter and a digit from 1 to 9, such as A1."),
    ]
    name: Annotated[ShortText, Translatable("The name of the planet {id}.", ON_CARDS, is_proper_name=True)]
    look: World | None = Field(None, description="The kind of world to paint. By default, the kinds take turns.")
    image: Image = None
    text: Flavor = None

    @property
    def card(self) -> Planet:
        return Planet(self.id[0], int(self.id[1]))

    @property
    def suit(self) -> str:
        return self.id[0]


class JokerEntry(Model):
    id: Annotated[
        str,
        Field(description="Names the card in --only and in exported files."),
        Lowercase,
        matching(
            "(?![a-z][0-9]$)[a-z0-9][a-z0-9_-]{0,39}",
            "joker id",
            "Use a to z, digits and hyphens, such as shuttle-1. It must not look like a planet's.",
        ),
    ]
    kind: Annotated[Joker, Lowercase] = Field(description="shuttle, orbit, or joker for a true joker.")
    name: Annotated[ShortText, Translatable("The name of a card of the kind “{kind}”, below its picture.", ON_CARDS)]
    look: Motif | None = Field(None, description="The motif to paint. By default, a true joker takes the next one.")
    image: Image = None
    text: Flavor = None

    @model_validator(mode="after")
    def _id_means_no_other_kind(self) -> Self:
        if self.id in tuple(Joker) and self.id != self.kind:
            raise mistake(f"the id {quote(self.id)} is the name of another kind of joker", "Choose another id.")
        return self

    @property
    def card(self) -> Joker:
        return self.kind

    @property
    def suit(self) -> Joker:
        return self.kind


Entry = PlanetEntry | JokerEntry


class Sector(Model):
    letter: Letter
    color: HexColor
    emblem: Emblem
