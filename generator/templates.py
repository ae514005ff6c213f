"""Finds templates, themes, fonts and catalogs: the user's own first, then ours."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from generator.diagnostics import InputError, Where
from generator.files import File

_PACKAGE = Path(__file__).parent
# A wheel carries the game inside the package; a checkout has it beside the package.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
SPEC_NAME = "cards.yaml"
GERMAN = "locales/de.po"  # ours has every message
RULEBOOK, LEAFLET = "rulebook.md.jinja", "leaflet.md.jinja"

Folder = Mapping[str, File]  # by their paths within it


def visible_files(folder: Path) -> list[Path]:
    """All below the folder, but for what editors and file managers hide there."""
    return sorted(path for path in folder.rglob("[!.]*") if path.is_file())


def read_folder(folder: Path) -> Folder:
    return {path.relative_to(folder).as_posix(): File.read(path) for path in visible_files(folder)}


@dataclass(frozen=True)
class Templates:
    home: Path  # the folder for the user's own
    own: Folder  # what the user has written or changed
    ours: tuple[Folder, ...]  # the one that wins first

    def versions(self, name: str) -> list[File]:
        """Every file of that name, the one that wins first."""
        return [folder[name] for folder in (self.own, *self.ours) if name in folder]

    def find(self, name: str) -> File:
        for file in self.versions(name):
            return file
        raise InputError.of(f"there is no {self.home / name}", "Put it back, or choose another.")

    def names(self, subfolder: str, suffix: str) -> list[str]:
        paths = (PurePosixPath(name) for folder in (self.own, *self.ours) for name in folder)
        return sorted(
            {path.stem for path in paths if path.parent == PurePosixPath(subfolder) and path.suffix == suffix}
        )

    def where(self, file: File, line: int | None = None) -> Where | None:
        """None for an installed file, which the user cannot mend."""
        return file.where(line) if file.path.is_relative_to(self.home) else None
