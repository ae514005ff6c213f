"""A text of the spec, which its owner may give once or in several languages."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.diagnostics import Where
from generator.i18n.languages import ENGLISH, lineage
from generator.i18n.text import Text


@dataclass(frozen=True)
class SpecText:
    source: str  # what catalogs translate: the English, or else the first
    versions: Mapping[str, str] = field(default_factory=dict, hash=False)  # by language; none for a plain text
    lines: Mapping[str, Where] = field(default_factory=dict, compare=False)

    @classmethod
    def by_language(cls, versions: Mapping[str, str], lines: Mapping[str, Where]) -> "SpecText":
        return cls(versions.get(ENGLISH) or next(iter(versions.values())), versions, lines)

    def version(self, code: str) -> Text | None:
        """That of the language, or of its parent."""
        own = (
            Text.of(self.versions[known], self.lines.get(known)) for known in lineage(code) if known in self.versions
        )
        return next(own, None)

    @property
    def as_typed(self) -> str | dict[str, str]:
        return dict(self.versions) or self.source

    def __str__(self) -> str:
        return self.source
