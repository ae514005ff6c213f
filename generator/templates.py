"""Finds templates, themes, fonts and catalogs: the user's own first, then the bundled ones."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from generator.copies import GAINED, is_unchanged_copy
from generator.diagnostics import InputError, Report, Where
from generator.files import read_text, shown

_PACKAGE = Path(__file__).parent
# A wheel carries the game inside the package; a checkout has it beside the package.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
SPEC_NAME = "cards.yaml"


def visible_files(folder: Path) -> list[Path]:
    """All below the folder, but for what editors and file managers hide there."""
    return sorted(path for path in folder.rglob("[!.]*") if path.is_file())


@dataclass(frozen=True)
class Templates:
    overrides: Path  # the folder of the user

    @cached_property
    def folders(self) -> list[Path]:
        bundled = BUNDLED / "templates"
        return [bundled] if self.overrides.resolve() == bundled.resolve() else [self.overrides, bundled]

    def versions(self, name: str) -> list[Path]:
        """Every file of that name, the one that wins first. A copy that nobody has changed gives way to today's."""
        *users, bundled = (folder / name for folder in self.folders)
        changed = [path for path in users if path.is_file() and not is_unchanged_copy(name, path)]
        return [*changed, bundled] if bundled.is_file() else changed

    def note_outdated(self, report: Report) -> None:
        """Says what the user's changed copies of earlier templates miss."""
        for name, gains in GAINED.items():
            *changed, bundled = self.versions(name)
            for path in changed:
                text = read_text(path, Report())
                if missing := [gain for word, gain in gains.items() if word not in text]:
                    message = f"this template is older than the tool's, and misses {'; '.join(missing)}"
                    hint = f"Make your changes again in a copy of {bundled}, or delete yours."
                    report.note(message, hint, Where(shown(path)))

    def find(self, name: str) -> Path:
        for path in self.versions(name):
            return path
        raise InputError.of(f"there is no {self.overrides / name}", "Put it back, or choose another.")

    def names(self, subfolder: str, suffix: str) -> list[str]:
        paths = (path for folder in self.folders for path in (folder / subfolder).glob(f"[!.]*{suffix}"))
        return sorted({path.stem for path in paths if path.is_file()})
