"""All that can be known to be wrong without making a file."""

from collections.abc import Sequence
from pathlib import Path

from generator.diagnostics import Report
from generator.downloads.index import Index
from generator.kit.inspection import Checked, inspect
from generator.kit.job import load_theme, make_jobs, report_gaps
from generator.kit.kind import plan
from generator.kit.kinds import KINDS
from generator.kit.options import Options
from generator.kit.run import start
from generator.kit.source import Source


def check(source: Source, languages: Sequence[str], report: Report) -> Checked:
    """Also plans all that the usual build makes, so that what passes here builds."""
    with start(source, report) as run:
        for style in source.templates.names("themes", ".yaml"):
            with run.report.collecting():
                load_theme(source, style, run.report)
        checked = inspect(run, languages)
        jobs = make_jobs(checked, Options(), run.report)
        Index(jobs[0], Path()).render([planned.record for planned in plan(jobs, KINDS)])
        report_gaps(jobs, run.report)
    return checked
