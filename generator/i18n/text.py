"""Finished text. It is never parsed again, so nothing that a user typed can become markup."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from generator.diagnostics import Where
from generator.i18n.languages import lineage

if TYPE_CHECKING:
    from generator.i18n.messages import Key

SOFT_HYPHEN = "\xad"
_TIED_SPACE = re.compile(r"(?<=(?<!\S)[«‹]) | (?=[!?;:]|[%»›](?!\w))")  # French marks stay with their word


class Span(NamedTuple):
    """A run of letters with one look and one source."""

    text: str
    bold: bool = False
    where: Where | None = None  # the line to blame if it cannot be printed
    accent: bool = False  # prints in the theme's accent color
    chapter: bool = False  # the text refers to a chapter by its title
    is_owners_title: bool = False  # that chapter is from the spec, though its title may read like one of ours
    origin: "Key | None" = None  # the message or spec text that the span is from; the same in all languages


@dataclass(frozen=True)
class Text:
    """A finished text, as a sequence of spans."""

    spans: tuple[Span, ...] = ()

    @classmethod
    def of(cls, value: object, where: Where | None = None) -> "Text":
        """Gives the value as a Text. A value that already is a Text stays as it is."""
        return value if isinstance(value, Text) else cls((Span(str(value), where=where),))

    @classmethod
    def join(cls, separator: str, parts: Iterable[object]) -> "Text":
        between = Span(separator)
        # Each part gets a separator before it, and the first separator is then dropped.
        spans = [span for part in parts for span in (between, *cls.of(part).spans)]
        return cls(tuple(span for span in spans[1:] if span.text))

    @property
    def where(self) -> Where | None:
        """The place that most of the letters come from."""
        letters = Counter(span.where for span in self.spans if span.where for _ in span.text)
        return max(letters, key=letters.__getitem__, default=None)

    @property
    def printed(self) -> str:
        """The letters as a reader sees them, without soft hyphens."""
        return str(self).replace(SOFT_HYPHEN, "")

    def bold(self) -> "Text":
        return Text(tuple(span._replace(bold=True) for span in self.spans))

    def __str__(self) -> str:
        return "".join(span.text for span in self.spans)

    def __html__(self) -> str:
        """Gives the text as HTML. Jinja calls this in place of escaping."""
        by_look = groupby(self.spans, key=lambda span: span._replace(text="", where=None, origin=None))
        merged = (look._replace(text="".join(span.text for span in spans)) for look, spans in by_look)
        return "".join(map(_html, merged))


@dataclass(frozen=True)
class SpecText:
    """A text of the spec, which its owner may give once or in several languages."""

    source: str  # what catalogs translate: the English, or else the first
    versions: Mapping[str, str] = field(default_factory=dict, hash=False)  # by language; none for a plain text
    lines: Mapping[str, Where] = field(default_factory=dict, compare=False)
    # In {en: Ask, no: answer}, YAML reads "no" as a language, though it may be a word of the English text.
    # For each such doubtful code, this holds what the owner should write if it is a word.
    if_no_code: Mapping[str, str] = field(default_factory=dict, compare=False)

    def version(self, code: str) -> Text | None:
        """Gives the text as the spec has it for the language, or None if the spec has none."""
        known = self.serving(code)
        return Text.of(self.versions[known], self.lines.get(known)) if known else None

    def serving(self, code: str) -> str | None:
        """Gives the code that serves the language in `versions`: its own, a parent's, or that of its only region."""
        return next((known for known in lineage(code) if known in self.versions), only_region(code, self.versions))

    @property
    def as_typed(self) -> str | dict[str, str]:
        """The text as it stands in the spec: by language, or as a plain string."""
        return dict(self.versions) or self.source

    def __str__(self) -> str:
        return self.source


def only_region(code: str, codes: Iterable[str]) -> str | None:
    """Gives en_US for en, if that is the only region of the language among the codes."""
    regions = [other for other in codes if re.fullmatch(rf"{lineage(code)[-1]}_([A-Z]{{2}}|\d{{3}})", other)]
    return regions[0] if len(regions) == 1 else None


def anchor(title: object) -> str:
    """Gives the id that a chapter with this title has in a web page."""
    return "-".join(re.findall(r"\w+", str(title).lower())) or "chapter"


def _html(span: Span) -> str:
    text = html.escape(_TIED_SPACE.sub("\xa0", span.text)).replace("\n", "<br>")
    if span.chapter:
        return f'<a href="#{anchor(span.text)}">{text}</a>'
    if span.accent:
        return f'<b class="accent">{text}</b>'
    return f"<strong>{text}</strong>" if span.bold else text
