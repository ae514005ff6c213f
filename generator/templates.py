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
GERMAN = "locales/de.po"  # our German catalog, which has every message
RULEBOOK = "rulebook.md.jinja"
LEAFLET = "leaflet.md.jinja"
RULES = (RULEBOOK, LEAFLET)
SHARED_RULES = "shared-rules.md.jinja"

FilesByName = Mapping[str, File]  # the files of a folder, by their paths within that folder


def folders_in(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Gives the folder and all folders below it. Follows links, but none that leads back to a folder `above`."""
    if folder.is_dir() and not any(outer.is_relative_to(folder.resolve()) for outer in above):
        yield folder
        for inner in folder.glob("*/"):
            yield from folders_in(inner, (*above, folder.resolve()))


def visible_files(folder: Path) -> list[Path]:
    """Gives all files below the folder, except those whose names begin with a dot, as editors hide them there."""
    return sorted(path for inner in folders_in(folder) for path in inner.glob("[!.]*") if path.is_file())


def read_folder(folder: Path) -> FilesByName:
    return {path.relative_to(folder).as_posix(): File.read(path) for path in visible_files(folder)}


@dataclass(frozen=True)
class Templates:
    """The files that a project can use: the user's own, which win, and the bundled files."""

    home: Path  # the folder for the user's own files
    own: FilesByName  # what the user has written or changed
    ours: tuple[FilesByName, ...]  # our sets of files; the first set that has a file wins

    @classmethod
    def read(cls, home: Path) -> Self:
        """Reads the user's folder and ours. An unchanged copy of a bundled file does not count as the user's own."""
        found = read_folder(home)
        if _is_ours(home):
            return cls._of_clone(home, found)
        ours = read_folder(BUNDLED / "templates")
        copies = {name for name in found.keys() & ours.keys() if found[name].plain_bytes == ours[name].plain_bytes}
        own = {name: file for name, file in found.items() if name not in copies}
        return cls(home, own, (ours,))

    @classmethod
    def _of_clone(cls, home: Path, found: FilesByName) -> Self:
        """Sorts the files of a clone, where the user's folder is also ours.

        The user's own files are the catalogs beside our German, and the rules that lack today's stamp.
        """
        catalogs = {name: file for name, file in found.items() if name.startswith("locales/") and name != GERMAN}
        rules = {name: file for name, file in found.items() if name.endswith(".md.jinja")}
        unstamped = {name: file for name, file in rules.items() if STAMP.encode() not in file.data}
        ours = {name: file for name, file in found.items() if name not in catalogs}
        return cls(home, catalogs | unstamped, (ours,))

    @property
    def is_clone(self) -> bool:
        """Says whether the user works in our own folder. Its files then count as today's, edited or not."""
        return _is_ours(self.home)

    @property
    def shipped(self) -> FilesByName:
        """The files that come with this release.

        Where earlier rules print, upgrade/rules.py puts their files first, and this gives those files instead.
        """
        return self.ours[0]

    @property
    def files(self) -> FilesByName:
        """The shipped files, with the user's own beside them or in their place."""
        return {**self.shipped, **self.own}

    @property
    def without_own(self) -> Self:
        return replace(self, own={})

    def all_named(self, name: str) -> list[File]:
        """Gives every file of that name, beginning with the file that wins."""
        return [folder[name] for folder in (self.own, *self.ours) if name in folder]

    def find(self, name: str) -> File:
        """Gives the winning file of that name, or raises InputError if there is none."""
        if files := self.all_named(name):
            return files[0]
        raise InputError.of(f"there is no {self.home / name}", "Put it back, or choose another.")

    def names(self, subfolder: str, suffix: str) -> list[str]:
        """Gives the sorted names, without the suffix, of the files in the subfolder that have this suffix."""
        paths = (PurePosixPath(name) for folder in (self.own, *self.ours) for name in folder)
        stems = {path.stem for path in paths if path.parent == PurePosixPath(subfolder) and path.suffix == suffix}
        return sorted(stems)

    def where(self, file: File, line: int | None = None) -> Where | None:
        """Gives the place to blame in the file, or None for an installed file, which the user cannot mend."""
        return file.where(line) if file.path.is_relative_to(self.home) else None


def _is_ours(home: Path) -> bool:
    return home.resolve() == (BUNDLED / "templates").resolve()
