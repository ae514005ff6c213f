"""Finds all that can be known to be wrong without making a file."""

from pathlib import Path

from generator.diagnostics import Report
from generator.downloads.index import Index
from generator.kit.job import make_jobs, report_gaps
from generator.kit.kind import plan
from generator.kit.kinds import KINDS
from generator.kit.options import Options
from generator.kit.project import Project
from generator.kit.run import start


def check(project: Project, report: Report) -> None:
    """Reports the project's problems. It plans all that the usual build makes, so that what passes here builds."""
    with start(project, report) as run:
        for style in project.templates.names("themes", ".yaml"):
            with report.collecting():
                project.theme(style, report)
        run.inspect([])
        jobs = make_jobs(run, Options())
        records = [planned.record for planned in plan(jobs, KINDS)]
        Index(jobs[0], Path()).render(records)  # only to find faults in the page's templates and words
        report_gaps(jobs, report)
