"""The box, the ships and the reference cards; and the sheet that measures a printer, which no build makes."""

from dataclasses import replace

from generator.i18n.words import translatable as _
from generator.kit import traits
from generator.kit.job import Job
from generator.kit.kind import CARD_STOCK, PLAIN_PAPER, Kind
from generator.kit.kinds.cards import cut_out, front_then_back, reference_set
from generator.kit.kinds.packing import box_for, pack, sleeved_height
from generator.kit.plans import Printout, on_paper, page_each
from generator.pieces.back import TwoSided
from generator.pieces.box import BOX_BLEED, box_guides, die_lines, tuck_box
from generator.pieces.ships import ship, ship_cards
from generator.sheets.calibration import calibration_sheet
from generator.sheets.printer import Printer
from generator.sheets.single import single_sheet


def _box_at_home(job: Job) -> Printout:
    edition = job.edition
    words = edition.words
    printer = job.options.printer
    pattern, decks, boxes = pack(job)
    box = tuck_box(edition, pattern, decks)
    lines = box_guides(edition, pattern)
    label = words.gettext("Box"), words.gettext("score from dashed mark to dashed mark, then cut the solid line")
    page = single_sheet([box, lines], BOX_BLEED, printer, words, *label)
    printout = on_paper(job, [page] * boxes, printer.paper, boxes, {box.name: boxes})
    return replace(printout, sleeved_height=sleeved_height(job))


def _box_at_shop(job: Job) -> Printout:
    edition = job.edition
    pattern = box_for(job, decks=1)
    box = tuck_box(edition, pattern, 1, job.options.printer.bleed)
    lines = die_lines(edition, pattern)
    return page_each(job, (box, lines), edition.words.gettext("Box"))


def _ships(job: Job) -> Printout:
    """Lays out the ships to fold, whatever the job's layout, as that makes them thick enough to pick up."""
    side = ship(job.edition)
    printer = job.options.printer
    folding = replace(job.options, printer=Printer(printer.paper, printer.margin, "fold", marks=printer.marks))
    ships = [TwoSided(side, side)] * job.edition.spec.turn.ships
    return cut_out(replace(job, options=folding), ships, job.edition.words.gettext("Ships"))


def _reference_at_home(job: Job) -> Printout:
    return cut_out(job, reference_set(job.edition) * job.options.decks, job.edition.words.gettext("Reference cards"))


KINDS = (
    Kind(
        name="box",
        title=_("Box"),
        purpose=_("A tuck box for the cards, the leaflet and the ships."),
        part="extras",
        catalog_name="box",
        stem="box",
        traits=(
            traits.paper,
            traits.card_size,
            traits.margin,
            traits.sleeves,
            traits.stack_height,
            traits.decks,
            traits.style,
        ),
        shelf="kit",
        stock=CARD_STOCK,
        at_home=_box_at_home,
        at_shop=_box_at_shop,
    ),
    Kind(
        name="markers",
        title=_("Ships"),
        purpose=_("The markers, to fold and glue."),
        part="extras",
        catalog_name="ships",
        stem="markers",
        traits=(traits.paper, traits.margin, traits.marks, traits.style),
        shelf="kit",
        stock=PLAIN_PAPER,
        at_home=_ships,
        at_shop=front_then_back(_("Ships"), ship_cards),
    ),
    Kind(
        name="reference",
        title=_("Reference cards"),
        purpose=_("The turn and the scoring table, for each player."),
        part="extras",
        catalog_name="reference",
        stem="reference",
        traits=(*traits.OF_CARD_SHEETS, traits.style),
        shelf="kit",
        stock=CARD_STOCK,
        at_home=_reference_at_home,
        at_shop=front_then_back(_("Reference cards"), reference_set),
    ),
)


def _calibration(job: Job) -> Printout:
    printer = job.options.printer
    return on_paper(job, calibration_sheet(printer, job.edition.words), printer.paper, 2, {}, printer.flip)


CALIBRATION = Kind(
    name="calibration",
    title=_("Calibration"),
    purpose=_("Measures how far your printer shifts the backs."),
    part=None,
    catalog_name="calibration",
    stem="calibration",
    traits=(traits.paper, traits.either_flip, traits.back_offset),
    shelf="other",
    stock=None,
    at_home=_calibration,
    at_shop=None,
)
