"""The earlier releases. Each has a folder here, with its German, its wording of the rules and a release.yaml."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

import yaml

from generator.i18n.catalog import Catalog, key_of, read_catalog
from generator.i18n.messages import Key
from generator.templates import GERMAN, Folder, read_folder

_STAMP = re.compile(r"seventh-ashes (\d{1,4})\.(\d{1,4})")

Version = tuple[int, ...]
Message = str | list[str]  # its English, or its singular and its plural


@dataclass(frozen=True)
class Renaming:
    """A message whose English has changed, but whose translation is still fit to print."""

    was: Message
    now: Message
    parts: Mapping[str, Message] = field(default_factory=dict)  # by placeholder: messages that are now written out
    placeholders: Mapping[str, str] = field(default_factory=dict)  # what now stands in place of each

    @property
    def is_plain(self) -> bool:
        return not self.parts and not self.placeholders


@dataclass(frozen=True)
class Claim:
    """A message that templates of this release print of any game, though it is true of the authors' alone."""

    message: str
    if_changed: Sequence[str]
    instead: str


@dataclass(frozen=True, eq=False)
class Release:
    name: str
    files: Folder
    digests: Mapping[str, str]  # of all its templates
    renamed: Sequence[Renaming]  # since
    untrue: Sequence[Claim]

    @property
    def version(self) -> Version:
        return tuple(map(int, self.name.split(".")))

    @cached_property
    def german(self) -> Catalog:
        return read_catalog(self.files[GERMAN], "de")

    @cached_property
    def messages(self) -> set[Key]:
        """All that it had, by today's names."""
        return {todays_name(key_of(entry)) for entry in self.german.entries if not entry.obsolete}

    @cached_property
    def added(self) -> set[Key]:
        """The messages that came with it."""
        return self.messages.difference(*(other.messages for other in releases() if other.version < self.version))


@cache
def releases() -> list[Release]:
    """The oldest first."""
    found = []
    for path in Path(__file__).parent.glob("*/release.yaml"):
        files = read_folder(path.parent)
        facts = yaml.load(files[path.name].data, yaml.CSafeLoader)
        renamed, untrue = [Renaming(**item) for item in facts["renamed"]], [Claim(**item) for item in facts["untrue"]]
        found.append(Release(path.parent.name, files, facts["digests"], renamed, untrue))
    return sorted(found, key=lambda release: release.version)


def stamp_in(text: str) -> Version | None:
    """The release that a text names. None wrote one before 1.4."""
    return tuple(map(int, found.groups())) if (found := _STAMP.search(text)) else None


def as_key(message: Message) -> Key:
    return Key(None, message) if isinstance(message, str) else Key(None, *message)


def todays_name(key: Key) -> Key:
    while key in _next_names():
        key = _next_names()[key]
    return key


@cache
def _next_names() -> dict[Key, Key]:
    return {as_key(name.was): as_key(name.now) for release in releases() for name in release.renamed if name.is_plain}
