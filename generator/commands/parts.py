"""The table of what a build makes: for each part, its files."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from math import ceil
from typing import NamedTuple

from generator.cache import digest
from generator.commands.check import Checked
from generator.commands.editions import make_pdf
from generator.diagnostics import Report
from generator.i18n.text import Text
from generator.layout.geometry import Size
from generator.layout.paper import BOOK_PAPERS, CARD_SIZES, Flip
from generator.pdf.document import Page, render
from generator.pdf.pen import Piece
from generator.pdf.raster import data_urls
from generator.pieces.back import BACK, back
from generator.pieces.board import has_room_for_cards, poster, small_board
from generator.pieces.box import BOX_BLEED, tuck_box
from generator.pieces.edition import Edition
from generator.pieces.faces import face, face_name
from generator.pieces.marker import marker
from generator.pieces.reference import reference_cards
from generator.publish.describe import KINDS
from generator.publish.preflight import Expected
from generator.publish.records import Record
from generator.sheets.booklet import booklet_sheets
from generator.sheets.cards import Printer, TwoSided, card_sheets, fit_grid
from generator.sheets.single import room_on, single_sheet
from generator.sheets.tiles import tile_sheets
from generator.spec.deck import Entry

_PREVIEW_SIDE = 480
_LONGEST_LIST = 40  # letters of --only in a file's name


@dataclass(frozen=True)
class Order:
    """What the user asked for."""

    printer: Printer
    style: str = "color"
    card_size: Size = CARD_SIZES["poker"]
    decks: int = 1
    only: tuple[str, ...] = ()


class File(NamedTuple):
    record: Record
    data: bytes


@dataclass(frozen=True)
class Job:
    checked: Checked
    edition: Edition
    order: Order

    @property
    def report(self) -> Report:
        return self.edition.typesetter.report

    def title(self, kind: str) -> Text:
        return self.edition.words.gettext(KINDS[kind][0])

    def name(self, *parts: str, suffix: str = ".pdf") -> str:
        """A file's name carries the options that shape it, so that one edition never overwrites another."""
        return "-".join(filter(None, (*parts, "" if self.order.style == "color" else self.order.style))) + suffix

    def pdf(
        self,
        kind: str,
        name: str,
        pages: Sequence[Page],
        expected: Expected,
        paper: str,
        flip: Flip | None = None,
        preview: Piece | None = None,
    ) -> File:
        """`preview` stands in for a first page that would be slow to look at."""
        data = make_pdf(self.edition, self.title(kind), pages, expected, flip)
        shown = render([Page.of(preview)], self.edition.typesetter, "", "") if preview else data
        record = Record(
            kind=kind,
            lang=self.edition.words.code,
            name=name,
            spec=self.checked.fingerprint,
            variant=tuple(map(str, self._variant(kind))),
            paper=paper,
            sheets=ceil(len(pages) / 2) if flip else len(pages),
            flip=flip,
            preview=data_urls(shown, [expected.size.pixels(_PREVIEW_SIDE / max(expected.size))])[0],
        )
        return File(record, data)

    def _variant(self, kind: str) -> Iterator[object]:
        _, order = self.edition.words.gettext, self.order
        if kind == "cards" and order.printer.layout != "duplex":
            # Translators: what sets one file apart from others of its kind, as in "Cards, to fold, low ink".
            yield _("to fold") if order.printer.layout == "fold" else _("fronts only")
        if kind == "cards" and order.only:
            yield _("reprint")
        if kind == "cards" and order.decks > 1:
            yield self.edition.words.ngettext("%(num)s deck", "%(num)s decks", order.decks)
        if kind in ("cards", "box") and _size_tag(order.card_size):
            yield order.card_size
        if order.style != "color":
            yield _("low ink") if order.style == "low-ink" else order.style


def cards(job: Job) -> Iterator[File]:
    edition, order, printer = job.edition, job.order, job.order.printer
    chosen = [entry for typed in order.only for entry in edition.spec.find(typed)] or edition.spec.deck
    entries: list[Entry] = list(chosen) * order.decks
    sides = [TwoSided(face(edition, entry), back(edition)) for entry in entries]
    fillers = [] if order.only else [TwoSided(*pair) for pair in permutations(reference_cards(edition), 2)]
    pages = card_sheets(sides, fillers, printer, edition.words, edition.title, job.report)

    is_duplex = printer.layout == "duplex"
    sheets = ceil(len(entries) / len(fit_grid(printer, order.card_size).slots))
    pieces = {**Counter(map(face_name, entries)), BACK: 0 if printer.layout == "fronts" else len(entries)}
    only = "-".join(entry.id for entry in chosen)
    name = job.name(
        f"cards-{printer.paper.key}-{printer.layout}",
        "short" if is_duplex and printer.flip == "short" else "",
        _size_tag(order.card_size),
        f"bleed{printer.bleed:g}" if printer.bleed else "",
        _margin_tag(printer),
        "offset{:+g}{:+g}".format(*printer.back_offset) if is_duplex and any(printer.back_offset) else "",
        f"{order.decks}decks" if order.decks > 1 else "",
        f"only-{only if len(only) <= _LONGEST_LIST else digest(only.encode())[:8]}" if order.only else "",
    )
    expected = Expected(_sheet(printer, pages), sheets * (1 + is_duplex), pieces)
    yield job.pdf("cards", name, pages, expected, printer.paper.name, printer.flip if is_duplex else None)


