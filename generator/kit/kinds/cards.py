"""The deck, and the way to a sheet that all two-sided pieces share."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from generator.i18n.text import Text
from generator.i18n.words import translatable as _
from generator.kit import traits
from generator.kit.job import Job
from generator.kit.kind import CARD_STOCK, Kind, ShopFile
from generator.kit.plans import Printout, on_paper, page_each
from generator.pieces.back import back
from generator.pieces.edition import Edition
from generator.pieces.faces import face
from generator.pieces.reference import reference_cards
from generator.sheets.cards import TwoSided, card_sheets, fit_grid
from generator.spec.deck import Entry

REFERENCE = "reference"  # in --only


def playing_cards(edition: Edition, entries: Sequence[Entry]) -> list[TwoSided]:
    return [TwoSided(face(edition, entry), back(edition)) for entry in entries]


def reference_set(edition: Edition) -> list[TwoSided]:
    """For all players of a deck."""
    return [TwoSided(*sides) for sides in reference_cards(edition)] * edition.spec.rulings.players_per_deck


def cut_out(job: Job, things: Sequence[TwoSided], label: Text) -> Printout:
    """On home sheets, in a grid with marks for cutting."""
    printer = job.options.printer
    pages = card_sheets(things, printer, job.edition.words, label, job.edition.report)
    sheets = ceil(len(things) / len(fit_grid(printer, things[0].front.size).slots))
    pieces = Counter(thing.front.name for thing in things if printer.layout != "backs")
    pieces.update(thing.back.name for thing in things if printer.layout != "fronts")
    return on_paper(job, pages, printer.paper, sheets * (2 if printer.duplex else 1), pieces, printer.duplex)


def front_then_back(job: Job, things: Sequence[TwoSided], title: Text) -> Printout:
    """For a copy shop."""
    return page_each(job, [side for thing in things for side in thing], title, "long")


def _deck_at_home(job: Job) -> Printout:
    edition, chosen = job.edition, []
    for typed in job.options.only or [entry.id for entry in edition.spec.deck]:
        if typed == REFERENCE and all(entry.id != typed for entry in edition.spec.deck):
            chosen += reference_set(edition)
        else:
            chosen += playing_cards(edition, edition.spec.find(typed))
    return cut_out(job, chosen * job.options.decks, edition.title)


def _deck_at_shop(job: Job) -> Printout:
    return front_then_back(job, playing_cards(job.edition, job.edition.spec.deck), job.edition.words.gettext("Cards"))


KINDS = (
    Kind(
        name="cards",
        title=_("Cards"),
        purpose=_("The deck, with marks for cutting."),
        part="cards",
        stem="cards",
        traits=(*traits.OF_CARD_SHEETS, traits.only, traits.style),
        shelf="tonight",
        stock=CARD_STOCK,
        at_home=_deck_at_home,
        at_shop=ShopFile("cards", _deck_at_shop),
    ),
)
