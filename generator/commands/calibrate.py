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
from generator.kit.render import render
from generator.kit.run import start


def calibrate(source: Source, languages: Sequence[str], options: Options, out: Path, report: Report) -> list[Written]:
    with start(source.open(report), report) as run:
        run.read_fonts_and_words(languages)  # a wrong example is no reason not to measure a printer
        jobs = make_jobs(run, options)
        outputs = render(run, plan(jobs, [CALIBRATION]), out)
        return deliver(outputs, jobs, out, Index(jobs[0], out).render, run.report).files
