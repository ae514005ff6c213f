"""A plan is a file that is laid out but not yet made: nothing is painted, and there is no PDF. `render` does that."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from PIL import Image

from generator.i18n.text import Text
from generator.kit.job import Job
from generator.kit.records import Record
from generator.layout.paper import Flip, Paper
from generator.pdf.document import Document, Page
from generator.pdf.pen import Piece
from generator.preflight.pages import Expected
from generator.sheets.single import single_sheet
from generator.spec.settings import Shop


@dataclass(frozen=True)
class Printout:
    """Pages, and what preflight must find on them."""

    document: Document = field(repr=False)  # it has a digest instead
    expected: Expected
    flip: Flip | None = None  # None if it is printed on one side
    paper: Paper | None = None  # None if a shop chooses it
    includes: tuple[str, ...] = ()  # other kinds of files, whose pieces it holds too
    shop: Shop | None = None  # whose safe area the text must keep to
    sleeved_height: float = field(default=0, repr=False)  # of one deck in sleeves, if it is a box for that


def on_paper(
    job: Job, pages: Sequence[Page], paper: Paper, sides: int, pieces: Mapping[str, int], flip: Flip | None = None
) -> Printout:
    """Gives the printout of pages for a paper, on which preflight must find these `sides` and `pieces`.

    The caller must count both without looking at the pages, or preflight has nothing to compare.
    """
    size = paper.size if paper.size.is_landscape == pages[0].size.is_landscape else paper.size.turned
    return Printout(job.document(pages), Expected(size, sides, pieces), flip, paper)


def on_one_sheet(job: Job, piece: Piece, *label: Text) -> Printout:
    """Lays out one piece in the middle of a home sheet, with a label above it and a ruler below."""
    printer = job.options.printer
    page = single_sheet([piece], 0, printer, job.edition.words, *label)
    return on_paper(job, [page], printer.paper, 1, {piece.name: 1})


def page_each(job: Job, pieces: Sequence[Piece], title: Text, flip: Flip | None = None) -> Printout:
    """Lays out a page for each piece, as shops want it: with the job's bleed and no marks."""
    bleed = job.options.printer.bleed
    first, *others = pieces
    pages = [Page.of(first, title, bleed=bleed), *(Page.of(piece, bleed=bleed) for piece in others)]
    size = first.size.rect.inset(-bleed).size
    return Printout(job.document(pages), Expected(size, len(pieces), Counter(piece.name for piece in pieces)), flip)


class Snapshot(NamedTuple):
    """A picture of a document's one page, for a web page."""

    document: Document
    per_mm: float  # pixels


@dataclass(frozen=True)
class TextFile:
    """A web page, a note or JSON.

    A web page has a placeholder, or ticket, for each picture. `render` replaces it with the snapshot's data URL.
    """

    data: bytes
    preview: Document | None = None
    snapshots: Mapping[str, Snapshot] = field(default_factory=dict)  # by ticket


@dataclass(frozen=True)
class PdfPlan:
    job: Job
    record: Record
    printout: Printout
    title: Text


@dataclass(frozen=True)
class PicturePlan:
    """Pages as PNG or JPEG files, as the records' names say."""

    job: Job
    records: Sequence[Record]
    printout: Printout
    pixels: tuple[int, int]  # of each page
    dpi: int | None = None
    finish: Callable[[Iterator[Image.Image]], Iterator[Image.Image]] = iter  # from pages to a picture for each record


@dataclass(frozen=True)
class TextPlan:
    record: Record
    text: TextFile


FilePlan = PdfPlan | PicturePlan | TextPlan
