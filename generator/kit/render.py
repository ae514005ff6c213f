"""Plans in, the bytes of files out. Nothing is written here."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from generator.art.pixels import encoded
from generator.art.studio import Studio
from generator.cache import kept_in
from generator.kit import Progress
from generator.kit.plans import FilePlan, PdfPlan, PicturePlan, Printout, TextPlan
from generator.kit.records import Output
from generator.kit.run import Run
from generator.pdf.document import Document
from generator.pdf.raster import data_url, rasterize
from generator.preflight.checked import check_safe_area, checked_pdf

if TYPE_CHECKING:
    from generator.art.press import Press

_AT_ONCE = 2  # while pdfium checks or renders one file, Python writes the next
_BATCH_PIXELS = 5_000_000  # of pictures that are held in memory at once
_PREVIEW_SIDE = 400  # pixels


def render(
    run: Run, plans: Iterable[FilePlan], out: Path, progress: Progress = lambda done, total: None
) -> Iterator[Output]:
    """Nothing is rendered if planning found an error, and no PDF that `out` holds as it would turn out."""
    planned = []
    for plan in plans:
        run.studio.begin(plan.recipes)  # other cores paint while the next file is laid out
        planned.append(plan)
    if not run.report.ok:
        return
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        for done, outputs in enumerate(pool.map(partial(_files, run.studio, out), planned), 1):
            progress(done, len(planned))
            yield from outputs


def preview(document: Document, studio: Studio) -> str:
    """A small picture of the first page, as a data URL."""
    return data_url(document.first_page, _PREVIEW_SIDE / max(document.pages[0].size), studio)


def _files(studio: Studio, out: Path, plan: FilePlan) -> list[Output]:
    studio.wait_for(plan.recipes)
    match plan:
        case PdfPlan(job, record, printout, title):
            if record.request:
                record = replace(record, preview=preview(printout.document, studio))
            inputs = (
                printout,
                f"{job.edition.title} – {title}",
                job.edition.words.tag,
                job.press,
            )  # all that `_pdf` sees
            key = f"{printout.document.digest} {inputs!r}"
            return [Output(record, kept_in(out / record.path, key, partial(_pdf, studio, *inputs)))]
        case TextPlan(record, text):
            data = text.data
            for ticket, snapshot in text.snapshots.items():
                data = data.replace(ticket.encode(), data_url(*snapshot, studio).encode())
            return [Output(replace(record, preview=preview(text.preview, studio)) if text.preview else record, data)]
    return [Output(*output) for output in zip(plan.records, _pictures(plan, studio), strict=True)]


def _pdf(studio: Studio, printout: Printout, title: str, language: str, press: "Press | None") -> bytes:
    pdf = checked_pdf(studio, printout.document, printout.expected, title, language, printout.flip, press)
    if printout.shop:
        check_safe_area(pdf, printout.document, printout.shop)
    return pdf


def _pictures(plan: PicturePlan, studio: Studio) -> Iterator[bytes]:
    pdf = _pdf(studio, plan.printout, plan.records[0].name, plan.job.edition.words.tag, plan.job.press)
    images = plan.finish(rasterize(pdf, [plan.pixels] * len(plan.printout.document.pages)))
    encode = partial(encoded, suffix="png" if plan.records[0].name.endswith(".png") else "jpg", dpi=plan.dpi)
    if plan.printout.shop:  # shops ask for JPEGs without compression
        encode = partial(encode, quality=100)
    batch_size = 1 + _BATCH_PIXELS // (plan.pixels[0] * plan.pixels[1])
    while batch := list(islice(images, batch_size)):
        yield from studio.map(encode, batch)
