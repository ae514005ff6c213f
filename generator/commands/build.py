"""The files to print at home."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.commands import Progress, Written
from generator.commands.deliver import deliver, refuse_foreign_index
from generator.commands.editions import make_jobs
from generator.commands.inspection import inspect
from generator.commands.kinds import build_kinds
from generator.commands.options import Options
from generator.commands.parts import REFERENCE
from generator.commands.project import Source
from generator.commands.render import render
from generator.diagnostics import Report
from generator.publish.index import INDEX
from generator.spec.game import Spec


def build(
    source: Source,
    parts: Sequence[str],
    languages: Sequence[str],
    options: Options,
    out: Path,
    report: Report,
    progress: Progress,
) -> list[Written]:
    checked = inspect(source, languages, report)
    refuse_foreign_index(out)
    if options.only and parts and "cards" not in parts:
        report.warn("--only has no effect here", "It picks cards, and no cards are being built.")
    elif options.only:
        options = replace(options, only=tuple(name for typed in options.only for name in _ids(checked.spec, typed)))
    jobs = make_jobs(checked, options, report)
    tasks = [(job, kind) for job in jobs for kind in build_kinds(parts)]
    return [*deliver(render(tasks, progress), jobs, out, report), Written(out / INDEX, "index", None)]


def _ids(spec: Spec, typed: str) -> list[str]:
    return [REFERENCE] if typed.lower() == REFERENCE else [entry.id for entry in spec.find(typed)]
