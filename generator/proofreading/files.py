"""The files of one language as they would be built now, each beside the one that was built."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from generator import RELEASE
from generator.cache import digest
from generator.diagnostics import InputError
from generator.downloads.decks import PrintedDeck
from generator.files import File
from generator.kit.contents import contents_of
from generator.kit.job import Job
from generator.kit.kind import Kind, plan
from generator.kit.kinds import KINDS, parts_for
from generator.kit.options import Options
from generator.kit.plans import PdfPlan
from generator.kit.records import Contents, Record

_PRINTED = [kind for kind in KINDS if kind.name != "rulebook-html"]


@dataclass(frozen=True)
class Built:
    """A PDF in the output folder that still is what its record says."""

    pdf: bytes
    contents: Contents
    record: Record


@dataclass(frozen=True)
class Pair:
    """A file as it would be built now, beside the file that was built."""

    plan: PdfPlan
    is_built: bool
    before: Built | None  # None if it was never built, or cannot be compared

    @cached_property
    def now(self) -> Contents:
        return contents_of(self.plan.printout.document)


def pairs_of(job: Job, deck: PrintedDeck, out: Path) -> Iterator[Pair]:
    """Gives a pair for each file of the deck, and for each kind of which the deck has no file."""
    records = [file for file in deck.records if file.lang == job.edition.words.code and not file.is_reprint]
    for kind in _PRINTED:
        built = [record for record in records if record.kind == kind.name]
        for record in built:
            # A deck may have two boxes, or two halves. All other files share the job, and so its pages of the rulebook.
            is_usual = kind.stem_for(record.options) == kind.stem_for(job.options)
            own_job = job if is_usual else replace(job, options=record.options)
            for planned in _pdf_plans(own_job, kind):
                yield Pair(planned, is_built=True, before=_read(out, record))
        if not built:
            yield from (Pair(planned, is_built=False, before=None) for planned in _unbuilt(job, kind))


def _pdf_plans(job: Job, kind: Kind) -> Sequence[PdfPlan]:
    return [planned for planned in plan([job], [kind]) if isinstance(planned, PdfPlan)]


def _unbuilt(job: Job, kind: Kind) -> Sequence[PdfPlan]:
    """Plans a kind of file that was never built. The file is left out if the deck's own options do not allow it."""
    if job.options == Options(style=job.options.style):
        return _pdf_plans(job, kind)
    parts = parts_for(job.options)  # an empty list stands for all parts
    if parts and kind.part not in parts:
        return []
    try:
        planned = kind.plan(job)
    except InputError as error:
        message = f"the page lacks the {kind.name}, which cannot be made for this deck"
        job.edition.report.note(message, error.problems[0].message)
        return []
    return [planned] if isinstance(planned, PdfPlan) else []


def _read(out: Path, record: Record) -> Built | None:
    """Reads a built PDF, or gives None if it cannot be compared.

    The PDF must match its record. The record must be of today's release, since another release may note the same page
    in another way.
    """
    if not record.contents or record.release != RELEASE:
        return None
    pdf = File.read(out / record.path).data
    return Built(pdf, record.contents, record) if digest(pdf) == record.contents.digest else None
