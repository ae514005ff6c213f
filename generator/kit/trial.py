"""A piece that an earlier release did not make must not stop a spec that built with it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from generator.diagnostics import Problem, Report
from generator.kit.job import Job

_Made = TypeVar("_Made")


def unless_it_fails(job: Job, name: str, make: Callable[[Job], _Made]) -> _Made | None:
    """The piece, or None and a note that says why it is left out. Its warnings become notes too."""
    found, made = Report(), None
    typesetter = job.checked.typesetter(job.edition.words, found)
    with found.collecting():
        made = make(replace(job, edition=replace(job.edition, typesetter=typesetter)))
    typesetter.report_gaps(job.edition.words.code)

    report = job.edition.report
    report.add(*found.notes)
    for problem in found.problems:
        if _is_in_users_template(problem, job):
            report.add(problem)
        else:
            outcome = "" if problem.is_warning else f"'{job.edition.words.code}' gets no {name}: "
            report.note(outcome + problem.message, problem.hint, problem.where)
    return made if found.ok else None


def _is_in_users_template(problem: Problem, job: Job) -> bool:
    """Whoever wrote a template for the piece knows of the piece, and wants it."""
    path = Path(problem.where.file if problem.where else "").resolve()
    return path.suffix == ".jinja" and path.parent == job.edition.templates.overrides.resolve()
