"""Makes the sheet that measures a printer's duplex offset."""

from collections.abc import Sequence
from pathlib import Path

from generator.diagnostics import Report
from generator.downloads.index import Index
from generator.kit import Written
from generator.kit.deliver import deliver
from generator.kit.job import make_jobs
from generator.kit.kind import plan
from generator.kit.kinds import CALIBRATION
from generator.kit.options import Options
from generator.kit.project import Source
from generator.kit.records import of_last_run, read_records
from generator.kit.render import render
from generator.kit.run import start


def last_spec(out: Path) -> Path | None:
    """Finds the spec that the folder was last built from, so that its page keeps its title and its languages."""
    specs = (Path(file.request.spec) for file in of_last_run(read_records(out), "build", "export") if file.request)
    return next((spec for spec in specs if spec.is_file()), None)


def calibrate(source: Source, languages: Sequence[str], options: Options, out: Path, report: Report) -> list[Written]:
    with start(source.open(report), report) as run:
        run.read_type(languages)  # a wrong example is no reason not to measure a printer
        jobs = make_jobs(run, options)
        outputs = render(run, plan(jobs, [CALIBRATION]), out)
        return deliver(outputs, jobs, out, Index(jobs[0], out).render, run.report).files
