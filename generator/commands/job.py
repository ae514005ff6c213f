"""One edition to be made with the user's options: it turns pages into named, checked and described files."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import TYPE_CHECKING, NamedTuple, cast

from generator.commands.inspection import Checked
from generator.commands.options import Options
from generator.commands.traits import Trait, traits
from generator.i18n.text import Text
from generator.layout.paper import Flip, Paper, book_papers
from generator.pdf.document import Document, Page
from generator.pieces.edition import Edition
from generator.publish.expected import Expected
from generator.publish.kind import Kind
from generator.publish.output import Output

if TYPE_CHECKING:
    from generator.art.press import Press

_PREVIEW_SIDE = 400


class Printout(NamedTuple):
    """What a kind's maker plans."""

    document: Document
    paper: Paper
    sides: int  # counted apart from its pages, for preflight to compare
    pieces: Mapping[str, int]
    flip: Flip | None = None


Plan = Printout | Callable[[], bytes]  # the latter for a web page, which needs its pictures to be written at all


@dataclass(frozen=True)
class Job:
    checked: Checked
    edition: Edition
    options: Options
    is_draft: bool = False  # all is laid out, but no picture is painted and no PDF is made

    @cached_property
    def book_papers(self) -> tuple[Paper, Paper]:
        """The rulebook's page, and the sheet for booklet and leaflet."""
        return self.options.printer.fit(lambda printer: book_papers(printer.paper), "the rulebook", "a larger --paper")

    @cached_property
    def book(self) -> list[Page]:
        # Imported late: a build of cards alone needs neither Markdown nor hyphenation.
        from generator.rulebook.pages import book

        return book(self.edition, self.checked.proof, self.book_papers[0].size)

    def traits(self, kind: Kind) -> list[Trait]:
        papers = self.book_papers if kind.is_on_book_paper else ()
        found = traits(self.options, self.edition.words, *papers)
        return [found[name] for name in (*kind.traits, "style") if name in found]

    def name(self, kind: Kind) -> str:
        """It carries the options that shape the file, so that one edition never overwrites another."""
        return "-".join(filter(None, (kind.stem, *(trait.tag for trait in self.traits(kind))))) + kind.suffix

    def document(self, pages: Sequence[Page]) -> Document:
        return Document(pages, self.edition.pen)

    def plan(self, kind: Kind) -> Plan:
        assert kind.make
        return cast(Plan, kind.make(self))

    def output(self, name: str, kind: Kind, plan: Plan) -> Output:
        command = ["build", kind.part] if kind.part else ["calibrate"]
        named = Output(kind=name, lang=self.edition.words.code, name=self.name(kind), suits=self._suits(kind))
        output = self.listed(named, command, self.traits(kind))
        if not isinstance(plan, Printout):
            return output.model_copy(update={"data": plan(), "preview": self.preview(self.document(self.book[:1]))})
        document, paper, sides, pieces, flip = plan
        first = document.pages[0]
        size = paper.size if paper.size.is_landscape == first.size.is_landscape else paper.size.turned
        details = {
            "data": self.pdf(document, Expected(size, sides, pieces), self.edition.words.gettext(kind.title), flip),
            "paper": paper.name,
            "sheets": ceil(sides / 2) if flip else sides,
            "flip": flip,
            "preview": self.preview(document.first_page),
        }
        return output.model_copy(update=details)

    def listed(self, output: Output, command: Sequence[str], own: Sequence[Trait]) -> Output:
        """With all that the index page needs to tell it from others, and to say how it is made again."""
        source, language = self.checked.source, ["--lang", output.lang] if output.lang else []
        details = {
            "spec": self.checked.fingerprint,
            "variant": tuple(str(trait.title) for trait in own if trait.title),
            "arguments": (*command, *(word for trait in own for word in trait.arguments), *language),
            "source": source.as_typed,
        }
        return output.model_copy(update=details)

    def pdf(
        self,
        document: Document,
        expected: Expected,
        title: Text,
        flip: Flip | None = None,
        press: "Press | None" = None,
    ) -> bytes:
        if self.is_draft:
            return b""
        from generator.publish.pdf import checked_pdf  # late, as a draft needs no pdfium

        edition = self.edition
        return checked_pdf(
            self.checked.studio, document, expected, f"{edition.title} – {title}", edition.words.tag, flip, press
        )

    def picture(self, page: Page, per_mm: float) -> str:
        return self._data_url(self.document([page]), per_mm)

    def preview(self, document: Document) -> str:
        return self._data_url(document, _PREVIEW_SIDE / max(document.pages[0].size))

    def _data_url(self, document: Document, per_mm: float) -> str:
        if self.is_draft:
            return ""
        from generator.pdf.raster import data_url

        return data_url(document, per_mm, self.checked.studio)

    def _suits(self, kind: Kind) -> dict[str, str]:
        printer = self.options.printer
        if not kind.part or (self.options.only and "only" in kind.traits):
            return {}
        suits = {"style": self.options.style}
        if "paper" in kind.traits:
            suits["paper"] = printer.paper.key
        if kind.is_on_book_paper:
            suits["sheet"] = self.book_papers[1].key
        if {"layout", "sides"} & set(kind.traits):
            suits["sides"] = "two" if printer.duplex else "one"
        return suits | ({"layout": printer.layout} if "layout" in kind.traits else {})