def board(job: Job) -> Iterator[File]:
    edition, printer, piece = job.edition, job.order.printer, poster(job.edition)
    if not has_room_for_cards(edition):
        message = "the board's sectors are too small for their planets, fanned, at true size"
        job.report.warn(message, "Make the board larger, or put fewer sectors in a row.", edition.spec.where("board"))
    page = Page.of(piece, job.title("poster"))
    yield job.pdf(
        "poster",
        job.name("board-poster"),
        [page],
        Expected(piece.size, 1, {piece.name: 1}),
        str(piece.size),
        preview=poster(edition.miniature),
    )

    tiles = tile_sheets(piece, printer, edition.words)
    yield _one_sided(job, "board-tiles", tiles, {piece.name: len(tiles)})

    piece = small_board(edition, room_on(printer.paper.size.turned, printer.margin).size)
    sheet = single_sheet(piece, 0, printer, edition.words, job.title("board-sheet"), edition.title)
    yield _one_sided(job, "board-sheet", [sheet], {piece.name: 1})


def rulebook(job: Job) -> Iterator[File]:
    # Imported late: a build of cards alone needs neither Markdown nor hyphenation.
    from generator.rulebook.pages import paginate, text_area
    from generator.rulebook.source import rulebook_blocks
    from generator.rulebook.web import WEB_PAGE, rulebook_html

    edition, templates, size_tag = job.edition, job.checked.source.templates, _size_tag(job.order.card_size)
    half, sheet = BOOK_PAPERS[job.order.printer.paper.key]
    blocks = rulebook_blocks(edition, job.checked.proof, templates, text_area(half.size).width)
    book = paginate(edition, blocks, half.size)
    once_each = {page.piece.name: 1 for page in book}

    pages = [Page.of(page.piece, *page.bookmarks) for page in book]
    expected = Expected(half.size, len(book), once_each)
    reading = job.pdf("rulebook", job.name("rulebook", half.key, size_tag), pages, expected, half.name, "long")
    yield reading

    pages = booklet_sheets(
        [page.piece for page in book], {page.piece.name: page.bookmarks for page in book}, sheet.size
    )
    expected = Expected(sheet.size.turned, 2 * ceil(len(book) / 4), once_each)
    yield job.pdf("booklet", job.name("booklet", sheet.key, size_tag), pages, expected, sheet.name, "short")

    if half.size != WEB_PAGE:  # the web page is the same for every paper
        blocks = rulebook_blocks(edition, job.checked.proof, templates, text_area(WEB_PAGE).width)
    changes = {"kind": "rulebook-html", "name": job.name("rulebook", size_tag, suffix=".html"), "sheets": 0}
    yield File(reading.record.model_copy(update=changes), rulebook_html(edition, blocks, templates))


def extras(job: Job) -> Iterator[File]:
    edition, words, printer = job.edition, job.edition.words, job.order.printer
    piece, note = tuck_box(edition), words.gettext("cut the solid line, fold the dashed ones")
    sheet = single_sheet(piece, BOX_BLEED, printer, words, job.title("box"), note)
    yield _one_sided(job, "box", [sheet], {piece.name: 1}, _size_tag(job.order.card_size))

    ships = [TwoSided(marker(edition), marker(edition))] * edition.spec.turn.ships
    folding = replace(Printer(printer.paper, printer.margin), layout="fold")
    pages = card_sheets(ships, [], folding, words, job.title("markers"), job.report)
    yield _one_sided(job, "markers", pages, {ships[0].front.name: 2 * len(ships)})


PARTS: dict[str, Callable[[Job], Iterator[File]]] = {
    "cards": cards,
    "board": board,
    "rulebook": rulebook,
    "extras": extras,
}


def _one_sided(job: Job, kind: str, pages: Sequence[Page], pieces: dict[str, int], tag: str = "") -> File:
    printer = job.order.printer
    name = job.name(kind, printer.paper.key, tag, _margin_tag(printer))
    return job.pdf(kind, name, pages, Expected(_sheet(printer, pages), len(pages), pieces), printer.paper.name)


def _sheet(printer: Printer, pages: Sequence[Page]) -> Size:
    """The paper, whichever way up the layout chose."""
    return printer.paper.size.turned if pages[0].size.is_landscape else printer.paper.size


def _size_tag(card: Size) -> str:
    name = next((name for name, size in CARD_SIZES.items() if size == card), f"{card.width:g}x{card.height:g}")
    return "" if name == "poker" else name


def _margin_tag(printer: Printer) -> str:
    return "" if printer.margin == Printer.margin else f"margin{printer.margin:g}"
