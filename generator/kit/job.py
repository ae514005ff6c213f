"""One edition, with the options that it is to be printed with."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from generator.diagnostics import Report
from generator.i18n.languages import is_english
from generator.kit.inspection import Checked
from generator.kit.options import Options
from generator.kit.records import Record
from generator.kit.request import Request
from generator.kit.source import Source
from generator.pdf.document import Document, Page
from generator.pieces.edition import Edition
from generator.spec.load import load_model
from generator.spec.settings import Theme

if TYPE_CHECKING:
    from generator.art.press import Press


@dataclass(frozen=True)
class Job:
    checked: Checked
    edition: Edition
    options: Options
    press: "Press | None" = None  # with one, its PDFs are in CMYK

    @cached_property
    def book(self) -> list[Page]:
        """The rulebook's pages, which the booklet shares."""
        from generator.rulebook.pages import book  # a build of cards alone need not load Markdown and hyphenation

        return book(self.edition, self.checked.proof, self.options.printer.book_page.size)

    def document(self, pages: Sequence[Page]) -> Document:
        return Document(pages, self.edition.pen)

    def record(self, kind: str, name: str, request: Request | None = None) -> Record:
        """With the request that makes the file again, the index page lists it."""
        code = self.edition.words.code
        if not request:
            return Record(kind, code, name)
        request = replace(request, lang=request.lang or (code,), spec=self.checked.source.as_typed)
        return Record(kind, code, name, request=request, fingerprint=self.checked.fingerprint)


def make_jobs(checked: Checked, options: Options, report: Report, border: float = 0) -> list[Job]:
    """One for each language. `border` is how much farther than usual a card's design keeps from the cut."""
    theme, templates = load_theme(checked.source, options.style, report), checked.source.templates
    jobs = []
    for words in checked.words.values():
        typesetter = checked.typesetter(words, report)
        edition = Edition(checked.spec, words, theme, templates, typesetter, options.card_size, checked.photos, border)
        jobs.append(Job(checked, edition, options))
    return jobs


def load_theme(source: Source, style: str, report: Report) -> Theme:
    with report.apart() as fresh:
        return load_model(Theme, source.templates.find(f"themes/{style}.yaml"), fresh)


def report_gaps(jobs: Sequence[Job], report: Report) -> None:
    """Says which letters and translations each language has lacked, and stops if anything was wrong."""
    for job in jobs:
        job.edition.typesetter.report_gaps(job.edition.words.code)
        words, checked = job.edition.words, job.checked
        if words.catalog:
            from generator.i18n import untranslated  # an English build need not load polib

            command = checked.source.command("translate", words.code)
            if not is_english(words.code):
                untranslated.report_untranslated(words, words.catalog, checked.spec.phrases, command, report)
            if words.code in ("en", "de"):
                untranslated.report_outdated(words, checked.source.templates, command, report)
    report.stop_on_errors()
