"""The one way in which pages become a PDF for the user: through preflight."""

from typing import TYPE_CHECKING

from generator.art.studio import Studio
from generator.diagnostics import InputError, Problem
from generator.layout.paper import Flip
from generator.pdf.document import Document
from generator.pdf.raster import PDFIUM
from generator.publish.expected import Expected
from generator.publish.preflight import preflight

if TYPE_CHECKING:
    from generator.art.press import Press


def checked_pdf(
    studio: Studio,
    document: Document,
    expected: Expected,
    title: str,
    language: str,
    flip: Flip | None = None,
    press: "Press | None" = None,
) -> bytes:
    pdf = document.pdf(studio, title, language, flip, press)
    with PDFIUM:
        faults = preflight(pdf, expected)
    if press:
        from generator.publish.pdfx import press_faults

        faults += press_faults(pdf, press.ink_limit)
    if faults:
        hint = "Nothing was written. Unless a template of yours is the cause, please report this as a bug."
        raise InputError(*(Problem(f"“{title}” failed its preflight: {fault}", hint) for fault in faults))
    return pdf
