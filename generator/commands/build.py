"""Makes every file in memory first. Only when all of them are right does the output folder change."""

from collections.abc import Sequence
from pathlib import Path

from generator.commands import Progress, Written
from generator.commands.check import Checked, check
from generator.commands.editions import make_editions
from generator.commands.job import File, Job, Options
from generator.commands.parts import PARTS
from generator.commands.project import Source
from generator.diagnostics import InputError, Report
from generator.files import write_file
from generator.i18n.words import Words
from generator.publish.describe import describe
from generator.publish.index import INDEX, index_page, refuse_foreign_index
from generator.publish.records import Record, read_records, save_record


def build(
    source: Source,
    parts: Sequence[str],
    languages: Sequence[str],
    options: Options,
    out: Path,
    report: Report,
    progress: Progress,
) -> list[Written]:
    checked = check(source, languages, report)
    refuse_foreign_index(out)
    if options.only and parts and "cards" not in parts:
        report.warn("--only has no effect here", "It picks cards, and no cards are being built.")
    editions = make_editions(checked, options.style, options.card_size, report)
    tasks = [
        (part, Job(checked, edition, options)) for edition in editions for part in PARTS if part in parts or not parts
    ]
    files: list[File] = []
    for done, (part, job) in enumerate(tasks):
        progress(done, len(tasks))
        files += PARTS[part](job)

    def index(records: dict[str, Record]) -> bytes:
        return index_page(records.values(), checked.fingerprint, editions[0], lambda code: _words(checked, code))

    records = read_records(out) | {file.record.path: file.record for file in files}
    page = index(records)
    for words in checked.words.values():
        words.report_missing(report)
    report.stop_on_errors()

    for file in files:
        with report.collecting():  # one file that is open in a viewer must not hold up the others
            write_file(out / file.record.path, file.data)
            save_record(out, file.record)
    if report.ok:
        write_file(out / INDEX, page)
    while (latest := read_records(out)) and latest != records:  # a file failed, or another build has finished
        records = latest
        write_file(out / INDEX, index(records))
    report.stop_on_errors()
    return [*(_written(out, file.record) for file in files), Written(out / INDEX, "index", None)]


def _words(checked: Checked, code: str) -> Words:
    """The index also lists languages of earlier builds, whose catalogs must not stop this one."""
    try:
        return checked.words.get(code) or checked.source.words(code, checked.spec, Report())
    except InputError:
        return Words(code)


def _written(out: Path, record: Record) -> Written:
    _, purpose, paper, settings = describe(record, Words())
    return Written(out / record.path, record.kind, record.lang, f"{paper}, {settings}" if paper else str(purpose))
