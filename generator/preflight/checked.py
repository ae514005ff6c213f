"""The one way in which pages become a PDF for the user: through preflight."""

from typing import TYPE_CHECKING

from generator.art.studio import Studio
from generator.diagnostics import InputError, Problem
from generator.layout.geometry import MM_PER_INCH, Size
from generator.layout.paper import Flip
from generator.pdf.document import Document
from generator.pdf.raster import PDFIUM
from generator.preflight.expected import Expected
from generator.preflight.pages import pages_with_text_outside, preflight
from generator.spec.settings import Shop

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
        from generator.preflight.pdfx import press_faults

        faults += press_faults(pdf, press)
    if faults:
        hint = "Nothing was written. Unless a template of yours is the cause, please report this as a bug."
        raise InputError(*(Problem(f"“{title}” failed its preflight: {fault}", hint) for fault in faults))
    return pdf


def check_safe_area(pdf: bytes, document: Document, shop: Shop) -> None:
    """Each page shows one card."""
    with PDFIUM:
        unsafe = pages_with_text_outside(pdf, Size(shop.safe_width, shop.safe_height).scaled(MM_PER_INCH / shop.dpi))
    if unsafe:
        first = document.drawings[unsafe[0]].placements[0].piece.name
        message = f"text leaves the safe area of {shop.name} on {len(unsafe)} cards, first on {first}"
        hint = "Text keeps 4 mm from the cut. Check the profile's figures, or try a font whose letters overhang less."
        raise InputError.of(message, hint, shop.where("safe_width"))
