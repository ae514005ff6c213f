"""Finds templates, themes, fonts and catalogs: the user's own first, then the bundled ones."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from generator.copies import GAINED, is_unchanged_copy
from generator.diagnostics import InputError, Report, Where
from generator.files import read_text, shown

_PACKAGE = Path(__file__).parent
# A wheel carries the game inside the package; a checkout has it beside the package.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
SPEC_NAME = "cards.yaml"
EARLIER_RULES = "rules.md.jinja"  # only the rulebooks and leaflets of earlier releases import it
_EARLIER = _PACKAGE / "earlier"  # the rules as each release worded them
_RELEASES = ("1.2", "1.1", "1.0")


def visible_files(folder: Path) -> list[Path]:
    """All below the folder, but for what editors and file managers hide there."""
    return sorted(path for path in folder.rglob("[!.]*") if path.is_file())


@dataclass(frozen=True)
class Templates:
    overrides: Path  # the folder of the user
    release: str = ""  # whose wording of the rules is used in place of today's

    @cached_property
    def folders(self) -> list[Path]:
        bundled = BUNDLED / "templates"
        return [bundled] if self.overrides.resolve() == bundled.resolve() else [self.overrides, bundled]

    def versions(self, name: str) -> list[Path]:
        """Every file of that name, the one that wins first. A copy that nobody has changed gives way to ours."""
        folders = [*([_EARLIER / self.release] if self.release else []), self.folders[-1], _EARLIER / _RELEASES[0]]
        ours = [folder / name for folder in folders if (folder / name).is_file()]
        return [self.overrides / name] * self.is_changed(name) + ours[:1]

    def is_changed(self, name: str) -> bool:
        """Whether the user has a version of their own."""
        path = self.overrides / name
        return len(self.folders) > 1 and path.is_file() and not is_unchanged_copy(name, path)

    def releases_of(self, name: str) -> list["Templates"]:
        """With each wording of these rules, the newest first. Today's would pass over changes to EARLIER_RULES."""
        needed = (name, EARLIER_RULES) if self.is_changed(EARLIER_RULES) else (name,)
        earlier = [replace(self, release=r) for r in _RELEASES if all((_EARLIER / r / n).is_file() for n in needed)]
        return earlier if earlier and self.is_changed(EARLIER_RULES) else [self, *earlier]

    def note_outdated(self, report: Report) -> None:
        """Says what the user's changed copies of earlier templates miss."""
        for name, gains in GAINED.items():
            if self.is_changed(name):
                path, bundled = (
                    self.overrides / name,
                    self.folders[-1] / name.replace(EARLIER_RULES, "shared-rules.md.jinja"),
                )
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
