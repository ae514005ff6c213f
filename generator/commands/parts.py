"""The makers of a build's files: each plans the pages of one kind."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from generator.commands.job import Job, Printout
from generator.commands.packing import pack
from generator.i18n.text import Text
from generator.layout.geometry import DoesNotFitError, Size
from generator.layout.paper import Paper
from generator.pdf.document import Page
from generator.pdf.pen import Piece
from generator.pieces.back import back
from generator.pieces.board import has_room_for_cards, poster, poster_parts
from generator.pieces.box import BOX_BLEED, die_lines, tuck_box
from generator.pieces.edition import Edition
from generator.pieces.faces import face
from generator.pieces.marker import marker
from generator.pieces.reference import reference_cards
from generator.pieces.small_board import small_board
from generator.sheets.booklet import booklet_sheets
from generator.sheets.calibration import calibration_sheet
from generator.sheets.cards import TwoSided, card_sheets, fit_grid
from generator.sheets.printer import Printer
from generator.sheets.single import room_on, single_sheet, within_margin
from generator.sheets.tiles import tile_sheets

REFERENCE = "reference"  # in --only
_SMALLEST_BOARD = Size(180, 115)


def cards(job: Job) -> Printout:
    edition, chosen = job.edition, []
    for typed in job.options.only or [entry.id for entry in edition.spec.deck]:
        if typed == REFERENCE and all(entry.id != typed for entry in edition.spec.deck):
            chosen += reference_set(edition)
        else:
            chosen += [TwoSided(face(edition, entry), back(edition)) for entry in edition.spec.find(typed)]
    return _cut_out(job, chosen * job.options.decks, job.options.printer, edition.title)


def reference(job: Job) -> Printout:
    title = job.edition.words.gettext("Reference cards")
    return _cut_out(job, reference_set(job.edition) * job.options.decks, job.options.printer, title)


def reference_set(edition: Edition) -> list[TwoSided]:
    """For all players of a deck."""
    return [TwoSided(*sides) for sides in reference_cards(edition)] * edition.spec.rulings.players_per_deck


def markers(job: Job) -> Printout:
    ship, printer = marker(job.edition), job.options.printer
    folding = Printer(printer.paper, printer.margin, "fold", marks=printer.marks)
    return _cut_out(
        job, [TwoSided(ship, ship)] * job.edition.spec.turn.ships, folding, job.edition.words.gettext("Ships")
    )


def _cut_out(job: Job, things: Sequence[TwoSided], printer: Printer, title: Text) -> Printout:
    pages = card_sheets(things, printer, job.edition.words, title, job.edition.report)
    sheets = ceil(len(things) / len(fit_grid(printer, things[0].front.size).slots))
    pieces = Counter(thing.front.name for thing in things if printer.layout != "backs")
    pieces.update(thing.back.name for thing in things if printer.layout != "fronts")
    return Printout(job.document(pages), printer.paper, sheets * (2 if printer.duplex else 1), pieces, printer.duplex)


def board(job: Job) -> Printout:
    edition, large = job.edition, poster(job.edition)
    if not has_room_for_cards(edition):
        message = "the board's sectors are too small for their planets, fanned, at true size"
        hint = "Make the board larger, or put fewer sectors in a row."
        edition.report.warn(message, hint, edition.spec.where("board"))
    page = Page.of(large, edition.words.gettext("Board as a poster"))
    return Printout(job.document([page]), Paper(str(large.size), large.size), 1, {large.name: 1})


def board_tiles(job: Job) -> Printout:
    large = poster(job.edition)
    return _one_sided(
        job, tile_sheets(large, poster_parts(job.edition)[1], job.options.printer, job.edition.words), large
    )


def board_sheet(job: Job) -> Printout:
    edition, printer = job.edition, job.options.printer
    size = printer.fit(_room_for_board, "the small board", "a larger --paper")
    small, title = small_board(edition, size), edition.words.gettext("Small board")
    return _one_sided(job, [single_sheet([small], 0, printer, edition.words, title, edition.title)], small)


def _room_for_board(printer: Printer) -> Size:
    if not (room := room_on(printer.paper.size.turned, printer.margin)).size.rect.contains(_SMALLEST_BOARD.rect):
        raise DoesNotFitError
    return room.size


def rulebook(job: Job) -> Printout:
    return Printout(job.document(job.book), job.book_papers[0], len(job.book), _once_each(job.book), "long")


def booklet(job: Job) -> Printout:
    sheet, sides = job.book_papers[1], 2 * ceil(len(job.book) / 4)
    return Printout(job.document(booklet_sheets(job.book, sheet.size)), sheet, sides, _once_each(job.book), "short")


def _once_each(book: Sequence[Page]) -> dict[str, int]:
    return {"cover": 1} | {f"page.{number}": 1 for number in range(2, len(book) + 1)}


def web_rulebook(job: Job) -> Callable[[], bytes]:
    from generator.rulebook.web import rulebook_html

    return partial(rulebook_html, job.edition, job.checked.proof, job.picture)


def leaflet(job: Job) -> Printout:
    from generator.rulebook.leaflet import leaflet

    _, printer, sheet = job.edition.words.gettext, job.options.printer, job.book_papers[1]
    sides = leaflet(job.edition, job.checked.proof, sheet.size.turned, printer.margin)
    titles = (_("Small board") if index == 1 else _("Rules of play") for index in range(len(sides)))
    pages = [within_margin(side, printer.margin, title) for side, title in zip(sides, titles, strict=True)]
    return Printout(job.document(pages), sheet, len(sides), {side.name: 1 for side in sides}, printer.duplex)


def box(job: Job) -> Printout:
    edition, words, printer = job.edition, job.edition.words, job.options.printer
    pattern, decks, boxes = pack(edition, job.options)
    layers = tuck_box(edition, pattern, decks), die_lines(edition, pattern)
    label = words.gettext("Box"), words.gettext("cut the solid line, fold the dashed ones")
    return _one_sided(job, [single_sheet(layers, BOX_BLEED, printer, words, *label)] * boxes, layers[0])


def calibration(job: Job) -> Printout:
    printer = job.options.printer
    command = f"ashes build cards --paper {printer.paper.key} --flip {printer.flip} --back-offset 1.5,-2"
    pages = calibration_sheet(printer, job.edition.words, command)
    return Printout(job.document(pages), printer.paper, 2, {}, printer.flip)


def _one_sided(job: Job, pages: Sequence[Page], piece: Piece) -> Printout:
    """Each page shows the piece once."""
    return Printout(job.document(pages), job.options.printer.paper, len(pages), {piece.name: len(pages)})
