"""A spec together with the templates, pictures and fonts that lie beside it."""

import contextlib
import os
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Self

from generator.diagnostics import InputError, Report, Where
from generator.files import MAX_TEXT_BYTES, File, shown, shown_to_others
from generator.i18n import languages
from generator.kit.language import Language
from generator.kit.options import one_of
from generator.kit.unused import report_unused_templates, report_unused_translations
from generator.shell import command_line
from generator.spec.game import Spec
from generator.spec.load import load_model, load_spec
from generator.spec.settings import Theme
from generator.templates import BUNDLED, SPEC_NAME, Templates
from generator.upgrade.spec import without_copied_height
from generator.upgrade.stamps import stamp_of_file
from generator.upgrade.templates import note_earlier_templates, without_earlier_copies


@dataclass(frozen=True)
class Source:
    """Where a project is. With no spec of the user's, it is the bundled game with the working directory's templates."""

    path: Path
    folder: Path

    @classmethod
    def find(cls, chosen: Path | None) -> Self:
        """Finds the chosen spec, or else the spec in the working directory, or else the bundled game."""
        path = chosen or Path(SPEC_NAME)
        if chosen or path.exists():
            return cls(path, path.parent)
        return cls(BUNDLED / SPEC_NAME, Path())

    @property
    def is_bundled(self) -> bool:
        return self.path.parent != self.folder  # `find` gives any other spec the folder in which it lies

    @property
    def as_typed(self) -> str:
        """The value of --spec that finds the project, or "" if the option is not needed."""
        return "" if self.is_bundled or shown(self.path) == SPEC_NAME else shown(self.path)

    def command(self, *words: str) -> str:
        """Gives a command for this spec, as it can be pasted from a hint."""
        spec_option = ["--spec", self.as_typed] if self.as_typed else []
        return command_line(["ashes", *words, *spec_option])

    def command_for_others(self, *words: str) -> str:
        """Gives a command for this spec, for a file that is passed on to others.

        Unlike `command`, it reveals no folder outside the working directory.
        """
        spec_option = ["--spec", shown_to_others(self.as_typed)] if self.as_typed else []
        return command_line(["ashes", *words, *spec_option])

    def file(self, name: str) -> Path:
        """Gives the path of a file that the spec names. On disk, it may have decomposed accents, as macOS writes."""
        path = self.folder
        for part in Path(name).parts:
            names = os.listdir(path) if os.access(path, os.R_OK) and os.path.isdir(path) else []  # noqa: PTH112, PTH208
            path /= next((stored for stored in names if unicodedata.normalize("NFC", stored) == part), part)
        return path

    def open(self, report: Report) -> "Project":
        """Reads the spec and the templates, and brings them into today's formats."""
        file = File.read(self.path, MAX_TEXT_BYTES + 1)
        spec = load_spec(file, report)
        if not stamp_of_file(file):
            spec = without_copied_height(spec, report)
        templates = without_earlier_copies(Templates.read(self.folder / "templates"))
        return Project(self, file, spec, templates)


@dataclass(frozen=True)
class Project:
    """The spec and the templates as they were when a command began, in today's formats."""

    source: Source
    spec_file: File
    spec: Spec
    templates: Templates
    _named: dict[str, File] = field(default_factory=dict)

    def read(self, name: str, what: str, where: Where | None) -> File:
        """Gives a picture or a font that the spec names, with the same bytes whenever it is asked for.

        An error calls the file `what`, and points at `where`.
        """
        if name not in self._named:
            path = self.source.file(name)
            if not os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
                raise InputError.of(
                    f"there is no {what} {shown(path)}", "The path starts at the folder of the spec.", where
                )
            try:
                self._named[name] = File(path, path.read_bytes())
            except OSError as error:
                hint = "Close any program that has it open, and check your rights to it."
                raise InputError.of(f"cannot read the {what} {path.name}: {error.strerror}", hint, where) from None
        return self._named[name]

    def files(self) -> list[File]:
        """Gives all files of the project that a run reads."""
        return [self.spec_file, *self.templates.own.values(), *self.templates.shipped.values(), *self.named_files()]

    def named_files(self) -> list[File]:
        """Gives the spec's pictures and fonts, and skips any that cannot be read: `Run.inspect` reports those."""
        files = []
        for name in self.spec.files:
            with contextlib.suppress(InputError):
                files.append(self.read(name, "file", None))
        return files

    def languages(self, wanted: Sequence[str]) -> list[str]:
        """Gives the codes of the wanted languages, or else of every language found."""
        codes = (languages.resolve(code, self.templates, self.source.command("translate", code)) for code in wanted)
        return list(dict.fromkeys(codes)) or languages.available(self.templates)

    def language(self, code: str) -> Language:
        return Language(code, self.templates, self.spec)

    def style(self, typed: str) -> str:
        """Gives the name of the theme that was typed, or raises an OptionError."""
        return one_of(typed, self.templates.names("themes", ".yaml"), "style")

    def theme(self, style: str, report: Report) -> Theme:
        with report.apart() as fresh:
            return load_model(Theme, self.templates.find(f"themes/{self.style(style)}.yaml"), fresh)

    def report_unused(self, report: Report) -> None:
        """Reports the user's translations and templates that no build reads, and their outdated templates."""
        report_unused_translations(self.spec, self.templates, partial(self.source.command, "translate"), report)
        report_unused_templates(self.templates, report)
        note_earlier_templates(self.templates, report)
