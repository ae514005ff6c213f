"""All that can be known to be wrong without making a file."""

from collections.abc import Sequence
from pathlib import Path

from generator.commands.deliver import finish, index_page
from generator.commands.editions import load_theme, make_jobs
from generator.commands.inspection import Checked, inspect
from generator.commands.kinds import build_kinds
from generator.commands.options import Options
from generator.commands.project import Source
from generator.commands.render import render
from generator.diagnostics import Report

__all__ = ["Checked", "check"]


def check(source: Source, languages: Sequence[str], report: Report) -> Checked:
    """Also lays out all that the usual build makes, so that what passes here builds."""
    for style in source.templates.names("themes", ".yaml"):
        with report.collecting():
            load_theme(source, style, report)
    checked = inspect(source, languages, report)
    jobs = make_jobs(checked, Options(), report, is_draft=True)
    index_page(jobs[0], Path(), list(render([(job, kind) for job in jobs for kind in build_kinds()])))
    finish(jobs, report)
    return checked
