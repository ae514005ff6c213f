"""Packs one language's files into a zip file, with a page of instructions that names no command or local path."""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from generator.downloads.index import Index
from generator.kit import traits
from generator.kit.deliver import INDEX
from generator.kit.job import Job
from generator.kit.kinds import ZIP
from generator.kit.records import Output, Request


def with_zips(outputs: Iterable[Output], jobs: Sequence[Job], parts: Sequence[str]) -> Iterator[Output]:
    """Yields the outputs, and then a zip file of them for each language.

    `parts` are the parts or kinds that the build was asked for. They go into the zip file's name.
    """
    made = list(outputs)
    yield from made
    for job in jobs:
        if files := [output for output in made if output.record.lang == job.edition.words.code]:
            yield _zip(job, files, parts)


def _zip(job: Job, files: Sequence[Output], parts: Sequence[str]) -> Output:
    page = Index(job, is_packed=True).render([file.record for file in files])
    contents = {INDEX: page} | {file.record.path: file.data for file in files}
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in contents.items():
            entry = ZipInfo(name)  # with a fixed date, for the same bytes every time
            entry.external_attr = 0o644 << 16  # anyone may read it
            archive.writestr(entry, data, ZIP_DEFLATED, compresslevel=1)

    name = traits.tagged("-".join(("seventh-ashes", job.edition.words.code, *parts)), ZIP.traits, job.options)
    request = Request("build", tuple(parts), traits.shaping(ZIP.traits, job.options), zip=True)
    record = replace(job.record(ZIP.name, f"{name}.zip", request), preview=files[0].record.preview, size=packed.tell())
    return Output(record, packed.getvalue())
