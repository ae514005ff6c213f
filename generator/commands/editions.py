"""From a checked project to its editions."""

from generator.commands.fonts import load_fonts
from generator.commands.inspection import Checked
from generator.commands.job import Job
from generator.commands.options import Options
from generator.commands.project import Source
from generator.diagnostics import Report
from generator.pdf.typeset import Typesetter
from generator.pieces.edition import Edition
from generator.spec.load import load_model
from generator.spec.settings import Theme


def make_jobs(
    checked: Checked, options: Options, report: Report, border: float = 0, *, is_draft: bool = False
) -> list[Job]:
    """One for each language."""
    source, spec = checked.source, checked.spec
    theme, fonts = load_theme(source, options.style, report), load_fonts(source, spec)
    editions = (
        Edition(
            spec, words, theme, source.templates, Typesetter(fonts, report), options.card_size, checked.photos, border
        )
        for words in checked.words.values()
    )
    return [Job(checked, edition, options, is_draft) for edition in editions]


def load_theme(source: Source, style: str, report: Report) -> Theme:
    own = Report(report.strict)  # so that an earlier theme's errors do not stop this one
    theme = load_model(Theme, source.templates.find(f"themes/{style}.yaml"), own)
    report.add(*own.problems)
    return theme
