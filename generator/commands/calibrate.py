"""The sheet that measures a printer's duplex offset."""

from collections.abc import Sequence
from pathlib import Path

from generator.commands import Written
from generator.commands.check import check
from generator.commands.editions import make_editions, make_pdf
from generator.commands.project import Source
from generator.diagnostics import Report
from generator.files import write_file
from generator.layout.paper import CARD_SIZES, Flip, Paper
from generator.publish.preflight import Expected
from generator.sheets.calibration import calibration_sheet


def calibrate(
    source: Source, languages: Sequence[str], paper: Paper, flip: Flip, out: Path, report: Report
) -> list[Written]:
    files = {}
    for edition in make_editions(check(source, languages, report), "color", CARD_SIZES["poker"], report):
        words = edition.words
        pages = calibration_sheet(paper, flip, words)
        path = out / words.code / f"calibration-{paper.key}-{flip}.pdf"
        advice = f"1 sheet of {paper.name}, 100% size, two-sided, flip on the {flip} edge"
        pdf = make_pdf(edition, words.gettext("Calibration"), pages, Expected(paper.size, 2), flip)
        files[Written(path, "calibration", words.code, advice)] = pdf
        words.report_missing(report)
    report.stop_on_errors()
    for written, pdf in files.items():
        write_file(written.path, pdf)
    return list(files)
