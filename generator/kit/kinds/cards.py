"""The deck, and the way to a sheet that all two-sided pieces share."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil

from generator.i18n.text import Text
from generator.i18n.words import translatable as _
from generator.kit import traits
from generator.kit.job import Job
from generator.kit.kind import CARD_STOCK, Kind
from generator.kit.plans import Printout, on_paper, page_each
from generator.pieces.back import TwoSided, back
from generator.pieces.edition import Edition
from generator.pieces.faces import face
from generator.pieces.reference import reference_cards
from generator.pieces.ships import ship_cards
from generator.sheets.cards import card_sheets, fit_grid
from generator.spec.deck import Entry

REFERENCE = "reference"  # in --only


def playing_cards(edition: Edition, entries: Sequence[Entry] = ()) -> list[TwoSided]:
    """Gives the card for each of the entries, or the whole deck if there are no entries."""
    return [TwoSided(face(edition, entry), back(edition)) for entry in entries or edition.spec.deck]


def reference_set(edition: Edition) -> list[TwoSided]:
    """Gives the reference cards for all players of one deck."""
    return reference_cards(edition) * edition.spec.rulings.players_per_deck


def cut_out(job: Job, things: Sequence[TwoSided], label: Text) -> Printout:
    """Lays out many small pieces on home sheets, in a grid with marks for cutting."""
    printer = job.options.printer
    pages = card_sheets(things, printer, job.edition.words, label, job.edition.report)
    per_sheet = len(fit_grid(printer, things[0].front.size).slots)
    sheets = ceil(len(things) / per_sheet)
    sides = 2 * sheets if printer.duplex_flip else sheets
    pieces = Counter(thing.front.name for thing in things if printer.layout != "backs")
    pieces.update(thing.back.name for thing in things if printer.layout != "fronts")
    return on_paper(job, pages, printer.paper, sides, pieces, printer.duplex_flip)


def front_then_back(title: str, cards: Callable[[Edition], Sequence[TwoSided]]) -> Callable[[Job], Printout]:
    """Gives a function that lays out a page for each side of the cards, as a copy shop wants them."""

    def lay_out(job: Job) -> Printout:
        sides = [side for card in cards(job.edition) for side in card]
        return page_each(job, sides, job.edition.words.gettext(title), "long")

    return lay_out


def _deck_at_home(job: Job) -> Printout:
    """Lays out the cards. The reference cards, and then the ships, fill up the last sheet if they all fit."""
    if job.options.only:
        return _reprint(job)
    edition = job.edition
    cards = playing_cards(edition) * job.options.decks
    per_sheet = len(fit_grid(job.options.printer, edition.card_size).slots)
    includes = []  # by the names of their kinds in extras.py
    for kind, make in (("reference", _references_to_fill), ("markers", _ships_to_fill)):
        free = -len(cards) % per_sheet  # the empty slots on the last sheet
        extras = make(job) if free else []
        if extras and len(extras) <= free:
            cards += extras
            includes.append(kind)
    return replace(cut_out(job, cards, edition.title), includes=tuple(includes))


def _references_to_fill(job: Job) -> list[TwoSided]:
    """Gives the reference cards for all players.

    Every second player's cards have front and back swapped, so that someone who prints only fronts gets both sides.
    """
    players = job.edition.spec.rulings.players_per_deck * job.options.decks
    usual = reference_cards(job.edition)
    turned = [TwoSided(reverse, front) for front, reverse in usual]
    cards = []
    for player in range(players):
        cards += usual if player % 2 == 0 else turned
    return cards


def _ships_to_fill(job: Job) -> list[TwoSided]:
    return ship_cards(job.edition)


def _reprint(job: Job) -> Printout:
    """Lays out the cards that --only names."""
    edition = job.edition
    cards = []
    for typed in job.options.only:
        if typed == REFERENCE and all(entry.id != typed for entry in edition.spec.deck):
            cards += reference_set(edition)
        else:
            cards += playing_cards(edition, edition.spec.find(typed))
    return cut_out(job, cards * job.options.decks, edition.title)


KINDS = (
    Kind(
        name="cards",
        title=_("Cards"),
        purpose=_("The deck, with marks for cutting."),
        part="cards",
        catalog_name="cards",
        stem="cards",
        traits=(*traits.OF_CARD_SHEETS, traits.only, traits.style),
        shelf="tonight",
        stock=CARD_STOCK,
        at_home=_deck_at_home,
        at_shop=front_then_back(_("Cards"), playing_cards),
    ),
)
