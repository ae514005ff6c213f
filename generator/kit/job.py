"""One edition, with the options that it is to be printed with."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from generator.art.press import Press
from generator.diagnostics import Report
from generator.i18n.gaps import report_messages, report_phrases
from generator.kit.options import Options
from generator.kit.records import Record, Request
from generator.kit.run import Run
from generator.pdf.document import Document, Page
from generator.pdf.typeset import Typesetter
from generator.pieces.edition import Edition
from generator.spec.settings import Theme


@dataclass(frozen=True)
class Job:
    run: Run
    edition: Edition
    options: Options
    press: Press | None = None  # with one, its PDFs are in CMYK

    @cached_property
    def book(self) -> list[Page]:
        """The rulebook's pages, which the booklet shares."""
        from generator.rulebook.pages import book  # a build of cards alone need not load Markdown and hyphenation

        return book(self.edition, self.run.proof, self.options.printer.book_page.size)

    def document(self, pages: Sequence[Page]) -> Document:
        return Document(pages, self.edition.pen)

    def record(self, kind: str, name: str, request: Request | None = None) -> Record:
        """Gives the record of a file in the job's language.

        `request` is what makes the file again. The index page lists only files that have one.
        """
        code = self.edition.words.code
        if not request:
            return Record(kind, code, name)
        request = replace(request, lang=request.lang or (code,), spec=self.run.project.source.as_typed)
        return Record(kind, code, name, request=request)


def make_jobs(run: Run, options: Options, border: float = 0) -> list[Job]:
    """Gives a job for each language. `border` is how much farther than usual a card's design keeps from the cut."""
    theme = run.project.theme(options.style, run.report)
    return [_job(run, code, theme, options, border) for code in run.words]


def make_job(run: Run, code: str, options: Options) -> Job:
    """Gives the job for one of the run's languages."""
    return _job(run, code, run.project.theme(options.style, run.report), options, border=0)


def _job(run: Run, code: str, theme: Theme, options: Options, border: float) -> Job:
    words = run.words[code]
    edition = Edition(
        spec=run.project.spec,
        words=words,
        theme=theme,
        templates=run.project.templates,
        rule_templates=run.rule_templates[code],
        typesetter=Typesetter(run.fonts, run.report, words.tag, run.measure),
        card_size=options.card_size,
        photos=run.photos,
        border=border,
    )
    return Job(run, edition, options)


def report_gaps(jobs: Sequence[Job], report: Report) -> None:
    """Says which letters and translations each language has lacked, and stops if anything was wrong."""
    for job in jobs:
        words = job.edition.words
        project = job.run.project
        command = project.source.command("translate", words.code)
        job.edition.typesetter.report_gaps(words.code)
        report_messages(words, project.templates, command, report)
        # The bundled spec is not the user's to edit, so its missing phrases are blamed on the catalog.
        in_catalog = words.catalog.file.where() if words.catalog and project.source.is_bundled else None
        texts = project.spec.texts_to_translate(words.code)
        phrases = [(field.text, in_catalog or field.where) for field in texts if field.is_phrase]
        report_phrases(words, phrases, command, report)
    report.stop_on_errors()
