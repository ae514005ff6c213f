"""cards.yaml as a whole."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from generator.diagnostics import InputError, Where, quote, suggest
from generator.rules.cards import Card, Joker, Planet
from generator.rules.melds import Meld, score
from generator.rules.original import AUTHORS, TITLE, Changes, changes
from generator.rules.table import Rules
from generator.spec.deck import Entry, JokerEntry, Letter, PlanetEntry, Sector
from generator.spec.fields import (
    IN_RULEBOOK,
    ON_CARDS,
    FilePath,
    Image,
    Lowercase,
    Millimeters,
    Model,
    Name,
    OrSingle,
    OrSpaced,
    Picture,
    TextField,
    Translatable,
)
from generator.spec.play import Example, MeldEntry, Rank, Rulings, Turn, WorkedExamples
from generator.spec.texts import ChapterText, RuleText, ShortText

FORMAT = 1
MAX_BOARD_SIDE = 2000

_MARKUP = "Keep its empty lines, its **bold**, the - or number before an item, and a backslash that ends a line."

BoardSide = Annotated[float, Field(ge=200, le=MAX_BOARD_SIDE, description="In millimeters."), Millimeters]
Row = Annotated[tuple[Letter, ...], Field(max_length=7), OrSpaced]


class Board(Model):
    width: BoardSide
    height: BoardSide
    rows: tuple[Row, ...] = Field(min_length=3, max_length=3, description="The top, middle and bottom row.")


class Box(Model):
    stack_height: Annotated[float, Field(ge=8, le=100), Millimeters] | None = Field(
        default=None, description="Measured, in mm."
    )
    sleeves: bool = False


class Chapter(Model):
    """Your own text in the rulebook: paragraphs, lists and **bold**."""

    title: Annotated[ShortText, Translatable("The heading of a chapter of the rulebook.")]
    text: Annotated[ChapterText, Translatable(f"The chapter “{{title}}”. {_MARKUP}")]
    place: Annotated[Literal["front", "back"], Lowercase] = Field(
        "back", description="Right after the cover, or before the credits."
    )


class Credits(Model):
    """They describe the original game. Only `edited_by` is about this edition."""

    title: Name | None = Field(None, description="The original's. By default the authors' own, if they are named.")
    authors: tuple[Name, ...] = Field(min_length=1, max_length=50)
    graphics: Name
    publisher: Name
    year: Name
    based_on: Name | None = None
    edited_by: Annotated[tuple[Name, ...], OrSingle] = Field((), max_length=50, description="Who made this edition.")


class Fonts(Model):
    """Font files, relative to this one, in place of the bundled fonts."""

    display: FilePath = None
    text: FilePath = None
    bold: FilePath = None
    fallback: Annotated[tuple[FilePath, ...], OrSingle] = Field(
        default=(), max_length=10, description="For missing letters."
    )

    @property
    def files(self) -> list[str]:
        return [name for name in (self.display, self.text, self.bold, *self.fallback) if name]


class Pictures(Model):
    """Your own art, cropped to fill its place."""

    back: Image = None
    cover: Image = None
    board: Image = None


class Spec(Model):
    """A game for seventh-ashes."""

    format: int = Field(ge=FORMAT, le=FORMAT)
    title: Annotated[
        ShortText, Translatable("The title of the game.", (*ON_CARDS, "box", "board", "page"), is_proper_name=True)
    ]
    credits: Credits
    seed: int = Field(0, ge=0, lt=2**32, description="Another number paints other pictures.")
    turn: Turn
    rulings: Rulings
    house_rules: Annotated[
        tuple[RuleText, ...], OrSingle, Translatable(f"A house rule. {_MARKUP}", ("leaflet", *IN_RULEBOOK))
    ] = Field(default=(), max_length=20, description="Rules of your own. They come before all others.")
    chapters: Annotated[tuple[Chapter, ...], OrSingle] = Field(default=(), max_length=10)
    melds: tuple[MeldEntry, ...] = Field(min_length=1, max_length=12)
    examples: tuple[Example, ...] = Field(max_length=100)
    worked_examples: WorkedExamples = Field(default_factory=WorkedExamples)
    solo_ranks: tuple[Rank, ...] = Field((), max_length=10)
    board: Board
    sectors: tuple[Sector, ...]
    planets: tuple[PlanetEntry, ...] = Field(min_length=1, max_length=180)
    jokers: tuple[JokerEntry, ...] = Field(max_length=60)
    box: Box = Field(default_factory=Box)
    fonts: Fonts = Field(default_factory=Fonts)
    pictures: Pictures = Field(default_factory=Pictures)

    @property
    def deck(self) -> tuple[Entry, ...]:
        return self.planets + self.jokers

    def texts_to_translate(self, code: str) -> list[TextField]:
        """Gives the texts that the spec does not itself give in this language."""
        return [field for field in self.texts() if not field.text.version(code)]

    def other_original(self, code: str) -> str | None:
        """Gives the title of the original game, if the spec's title in this language differs from it."""
        has_its_authors = all(author in " ".join(self.credits.authors) for author in AUTHORS)
        default = TITLE if has_its_authors else ""
        original = self.credits.title or default
        own = str(self.title.version(code) or self.title.source)
        return original if original and original.casefold() != own.casefold() else None

    @property
    def images(self) -> dict[str, tuple[Picture, Where | None]]:
        """The user's pictures with their lines, by card id or as "pictures.back" and the like."""
        large = {f"pictures.{key}": (image, self.pictures.where(key)) for key, image in self.pictures if image}
        on_cards = {entry.id: (entry.image, entry.where("image")) for entry in self.deck if entry.image}
        return on_cards | large

    @property
    def files(self) -> list[str]:
        """The paths of the pictures and fonts that the spec names."""
        return [*(image.file for image, _ in self.images.values()), *self.fonts.files]

    @cached_property
    def rules(self) -> Rules:
        return Rules(
            deck=tuple(entry.card for entry in self.deck),
            orders=tuple(entry.row for entry in sorted(self.melds, key=lambda entry: entry.order)),
            **self.turn.model_dump(),
            **self.rulings.model_dump(),
        )

    @cached_property
    def changed(self) -> Changes:
        """The ways in which the rules differ from the authors' rules."""
        return changes(self.rules, "".join(letter for row in self.board.rows for letter in row))

    @cached_property
    def example_melds(self) -> list[Meld]:
        """The first example of each pattern, in the order of the scoring table."""
        # The examples are read backward, so that the first of a pattern overwrites the later ones.
        scored = (score(self.rules, self.read_cards(example.cards)) for example in reversed(self.examples))
        found = {(meld.order, meld.pattern): meld for meld in scored if isinstance(meld, Meld)}
        rows = dict.fromkeys((order, pattern) for order in self.rules.orders for pattern in order.patterns)
        return [found[row] for row in rows if row in found]

    def position(self, entry: Entry) -> int:
        """Gives the index of a card in the deck."""
        return [card.id for card in self.deck].index(entry.id)

    def planets_of(self, letter: str) -> list[PlanetEntry]:
        return sorted((planet for planet in self.planets if planet.suit == letter), key=lambda planet: planet.id)

    def find(self, typed: str, where: Where | None = None) -> list[Entry]:
        """Gives the card with this id, or all jokers of this kind. Raises `InputError` if the deck has none."""
        name = typed.strip().lower()
        if name in self._by_name:
            return self._by_name[name]
        raise InputError.of(f"the deck has no card {quote(typed)}", self.why_no_card(name.upper()), where)

    def read_cards(self, typed: Iterable[str], where: Where | None = None, decks: int = 1) -> tuple[Card, ...]:
        """Reads cards as people type them. Raises `InputError` if the decks do not hold that many of a card."""
        cards = tuple(self.find(name, where)[0].card for name in typed)
        for card, count in Counter(cards).items():
            supply = self.rules.deck.count(card) * decks
            if count > supply:
                holder = "the deck has" if decks == 1 else f"{decks} decks have"
                hint = "Take another card." if where else "For a game with several decks, add --decks."
                raise InputError.of(f"{card} is there {count} times, but {holder} only {supply}", hint, where)
        return cards

    def entries(self, cards: Iterable[Card]) -> list[Entry]:
        """Gives the spec's entry for each card of the engine. A second Shuttle gets the deck's second Shuttle."""
        supply: dict[Card, Iterator[Entry]] = {}
        entries = []
        for card in cards:
            if card not in supply:
                supply[card] = iter(self.find(str(card)))
            entries.append(next(supply[card]))
        return entries

    @cached_property
    def _by_name(self) -> dict[str, list[Entry]]:
        """The entries by their id and by the engine's name for their card, in lowercase."""
        found: dict[str, list[Entry]] = {}
        for entry in self.deck:
            for name in {entry.id.lower(), str(entry.card).lower()}:
                found.setdefault(name, []).append(entry)
        return found

    def why_no_card(self, name: str) -> str:
        """Gives the hint for a name, in capitals, that no card of the deck has."""
        if len(name) > 1 and name[0].isalpha() and name[1:].isdigit():
            if siblings := self.planets_of(name[0]):
                return f"Sector {name[0]} has {', '.join(planet.id for planet in siblings)}."
            letters = " ".join(self.rules.letters)
            return f"There is no sector {name[0]}: the letters are {letters}. A joker is shuttle, orbit or joker."
        example = next(card for card in self.rules.deck if isinstance(card, Planet))
        kinds = [kind.value for kind in Joker if kind in self.rules.deck]
        about_jokers = suggest(name, kinds) if kinds else "There are no jokers."
        return f"A planet is typed like {example}. {about_jokers}"
