"""All that there is to know of one kind of file. The kinds themselves are in `kinds/`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Literal, NamedTuple

from generator.i18n.sections import PieceName
from generator.i18n.text import Text
from generator.i18n.words import Words, translatable
from generator.kit import traits
from generator.kit.job import Job
from generator.kit.options import Options, Part
from generator.kit.plans import PdfPlan, Printout, TextFile, TextPlan
from generator.kit.records import Record, Request
from generator.sheets.printer import flip_note


class Stock(NamedTuple):
    """The paper or card to print a file on."""

    name: str
    american: str = ""  # the weight as it is sold beside Letter paper


CARD_STOCK = Stock(translatable("card stock, 200 g/m² or more"), translatable("74 lb cover or 110 lb index"))
PLAIN_PAPER = Stock(translatable("plain paper"))
_DOUBLED_PAPER = Stock(translatable("paper of 120 to 160 g/m²"), translatable("32 to 43 lb bond"))

Shelf = Literal["tonight", "kit", "shop", "other"]


@dataclass(frozen=True, kw_only=True)
class Listing:
    """What the index page says of a file."""

    name: str  # in --json
    title: str
    purpose: str
    traits: tuple[traits.Trait, ...]  # the options that shape it, in the order of its name
    shelf: Shelf  # its place on the index page
    stock: Stock | None  # what to print it on at home

    def full_title(self, record: Record, options: Options, words: Words) -> Text:
        """Gives the title, followed by what sets the file apart from others of its kind."""
        request = record.request
        if not request:
            return Text.join(" · ", (words.gettext(self.title), *record.remarks))
        titles = [trait(options).title(words) for trait in self.traits]
        if request.command == "export":
            titles = [*request.names, *titles, "CMYK" if request.icc else ""]
        return Text.join(" · ", (words.gettext(self.title), *filter(None, titles)))

    def stock_note(self, options: Options, words: Words) -> Text | None:
        """Says what to print the file on at home. Gives None for a file without a stock."""
        # A folded sheet is glued to twice its thickness, so lighter paper will do.
        is_doubled = traits.layout in self.traits and options.printer.layout == "fold"
        stock = _DOUBLED_PAPER if is_doubled else self.stock
        if not stock:
            return None
        if stock.american and options.printer.paper.is_american:
            return Text.join("", (words.gettext(stock.name), " (", words.gettext(stock.american), ")"))
        return words.gettext(stock.name)


@dataclass(frozen=True, kw_only=True)
class Kind(Listing):
    """One kind of file, with the functions that lay it out.

    No field has a default, so that mypy names any that a new kind forgets.
    """

    part: Part | None  # of `ashes build`; the calibration sheet has its own command
    catalog_name: PieceName  # what a catalog's notes call it
    stem: str  # of its file's name
    at_home: Callable[[Job], Printout | TextFile]
    at_shop: Callable[[Job], Printout] | None  # its file in `export pdf`, named by the first word of its stem

    def stem_for(self, options: Options) -> str:
        """Gives the stem with the options that shape the file, so that a build with other options never replaces it."""
        return traits.tagged(self.stem, self.traits, options)

    def plan(self, job: Job) -> PdfPlan | TextPlan:
        """Plans the kind's file for printing at home."""
        content = self.at_home(job)
        stem = self.stem_for(job.options)
        options = traits.shaping(self.traits, job.options)
        request = Request("build", (self.name,), options) if self.part else Request("calibrate", (), options)
        if isinstance(content, TextFile):
            return TextPlan(job.record(self.name, f"{stem}.html", request), content)
        assert content.paper
        sides = content.expected.pages
        record = job.record(self.name, f"{stem}.pdf", request)
        sheets = ceil(sides / 2) if content.flip else sides
        record = replace(
            record,
            paper=content.paper.name,
            sheets=sheets,
            flip=content.flip,
            includes=content.includes,
            sleeved_height=content.sleeved_height,
        )
        return PdfPlan(job, record, content, job.edition.words.gettext(self.title))


def plan(jobs: Iterable[Job], kinds: Sequence[Kind]) -> Iterator[PdfPlan | TextPlan]:
    """Plans a file of each kind for each job. It goes on after an error, so that one run names all that fails."""
    for job in jobs:
        for kind in kinds:
            with job.edition.report.collecting(), job.edition.words.usage.printing(kind.catalog_name):
                yield kind.plan(job)


def sheets_note(record: Record, words: Words) -> Text:
    return words.ngettext(
        "%(num)s sheet of %(paper)s", "%(num)s sheets of %(paper)s", record.sheets, paper=record.paper
    )


def settings_note(record: Record, words: Words) -> Text:
    sides = flip_note(words, record.flip) if record.flip else words.gettext("one-sided")
    return words.gettext("100%% size, %(sides)s", sides=sides)
