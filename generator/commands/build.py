"""The files to print at home."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from generator.diagnostics import Report
from generator.downloads.archive import with_zips
from generator.downloads.index import build_page
from generator.kit import Progress, Written, traits
from generator.kit.deliver import deliver
from generator.kit.index_file import INDEX, refuse_foreign_index
from generator.kit.inspection import inspect
from generator.kit.job import make_jobs
from generator.kit.kind import plan
from generator.kit.kinds import kinds_of
from generator.kit.kinds.cards import REFERENCE
from generator.kit.options import PARTS, Options
from generator.kit.render import render
from generator.kit.run import start
from generator.kit.source import Source
from generator.spec.game import Spec


def build(
    source: Source,
    parts: Sequence[str],
    languages: Sequence[str],
    options: Options,
    out: Path,
    report: Report,
    progress: Progress,
    *,
    with_zip: bool = False,
) -> list[Written]:
    with start(source, report) as run:
        checked = inspect(run, languages)
        refuse_foreign_index(out)
        if options.only and parts and "cards" not in parts:
            run.report.warn("--only has no effect here", "It picks cards, and no cards are being built.")
        else:
            options = replace(options, only=tuple(name for typed in options.only for name in _ids(checked.spec, typed)))
        kinds = kinds_of(parts)
        if any(options.printer.back_offset) and not any(traits.back_offset in kind.traits for kind in kinds):
            run.report.note("--back-offset has no effect here", "It moves the backs of cards and reference cards.")
        jobs = make_jobs(checked, options, run.report)
        outputs = render(run, plan(jobs, kinds), out, progress)
        if with_zip:
            outputs = with_zips(outputs, jobs, [part for part in PARTS if part in parts])
        written = deliver(outputs, jobs, out, partial(build_page, jobs[0], out), run.report)
    return [*written, Written(out / INDEX, "index", None)]


def _ids(spec: Spec, typed: str) -> list[str]:
    return [REFERENCE] if typed.lower() == REFERENCE else [entry.id for entry in spec.find(typed)]
