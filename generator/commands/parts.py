"""The table of what a build makes: for each part, its files."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from math import ceil

from generator.cache import digest
from generator.commands.job import File, Job, Printout
from generator.layout.paper import BOOK_PAPERS, Paper
from generator.pdf.document import Page
from generator.pieces.back import BACK, back
from generator.pieces.board import has_room_for_cards, poster, small_board
from generator.pieces.box import BOX_BLEED, tuck_box
from generator.pieces.faces import face, face_name
from generator.pieces.marker import marker
from generator.pieces.reference import reference_cards
from generator.sheets.booklet import booklet_sheets
from generator.sheets.cards import TwoSided, card_sheets, fit_grid
from generator.sheets.printer import Printer
from generator.sheets.single import room_on, single_sheet
from generator.sheets.tiles import tile_sheets

_LONGEST_LIST = 40  # letters of --only in a file's name


def cards(job: Job) -> Iterator[File]:
    edition, options, printer = job.edition, job.options, job.options.printer
    chosen = [entry for typed in options.only for entry in edition.spec.find(typed)] or list(edition.spec.deck)
    entries = chosen * options.decks
    playing = [TwoSided(face(edition, entry), back(edition)) for entry in entries]
    fillers = [] if options.only else [TwoSided(*pair) for pair in permutations(reference_cards(edition), 2)]
    pages = card_sheets(playing, fillers, printer, edition.words, edition.title, edition.report)

    flip = printer.flip if printer.layout == "duplex" else None
    only = "-".join(entry.id for entry in chosen)
    tags = (
        f"cards-{printer.paper.key}-{printer.layout}",
        "short" if flip == "short" else "",
        options.size_tag,
        f"bleed{printer.bleed:g}" if printer.bleed else "",
        options.margin_tag,
        "offset{:+g}{:+g}".format(*printer.back_offset) if flip and any(printer.back_offset) else "",
        f"{options.decks}decks" if options.decks > 1 else "",
        f"only-{only if len(only) <= _LONGEST_LIST else digest(only.encode())[:8]}" if options.only else "",
    )
    sides = ceil(len(entries) / len(fit_grid(printer, options.card_size).slots)) * (2 if flip else 1)
    pieces = {**Counter(map(face_name, entries)), BACK: 0 if printer.layout == "fronts" else len(entries)}
    yield job.file(Printout("cards", tags, pages, printer.paper, sides, pieces, flip))


def board(job: Job) -> Iterator[File]:
    edition, printer, large = job.edition, job.options.printer, poster(job.edition)
    if not has_room_for_cards(edition):
        message = "the board's sectors are too small for their planets, fanned, at true size"
        hint = "Make the board larger, or put fewer sectors in a row."
        edition.report.warn(message, hint, edition.spec.where("board"))
    pages, paper = [Page.of(large, job.title("poster"))], Paper(str(large.size), large.size)
    yield job.file(
        Printout("poster", ["board-poster"], pages, paper, 1, {large.name: 1}, None, poster(edition.miniature))
    )

    tiles = tile_sheets(large, printer, edition.words)
    yield _one_sided(job, "board-tiles", tiles, {large.name: len(tiles)})

    small = small_board(edition, room_on(printer.paper.size.turned, printer.margin).size)
    sheet = single_sheet(small, 0, printer, edition.words, job.title("board-sheet"), edition.title)
    yield _one_sided(job, "board-sheet", [sheet], {small.name: 1})


def rulebook(job: Job) -> Iterator[File]:
    # Imported late: a build of cards alone needs neither Markdown nor hyphenation.
    from generator.rulebook.pages import paginate, text_area
    from generator.rulebook.source import rulebook_blocks
    from generator.rulebook.web import WEB_PAGE, rulebook_html

    edition, proof, size_tag = job.edition, job.checked.proof, job.options.size_tag
    half, sheet = BOOK_PAPERS[job.options.printer.paper.key]
    blocks = rulebook_blocks(edition, proof, text_area(half.size).width)
    book = paginate(edition, blocks, half.size)
    once_each = {page.piece.name: 1 for page in book}

    pages = [Page.of(page.piece, *page.bookmarks) for page in book]
    reading = job.file(
        Printout("rulebook", ("rulebook", half.key, size_tag), pages, half, len(book), once_each, "long")
    )
    yield reading

    pages, sides = booklet_sheets(book, sheet.size), 2 * ceil(len(book) / 4)
    yield job.file(Printout("booklet", ("booklet", sheet.key, size_tag), pages, sheet, sides, once_each, "short"))

    if half.size != WEB_PAGE:  # the web page is the same for every paper
        blocks = rulebook_blocks(edition, proof, text_area(WEB_PAGE).width)
    name = job.options.file_name("rulebook", size_tag, suffix=".html")
    record = reading.record.model_copy(update={"kind": "rulebook-html", "name": name, "sheets": 0})
    yield File(record, rulebook_html(edition, blocks))


def extras(job: Job) -> Iterator[File]:
    edition, words, printer = job.edition, job.edition.words, job.options.printer
    box, note = tuck_box(edition), words.gettext("cut the solid line, fold the dashed ones")
    sheet = single_sheet(box, BOX_BLEED, printer, words, job.title("box"), note)
    yield _one_sided(job, "box", [sheet], {box.name: 1}, job.options.size_tag)

    ship, count, folding = marker(edition), edition.spec.turn.ships, Printer(printer.paper, printer.margin, "fold")
    pages = card_sheets([TwoSided(ship, ship)] * count, [], folding, words, job.title("markers"), edition.report)
    yield _one_sided(job, "markers", pages, {ship.name: 2 * count})


PARTS = {"cards": cards, "board": board, "rulebook": rulebook, "extras": extras}


def _one_sided(job: Job, kind: str, pages: Sequence[Page], pieces: dict[str, int], tag: str = "") -> File:
    paper = job.options.printer.paper
    return job.file(Printout(kind, (kind, paper.key, tag, job.options.margin_tag), pages, paper, len(pages), pieces))
