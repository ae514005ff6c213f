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
    """The place where a text can be changed."""

    text: str  # a file with its line, or else a command
    is_command: bool = False


@dataclass(frozen=True)
class Places:
    """The places of one language's texts. Ask only once all of its pieces are laid out."""

    project: Project
    words: Words

    def of(self, text: Text) -> list[Place]:
        """Gives the places of the messages and names that a text is made of, with its longest part first."""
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
        """Gives the line in which the user can change a message, or None if no file of the project has one.

        `printed_from` is the line of the spec, catalog or template that the words come from, if that file is the
        user's.
        """
        catalog = self.words.catalog
        translation = self.words.translation(key)
        if translation and translation.where and key.context != NAME:
            return translation.where
        if key.context == NAME and printed_from:
            return printed_from
        # An entry that is empty, or holds our German, is still where the user can change the words.
        if catalog:
            entry = catalog.in_use.get(key) or catalog.in_use.get(key._replace(context=None))
            if entry:
                return catalog.where(entry)
        if key.context == NAME:
            return self._in_spec.get(key.english)
        return printed_from if is_english(self.words.code) else None

    def _within_project(self, file: str) -> str:
        """Gives a file's path from the project's folder, or only its name if it lies outside.

        The page is for others too, so it names no folder above the spec's.
        """
        path = Path(file).absolute()
        folder = self.project.source.folder.absolute()
        return path.relative_to(folder).as_posix() if path.is_relative_to(folder) else path.name

    @cached_property
    def _in_spec(self) -> dict[str, Where | None]:
        """The line of each text of the spec, by its source."""
        return {field.text.source: field.where for field in self.project.spec.texts()}

    @cached_property
    def _untranslated(self) -> set[Key]:
        """The messages and texts of the spec that lack a translation.

        A title or a planet's name that is given once serves all languages. Any other text that is given once counts as
        English.
        """
        is_source = is_english(self.words.code)
        fields = self.project.spec.texts_to_translate(self.words.code)
        phrases = {field.text.source for field in fields if field.is_phrase and (field.text.versions or not is_source)}
        missing = self.words.missing
        spec_texts = {key for key in missing if key.context == NAME and key.english in phrases}
        if is_source:
            return spec_texts
        messages = {key for key in missing if key.context != NAME}
        return spec_texts | messages
