"""The rules in their four forms.

The functions import `generator.rulebook` themselves, so that a build of cards need not load Markdown and hyphenation.
"""

from collections.abc import Sequence
from math import ceil

from generator.i18n.words import translatable as _
from generator.kit import traits
from generator.kit.job import Job
from generator.kit.kind import PLAIN_PAPER, Kind
from generator.kit.plans import Printout, Snapshot, TextFile, on_paper, page_each
from generator.layout.geometry import Size
from generator.pdf.document import Page
from generator.pdf.pen import Piece
from generator.preflight.pages import Expected
from generator.sheets.booklet import booklet_sheets
from generator.sheets.single import within_margin


def bound_book(job: Job, size: Size) -> Printout:
    """Lays out the rulebook for a shop: with the job's bleed, and a number of pages that can be stapled."""
    from generator.rulebook.pages import book

    bleed = job.options.printer.bleed
    pages = book(job.edition, job.run.proof, size, bleed, multiple=4)
    expected = Expected(size.rect.inset(-bleed).size, 4 * ceil(len(pages) / 4), {"cover": 1})
    return Printout(job.document(pages), expected, "long")


def _in_reading_order(job: Job) -> Printout:
    return on_paper(job, job.book, job.options.printer.book_page, len(job.book), _once_each(job.book), "long")


def _booklet(job: Job) -> Printout:
    sheet = job.options.printer.book_sheet
    sides = 2 * ceil(len(job.book) / 4)  # a sheet holds four pages on its two sides
    return on_paper(job, booklet_sheets(job.book, sheet.size), sheet, sides, _once_each(job.book), "short")


def _once_each(book: Sequence[Page]) -> dict[str, int]:
    """Gives what preflight must find: each page once, by the name that `generator.rulebook` gives its piece."""
    return {"cover": 1} | {f"page.{number}": 1 for number in range(2, len(book) + 1)}


def _for_phones(job: Job) -> TextFile:
    """Makes the rulebook as a web page, with a placeholder, or ticket, where `render` will put each picture."""
    from generator.rulebook.web import rulebook_html

    snapshots: dict[str, Snapshot] = {}

    def ticket(page: Page, per_mm: float) -> str:
        name = f"data:\ufdd0{len(snapshots)}\ufdd1"  # noncharacters, which no text of the user's can hold
        snapshots[name] = Snapshot(job.document([page]), per_mm)
        return name

    html = rulebook_html(job.edition, job.run.proof, ticket)
    cover, *_ = snapshots.values()  # `rulebook_html` asks for the cover first
    return TextFile(html, cover.document, snapshots)


def _leaflet_sides(job: Job) -> list[Piece]:
    from generator.rulebook.leaflet import leaflet

    printer = job.options.printer
    return leaflet(job.edition, job.run.proof, printer.book_sheet.size.turned, printer.margin)


def _leaflet_at_home(job: Job) -> Printout:
    words = job.edition.words
    printer = job.options.printer
    sides = _leaflet_sides(job)
    titles = [words.gettext("Rules of play")] * len(sides)
    titles[1] = words.gettext("Small board")  # `leaflet` puts the board on the second side
    pages = [within_margin(side, printer.margin, title) for side, title in zip(sides, titles, strict=True)]
    return on_paper(job, pages, printer.book_sheet, len(sides), {side.name: 1 for side in sides}, printer.duplex_flip)


def _leaflet_at_shop(job: Job) -> Printout:
    return page_each(job, _leaflet_sides(job), job.edition.words.gettext("Leaflet"), "short")


KINDS = (
    Kind(
        name="rulebook",
        title=_("Rulebook"),
        purpose=_("In reading order, for a screen or a copy shop."),
        part="rulebook",
        catalog_name="rulebook",
        stem="rulebook",
        traits=(traits.book_page, traits.card_size, traits.style),
        shelf="shop",
        stock=None,
        at_home=_in_reading_order,
        at_shop=lambda job: bound_book(job, job.options.printer.book_page.size),
    ),
    Kind(
        name="booklet",
        title=_("Rulebook as a booklet"),
        purpose=_("Arranged for folding and stapling at home."),
        part="rulebook",
        catalog_name="rulebook",
        stem="booklet",
        traits=(traits.book_sheet, traits.card_size, traits.style),
        shelf="kit",
        stock=PLAIN_PAPER,
        at_home=_booklet,
        at_shop=None,
    ),
    Kind(
        name="rulebook-html",
        title=_("Rulebook for phones"),
        purpose=_("A web page that also suits screen readers."),
        part="rulebook",
        catalog_name="rulebook",
        stem="rulebook",
        traits=(traits.card_size, traits.style),
        shelf="kit",
        stock=None,
        at_home=_for_phones,
        at_shop=None,
    ),
    Kind(
        name="leaflet",
        title=_("Leaflet"),
        purpose=_("The rules and a small board. It folds into the box."),
        part="rulebook",
        catalog_name="leaflet",
        stem="leaflet",
        traits=(traits.book_sheet, traits.sides, traits.card_size, traits.margin, traits.style),
        shelf="tonight",
        stock=PLAIN_PAPER,
        at_home=_leaflet_at_home,
        at_shop=_leaflet_at_shop,
    ),
)
