"""What a catalog translates, each entry checked against its English text."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import NamedTuple

import babel
import polib

from generator.cache import cached, source_version
from generator.diagnostics import Report, Where
from generator.files import read_text, shown
from generator.i18n.catalog import Catalog, Plurals, forms, key_of, parse_catalog, plurals_of
from generator.i18n.messages import Key, mistakes, placeholders
from generator.templates import SPEC_NAME


class Translation(NamedTuple):
    forms: tuple[str, ...]
    plural: Callable[[int], int]
    where: Where
    is_name: bool  # else a card called "Box" would be printed as the word for the box


class _Entry(NamedTuple):
    """All that can be said of one without the spec."""

    key: Key
    forms: tuple[str, ...]
    line: int
    is_obsolete: bool
    may_be_name: bool
    mistakes: list[tuple[str, str]]


def load_translations(path: Path, code: str, names: Collection[str], report: Report) -> dict[Key, Translation]:
    """The finished, correct translations. `names` are printed as typed, so anything goes in them.

    Obsolete entries count too: a template that the user copied from an earlier version still asks for them.
    """
    text, file = read_text(path, report, may_declare_charset=True), shown(path)

    def check() -> bytes:
        catalog = parse_catalog(text, file, code)
        return json.dumps([catalog.plurals.header, list(_entries(catalog))]).encode()

    versions = f"{source_version(Path(__file__).parent)} {polib.__version__} {babel.__version__}"  # type: ignore[attr-defined]
    header, entries = json.loads(cached(f"catalog {versions} {code} {text}", check))
    select, translations = plurals_of(header).select, {}
    for entry in map(_Entry._make, entries):
        key, where = Key(*entry.key), Where(file, entry.line)
        is_name = entry.may_be_name and key.english in names
        if is_name or not entry.mistakes:
            translations[key] = Translation(tuple(entry.forms), select, where, is_name)
        elif not entry.is_obsolete:
            for mistake, hint in entry.mistakes:
                report.error(mistake, hint, where)
    return translations


def _entries(catalog: Catalog) -> Iterator[_Entry]:
    """The obsolete ones first, so that the others win."""
    for entry in sorted(filter(catalog.is_translated, catalog.entries), key=lambda entry: not entry.obsolete):
        sources = {source for source, _ in entry.occurrences}
        may_be_name = not entry.obsolete and (not sources or SPEC_NAME in sources)
        tidy = tuple(re.sub(r"[ \t]+", " ", re.sub(r"[ \t]*\n[ \t]*", "\n", form)).strip() for form in forms(entry))
        found = list(_mistakes(entry, tidy, catalog.plurals))
        yield _Entry(key_of(entry), tidy, catalog.line_of_translation(entry), bool(entry.obsolete), may_be_name, found)


def _mistakes(entry: polib.POEntry, translated: tuple[str, ...], plurals: Plurals) -> Iterator[tuple[str, str]]:
    allowed = placeholders(f"{entry.msgid} {entry.msgid_plural}")
    if not entry.msgid_plural:
        yield from mistakes(translated[0], allowed, allowed)
        return
    for form, counts in plurals.in_use(translated):
        # A form that serves only one count may spell it out: "one card".
        yield from mistakes(form, allowed, allowed - {"%(num)s"} if counts == 1 else allowed)
