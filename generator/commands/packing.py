"""How deep the box must be to hold the whole game."""

from contextlib import suppress
from math import ceil
from typing import NamedTuple

from generator.commands.options import Options
from generator.layout.folding import panels
from generator.layout.geometry import DoesNotFitError
from generator.layout.paper import PAPERS
from generator.layout.tuckbox import TuckBox
from generator.pieces.box import BOX_BLEED
from generator.pieces.edition import Edition
from generator.pieces.marker import MARKER
from generator.pieces.reference import reference_cards
from generator.sheets.single import choose_page

# Thicknesses, in millimeters:
_CARD, _SLEEVE = 18 / 55, 0.15
_THINNEST_CARD, _THINNEST_SLEEVED, _THICKEST_CARD = 0.2, 0.36, 0.9
_PAPER = 0.125  # folded, with the air between
_SHIP = 2.0  # glued around cardboard
_LEAFLET_SHEETS = 2  # as a printer without duplex makes it


class Packing(NamedTuple):
    pattern: TuckBox
    decks: int  # in a box
    boxes: int


def pack(edition: Edition, options: Options, *, on_any_paper: bool = False) -> Packing:
    """As few boxes as the paper allows. Each has room for its decks, their reference cards, leaflet and ships."""
    spec, card = edition.spec, edition.card_size
    sleeved = options.sleeves or spec.box.sleeves
    stack = _stack_height(edition, options, sleeved=sleeved)
    references = len(reference_cards(edition)) * spec.rulings.players_per_deck
    deck = stack * (1 + references / len(spec.deck))
    ships = _SHIP * ceil(spec.turn.ships / ((card.width // MARKER.width) * (card.height // MARKER.height)))
    leaflet = _LEAFLET_SHEETS * _PAPER * len(panels(PAPERS["a4"].size, card))

    def fitting(height: float) -> TuckBox | None:
        pattern = TuckBox.holding(card, round(height, 1), sleeved=sleeved)
        with suppress(DoesNotFitError):
            return pattern if on_any_paper or choose_page(options.printer, pattern.size, BOX_BLEED) else None
        return None

    for boxes in range(1, options.decks + 1):
        if pattern := fitting((decks := ceil(options.decks / boxes)) * deck + ships + leaflet):
            return Packing(pattern, decks, boxes)
    if pattern := fitting(stack):
        message = f"a box for the whole game does not fit on {options.printer.paper.name}, so it holds the deck alone"
        edition.report.warn(message, "A larger --paper or a smaller --margin makes room for the rest.")
    whole = TuckBox.holding(card, round(deck + ships + leaflet, 1), sleeved=sleeved)  # its sheet says what would fit
    return Packing(pattern or whole, 1, options.decks)


def _stack_height(edition: Edition, options: Options, *, sleeved: bool) -> float:
    """Of one deck: as it was measured, or else estimated."""
    box, cards = edition.spec.box, len(edition.spec.deck)
    estimate = max(8, cards * (_CARD + _SLEEVE * sleeved))
    if not options.stack_height and "stack_height" not in box.model_fields_set:
        return estimate
    # The spec's height was measured without the sleeves that only the option brings.
    height = options.stack_height or box.stack_height + cards * _SLEEVE * (sleeved and not box.sleeves)
    if not cards * (_THINNEST_SLEEVED if sleeved else _THINNEST_CARD) <= height <= max(8, cards * _THICKEST_CARD):
        what = f"{cards} cards in sleeves" if sleeved else f"{cards} cards"
        message = f"a stack height of {height:g} mm cannot be right for {what}, which stack to about {estimate:.0f} mm"
        hint = "Measure one finished deck, and give that as --stack-height or as `stack_height` in the spec."
        edition.report.warn(message, hint, None if options.stack_height else box.where("stack_height"))
    return height
