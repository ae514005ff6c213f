"""The sheet that measures a printer's duplex offset."""

from collections.abc import Sequence
from pathlib import Path

from generator.diagnostics import Report
from generator.downloads.asked import read_asked
from generator.downloads.index import deliver_with_page
from generator.kit import Written
from generator.kit.job import make_jobs
from generator.kit.kind import plan
from generator.kit.kinds import CALIBRATION
from generator.kit.options import Options
from generator.kit.project import Source
from generator.kit.render import render
from generator.kit.run import start


def last_spec(out: Path) -> Path | None:
    """The one that the folder was last built from, so that its page keeps its title and its languages."""
    spec = Path(read_asked(out).spec)
    return spec if spec.is_file() else None


def calibrate(source: Source, languages: Sequence[str], options: Options, out: Path, report: Report) -> list[Written]:
    with start(source.open(report), report) as run:
        run.read_type(languages)  # a wrong example is no reason not to measure a printer
        jobs = make_jobs(run, options)
        outputs = render(run, plan(jobs, [CALIBRATION]), out)
        return deliver_with_page(outputs, jobs, out, read_asked(out), run.report)
