"""Compares the project with what was last built, and writes one page about it. Nothing else is changed."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from generator import cache
from generator.diagnostics import Report
from generator.downloads.decks import built_decks
from generator.files import write_file
from generator.kit import Progress, Written
from generator.kit.deliver import refuse_foreign_page
from generator.kit.job import make_job, report_gaps
from generator.kit.kinds import LISTINGS
from generator.kit.project import Source
from generator.kit.records import read_records
from generator.kit.run import start
from generator.proofreading.files import pairs_of
from generator.proofreading.page import proofread_page
from generator.proofreading.pictures import looks_of
from generator.proofreading.pieces import groups_of
from generator.proofreading.reprint import Reprint, what_to_reprint

PAGE = "proofread.html"


class Proofread(NamedTuple):
    """The page that was written, and what it says to print again."""

    page: Written
    reprints: dict[str, Reprint]  # by language


def proofread(source: Source, languages: Sequence[str], out: Path, report: Report, progress: Progress) -> Proofread:
    """Writes the page into `out`, the folder of the last build. Gives it, and each language's reprints."""
    project = source.open(report)
    records = [record for record in read_records(out) if record.kind in LISTINGS]
    with start(project, report) as run:
        run.inspect(languages)
        refuse_foreign_page(out / PAGE)
        files = {code: [record for record in records if record.lang == code] for code in run.words}
        # Each language is compared with its own last deck. A language without files takes the folder's last deck.
        decks = {code: built_decks(files[code] or records)[0] for code in run.words}
        jobs = [make_job(run, code, deck.options) for code, deck in decks.items()]
        pairs = {code: list(pairs_of(job, decks[code], out)) for code, job in zip(decks, jobs, strict=True)}
        report_gaps(jobs, report)
        reprints = {code: what_to_reprint(decks[code], pairs[code], files[code]) for code in decks}
        groups = {code: groups_of(job, pairs[code]) for code, job in zip(decks, jobs, strict=True)}
        page = proofread_page(jobs, reprints, groups, looks_of(jobs, groups, progress), out)
        report.stop_on_errors()
    is_changed = write_file(out / PAGE, page)
    cache.prune()
    return Proofread(Written(out / PAGE, "proofread", None, changed=is_changed), reprints)
