"""All that can be known to be wrong without making a file."""

from pathlib import Path

from generator.diagnostics import Report
from generator.downloads.index import Index
from generator.kit.job import make_jobs, report_gaps
from generator.kit.kind import plan
from generator.kit.kinds import KINDS
from generator.kit.options import Options
from generator.kit.project import Source
from generator.kit.run import start
from generator.validator import Proof


def check(source: Source, report: Report) -> Proof:
    """Also plans all that the usual build makes, so that what passes here builds."""
    with start(source.open(report), report) as run:
        for style in run.project.templates.names("themes", ".yaml"):
            with report.collecting():
                run.project.theme(style, report)
        proof = run.inspect([])
        jobs = make_jobs(run, Options())
        Index(jobs[0], Path()).render([planned.record for planned in plan(jobs, KINDS)])
        report_gaps(jobs, report)
    return proof
