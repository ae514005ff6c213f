"""The end of every run: only when all files are right does the output folder change."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import SpooledTemporaryFile, gettempdir
from typing import IO, NamedTuple

from generator import STAMP, cache
from generator.diagnostics import InputError, Report, Where
from generator.files import shown, write_file
from generator.i18n.words import Words
from generator.kit import Written
from generator.kit.fingerprints import Fingerprints
from generator.kit.job import Job, report_gaps
from generator.kit.kind import settings_note, sheets_note
from generator.kit.kinds import LISTINGS
from generator.kit.records import Output, Record, read_records, save_record
from generator.kit.run import Run

INDEX = "index.html"
SIGNATURE = f"<!-- made by {STAMP} -->\n".encode()
_ANY_SIGNATURE = re.compile(rb"<!-- made by seventh-ashes [\d. ]*-->")
_HELD_IN_MEMORY = 20_000_000  # bytes; more waits in a temporary file

IndexPage = Callable[[Sequence[Record]], bytes]  # from the records, the newest first


class Delivered(NamedTuple):
    files: list[Written]
    index_page: Written


def deliver(
    outputs: Iterable[Output], jobs: Sequence[Job], out: Path, index_page: IndexPage, report: Report
) -> Delivered:
    """Writes the files that have changed, and the index page unless the folder has one of the user's."""
    with SpooledTemporaryFile(_HELD_IN_MEMORY) as spool:
        lengths = {record: _hold(data, spool) for record, data in outputs}  # of each file, in bytes
        earlier = read_records(out)
        lengths = _with_number_and_fingerprint(lengths, earlier, jobs[0].run)

        # The page is made before anything is written, since its template may fail.
        foreseen = _foreseen_records(lengths, earlier)
        page = None if _is_foreign(out / INDEX) else index_page(foreseen)
        report_gaps(jobs, report)

        written = _write_files(spool, lengths, out, report)
    is_changed = _write_index(out, page, foreseen, index_page) if page else False
    cache.prune()
    report.stop_on_errors()
    index = Written(out / INDEX, "index", None, digest=cache.digest(page or b""), changed=is_changed)
    return Delivered(written, index)


def _with_number_and_fingerprint(lengths: dict[Record, int], earlier: Sequence[Record], run: Run) -> dict[Record, int]:
    """Gives a copy of `lengths` in which each record has this run's number and its file's fingerprint."""
    number = _run_number({record.path for record in lengths if record.request}, earlier)
    fingerprints = Fingerprints(run)
    return {
        replace(record, run_number=number, fingerprint=fingerprints.of(record)): length
        for record, length in lengths.items()
    }


def _foreseen_records(new: Iterable[Record], earlier: Sequence[Record]) -> list[Record]:
    """Gives the records that the output folder will keep once the new files are written, the newest first."""
    kept = [record for record in new if record.request]
    paths = {record.path for record in kept}
    return kept + [record for record in earlier if record.path not in paths]


def _write_files(spool: IO[bytes], lengths: dict[Record, int], out: Path, report: Report) -> list[Written]:
    """Writes the files and their records. The files lie in the spool one after another, in the order of `lengths`."""
    spool.seek(0)
    written = []
    for record, length in lengths.items():
        path = out / record.path
        data = spool.read(length)
        with report.collecting():  # one file that is open in a viewer must not hold up the others
            is_changed = write_file(path, data)
            written.append(Written(path, record.kind, record.lang, _advice(record), cache.digest(data), is_changed))
            if record.request:
                save_record(out, record)
    return written


def _run_number(paths: set[str], earlier: Sequence[Record]) -> int:
    """Gives the next number, or the last one again if the run makes the same files, so that no record changes."""
    last = earlier[0].run_number if earlier else 0
    is_same_again = last > 0 and paths == {record.path for record in earlier if record.run_number == last}
    return last if is_same_again else last + 1


def refuse_foreign_page(path: Path) -> None:
    """Raises an InputError if a page of the user's lies at the path."""
    if _is_foreign(path):
        hint = "Move it away, or choose another folder with --out."
        raise InputError.of("this file was not made by a build, and would be replaced", hint, Where(shown(path)))


def _is_foreign(path: Path) -> bool:
    """Says whether a page of the user's lies at the path. Only an empty or a signed page may be replaced."""
    page = path.read_bytes() if path.is_file() else b""
    return bool(page.strip()) and not _ANY_SIGNATURE.search(page)


def _hold(data: bytes, spool: IO[bytes]) -> int:
    """Adds the bytes to the spool, and gives their length."""
    try:
        return spool.write(data)
    except OSError as error:
        hint = "Make room there, or name another folder in the environment variable TMPDIR. Earlier files are whole."
        raise InputError.of(f"cannot write a temporary file: {error.strerror}", hint, Where(gettempdir())) from None


def _write_index(out: Path, page: bytes, listed: Sequence[Record], index_page: IndexPage) -> bool:
    """Writes the index page, and says whether it has changed.

    `page` lists the records in `listed`. It is made and written again until it lists what the folder really holds,
    since a file may have failed, or another build may have finished meanwhile.
    """
    is_written = is_changed = False
    while found := read_records(out):
        if set(found) != set(listed):
            listed = [record for record in dict.fromkeys([*listed, *found]) if record in found]
            page = index_page(listed)
        elif is_written:
            break
        is_changed |= write_file(out / INDEX, page)
        is_written = True
    return is_changed


def _advice(record: Record) -> str:
    """Says how to print the file, or else what it is for. A file that the index page does not list gets no advice."""
    if record.sheets:
        return f"{sheets_note(record, Words())}, {settings_note(record, Words())}"
    return LISTINGS[record.kind].purpose if record.request else ""
