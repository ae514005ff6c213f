"""The download site: the index page with every edition that its questions can reach, as one folder."""

import base64
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

from generator.cache import digest
from generator.commands import Progress, Written
from generator.commands.deliver import deliver, refuse_foreign_index, words_for
from generator.commands.editions import make_jobs
from generator.commands.inspection import Checked
from generator.commands.job import Job
from generator.commands.kinds import KINDS, build_kinds
from generator.commands.options import Options
from generator.commands.render import render
from generator.commands.targets import SITE
from generator.commands.traits import Trait
from generator.diagnostics import Report
from generator.pdf.document import Page
from generator.pdf.raster import DATA_URL
from generator.pieces.spread import spread
from generator.publish.choices import USUAL_PAPERS, USUAL_STYLES
from generator.publish.index import INDEX, IndexPage
from generator.publish.output import Output

_PREVIEW = "preview"
_SPREAD_PIXELS_PER_MM = 3.5


def export_site(checked: Checked, style: str, out: Path, report: Report, progress: Progress) -> list[Written]:
    """`style` is offered besides the usual ones."""
    refuse_foreign_index(out / SITE)
    editions = [
        job for own in dict.fromkeys((*USUAL_STYLES, style)) for job in make_jobs(checked, Options(style=own), report)
    ]

    def files() -> Iterator[Output]:
        records = []
        # Line art first: it takes the most memory to paint, and little is held yet.
        for done, edition in enumerate(sorted(editions, key=lambda job: job.edition.theme.pictures != "line")):
            progress(done, len(editions))
            for output in render(_tasks(edition)):
                records.append(output.model_copy(update={"data": b""}))
                yield Output(kind=output.kind, lang=output.lang, name=output.name, data=output.data, folder=SITE)
        records.sort(key=lambda record: record.suits["style"] != Options.style)  # the page opens with the first
        yield from _page(editions[: len(checked.words)], records, style)
        progress(len(editions), len(editions))

    return [file for file in deliver(files(), editions, out, report) if file.kind != _PREVIEW]


def _tasks(edition: Job) -> list[tuple[Job, str]]:
    """For every paper and printer. A file that several of them share is made once."""
    by_name: dict[str, tuple[Job, str]] = {}
    for paper, layout in product(USUAL_PAPERS, ("duplex", "fold")):
        job = replace(edition, options=Options.typed(style=edition.options.style, paper=paper, layout=layout))
        for kind in build_kinds():
            by_name.setdefault(job.name(KINDS[kind]), (job, kind))
    return list(by_name.values())


def _page(in_color: Sequence[Job], records: Sequence[Output], style: str) -> Iterator[Output]:
    """The previews, each under the digest of its bytes, and then the page."""
    first, previews = in_color[0], {}

    def as_file(url: str) -> str:
        jpeg = base64.b64decode(url.removeprefix(DATA_URL))
        previews[name := f"previews/{digest(jpeg)[:16]}.jpg"] = jpeg
        return name

    spreads = {job.edition.words.code: Page.of(spread(job.edition)) for job in in_color}
    pictures = {code: as_file(first.picture(page, _SPREAD_PIXELS_PER_MM)) for code, page in spreads.items()}
    html = IndexPage(first.edition, KINDS, words_for(first), pictures=pictures, preview_url=as_file).render(records)
    for name, jpeg in previews.items():
        yield Output(kind=_PREVIEW, lang=None, name=name, data=jpeg, folder=SITE)
    preview = first.preview(first.document([spreads[first.edition.words.code]]))
    index = Output(kind="index", lang=None, name=INDEX, data=html, folder=SITE, preview=preview)
    arguments = ["--lang", ",".join(spreads), *(["--style", style] if style not in USUAL_STYLES else [])]
    yield first.listed(index, ["export", SITE], [Trait(arguments=arguments)])
