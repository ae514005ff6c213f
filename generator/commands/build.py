"""The files to print at home."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.diagnostics import Report
from generator.downloads.archive import with_zips
from generator.downloads.index import Index
from generator.kit import Progress, Written, traits
from generator.kit.deliver import INDEX, deliver, refuse_foreign_index
from generator.kit.job import make_jobs
from generator.kit.kind import plan
from generator.kit.kinds import PARTS_AND_KINDS, kinds_of
from generator.kit.options import Options
from generator.kit.picking import picked_ids
from generator.kit.project import Source
from generator.kit.render import render
from generator.kit.run import start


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
    with start(source.open(report), report) as run:
        options = replace(options, style=run.project.style(options.style))
        run.inspect(languages)
        refuse_foreign_index(out)
        kinds = kinds_of(parts)
        if options.only and not any(traits.only in kind.traits for kind in kinds):
            run.report.warn("--only has no effect here", "It picks cards, and no cards are being built.")
            options = replace(options, only=())
        options = replace(options, only=picked_ids(run.project.spec, options.only, run.words.values()))
        if any(options.printer.back_offset) and not any(traits.back_offset in kind.traits for kind in kinds):
            run.report.warn("--back-offset has no effect here", "It moves the backs of cards and reference cards.")
        jobs = make_jobs(run, options)
        outputs = render(run, plan(jobs, kinds), out, progress)
        if with_zip:
            outputs = with_zips(outputs, jobs, [name for name in PARTS_AND_KINDS if name in parts])
        written = deliver(outputs, jobs, out, Index(jobs[0], out).render, run.report)
    return [*written, Written(out / INDEX, "index", None)]
