"""One edition to be built with the user's options: it turns pages into named, checked and described files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from generator.commands.check import Checked
from generator.i18n.text import Text
from generator.layout.geometry import Size
from generator.layout.paper import CARD_SIZES, USUAL_MARGIN, Flip, Paper
from generator.pdf.document import Page, render
from generator.pdf.pen import Piece
from generator.pdf.raster import data_urls
from generator.pieces.edition import Edition
from generator.publish.describe import FILE_KINDS
from generator.publish.pdf import checked_pdf
from generator.publish.preflight import Expected
from generator.publish.records import Record
from generator.sheets.printer import Printer

_PREVIEW_SIDE = 480


@dataclass(frozen=True)
class Options:
    printer: Printer
    style: str
    card_size: Size
    decks: int
    only: tuple[str, ...]

    # A file's name carries the options that shape it, so that one edition never overwrites another.

    @property
    def size_tag(self) -> str:
        size = self.card_size
        name = next((name for name in CARD_SIZES if CARD_SIZES[name] == size), f"{size.width:g}x{size.height:g}")
        return "" if name == "poker" else name

    @property
    def margin_tag(self) -> str:
        return "" if self.printer.margin == USUAL_MARGIN else f"margin{self.printer.margin:g}"

    def file_name(self, *tags: str, suffix: str = ".pdf") -> str:
        return "-".join(filter(None, (*tags, "" if self.style == "color" else self.style))) + suffix


class Printout(NamedTuple):
    kind: str
    tags: Sequence[str]
    pages: Sequence[Page]
    paper: Paper
    sides: int  # counted apart from `pages`, for preflight to compare
    pieces: dict[str, int]
    flip: Flip | None = None
    preview: Piece | None = None  # stands in for a first page that would be slow to look at


class File(NamedTuple):
    record: Record
    data: bytes


@dataclass(frozen=True)
class Job:
    checked: Checked
    edition: Edition
    options: Options

    def title(self, kind: str) -> Text:
        return self.edition.words.gettext(FILE_KINDS[kind][0])

    def file(self, printout: Printout) -> File:
        kind, tags, pages, paper, sides, pieces, flip, preview = printout
        size = paper.size if paper.size.is_landscape == pages[0].size.is_landscape else paper.size.turned
        edition, expected = self.edition, Expected(size, sides, pieces)
        title = f"{edition.title} – {self.title(kind)}"
        data = checked_pdf(pages, expected, edition.typesetter, title, edition.words.tag, flip)
        shown = render([Page.of(preview)], edition.typesetter, "", "") if preview else data
        record = Record(
            kind=kind,
            lang=edition.words.code,
            name=self.options.file_name(*tags),
            spec=self.checked.fingerprint,
            variant=tuple(map(str, self._variant(kind))),
            paper=paper.name,
            sheets=ceil(sides / 2) if flip else sides,
            flip=flip,
            preview=data_urls(shown, [size.pixels(_PREVIEW_SIDE / max(size))])[0],
        )
        return File(record, data)

    def _variant(self, kind: str) -> Iterator[object]:
        _, options = self.edition.words.gettext, self.options
        if kind == "cards" and options.printer.layout != "duplex":
            # Translators: what sets one file apart from others of its kind, as in "Cards, to fold, low ink".
            yield _("to fold") if options.printer.layout == "fold" else _("fronts only")
        if kind == "cards" and options.only:
            yield _("reprint")
        if kind == "cards" and options.decks > 1:
            yield self.edition.words.ngettext("%(num)s deck", "%(num)s decks", options.decks)
        if kind in ("cards", "box") and options.size_tag:
            yield options.card_size
        if options.style != "color":
            yield _("low ink") if options.style == "low-ink" else options.style
