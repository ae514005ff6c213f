"""A spec together with the templates, pictures and fonts that lie beside it."""

import os
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from generator.diagnostics import Report
from generator.files import shown
from generator.i18n import languages
from generator.i18n.messages import TRANSLATORS
from generator.i18n.words import Words
from generator.kit.options import one_of
from generator.shell import command_line
from generator.spec.game import Spec
from generator.spec.load import load_spec
from generator.templates import BUNDLED, SPEC_NAME, Templates, visible_files


@dataclass(frozen=True)
class Source:
    """Where a project is. With no spec of the user's, it is the bundled game with the working directory's templates."""

    path: Path
    folder: Path

    @classmethod
    def find(cls, chosen: Path | None) -> Self:
        path = chosen or Path(SPEC_NAME)
        return cls(path, path.parent) if chosen or path.exists() else cls(BUNDLED / SPEC_NAME, Path())

    @property
    def is_bundled(self) -> bool:
        return self.path.parent != self.folder

    @property
    def templates(self) -> Templates:
        return Templates(self.folder / "templates")

    @property
    def as_typed(self) -> str:
        """The --spec that finds it; empty if none is needed."""
        return "" if self.is_bundled or shown(self.path) == SPEC_NAME else shown(self.path)

    def command(self, *words: str) -> str:
        """For a hint: a command for this spec, as it can be pasted."""
        return command_line(["ashes", *words, *(["--spec", self.as_typed] if self.as_typed else [])])

    def file(self, name: str) -> Path:
        """A file that the spec names. Its name on disk may have decomposed accents, as macOS writes them."""
        path = self.folder
        for part in Path(name).parts:
            names = os.listdir(path) if os.access(path, os.R_OK) and os.path.isdir(path) else []  # noqa: PTH112, PTH208
            path /= next((stored for stored in names if unicodedata.normalize("NFC", stored) == part), part)
        return path

    def style(self, typed: str) -> str:
        return one_of(typed, self.templates.names("themes", ".yaml"), "style")

    def load(self, report: Report) -> Spec:
        return load_spec(self.path, report)

    def languages(self, wanted: Sequence[str]) -> list[str]:
        """The codes of the wanted languages, or else of every language found."""
        codes = (languages.resolve(code, self.templates, self.command("translate", code)) for code in wanted)
        return list(dict.fromkeys(codes)) or languages.available(self.templates)

    def words(self, code: str, spec: Spec, report: Report) -> Words:
        return Words.load(code, self.templates, [*spec.names, TRANSLATORS], report)

    def inputs(self, spec: Spec | None) -> list[Path]:
        """Every file of the user's that a build may read."""
        named = [*(name for name, _ in spec.images.values()), *spec.fonts.files] if spec else []
        return [self.path, *visible_files(self.templates.overrides), *map(self.file, named)]
