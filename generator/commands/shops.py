"""What a print shop or a copy shop gets: the same pieces as the printed sheets, each on a page with its bleed."""

from collections.abc import Iterator, Sequence

from generator.art.pixels import encoded
from generator.commands.order import Order
from generator.commands.packing import pack
from generator.commands.parts import reference_set
from generator.diagnostics import InputError
from generator.layout.geometry import MM_PER_INCH, Size
from generator.layout.paper import A5, PAPERS, USUAL_MARGIN
from generator.pdf.color import BLACK
from generator.pdf.pen import Piece
from generator.pdf.raster import rasterize
from generator.pieces.board import poster
from generator.pieces.box import die_lines, tuck_box
from generator.pieces.faces import FACE_MARGIN
from generator.pieces.reference import reference_cards
from generator.publish.expected import Expected
from generator.publish.output import Output
from generator.publish.preflight import pages_with_text_outside
from generator.rulebook.leaflet import leaflet
from generator.rulebook.pages import book
from generator.spec.settings import Shop

COPY_SHOP_BLEED = 3


def for_copy_shop(order: Order) -> Iterator[Output]:
    edition, _, bleed = order.job.edition, order.job.edition.words.gettext, COPY_SHOP_BLEED
    cards = [side for front in order.faces for side in (front, order.back)]
    yield order.file("cards.pdf", "cards", order.pdf(cards, bleed, flip="long"))
    yield order.file("board.pdf", "board", order.pdf([poster(edition)], bleed, _("Board as a poster")))
    yield order.file("rulebook.pdf", "rulebook", _book(order, A5.size, bleed)[0])
    sides = leaflet(edition, order.job.checked.proof, PAPERS["a4"].size.turned, USUAL_MARGIN)
    yield order.file("leaflet.pdf", "leaflet", order.pdf(sides, bleed, _("Leaflet"), "short"))
    sides = [side for card in reference_set(edition) for side in card]
    yield order.file("reference.pdf", "reference", order.pdf(sides, bleed, _("Reference cards"), "long"))
    pattern = pack(edition, order.job.options, on_any_paper=True).pattern
    layers = tuck_box(edition, pattern, 1, bleed), die_lines(edition, pattern, BLACK)
    yield order.file("box.pdf", "box", order.pdf(layers, bleed, _("Box")))


def border_for(shop: Shop) -> float:
    """How much farther from the cut a card's design must keep to lie within the safe area."""
    margin = max(card - safe for card, safe in zip(shop.trimmed(shop), _safe_area(shop), strict=True)) / 2
    return max(0, margin - FACE_MARGIN) if shop.all_within_safe_area else 0


def for_shop(order: Order) -> Iterator[Output]:
    shop, edition = order.shop, order.job.edition
    assert shop
    if order.press:
        yield from _for_press(order, shop)
        return
    references = [side for card in reference_cards(edition) for side in card]
    names = [(f"reference/{n // 2 + 1}-{'back' if n % 2 else 'front'}", "reference") for n in range(len(references))]
    sides = [*order.faces, order.back, *references]
    images = rasterize(_safe_pdf(order, shop, sides), [(shop.width, shop.height)] * len(sides))
    yield from order.pictures([*order.card_names(), *names], images, shop.format, shop.dpi)
    if shop.booklet:
        pdf, count = _book(order, shop.trimmed(shop.booklet), shop.bleed_width)
        names = [(f"booklet/{number:02}", "rulebook") for number in range(1, count + 1)]
        images = rasterize(pdf, [(shop.booklet.width, shop.booklet.height)] * count)
        yield from order.pictures(names, images, shop.format, shop.dpi)
    if shop.board:
        pdf = order.pdf([poster(edition, shop.trimmed(shop.board))], shop.bleed_width)
        (image,) = rasterize(pdf, [(shop.board.width, shop.board.height)])
        yield order.file("board.jpg", "board", encoded(image, "jpg", shop.dpi))  # as a PNG it would be 50 MB


def _for_press(order: Order, shop: Shop) -> Iterator[Output]:
    """A file of fronts, and one of as many backs."""
    fronts, backs = zip(*reference_set(order.job.edition), strict=True)
    for name, kind, sides in (
        ("fronts", "cards", order.faces),
        ("backs", "backs", [order.back] * len(order.faces)),
        ("reference-fronts", "reference", fronts),
        ("reference-backs", "reference", backs),
    ):
        yield order.file(f"{name}.pdf", kind, _safe_pdf(order, shop, sides))


def _safe_area(shop: Shop) -> Size:
    return Size(shop.safe_width, shop.safe_height).scaled(MM_PER_INCH / shop.dpi)


def _safe_pdf(order: Order, shop: Shop, sides: Sequence[Piece]) -> bytes:
    pdf = order.pdf(sides, shop.bleed_width)
    if unsafe := pages_with_text_outside(pdf, _safe_area(shop)):
        message = f"text leaves the safe area of {shop.name} on {len(unsafe)} cards, first on {sides[unsafe[0]].name}"
        hint = "Check the profile's figures: text keeps 4 mm from the cut."
        raise InputError.of(message, hint, shop.where("safe_width"))
    return pdf


def _book(order: Order, size: Size, bleed: float) -> tuple[bytes, int]:
    """For binding, and the number of its pages."""
    job = order.job
    pages = book(job.edition, job.checked.proof, size, bleed, multiple=4)
    expected = Expected(size.rect.inset(-bleed).size, len(pages) + -len(pages) % 4, {"cover": 1})
    pdf = job.pdf(job.document(pages), expected, job.edition.words.gettext("Rulebook"), "long", order.press)
    return pdf, len(pages)
