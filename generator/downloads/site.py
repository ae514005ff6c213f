"""The download site: one folder with the index page and the files of every deck that its questions can reach."""

import base64
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from generator.cache import digest
from generator.downloads.decks import USUAL_STYLES, WIDE_MARGIN, usual_decks
from generator.downloads.index import Index
from generator.kit import Progress, traits
from generator.kit.deliver import INDEX
from generator.kit.job import Job
from generator.kit.kind import Kind, plan
from generator.kit.kinds import CALIBRATION, KINDS
from generator.kit.options import Options
from generator.kit.records import Output, Record, Request
from generator.kit.render import preview, render
from generator.kit.run import Run
from generator.pdf.document import Page
from generator.pdf.raster import DATA_URL, data_url
from generator.pieces.spread import spread

PREVIEW = "preview"  # the kind of the page's small pictures
_CATALOG = "seventh-ashes.pot"
_SPREAD_PIXELS_PER_MM = 3.5
_PDF_IDENTITY = re.compile(rb"/ID\s*\[<(\w+)>")
_TRAILER_BYTES = 500  # the end of a PDF, where its /ID stands


def render_site(
    run: Run, jobs: Sequence[Job], blank_catalog: bytes, folder: Path, progress: Progress
) -> Iterator[Output]:
    """Yields all files of the site. `jobs` has a job for each style and language; the page opens in the first style."""
    # Line art first: it takes the most memory to paint, and little is held yet.
    batches = [_files(job) for job in sorted(jobs, key=lambda job: job.edition.theme.pictures != "line")]
    total = sum(map(len, batches))
    progress(0, total)
    records = []
    identities = {}
    while batches:  # one job after the other, so that only its pages are held in memory
        plans = (planned for job, kind in batches.pop(0) for planned in plan([job], [kind]))
        for record, data in render(run, plans, folder):
            records.append(record)
            progress(len(records), total)
            if identity := _PDF_IDENTITY.search(data[-_TRAILER_BYTES:]):
                identities[record.path] = identity[1].decode()
            # This record has no request, so that the page of the output folder does not list the file.
            yield Output(Record(record.kind, record.lang, record.name, "site"), data)
    yield Output(Record("catalog", None, _CATALOG, "site"), blank_catalog)
    yield from _page(run, jobs, records, Index(jobs[0], identities=identities, catalog_url=_CATALOG))


def _files(job: Job) -> list[tuple[Job, Kind]]:
    """Gives a job and a kind for each file in this style and language. A file that decks share is listed once."""
    files: dict[tuple[str, str], tuple[Job, Kind]] = {}
    for options, kinds in _offered_kinds(job.options.style):
        with_options = replace(job, options=options)
        for kind in kinds:
            files.setdefault((kind.name, kind.stem_for(options)), (with_options, kind))
    return list(files.values())


def _offered_kinds(style: str) -> Iterator[tuple[Options, Sequence[Kind]]]:
    """Yields each set of options with the kinds to make for it: first the page's decks, and then their remedies."""
    usual = usual_decks(style)
    for options in usual:
        yield options, KINDS
    # A second set of tiles would take the site over the size that free hosts allow.
    reaching_edges = [kind for kind in KINDS if traits.margin in kind.traits and kind.name != "board-tiles"]
    for options in usual:
        yield options.but(margin=WIDE_MARGIN), reaching_edges
        yield options.but(sleeves=True), [kind for kind in KINDS if traits.sleeves in kind.traits]
        if style == Options.style:  # calibration sheets have no style, so only the default style makes them
            yield options, [CALIBRATION]


def _page(run: Run, jobs: Sequence[Job], records: Sequence[Record], index: Index) -> Iterator[Output]:
    """Yields the previews, and then the page that shows them."""
    first = jobs[0]
    previews: dict[str, bytes] = {}
    as_file = partial(_add_preview, previews)  # rendering the page calls it for each preview
    # A spread is the picture of the game that opens the page. It is drawn in the default style, once for each language.
    in_color = {job.edition.words.code: job for job in jobs if job.options.style == Options.style}
    spreads = {code: job.document([Page.of(spread(job.edition))]) for code, job in in_color.items()}
    pictures = {code: as_file(data_url(pdf, _SPREAD_PIXELS_PER_MM, run.studio)) for code, pdf in spreads.items()}
    html = replace(index, pictures=pictures, preview_url=as_file).render(records)
    for name, jpeg in previews.items():
        yield Output(Record(PREVIEW, None, name, "site"), jpeg)

    # The page's record stands for the whole site, and its request makes the site again.
    style = jobs[-1].options.style  # `export` puts a style that is not among the usual ones last
    options = Options() if style in USUAL_STYLES else Options(style=style)
    record = first.record("index", INDEX, Request("export", ("site",), options, tuple(spreads)))
    picture = preview(spreads[first.edition.words.code], run.studio)
    yield Output(replace(record, lang=None, folder="site", preview=picture), html)


def _add_preview(previews: dict[str, bytes], url: str) -> str:
    """Adds the picture in a data URL to `previews`, under a file name made from its digest, and gives that name."""
    jpeg = base64.b64decode(url.removeprefix(DATA_URL))
    name = f"previews/{digest(jpeg)[:16]}.jpg"
    previews[name] = jpeg
    return name
