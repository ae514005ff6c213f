"""How deep the box must be to hold the whole game."""

from math import ceil
from typing import NamedTuple

from generator.kit.job import Job
from generator.kit.options import Options
from generator.layout.folding import panels
from generator.layout.paper import PAPERS
from generator.layout.tuckbox import TuckBox
from generator.pieces.box import BOX_BLEED
from generator.pieces.edition import Edition
from generator.pieces.reference import reference_cards
from generator.pieces.ships import SHIP_SIZE
from generator.sheets.printer import Printer
from generator.sheets.single import choose_page

# Thicknesses, in millimeters:
_LOWEST_STACK = 8
_CARD = 18 / 55
_SLEEVE = 0.15
_THINNEST_CARD = 0.2
_THINNEST_SLEEVED = 0.36
_THICKEST_CARD = 0.9
_PAPER = 0.125  # folded, with the air between
_SHIP = 2.0  # glued around cardboard
_LEAFLET_SHEETS = 2  # as a printer without duplex makes it


class Packing(NamedTuple):
    """A way to share the game among boxes of one pattern."""

    pattern: TuckBox
    decks: int  # in a box
    boxes: int


def pack(job: Job) -> Packing:
    """Packs the game into as few boxes as the paper allows."""
    edition = job.edition
    printer = job.options.printer
    packings = _packings(job)

    def first_that_fits(printer: Printer) -> Packing | None:
        return next((packing for packing in packings if choose_page(printer, packing.pattern.size, BOX_BLEED)), None)

    last_resort = "a larger --paper or a smaller --card-size"
    packing = printer.fit(first_that_fits, f"the box for cards of {edition.card_size}", last_resort)
    shares = packing.boxes // job.options.decks
    if shares > 1:
        message = f"the game is shared among {shares} boxes, as a deeper one does not fit on {printer.paper.name}"
        edition.report.note(message, "A larger --paper or a smaller --margin makes room for a deeper one.")
    return packing


def _packings(job: Job) -> list[Packing]:
    """Gives the ways to pack the game, the fewest boxes first: with whole decks in a box, then with parts of one."""
    options = job.options
    depth = _depth(job, 1)
    packings = []
    for boxes in range(1, options.decks + 1):
        decks = ceil(options.decks / boxes)
        packings.append(Packing(box_for(job, decks), decks, boxes))
    for shares in range(2, int(depth / _LOWEST_STACK) + 1):
        packings.append(Packing(_box_of(depth / shares, job.edition, options), 1, options.decks * shares))
    return packings


def box_for(job: Job, decks: int) -> TuckBox:
    return _box_of(_depth(job, decks), job.edition, job.options)


def sleeved_height(job: Job) -> float:
    """Gives the height of one deck in its sleeves, or 0 if it has none."""
    return _stack_height(job.edition, job.options) if _is_sleeved(job.edition, job.options) else 0


def _depth(job: Job, decks: int) -> float:
    """Gives the depth of a box for this many decks, their reference cards, the leaflet and the ships."""
    edition = job.edition
    spec = edition.spec
    card = edition.card_size
    # The box only counts the reference cards, so translators must not be told that it prints their messages.
    with edition.words.usage.printing("reference"):
        references = len(reference_cards(edition)) * spec.rulings.players_per_deck
    deck = _stack_height(edition, job.options) * (1 + references / len(spec.deck))
    ships_in_a_layer = (card.width // SHIP_SIZE.width) * (card.height // SHIP_SIZE.height)
    ships = _SHIP * ceil(spec.turn.ships / ships_in_a_layer)
    leaflet = _LEAFLET_SHEETS * _PAPER * len(panels(PAPERS["a4"].size, card))
    return decks * deck + ships + leaflet


def _box_of(depth: float, edition: Edition, options: Options) -> TuckBox:
    return TuckBox.holding(edition.card_size, round(depth, 1), sleeved=_is_sleeved(edition, options))


def _is_sleeved(edition: Edition, options: Options) -> bool:
    return options.sleeves or edition.spec.box.sleeves


def _stack_height(edition: Edition, options: Options) -> float:
    """Gives the height of one deck, as the user has measured it, or else an estimate.

    A measured height that is implausible gets a note in the report, and is used all the same.
    """
    box = edition.spec.box
    cards = len(edition.spec.deck)
    sleeved = _is_sleeved(edition, options)
    thickness = _CARD + _SLEEVE if sleeved else _CARD
    estimate = max(_LOWEST_STACK, cards * thickness)
    if options.stack_height:
        height = options.stack_height
        where = None
    elif box.stack_height:
        height = box.stack_height
        where = box.where("stack_height")
        if sleeved and not box.sleeves:  # only the option brings sleeves, so the spec's height is without them
            height += cards * _SLEEVE
    else:
        return estimate

    lowest = cards * (_THINNEST_SLEEVED if sleeved else _THINNEST_CARD)
    highest = max(_LOWEST_STACK, cards * _THICKEST_CARD)
    if not lowest <= height <= highest:
        what = f"{cards} cards in sleeves" if sleeved else f"{cards} cards"
        message = f"a stack height of {height:g} mm cannot be right for {what}, which stack to about {estimate:.0f} mm"
        hint = "Measure one finished deck, and give that as --stack-height or as `stack_height` in the spec."
        edition.report.note(message, hint, where)
    return height
