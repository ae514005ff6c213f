"""What a copy shop or a print shop gets."""

from collections.abc import Iterator
from dataclasses import replace

from generator.i18n.text import Text
from generator.kit.exports.folder import ExportFolder
from generator.kit.job import Job
from generator.kit.kinds import KINDS
from generator.kit.kinds.cards import playing_cards, reference_set
from generator.kit.kinds.rules import bound_book
from generator.kit.plans import PdfPlan, PicturePlan, page_each
from generator.layout.geometry import MM_PER_INCH, Rect
from generator.layout.shapes import box
from generator.pdf.color import WHITE
from generator.pdf.pen import Pen, Piece
from generator.pieces.back import TwoSided
from generator.pieces.board import poster
from generator.pieces.faces import FACE_MARGIN
from generator.pieces.reference import reference_cards
from generator.spec.settings import Shop

COPY_SHOP_BLEED = 3


def for_copy_shop(folder: ExportFolder) -> Iterator[PdfPlan]:
    """Plans the files of `export pdf`: a PDF for each kind that has a layout for shops."""
    job = folder.job
    for kind in KINDS:
        if kind.at_shop:
            stem = kind.stem.partition("-")[0]  # "board-poster" becomes "board"
            title = job.edition.words.gettext(kind.title)
            yield PdfPlan(job, folder.record(stem, f"{stem}.pdf"), kind.at_shop(job), title)


def border_for(shop: Shop) -> float:
    """Gives the extra margin, in millimeters, that keeps a card's design within the shop's safe area."""
    card = shop.trimmed(shop)  # a shop's own width and height are those of its cards
    mm_per_pixel = MM_PER_INCH / shop.dpi
    margin = max(card.width - shop.safe_width * mm_per_pixel, card.height - shop.safe_height * mm_per_pixel) / 2
    return max(0, margin - FACE_MARGIN) if shop.all_within_safe_area else 0


def as_pictures(folder: ExportFolder, shop: Shop) -> Iterator[PicturePlan]:
    """Plans a picture of each side of a card, and of the board and the rulebook's pages if the shop prints them."""
    job = folder.job
    sides = [*folder.faces, folder.back]
    records = folder.card_records(shop.format)
    for number, card in enumerate(reference_cards(job.edition), 1):
        sides += card
        # The fields of `TwoSided`, "front" and "back", name the files.
        records += (folder.record("reference", f"reference/{number}-{side}.{shop.format}") for side in card._fields)
    yield PicturePlan(job, records, replace(folder.pages(*sides), shop=shop), (shop.width, shop.height), shop.dpi)

    # The board takes the most memory, so it comes before the booklet, while fewer files are held.
    if area := shop.board:
        board = page_each(job, [poster(job.edition, shop.trimmed(area))], Text.of("board"))
        record = folder.record("board", "board.jpg")  # as a PNG it would be 50 MB
        yield PicturePlan(job, [record], board, (area.width, area.height), shop.dpi)
    if area := shop.booklet:
        book = bound_book(job, shop.trimmed(area))
        numbers = range(1, book.expected.pages + 1)
        records = [folder.record("rulebook", f"booklet/{number:02}.{shop.format}") for number in numbers]
        yield PicturePlan(job, records, book, (area.width, area.height), shop.dpi)


def for_press(folder: ExportFolder, shop: Shop, deck_size: int | None) -> Iterator[PdfPlan]:
    """Plans a PDF of fronts and a PDF of as many backs, for the deck and again for the reference cards.

    A `deck_size` fills the deck up to that many cards: with reference cards, and then with white cards.
    """
    job = folder.job
    title = job.edition.words.gettext("Cards")
    deck = playing_cards(job.edition)
    references = reference_set(job.edition)
    if deck_size:
        blank = Piece("blank", job.edition.card_size, _draw_white, deck[0].back.pen)
        deck += references[: references_within(deck_size, job)]
        deck += [TwoSided(blank, blank)] * (deck_size - len(deck))
    for name, kind, sides in (
        ("fronts", "cards", [card.front for card in deck]),
        ("backs", "backs", [card.back for card in deck]),
        ("reference-fronts", "reference", [card.front for card in references]),
        ("reference-backs", "reference", [card.back for card in references]),
    ):
        printout = replace(page_each(job, sides, title), shop=shop)
        yield PdfPlan(job, folder.record(kind, f"{name}.pdf"), printout, title)


def references_within(deck_size: int, job: Job) -> int:
    """Says how many reference cards fit in the deck beside the playing cards. A player gets a whole set or none."""
    spec = job.edition.spec
    per_player = len(reference_cards(job.edition))
    free = deck_size - len(spec.deck)
    return per_player * min(spec.rulings.players_per_deck, free // per_player)


def _draw_white(pen: Pen) -> None:
    """Draws a small white square, since preflight cannot count a piece that draws nothing."""
    pen.fill(box(Rect(0, 0, 1, 1)), WHITE)
