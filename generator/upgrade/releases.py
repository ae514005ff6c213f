"""What is known of the earlier releases. tools/release.py writes it into the folder data/."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from polib import POEntry

from generator.cache import digest
from generator.files import File
from generator.i18n.catalog import Catalog, forms, key_of, previous_key_of, read_catalog
from generator.i18n.messages import Key
from generator.templates import FilesByName, read_folder
from generator.upgrade.stamps import Version, version_of, without_stamps

DATA = Path(__file__).parent / "data"
RETIRED_GERMAN = "de.po"


@dataclass(frozen=True)
class Edit:
    """A message whose English has changed, but whose translation is still fit to print."""

    was: Key
    now: Key
    parts: Mapping[str, Key] = field(default_factory=dict)  # by placeholder: messages that are now written out
    placeholders: Mapping[str, str] = field(default_factory=dict)  # what now stands in place of each


@dataclass(frozen=True)
class Release:
    """What an earlier release shipped. Digests stand in place of its texts, and stay true whatever changes later."""

    version: Version
    templates: Mapping[str, str]  # by name
    messages: frozenset[str]
    german: frozenset[str]
    edits: Sequence[Edit]  # the edits that came with this release

    def had_template(self, name: str, file: File) -> bool:
        return self.templates.get(name) == file_digest(file)

    def had_message(self, key: Key) -> bool:
        return message_digest(key) in self.messages

    def had_german(self, entry: POEntry) -> bool:
        return german_digest(entry) in self.german


@cache
def releases() -> list[Release]:
    """Gives all earlier releases, the oldest first."""
    return sorted(map(_read_release, DATA.glob("*.yaml")), key=lambda release: release.version)


@cache
def earlier_rules() -> dict[Version, FilesByName]:
    """Gives the templates of each release whose rules are another version than today's, the newest first."""
    folders = {version_of(folder.name): read_folder(folder) for folder in DATA.glob("*/")}
    return dict(sorted(folders.items(), reverse=True))


@cache
def retired_german() -> Catalog:
    """Gives our German for the messages that only earlier releases had."""
    return read_catalog(File.read(DATA / RETIRED_GERMAN), "de")


def all_our_german(german: Catalog) -> dict[Key, POEntry]:
    """Gives our latest German for each message that there ever was. `german` is today's catalog."""
    return retired_german().finished | german.finished


def edits_since(version: Version, german: Catalog) -> list[Edit]:
    """Gives the edits that came after a release, in the order in which they were made. `german` is today's catalog."""
    released = [edit for release in releases() if release.version > version for edit in release.edits]
    return released + unreleased_edits(german)


def unreleased_edits(german: Catalog) -> list[Edit]:
    """Finds the edits that `ashes translate de` has left in our catalog, in the order in which they were made.

    A draft names its earlier English. Poedit deletes that line, so an entry with the same German as an obsolete entry
    counts as an edit too.
    """
    gone = {forms(entry): key_of(entry) for entry in german.entries if entry.obsolete}
    edits = []
    for entry in reversed(german.entries):  # the longer an entry has been obsolete, the farther down it stands
        was = previous_key_of(entry)
        if not was and not entry.obsolete:
            was = gone.get(forms(entry))
        if was:
            edits.append(Edit(was, key_of(entry)))
    return edits


def later_names(key: Key, edits: Sequence[Edit]) -> set[Key]:
    """Gives the message's key, and each key that the edits have turned it into."""
    names = {key}
    for edit in edits:
        if edit.was in names:
            names.add(edit.now)
    return names


def file_digest(file: File) -> str:
    """Gives a file's digest without its stamp, so that a template that a release has left alone keeps its digest."""
    return _short_digest(without_stamps(file.plain_bytes.decode("latin-1")))


def message_digest(key: Key) -> str:
    return _short_digest(key.context or "", key.english, key.plural)


def german_digest(entry: POEntry) -> str:
    return _short_digest(message_digest(key_of(entry)), *forms(entry))


def _short_digest(*texts: str) -> str:
    return digest("\0".join(texts).encode())[:10]


def _read_release(path: Path) -> Release:
    facts = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    return Release(
        version=version_of(path.stem),
        templates=facts["templates"],
        messages=frozenset(facts["messages"].split()),
        german=frozenset(facts["german"].split()),
        edits=[_read_edit(edit) for edit in facts["edits"]],
    )


def _read_edit(stored: dict[str, Any]) -> Edit:
    parts = {name: _read_key(part) for name, part in stored.get("parts", {}).items()}
    return Edit(_read_key(stored["was"]), _read_key(stored["now"]), parts, stored.get("placeholders", {}))


def _read_key(stored: dict[str, str]) -> Key:
    return Key(stored.get("context"), stored["english"], stored.get("plural", ""))
