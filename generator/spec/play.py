"""The spec's rules of play, and the examples that are checked against them."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from generator.rules.table import Family, Order, Pattern
from generator.spec.deck import Letter
from generator.spec.fields import Lowercase, Model, OrSpaced, Translatable, mistake
from generator.spec.texts import ShortText

_PATTERN_SIZES = range(2, 10)

Count = Annotated[int, Field(ge=0, le=_PATTERN_SIZES[-1])]
Points = Annotated[int, Field(ge=0, le=99_999)]
CardName = Annotated[str, AfterValidator(lambda name: name.upper() if len(name) == 2 else name.lower())]
Cards = Annotated[tuple[CardName, ...], Field(max_length=20), OrSpaced]


class PatternEntry(Model):
    planets: Count = 0
    same: Annotated[Literal["letter", "digit"], Lowercase] | None = Field(None, description="What the planets share.")
    any_jokers: Count = 0
    shuttles: Count = 0
    orbits: Count = 0
    true_jokers: Count = 0

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if bool(self.planets) != bool(self.same):
            raise mistake("`planets` and `same` go together", "Write, for instance, {planets: 3, same: letter}.")
        if self.planets and self.pattern.named_jokers:
            raise mistake("beside planets, jokers of every kind count alike", "Use `any_jokers` in this pattern.")
        if self.pattern.size not in _PATTERN_SIZES:
            hint = f"A pattern has {_PATTERN_SIZES[0]} to {_PATTERN_SIZES[-1]}."
            raise mistake(f"this pattern has {self.pattern.size} cards", hint)
        return self

    @property
    def pattern(self) -> Pattern:
        family = Family(self.same) if self.same else Family.JOKERS
        return Pattern(family, self.planets, self.any_jokers, self.shuttles, self.orbits, self.true_jokers)


class MeldEntry(Model):
    order: int = Field(ge=1, le=99, description="The row's rank: an exchange must reach a lower number.")
    points: int = Field(ge=1, le=999)
    patterns: tuple[PatternEntry, ...] = Field(min_length=1, max_length=4)

    @property
    def row(self) -> Order:
        return Order(self.order, self.points, tuple(entry.pattern for entry in self.patterns))


class Turn(Model):
    ships: int = Field(ge=1, le=16, description="Ships that a player places.")
    draw: int = Field(ge=1, le=16, description="Cards turned up. The game ends when the pile has fewer.")
    hand_limit: int = Field(ge=1, le=20, description="Cards that a player may keep.")
    cut: int = Field(ge=1, le=99, description="The fewest cards that the next player cuts.")


class Rulings(Model):
    players_per_deck: int = Field(ge=2, le=20)
    stall_rounds: int = Field(ge=1, le=20, description="Full rounds without progress that end the game.")


class Rank(Model):
    name: Annotated[ShortText, Translatable("A rank that a solo player can earn.")]
    at_least: int = Field(ge=-9999, le=9999, description="Points minus turns taken.")


class Example(Model):
    cards: Cards = Field(min_length=1, description="Planets by id; jokers as shuttle, orbit or joker.")
    points: Points = Field(description="What you expect these cards to score; 0 for a near miss.")
    caption: Annotated[ShortText | None, Translatable("Stands beside an example in the rulebook.")] = Field(
        None, description="Printed beside the cards."
    )


class TurnResult(Model):
    returned: Cards = Field(description="The cards that go back under the pile.")
    hand: Cards
    points: Points


class WorkedTurn(Model):
    hand: Cards
    ships: Annotated[tuple[Letter, ...], OrSpaced] = Field(description="One letter for each ship.")
    drawn: Cards
    discover: Cards
    lay: tuple[Cards, ...] = Field((), max_length=4)
    discard: Cards = ()
    expect: TurnResult


class WorkedExchange(Model):
    meld: Cards
    give: Cards
    take: Cards
    legal: bool
    points: Points = Field(description="What the meld scores afterward.")


class WorkedScoring(Model):
    melds: tuple[Cards, ...] = Field(min_length=1, max_length=6)
    hand: Cards = ()
    points: Points


class WorkedExamples(Model):
    turn: WorkedTurn | None = None
    exchanges: tuple[WorkedExchange, ...] = Field(default=(), max_length=6)
    final_scoring: WorkedScoring | None = None
