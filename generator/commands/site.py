"""The download site: the index page with every edition that its questions can reach, as one folder."""

import base64
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

from generator.cache import digest
from generator.commands import Progress, Written
from generator.commands.check import Checked
from generator.commands.deliver import deliver, refuse_foreign_index, words_for
from generator.commands.editions import make_jobs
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


def export_site(checked: Checked, style: str, out: Path, report: Report, progress: Progress) -> list[Written]:
    """`style` is offered besides the usual ones."""
    refuse_foreign_index(out / SITE)
    editions = [
        job for own in dict.fromkeys((*USUAL_STYLES, style)) for job in make_jobs(checked, Options(style=own), report)
    ]

    def files() -> Iterator[Output]:
        records, previews = [], {}
        for done, edition in enumerate(editions):
            progress(done, len(editions))
            for output in render(_tasks(edition)):
                records.append(output.model_copy(update={"data": b""}))
                yield Output(kind=output.kind, lang=output.lang, name=output.name, data=output.data, folder=SITE)
        progress(len(editions), len(editions))

        def preview_url(url: str) -> str:
            jpeg = base64.b64decode(url.removeprefix(DATA_URL))
            previews[name := f"previews/{digest(jpeg)[:16]}.jpg"] = jpeg
            return name

        first, colored = editions[0], editions[: len(checked.words)]
        shown = {job.edition.words.code: job.picture(Page.of(spread(job.edition)), 3.5) for job in colored}
        pictures = {code: preview_url(url) for code, url in shown.items()}
        page = IndexPage(first.edition, KINDS, words_for(first), pictures=pictures, preview_url=preview_url).render(
            records
        )
        yield from (
            Output(kind=_PREVIEW, lang=None, name=name, data=jpeg, folder=SITE) for name, jpeg in previews.items()
        )
        index = Output(
            kind="index", lang=None, name=INDEX, data=page, folder=SITE, preview=shown[first.edition.words.code]
        )
        own = ["--lang", ",".join(checked.words), *(["--style", style] if style not in USUAL_STYLES else [])]
        yield first.listed(index, ["export", SITE], [Trait(arguments=own)])

    return [file for file in deliver(files(), editions, out, report) if file.kind != _PREVIEW]


def _tasks(edition: Job) -> list[tuple[Job, str]]:
    """For every paper and printer. A file that several of them share is made once."""
    by_name: dict[str, tuple[Job, str]] = {}
    for paper, layout in product(USUAL_PAPERS, ("duplex", "fold")):
        job = replace(edition, options=Options.typed(style=edition.options.style, paper=paper, layout=layout))
        for kind in build_kinds():
            by_name.setdefault(job.name(KINDS[kind]), (job, kind))
    return list(by_name.values())
