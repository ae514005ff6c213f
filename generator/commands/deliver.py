"""The one ending of build, export and calibrate: only when every file is right does the output folder change."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from tempfile import SpooledTemporaryFile

from generator import cache
from generator.commands import Written
from generator.commands.job import Job
from generator.commands.kinds import KINDS
from generator.diagnostics import InputError, Report, Where
from generator.files import shown, write_file
from generator.i18n.words import Words
from generator.publish.index import INDEX, IndexPage, is_foreign
from generator.publish.output import Output, read_records, save_record

_HELD_IN_MEMORY = 20_000_000  # bytes; more waits in a temporary file


def refuse_foreign_index(folder: Path) -> None:
    """It is the one name of ours that a user's folder may well hold already."""
    if is_foreign(folder / INDEX):
        hint = "Move it away, or choose another folder with --out."
        raise InputError.of(
            "this file was not made by a build, and would be replaced", hint, Where(shown(folder / INDEX))
        )


def deliver(outputs: Iterable[Output], jobs: Sequence[Job], out: Path, report: Report) -> list[Written]:
    """Makes the outputs, writes them, and brings the index page up to date unless it is the user's own."""
    with SpooledTemporaryFile(_HELD_IN_MEMORY) as spool:
        made = [(output.model_copy(update={"data": b""}), spool.write(output.data)) for output in outputs]
        listed = {output.path: output for output, _ in made if output.arguments}
        records = listed | {path: record for path, record in read_records(out).items() if path not in listed}
        render = _no_page if is_foreign(out / INDEX) else partial(index_page, jobs[0], out)
        page = render(list(records.values()))
        finish(jobs, report)

        spool.seek(0)
        for output, length in made:
            with report.collecting():  # one file that is open in a viewer must not hold up the others
                write_file(out / output.path, spool.read(length))
                if output.arguments:
                    save_record(out, output)
    if report.ok and page:
        write_file(out / INDEX, page)
    while page and (latest := read_records(out)) and latest != records:  # a file failed, or another build has finished
        records = {path: latest[path] for path in (*listed, *latest) if path in latest}
        write_file(out / INDEX, render(list(records.values())))
    cache.prune()
    report.stop_on_errors()
    return [_written(out, output) for output, _ in made]


def finish(jobs: Sequence[Job], report: Report) -> None:
    """Says what each language has lacked, and stops if anything was wrong."""
    for edition in (job.edition for job in jobs):
        edition.typesetter.report_gaps(edition.words.code)
        edition.words.report_missing(report)
    report.stop_on_errors()


def index_page(job: Job, out: Path, records: Sequence[Output]) -> bytes:
    """The newest file that was built from a spec says which one is current: `calibrate` cannot know."""
    newest = next((record for record in records if record.kind != "calibration"), None)
    command = partial(_command, _program(), out, newest.source if newest else "")
    return IndexPage(job.edition, KINDS, words_for(job), newest.spec if newest else "", command).render(records)


def words_for(job: Job) -> Callable[[str], Words]:
    """The index also lists languages of earlier builds, whose catalogs must not stop this one."""

    def words(code: str) -> Words:
        try:
            return job.checked.words.get(code) or job.checked.source.words(code, job.checked.spec, Report())
        except InputError:
            return Words(code)

    return words


def _no_page(records: Sequence[Output]) -> bytes:
    return b""


def _program() -> list[str]:
    script = shutil.which("ashes", path=sysconfig.get_path("scripts"))
    path, *module = [script] if script else [sys.executable, "-m", "generator"]
    return [relative if os.sep in (relative := shown(Path(path))) else path, *module]


def _command(program: Sequence[str], out: Path, current_spec: str, arguments: Sequence[str], spec: str | None) -> str:
    """As it can be pasted into a terminal, in the folder that this run was started in."""
    spec = "" if arguments[0] == "calibrate" else current_spec if spec is None else spec
    places = [*(["--spec", spec] if spec else []), *(["--out", str(out)] if out != Path("output") else [])]
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([*program, *arguments, *places])


def _written(out: Path, output: Output) -> Written:
    advice = ""
    if output.sheets or output.arguments:
        about = KINDS[output.kind].describe(output, Words())
        advice = f"{about['paper']}, {about['settings']}" if about["paper"] else str(about["purpose"])
    return Written(out / output.path, output.kind, output.lang, advice)
