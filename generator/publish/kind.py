"""What a kind of file is, and how a file of it is described to a person."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.publish.output import Output
from generator.sheets.printer import flip_note


@dataclass(frozen=True)
class Kind:
    title: str
    purpose: str
    part: str = ""  # of a build
    make: Callable[[Any], Any] | None = None
    stem: str = ""  # of the file's name
    traits: tuple[str, ...] = ()  # the options that shape it besides the style, in the order of its name
    stock: str = ""  # what to print it on
    suffix: str = ".pdf"

    @property
    def is_on_book_paper(self) -> bool:
        return "page" in self.traits or "sheet" in self.traits

    def describe(self, output: Output, words: Words) -> dict[str, Text | None]:
        _, is_doubled = words.gettext, output.suits.get("layout") == "fold"
        paper = words.ngettext(
            "%(num)s sheet of %(paper)s", "%(num)s sheets of %(paper)s", output.sheets, paper=output.paper
        )
        return {
            "title": Text.join(" · ", (_(self.title), *output.variant)),
            "purpose": _(self.purpose),
            "paper": paper if output.sheets else None,
            "stock": _("paper of 120 to 160 g/m²") if is_doubled else _(self.stock) if self.stock else None,
            "settings": _(
                "100%% size, %(sides)s", sides=flip_note(words, output.flip) if output.flip else _("one-sided")
            ),
        }
