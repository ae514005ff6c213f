"""The sheet that measures a printer. It is no part of a build."""

from generator.i18n.words import translatable as _
from generator.kit import traits
from generator.kit.job import Job
from generator.kit.kind import Kind
from generator.kit.plans import Printout, on_paper
from generator.sheets.calibration import calibration_sheet


def _sheet(job: Job) -> Printout:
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
    at_home=_sheet,
    at_shop=None,
)
