"""The sheet that measures a printer's duplex offset."""

from collections.abc import Sequence
from pathlib import Path

from generator.commands import Written
from generator.commands.editions import make_typesetter
from generator.commands.project import Source
from generator.diagnostics import Report
from generator.files import write_file
from generator.i18n.words import Words
from generator.layout.paper import Flip, Paper
from generator.publish.pdf import checked_pdf
from generator.publish.preflight import Expected
from generator.sheets.calibration import calibration_sheet
from generator.sheets.printer import flip_note


def calibrate(
    source: Source, languages: Sequence[str], paper: Paper, flip: Flip, out: Path, report: Report
) -> list[Written]:
    spec = source.load(report)  # for its fonts; a wrong example is no reason not to measure a printer
    typesetter, files = make_typesetter(source, spec, report), {}
    for words in (source.words(code, spec, report) for code in source.languages(languages)):
        pages, title = calibration_sheet(paper, flip, words), str(words.gettext("Calibration"))
        path = out / words.code / f"calibration-{paper.key}-{flip}.pdf"
        advice = f"1 sheet of {paper.name}, 100% size, {flip_note(Words(), flip)}"
        pdf = checked_pdf(pages, Expected(paper.size, 2), typesetter, title, words.tag, flip)
        files[Written(path, "calibration", words.code, advice)] = pdf
        words.report_missing(report)
    report.stop_on_errors()
    for written, pdf in files.items():
        write_file(written.path, pdf)
    return list(files)
