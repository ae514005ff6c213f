"""Finds templates, themes, fonts and catalogs: the user's own first, then ours."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Self

from generator import STAMP
from generator.diagnostics import InputError, Where
from generator.files import File

_PACKAGE = Path(__file__).parent
# A wheel carries the game inside the package; a checkout has it beside the package.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
SPEC_NAME = "cards.yaml"
GERMAN = "locales/de.po"  # ours has every message
RULES = RULEBOOK, LEAFLET = "rulebook.md.jinja", "leaflet.md.jinja"
SHARED_RULES = "shared-rules.md.jinja"

FilesByName = Mapping[str, File]  # by their paths within it


def folders_in(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Gives the folder and all below it. It follows links, but none that leads back to a folder `above`."""
    if folder.is_dir() and not any(outer.is_relative_to(folder.resolve()) for outer in above):
        yield folder
        for inner in folder.glob("*/"):
            yield from folders_in(inner, (*above, folder.resolve()))


def visible_files(folder: Path) -> list[Path]:
    """Gives all below the folder, but for what editors and file managers hide there."""
    return sorted(path for inner in folders_in(folder) for path in inner.glob("[!.]*") if path.is_file())


def read_folder(folder: Path) -> FilesByName:
    return {path.relative_to(folder).as_posix(): File.read(path) for path in visible_files(folder)}


@dataclass(frozen=True)
class Templates:
    home: Path  # the folder for the user's own
    own: FilesByName  # what the user has written or changed
    ours: tuple[FilesByName, ...]  # the one that wins first

    @classmethod
    def read(cls, home: Path) -> Self:
        """A copy of one of ours that nobody has changed is not the user's own."""
        found = read_folder(home)
        if _is_ours(home):
            return cls._of_clone(home, found)
        ours = read_folder(BUNDLED / "templates")
        copies = {name for name in found.keys() & ours.keys() if found[name].plain_bytes == ours[name].plain_bytes}
        return cls(home, {name: file for name, file in found.items() if name not in copies}, (ours,))

    @classmethod
    def _of_clone(cls, home: Path, found: FilesByName) -> Self:
        """The user's own are the catalogs beside our German, and the rules that lack today's stamp."""
        catalogs = {name: file for name, file in found.items() if name.startswith("locales/") and name != GERMAN}
        rules = {name: file for name, file in found.items() if name.endswith(".md.jinja")}
        unstamped = {name: file for name, file in rules.items() if STAMP.encode() not in file.data}
        return cls(home, catalogs | unstamped, ({name: file for name, file in found.items() if name not in catalogs},))

    @property
    def is_clone(self) -> bool:
        """Whether the user works in our own folder. What is there is then today's, edited or not."""
        return _is_ours(self.home)

    @property
    def shipped(self) -> FilesByName:
        """The files that come with this release. Only earlier rules put other files of ours before them."""
        return self.ours[0]

    @property
    def files(self) -> FilesByName:
        """Today's, with the user's own beside them and in their place."""
        return {**self.shipped, **self.own}

    @property
    def without_own(self) -> Self:
        return replace(self, own={})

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


def _is_ours(home: Path) -> bool:
    return home.resolve() == (BUNDLED / "templates").resolve()
