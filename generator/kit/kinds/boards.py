"""The board: as a poster, in tiles, and on one sheet."""

from generator.i18n.words import translatable as _
from generator.kit import traits
from generator.kit.job import Job
from generator.kit.kind import PLAIN_PAPER, Kind
from generator.kit.plans import Printout, on_one_sheet, on_paper, page_each
from generator.layout.geometry import Size
from generator.layout.paper import Paper
from generator.pdf.document import Page
from generator.pieces.board import has_room_for_cards, poster, poster_panels
from generator.pieces.small_board import small_board
from generator.sheets.printer import Printer
from generator.sheets.single import room_on
from generator.sheets.tiles import tile_sheets

_SMALLEST_BOARD = Size(180, 115)


def _poster_at_home(job: Job) -> Printout:
    edition = job.edition
    board = poster(edition)
    if not has_room_for_cards(edition):
        message = "the board's sectors are too small for their planets, fanned, at true size"
        hint = "Make the board larger, or put fewer sectors in a row."
        edition.report.warn(message, hint, edition.spec.where("board"))
    page = Page.of(board, edition.words.gettext("Board as a poster"))
    return on_paper(job, [page], Paper(str(board.size), board.size), 1, {board.name: 1})


def _poster_at_shop(job: Job) -> Printout:
    return page_each(job, [poster(job.edition)], job.edition.words.gettext("Board as a poster"))


def _tiles(job: Job) -> Printout:
    board = poster(job.edition)
    printer = job.options.printer
    to_keep_whole = poster_panels(job.edition).to_keep_whole
    pages = tile_sheets(board, to_keep_whole, printer, job.edition.words)
    return on_paper(job, pages, printer.paper, len(pages), {board.name: len(pages)})


def _one_sheet(job: Job) -> Printout:
    edition = job.edition
    printer = job.options.printer
    board = small_board(edition, printer.fit(_room_for_board, "the small board"))
    return on_one_sheet(job, board, edition.words.gettext("Small board"), edition.title)


def _room_for_board(printer: Printer) -> Size | None:
    """Gives the room on a sheet in landscape, or None if even the smallest board does not fit."""
    room = room_on(printer.paper.size.turned, printer.margin).size
    return room if room.rect.contains(_SMALLEST_BOARD.rect) else None


KINDS = (
    Kind(
        name="poster",
        title=_("Board as a poster"),
        purpose=_("The large board in one piece, for a copy shop."),
        part="board",
        catalog_name="board",
        stem="board-poster",
        traits=(traits.style,),
        shelf="shop",
        stock=None,
        at_home=_poster_at_home,
        at_shop=_poster_at_shop,
    ),
    Kind(
        name="board-tiles",
        title=_("Board in tiles"),
        purpose=_("The large board at true size, to glue together."),
        part="board",
        catalog_name="board",
        stem="board-tiles",
        traits=(traits.paper, traits.margin, traits.style),
        shelf="kit",
        stock=PLAIN_PAPER,
        at_home=_tiles,
        at_shop=None,
    ),
    Kind(
        name="board-sheet",
        title=_("Small board"),
        purpose=_("One flat sheet, for the ships only."),
        part="board",
        catalog_name="board",
        stem="board-sheet",
        traits=(traits.paper, traits.margin, traits.style),
        shelf="kit",
        stock=PLAIN_PAPER,
        at_home=_one_sheet,
        at_shop=None,
    ),
)
