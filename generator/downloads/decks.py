"""Groups an output folder's files into decks, and finds the deck for each set of answers to the page's questions."""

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

USUAL_PAPERS = ("a4", "letter")
SIDES = ("two", "one")
USUAL_STYLES = ("color", "light", "mono")
WIDE_MARGIN = 13  # millimeters that automatic duplex often cannot reach


class Answers(NamedTuple):
    """A reader's answers to the three questions of the page."""

    paper: str
    sides: str  # "two" if the printer prints both sides in one go, or else "one"
    style: str

    @classmethod
    def of(cls, options: Options) -> Self:
        return cls(options.printer.paper.key, "two" if options.printer.duplex_flip else "one", options.style)

    def applied_to(self, options: Options) -> Options:
        """Gives the options, changed to fit these answers. The layout changes only if it does not fit `sides`."""
        if self.sides != self.of(options).sides:
            options = options.but(layout="duplex" if self.sides == "two" else "fold")
        return options.but(paper=self.paper, style=self.style)


class Choice(NamedTuple):
    """What a reader sets on the page: the answers, and the deck that they are applied to."""

    answers: Answers
    picked: str | None  # the deck's id; None for the first deck, which is picked when the page opens

    @property
    def key(self) -> str:
        """The page's name for this choice. `keyOf` in templates/index.js must make the same, unquoted."""
        parts = self.answers if self.picked is None else (*self.answers, self.picked)
        return quote("/".join(parts))


def usual_decks(style: str) -> list[Options]:
    """Gives the options of a deck for each usual paper, printed on two sides and on one."""
    return [Answers(paper, sides, style).applied_to(Options()) for paper, sides in product(USUAL_PAPERS, SIDES)]


@dataclass(frozen=True, eq=False)
class PrintedDeck:
    """One way to print the cards, whether it was built or not, with the files that go with it."""

    options: Options  # the layout `backs` stands for a file of fronts together with a file of backs
    is_zipped: bool  # whether its build makes a zip file too
    records: Sequence[Record] = ()  # of the files that go with it
    choices: list[Choice] = field(default_factory=list)  # the choices on the page that lead to it

    @property
    def id(self) -> str:
        return traits.tagged("", traits.OF_A_DECK, self.options)

    @property
    def kinds(self) -> set[str]:
        """The kinds that the deck has files of. Reprints do not count, nor backs without their fronts."""
        return {file.kind for file in self.records if not file.is_reprint and file.options.printer.layout != "backs"}

    @property
    def included(self) -> set[str]:
        """The kinds whose pieces are on the deck's last sheet."""
        return {kind for record in self.records for kind in record.includes}


def goes_with(deck: Options, kind: str, file: Options) -> bool:
    """Says whether a file of this kind goes with a deck: they must agree in each option that shapes both.

    A reprint, a box for sleeves or for another stack, and the fronts for a deck's backs go with the deck too.
    """
    # Some options may differ, so the deck takes them from the file before the two are compared: a reprint goes with
    # any number of decks, and a box goes with its deck in sleeves or without, whatever the height of the stack.
    decks = file.decks if file.only else deck.decks
    deck = replace(deck, decks=decks, only=file.only, sleeves=file.sleeves, stack_height=file.stack_height)
    if deck.printer.layout == "backs" and file.printer.layout == "fronts":
        deck = deck.but(layout="fronts")
    try:
        return all(trait(deck) == trait(file) for trait in LISTINGS[kind].traits)
    except InputError:  # the deck's paper is too small for a rulebook
        return False


def all_go_with(deck: Options, files: Sequence[Record]) -> bool:
    return all(goes_with(deck, file.kind, file.options) for file in files)


def built_decks(records: Sequence[Record]) -> list[PrintedDeck]:
    """Gives the decks whose cards were built, in whichever language. Without cards, it still gives one deck.

    The decks that all files of the last build go with come first. Otherwise, newer decks come before older ones.
    """
    last = of_last_run(records, "build")
    cards = (file for file in records if file.kind == "cards" and file.request and not file.is_reprint)
    found = dict.fromkeys(traits.shaping(traits.OF_A_DECK, file.options) for file in cards)
    # Fronts whose backs were built too are no deck of their own.
    decks = [deck for deck in found if not any(other != deck and goes_with(other, "cards", deck) for other in found)]
    decks.sort(key=lambda deck: not all_go_with(deck, last))
    if not decks:
        # A folder without cards stands for the deck that its last files are for.
        asked = {name: value for file in reversed(last) for name, value in file.options.values.items()}
        decks = [Options.typed(**asked)]
    return [gather(options, records) for options in decks]


def gather(options: Options, records: Sequence[Record]) -> PrintedDeck:
    """Gives the deck with these options, and the built files that go with it.

    The options `sleeves` and `stack_height` are those of its newest box, if it has any.
    """
    built = (record for record in records if record.request and record.request.command == "build")
    own = [record for record in built if goes_with(options, record.kind, record.options)]
    # Only a box knows of sleeves and of the stack's height. The newest record comes first.
    box = next((record.options for record in own if record.kind == "box"), options)
    options = replace(options, only=(), sleeves=box.sleeves, stack_height=box.stack_height)
    return PrintedDeck(options, any(record.kind == "zip" for record in own), own)


def within_reach(built: Sequence[PrintedDeck], to_pick: Sequence[PrintedDeck]) -> list[PrintedDeck]:
    """Gives the decks, built or not, that a reader gets to by picking one and changing the answers.

    It also adds to each deck the choices that lead to it.
    """
    by_id = {deck.id: deck for deck in (*built, *to_pick)}
    papers = dict.fromkeys([*USUAL_PAPERS, *sorted(deck.options.printer.paper.key for deck in built)])
    styles = dict.fromkeys([*USUAL_STYLES, *sorted(deck.options.style for deck in built)])
    all_answers = [Answers(paper, sides, style) for paper, sides, style in product(papers, SIDES, styles)]
    reached = []
    for picked, answers in product(to_pick, all_answers):
        wanted = PrintedDeck(answers.applied_to(picked.options), picked.is_zipped)
        deck = by_id.get(wanted.id, wanted)
        deck.choices.append(Choice(answers, None if picked is to_pick[0] else picked.id))
        reached.append(deck)
    return list(dict.fromkeys(reached))
