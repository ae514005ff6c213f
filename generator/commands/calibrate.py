"""The sheet that measures a printer's duplex offset."""

from collections.abc import Sequence
from pathlib import Path

from generator.commands import Written
from generator.commands.deliver import deliver
from generator.commands.editions import make_jobs
from generator.commands.inspection import Checked
from generator.commands.options import Options
from generator.commands.project import Source
from generator.commands.render import render
from generator.diagnostics import Report
from generator.layout.geometry import Point
from generator.layout.paper import Flip, Paper
from generator.sheets.printer import Printer
from generator.validator import Proof


def calibrate(
    source: Source,
    languages: Sequence[str],
    paper: Paper,
    flip: Flip,
    out: Path,
    report: Report,
    back_offset: Point = (0, 0),
) -> list[Written]:
    spec = source.load(report)  # for its fonts; a wrong example is no reason not to measure a printer
    words = {code: source.words(code, spec, report) for code in source.languages(languages)}
    checked = Checked(source, spec, Proof((), None, (), None), {}, words)
    jobs = make_jobs(checked, Options(Printer(paper, flip=flip, back_offset=back_offset)), report)
    return deliver(render([(job, "calibration") for job in jobs]), jobs, out, report)
