"""The page's three questions, and the set of files that belong together for each way to answer them."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple
from urllib.parse import quote

from generator.diagnostics import InputError
from generator.kit import traits
from generator.kit.kind import Kind
from generator.kit.kinds import KINDS, LISTINGS, kinds_of
from generator.kit.options import Options
from generator.kit.records import Record
from generator.layout.geometry import Size
from generator.sheets.printer import Layout

USUAL_PAPERS, SIDES, USUAL_STYLES = ("a4", "letter"), ("two", "one"), ("color", "light", "mono")
WIDE_MARGIN = 13  # what automatic duplex often cannot reach
_HALVES: tuple[Layout, ...] = ("fronts", "backs")  # the layouts that make one deck in two files
_FOR_THE_WHOLE_KIT = Size(210, 275)  # smaller paper takes the cards alone


class Choice(NamedTuple):
    paper: str
    sides: str
    style: str

    @classmethod
    def of(cls, options: Options) -> "Choice":
        return cls(options.printer.paper.key, "two" if options.printer.duplex else "one", options.style)

    @property
    def key(self) -> str:
        """Its name in the page's script."""
        return quote("/".join(self))

    def options(self) -> Options:
        """Those of the usual build for these answers."""
        return Options.typed(paper=self.paper, layout="duplex" if self.sides == "two" else "fold", style=self.style)


class FileSet(NamedTuple):
    options: Options
    records: Sequence[Record]  # of the files that a build with these options makes

    @property
    def choice(self) -> Choice:
        return Choice.of(self.options)

    @property
    def kinds(self) -> set[str]:
        """The kinds that it has files of. Backs without their fronts do not count."""
        return {record.kind for record in self.records if record.options.printer.layout != "backs"}

    @property
    def included(self) -> set[str]:
        """The kinds whose pieces are on the deck's last sheet."""
        return {kind for record in self.records for kind in record.includes}

    @property
    def takes_whole_kit(self) -> bool:
        return self.options.printer.paper.size.rect.contains(_FOR_THE_WHOLE_KIT.rect)

    @property
    def missing(self) -> list[Kind]:
        """The kinds that its paper takes, and that are not built."""
        kinds = KINDS if self.takes_whole_kit else kinds_of(["cards"])
        return [kind for kind in kinds if kind.name not in self.kinds | self.included]

    @property
    def layouts(self) -> tuple[Layout, ...]:
        """The layouts that its cards are built with."""
        layout = self.options.printer.layout
        return _HALVES if layout in _HALVES else (layout,)


def file_sets(asked: Sequence[Options], records: Sequence[Record]) -> list[FileSet]:
    """A set for each way to answer: of the first of the `asked` options that suit it, or else of the usual ones."""
    built = [Choice.of(options) for options in (*asked, *(record.options for record in of_a_game(records)))]
    papers = dict.fromkeys([*USUAL_PAPERS, *sorted(choice.paper for choice in built)])
    styles = dict.fromkeys([*USUAL_STYLES, *sorted(choice.style for choice in built)])
    by_choice = {Choice.of(options): options for options in reversed(asked)}
    choices = (Choice(*answers) for answers in product(papers, SIDES, styles))
    return [gather(by_choice.get(choice) or choice.options(), records) for choice in choices]


def gather(options: Options, records: Sequence[Record]) -> FileSet:
    made = (record for record in of_a_game(records) if is_alike(options, record.options, LISTINGS[record.kind].traits))
    return FileSet(options, list(made))


def of_a_game(records: Sequence[Record]) -> list[Record]:
    """Without exports, reprints, and the files of version 1.0, whose options are unknown."""
    kinds = {kind.name for kind in KINDS}
    return [record for record in records if record.kind in kinds and record.request and not record.options.only]


def is_alike(options: Options, other: Options, shaping: Iterable[traits.Trait]) -> bool:
    """Whether both make the same of these traits. Fronts and backs are one deck."""
    if options.printer.layout in _HALVES and other.printer.layout in _HALVES:
        options = options.but(layout=other.printer.layout)
    try:
        return all(trait(options) == trait(other) for trait in shaping)
    except InputError:  # this paper is too small for a rulebook
        return False
