"""Says where a printed text can be changed, and whether it is translated."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from generator.diagnostics import Where
from generator.i18n.languages import is_english
from generator.i18n.messages import NAME, Key
from generator.i18n.text import Span, Text
from generator.i18n.words import Words
from generator.kit.project import Project


class Place(NamedTuple):
    text: str  # a file with its line, or else a command
    is_command: bool = False


@dataclass(frozen=True)
class Places:
    """For one language, once all of its pieces are laid out."""

    project: Project
    words: Words

    def of(self, text: Text) -> list[Place]:
        """A sentence may be made of several messages and names. Its main part is first."""
        spans = sorted((span for span in text.spans if span.origin or span.where), key=lambda span: -len(span.text))
        return list(dict.fromkeys(map(self._of_span, spans)))

    def is_untranslated(self, text: Text) -> bool:
        return any(span.origin in self._untranslated for span in text.spans)

    def _of_span(self, span: Span) -> Place:
        where = self._of_message(span.origin, span.where) if span.origin else span.where
        if where:
            return Place(str(where._replace(file=self._within_project(where.file))))
        return Place(self.project.source.command_for_others("translate", self.words.code), is_command=True)

    def _of_message(self, key: Key, printed_from: Where | None) -> Where | None:
        """`printed_from` is the line of the spec, catalog or template that the words come from, if it is the user's."""
        catalog, translation = self.words.catalog, self.words.translation(key)
        if translation and translation.where and key.context != NAME:
            return translation.where
        if key.context == NAME and printed_from:
            return printed_from
        # An entry that is empty, or holds our German, is still the place for other words.
        if catalog and (entry := catalog.in_use.get(key) or catalog.in_use.get(key._replace(context=None))):
            return catalog.where(entry)
        if key.context == NAME:
            return self._in_spec.get(key.english)
        return printed_from if is_english(self.words.code) else None

    def _within_project(self, file: str) -> str:
        """The page is for others too, so it names no folder above the spec's."""
        path, source = Path(file).absolute(), self.project.source
        folder = source.folder.absolute()
        return path.relative_to(folder).as_posix() if path.is_relative_to(folder) else path.name

    @cached_property
    def _in_spec(self) -> dict[str, Where | None]:
        return {field.text.source: field.where for field in self.project.spec.texts()}

    @cached_property
    def _untranslated(self) -> set[Key]:
        """A plain title or planet's name serves all languages, and any other plain text counts as English."""
        is_source = is_english(self.words.code)
        fields = self.project.spec.texts_to_translate(self.words.code)
        phrases = {f.text.source for f in fields if f.is_phrase and (f.text.versions or not is_source)}
        return {key for key in self.words.missing if (key.english in phrases if key.context == NAME else not is_source)}
