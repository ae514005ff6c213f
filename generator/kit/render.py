"""Plans in, the bytes of files out. Nothing is written here."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from generator.art.pictures import Recipe
from generator.art.press import Press
from generator.art.studio import Studio
from generator.cache import digest, kept_in
from generator.diagnostics import InputError, Problem
from generator.kit import Progress
from generator.kit.contents import contents_of
from generator.kit.plans import FilePlan, PdfPlan, PicturePlan, Printout, TextPlan
from generator.kit.records import Output
from generator.kit.run import Run
from generator.layout.geometry import MM_PER_INCH, Size
from generator.pdf.document import Document
from generator.pdf.raster import PDFIUM, data_url, encoded, rasterize
from generator.preflight.pages import pages_with_text_outside, preflight
from generator.spec.settings import Shop

_AT_ONCE = 2  # while pdfium checks or renders one file, Python writes the next
_BATCH_PIXELS = 5_000_000  # of pictures that are held in memory at once
_PREVIEW_SIDE = 400  # pixels


def render(
    run: Run, plans: Iterable[FilePlan], out: Path, progress: Progress = lambda done, total: None
) -> Iterator[Output]:
    """Yields the record and the bytes of each planned file, or nothing if planning found an error.

    A PDF that `out` already holds as it would turn out is read from there, and not rendered again.
    """
    planned = []
    for plan in plans:
        run.studio.begin(_recipes(plan))  # other cores paint while the next file is laid out
        planned.append(plan)
    if not run.report.ok:
        return
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        for done, outputs in enumerate(pool.map(partial(_files, run.studio, out), planned), 1):
            progress(done, len(planned))
            yield from outputs


def preview(document: Document, studio: Studio) -> str:
    """Gives a small picture of the first page, as a data URL."""
    return data_url(document.first_page, _PREVIEW_SIDE / max(document.pages[0].size), studio)


def _recipes(plan: FilePlan) -> list[Recipe]:
    """Gives the recipes of the pictures that must be painted for the plan."""
    shown = plan.text.snapshots.values() if isinstance(plan, TextPlan) else [plan.printout]
    return [recipe for item in shown for recipe in item.document.recipes]


def _files(studio: Studio, out: Path, plan: FilePlan) -> list[Output]:
    """Renders a plan, once its pictures are painted. Only a `PicturePlan` may give more than one file."""
    studio.wait_for(_recipes(plan))
    match plan:
        case PdfPlan(job, record, printout, title):
            full_title = f"{job.edition.title} – {title}"
            inputs = (printout, full_title, job.edition.words.tag, job.press)
            key = f"{printout.document.digest} {inputs!r}"
            pdf = kept_in(out / record.path, key, partial(_pdf, studio, *inputs))
            if record.request:
                record = replace(record, preview=preview(printout.document, studio))
            if record.request and record.request.command == "build":
                record = replace(record, contents=contents_of(printout.document, digest(pdf)))
            return [Output(record, pdf)]
        case TextPlan(record, text):
            data = text.data
            for ticket, snapshot in text.snapshots.items():
                data = data.replace(ticket.encode(), data_url(*snapshot, studio).encode())
            if text.preview:
                record = replace(record, preview=preview(text.preview, studio))
            return [Output(record, data)]
    # What is left is a `PicturePlan`.
    return [Output(*output) for output in zip(plan.records, _pictures(plan, studio), strict=True)]


def _pdf(studio: Studio, printout: Printout, title: str, language: str, press: Press | None) -> bytes:
    """Gives the bytes of a PDF that has passed preflight. No pages become a PDF for the user in any other way."""
    pdf = printout.document.pdf(studio, title, language, printout.flip, press)
    with PDFIUM:
        faults = preflight(pdf, printout.expected)
    if press:
        from generator.preflight.pdfx import press_faults  # it loads pypdf

        faults += press_faults(pdf, press)
    if faults:
        hint = "Nothing was written. Unless a template of yours is the cause, please report this as a bug."
        raise InputError(*(Problem(f"“{title}” failed its preflight: {fault}", hint) for fault in faults))
    if printout.shop:
        _check_safe_area(pdf, printout.document, printout.shop)
    return pdf


def _check_safe_area(pdf: bytes, document: Document, shop: Shop) -> None:
    """Raises an InputError if any text leaves the shop's safe area. Each page of the PDF shows one card."""
    safe_area = Size(shop.safe_width, shop.safe_height).scaled(MM_PER_INCH / shop.dpi)
    with PDFIUM:
        unsafe = pages_with_text_outside(pdf, safe_area)
    if unsafe:
        first = document.drawings[unsafe[0]].placements[0].piece.name
        message = f"text leaves the safe area of {shop.name} on {len(unsafe)} cards, first on {first}"
        hint = "Text keeps 4 mm from the cut. Check the profile's figures, or try a font whose letters overhang less."
        raise InputError.of(message, hint, shop.where("safe_width"))


def _pictures(plan: PicturePlan, studio: Studio) -> Iterator[bytes]:
    """Yields the bytes of a PNG or JPEG file for each of the plan's records."""
    pdf = _pdf(studio, plan.printout, plan.records[0].name, plan.job.edition.words.tag, plan.job.press)
    images = plan.finish(rasterize(pdf, [plan.pixels] * len(plan.printout.document.pages)))
    quality = 100 if plan.printout.shop else 92  # shops ask for JPEGs without compression
    encode = partial(encoded, name=plan.records[0].name, dpi=plan.dpi, quality=quality)
    width, height = plan.pixels
    batch_size = 1 + _BATCH_PIXELS // (width * height)
    while batch := list(islice(images, batch_size)):
        yield from studio.map(encode, batch)
