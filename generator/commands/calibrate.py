"""The sheet that measures a printer's duplex offset."""

from collections.abc import Sequence
from pathlib import Path

from generator.diagnostics import Report
from generator.downloads.asked import read_asked
from generator.downloads.index import deliver_with_page
from generator.kit import Written
from generator.kit.fonts import load_fonts
from generator.kit.inspection import Checked
from generator.kit.job import make_jobs
from generator.kit.kind import plan
from generator.kit.kinds import CALIBRATION
from generator.kit.options import Options
from generator.kit.render import render
from generator.kit.run import start
from generator.kit.source import Source
from generator.validator import Proof


def last_spec(out: Path) -> Path | None:
    """The one that the folder was last built from, so that its page keeps its title and its languages."""
    spec = Path(read_asked(out).spec)
    return spec if spec.is_file() else None


def calibrate(source: Source, languages: Sequence[str], options: Options, out: Path, report: Report) -> list[Written]:
    with start(source, report) as run:
        # The sheet needs only fonts and words. A wrong example is no reason not to measure a printer.
        spec = source.load(run.report)
        words = {code: source.words(code, spec, run.report) for code in source.languages(languages)}
        checked = Checked(source, spec, Proof((), None, (), None), {}, words, load_fonts(source, spec, run.report))
        jobs = make_jobs(checked, options, run.report)
        outputs = render(run, plan(jobs, [CALIBRATION]), out)
        return deliver_with_page(outputs, jobs, out, read_asked(out), run.report)
