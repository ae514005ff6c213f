"""The page's three questions, and the set of files that belong together for each way to answer them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple
from urllib.parse import quote

from generator.diagnostics import InputError
from generator.kit import traits
from generator.kit.kinds import KINDS, LISTINGS
from generator.kit.options import Options
from generator.kit.records import Record
from generator.sheets.printer import Layout

USUAL_PAPERS, SIDES, USUAL_STYLES = ("a4", "letter"), ("two", "one"), ("color", "light", "mono")
WIDE_MARGIN = 13  # what automatic duplex often cannot reach
_HALVES: tuple[Layout, ...] = ("fronts", "backs")  # the layouts that make one deck in two files


class Choice(NamedTuple):
    paper: str
    sides: str
    style: str

    @classmethod
    def of(cls, options: Options) -> "Choice":
        return cls(options.printer.paper.key, "two" if options.printer.duplex else "one", options.style)

    @property
    def key(self) -> str:
        """As the page's script knows it."""
        return quote("/".join(self))

    def options(self, records: Sequence[Record] = ()) -> Options:
        """Those of a build for these answers that would make the files. Where they disagree, the first one wins."""
        layout = "duplex" if self.sides == "two" else "fold"
        shaping = [word for record in reversed(records) for word in record.arguments]
        return Options.from_arguments(["--layout", layout, *shaping, "--paper", self.paper, "--style", self.style])


class FileSet(NamedTuple):
    choice: Choice
    records: Sequence[Record]

    @property
    def options(self) -> Options:
        return self.choice.options(self.records)

    @property
    def kinds(self) -> set[str]:
        """Those that it has. Backs without their fronts do not count."""
        return {record.kind for record in self.records if record.options.printer.layout != "backs"}

    @property
    def included(self) -> set[str]:
        """The kinds whose pieces are on the deck's last sheet."""
        return {kind for record in self.records for kind in record.includes}

    @property
    def layouts(self) -> tuple[Layout, ...]:
        """Those that its cards are built with."""
        layout = self.options.printer.layout
        return _HALVES if layout in _HALVES else (layout,)


def choices(records: Sequence[Record]) -> list[Choice]:
    """The usual ones, and those of any other paper or style that has been built."""
    built = [Choice.of(record.options) for record in _of_a_game(records)]
    papers = dict.fromkeys([*USUAL_PAPERS, *sorted(choice.paper for choice in built)])
    styles = dict.fromkeys([*USUAL_STYLES, *sorted(choice.style for choice in built)])
    return [Choice(*answers) for answers in product(papers, SIDES, styles)]


def latest_choice(records: Sequence[Record]) -> Choice:
    """What the newest files were built for. Each answer comes from the newest one that depends on it."""

    def newest(*shaping: traits.Trait) -> Choice:
        shaped = (record for record in _of_a_game(records) if set(shaping) & set(LISTINGS[record.kind].traits))
        return Choice.of(next((record.options for record in shaped), Options()))

    paper = newest(traits.paper, traits.book_sheet).paper
    return Choice(paper, newest(traits.layout, traits.sides).sides, newest(traits.style).style)


def gather(choice: Choice, records: Sequence[Record]) -> FileSet:
    """Begins with the newest deck, and takes the newest file of each kind that one build could make with the rest."""
    taken: dict[tuple[str, bool], Record] = {}
    for record in sorted(_of_a_game(records), key=lambda record: _place(record) != ("cards", False)):
        if _place(record) not in taken and _belong_together(choice, [*taken.values(), record]):
            taken[_place(record)] = record
    return FileSet(choice, list(taken.values()))


def _of_a_game(records: Sequence[Record]) -> list[Record]:
    """Without exports, reprints, and the files of version 1.0, whose options are unknown."""
    kinds = {kind.name for kind in KINDS}
    return [record for record in records if record.kind in kinds and record.arguments and not record.options.only]


def _place(record: Record) -> tuple[str, bool]:
    """A set has one file of each kind, and perhaps its backs in a second one."""
    return record.kind, record.options.printer.layout == "backs"


def _belong_together(choice: Choice, records: Sequence[Record]) -> bool:
    options = choice.options(records)
    return Choice.of(options) == choice and all(_is_made_by(options, record) for record in reversed(records))


def _is_made_by(options: Options, record: Record) -> bool:
    if options.printer.layout in _HALVES and record.options.printer.layout in _HALVES:
        options = replace(options, printer=replace(options.printer, layout=record.options.printer.layout))
    try:
        return all(trait(options) == trait(record.options) for trait in LISTINGS[record.kind].traits)
    except InputError:  # this paper is too small for a rulebook
        return False
