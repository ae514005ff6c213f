"""Builds the files to print at home."""

from dataclasses import replace
from pathlib import Path

from generator.diagnostics import Report
from generator.downloads.archive import with_zips
from generator.downloads.index import Index
from generator.kit import Progress, Written, traits
from generator.kit.deliver import INDEX, deliver, refuse_foreign_page
from generator.kit.job import make_jobs
from generator.kit.kind import plan
from generator.kit.kinds import PARTS_AND_KINDS, kinds_of
from generator.kit.options import one_of
from generator.kit.picking import picked_ids
from generator.kit.project import Project
from generator.kit.records import Request
from generator.kit.render import render
from generator.kit.run import start


def build(project: Project, request: Request, out: Path, report: Report, progress: Progress) -> list[Written]:
    """Writes the requested files into `out`, and gives them with the index page last."""
    parts = [one_of(name, PARTS_AND_KINDS, "PART") for name in request.names]
    kinds = kinds_of(parts)
    # Unlike `replace`, `but` parses all options anew, as reading a record does. So they get the same digest now and
    # when they are read back, even for 57x89, which is typed as floats but read back as the size `bridge`.
    options = request.options.but(style=project.style(request.options.style))
    with start(project, report) as run:
        run.inspect(request.lang)
        refuse_foreign_page(out / INDEX)
        if options.only and not any(traits.only in kind.traits for kind in kinds):
            report.warn("--only has no effect here", "It picks cards, and no cards are being built.")
            options = replace(options, only=())
        options = replace(options, only=picked_ids(project.spec, options.only, run.words.values()))
        if any(options.printer.back_offset) and not any(traits.back_offset in kind.traits for kind in kinds):
            report.warn("--back-offset has no effect here", "It moves the backs of cards and reference cards.")
        jobs = make_jobs(run, options)
        outputs = render(run, plan(jobs, kinds), out, progress)
        if request.zip:
            outputs = with_zips(outputs, jobs, [name for name in PARTS_AND_KINDS if name in parts])
        written, index = deliver(outputs, jobs, out, Index(jobs[0], out).render, report)
    return [*written, index]
