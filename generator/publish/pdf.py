"""The one way in which pages become a PDF for the user: through preflight."""

from collections.abc import Sequence

from generator.diagnostics import InputError, Problem
from generator.layout.paper import Flip
from generator.pdf.document import Page, render
from generator.pdf.typeset import Typesetter
from generator.publish.preflight import Expected, preflight


def checked_pdf(
    pages: Sequence[Page],
    expected: Expected,
    typesetter: Typesetter,
    title: str,
    language: str,
    flip: Flip | None = None,
) -> bytes:
    pdf = render(pages, typesetter, title, language, flip)
    if faults := preflight(pdf, expected):
        hint = "Nothing was written. Unless a template of yours is the cause, please report this as a bug."
        raise InputError(*(Problem(f"“{title}” failed its preflight: {fault}", hint) for fault in faults))
    return pdf
