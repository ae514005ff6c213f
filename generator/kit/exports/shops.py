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
    job = folder.job
    for kind in KINDS:
        if kind.at_shop:
            stem, title = kind.stem.partition("-")[0], job.edition.words.gettext(kind.title)
            yield PdfPlan(job, folder.record(stem, f"{stem}.pdf"), kind.at_shop(job), title)


def border_for(shop: Shop) -> float:
    """How much farther from the cut a card's design must keep to lie within the safe area."""
    card, mm = shop.trimmed(shop), MM_PER_INCH / shop.dpi
    margin = max(card.width - shop.safe_width * mm, card.height - shop.safe_height * mm) / 2
    return max(0, margin - FACE_MARGIN) if shop.all_within_safe_area else 0


def as_pictures(folder: ExportFolder, shop: Shop) -> Iterator[PicturePlan]:
    job, sides, records = folder.job, [*folder.faces, folder.back], folder.card_records(shop.format)
    for number, card in enumerate(reference_cards(job.edition), 1):
        sides += card
        records += (folder.record("reference", f"reference/{number}-{side}.{shop.format}") for side in card._fields)
    yield PicturePlan(job, records, replace(folder.pages(*sides), shop=shop), (shop.width, shop.height), shop.dpi)

    # The board comes before the booklet: it takes the most memory, and less is held yet.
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
    """A file of fronts, and one of as many backs."""
    job, title = folder.job, folder.job.edition.words.gettext("Cards")
    deck, references = playing_cards(job.edition), reference_set(job.edition)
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
    """How many reference cards fit beside the playing cards. A player gets all of theirs or none."""
    spec, for_each = job.edition.spec, len(reference_cards(job.edition))
    return for_each * min(spec.rulings.players_per_deck, (deck_size - len(spec.deck)) // for_each)


def _draw_white(pen: Pen) -> None:
    """A piece must draw something, or preflight could not count it."""
    pen.fill(box(Rect(0, 0, 1, 1)), WHITE)
