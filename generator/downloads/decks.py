"""The decks of a folder, the files that go with each, and the decks that other answers would ask for."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple, Self
from urllib.parse import quote

from generator.diagnostics import InputError
from generator.kit import traits
from generator.kit.kinds import LISTINGS
from generator.kit.options import Options
from generator.kit.records import Record, of_last_run

USUAL_PAPERS, SIDES, USUAL_STYLES = ("a4", "letter"), ("two", "one"), ("color", "light", "mono")
WIDE_MARGIN = 13  # what automatic duplex often cannot reach


class Answers(NamedTuple):
    paper: str
    sides: str
    style: str

    @classmethod
    def of(cls, options: Options) -> Self:
        return cls(options.printer.paper.key, "two" if options.printer.duplex else "one", options.style)

    def applied_to(self, options: Options) -> Options:
        if self.sides != self.of(options).sides:
            options = options.but(layout="duplex" if self.sides == "two" else "fold")
        return options.but(paper=self.paper, style=self.style)


class Choice(NamedTuple):
    """What a reader sets on the page: the answers, and the deck that is picked unless that is the first."""

    answers: Answers
    picked: str | None

    @property
    def key(self) -> str:
        """The name by which the page knows this choice. `keyOf` in templates/index.js must make the same."""
        parts = self.answers if self.picked is None else (*self.answers, self.picked)
        return quote("/".join(parts))


def usual_decks(style: str) -> list[Options]:
    return [Answers(paper, sides, style).applied_to(Options()) for paper, sides in product(USUAL_PAPERS, SIDES)]


@dataclass(frozen=True, eq=False)
class PrintedDeck:
    options: Options  # the layout `backs` stands for both halves
    is_zipped: bool
    records: Sequence[Record] = ()  # of the files that go with it
    choices: list[Choice] = field(default_factory=list)  # those that lead to it

    @property
    def id(self) -> str:
        return traits.tagged("", traits.OF_A_DECK, self.options)

    @property
    def kinds(self) -> set[str]:
        """Those that it has files of. Reprints do not count, nor backs without their fronts."""
        return {file.kind for file in self.records if not file.is_reprint and file.options.printer.layout != "backs"}

    @property
    def included(self) -> set[str]:
        """The kinds whose pieces are on its last sheet."""
        return {kind for record in self.records for kind in record.includes}


def goes_with(deck: Options, kind: str, file: Options) -> bool:
    """The one rule: a file goes with a deck if they agree in each option that shapes both."""
    decks = file.decks if file.only else deck.decks
    deck = replace(deck, decks=decks, only=file.only, sleeves=file.sleeves, stack_height=file.stack_height)
    if (deck.printer.layout, file.printer.layout) == ("backs", "fronts"):
        deck = deck.but(layout="fronts")
    try:
        return all(trait(deck) == trait(file) for trait in LISTINGS[kind].traits)
    except InputError:  # its paper is too small for a rulebook
        return False


def all_go_with(deck: Options, files: Sequence[Record]) -> bool:
    return all(goes_with(deck, file.kind, file.options) for file in files)


def built_decks(records: Sequence[Record]) -> list[PrintedDeck]:
    """In any language. The one that the last build's files go with comes first, and then the newest."""
    last = of_last_run(records, "build")
    cards = (file for file in records if file.kind == "cards" and file.request and not file.is_reprint)
    found = dict.fromkeys(traits.shaping(traits.OF_A_DECK, file.options) for file in cards)
    decks = [deck for deck in found if not any(other != deck and goes_with(other, "cards", deck) for other in found)]
    decks.sort(key=lambda deck: not all_go_with(deck, last))
    # A folder without a deck stands for the one that its last files are for.
    asked = {name: value for file in reversed(last) for name, value in file.options.values.items()}
    return [gather(options, records) for options in decks or [Options.typed(**asked)]]


def gather(options: Options, records: Sequence[Record]) -> PrintedDeck:
    """Cards know nothing of sleeves, so the deck takes that from its newest box."""
    built = (record for record in records if record.request and record.request.command == "build")
    own = [record for record in built if goes_with(options, record.kind, record.options)]
    box = next((record.options for record in own if record.kind == "box"), options)
    options = replace(options, only=(), sleeves=box.sleeves, stack_height=box.stack_height)
    return PrintedDeck(options, any(record.kind == "zip" for record in own), own)


def within_reach(built: Sequence[PrintedDeck], to_pick: Sequence[PrintedDeck]) -> list[PrintedDeck]:
    """The decks, built or not, that the reader gets to by picking one and changing answers. Each notes the way."""
    by_id, reached = {deck.id: deck for deck in (*built, *to_pick)}, []
    papers = dict.fromkeys([*USUAL_PAPERS, *sorted(deck.options.printer.paper.key for deck in built)])
    styles = dict.fromkeys([*USUAL_STYLES, *sorted(deck.options.style for deck in built)])
    for picked, answers in product(to_pick, map(Answers._make, product(papers, SIDES, styles))):
        wanted = PrintedDeck(answers.applied_to(picked.options), picked.is_zipped)
        reached.append(deck := by_id.get(wanted.id, wanted))
        deck.choices.append(Choice(answers, None if picked is to_pick[0] else picked.id))
    return list(dict.fromkeys(reached))
