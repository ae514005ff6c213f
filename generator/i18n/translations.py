"""What a catalog translates, each entry checked against its English text."""

import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import NamedTuple

import polib

from generator.diagnostics import Report, Where
from generator.files import shown
from generator.i18n.catalog import Plurals, forms, key_of, may_be_from_spec, read_catalog
from generator.i18n.messages import NAME, Key, mistakes, placeholders
from generator.i18n.rewordings import other_wordings


class Translation(NamedTuple):
    forms: tuple[str, ...]
    plural: Callable[[int], int]
    where: Where


def load_translations(path: Path, code: str, names: Collection[str], report: Report) -> dict[Key, Translation]:
    """The finished, correct translations. `names` are printed as typed, so anything goes in them.

    Obsolete entries count too: a template that the user copied from an earlier version still asks for them.
    A translation also serves every other wording of its message that this catalog lacks.
    """
    catalog, file, translations = read_catalog(path, code, report), shown(path), {}
    finished = filter(catalog.is_translated, catalog.entries)
    # Later ones win: entries in use over obsolete ones, and a name with its context over one without.
    for entry in sorted(finished, key=lambda entry: (not entry.obsolete, bool(entry.msgctxt))):
        where = Where(file, catalog.line_of_translation(entry))
        translation = Translation(tuple(map(_tidy, forms(entry))), catalog.plurals.select, where)
        if is_name := entry.msgid in names and may_be_from_spec(entry):
            translations[Key(NAME, entry.msgid)] = translation
        if not (found := list(mistakes_in(entry, catalog.plurals))):
            translations[key_of(entry)] = translation
        elif not entry.obsolete and not is_name:
            for mistake, hint in found:
                report.error(mistake, hint, where)
    reworded = {other: found for key, found in translations.items() for other in other_wordings(key)}
    return reworded | translations


def _tidy(text: str) -> str:
    """With single spaces, and none at the end of a line."""
    return re.sub(r"[ \t]+", " ", re.sub(r"[ \t]*\n[ \t]*", "\n", text)).strip()


def mistakes_in(entry: polib.POEntry, plurals: Plurals) -> Iterator[tuple[str, str]]:
    allowed, translated = placeholders(f"{entry.msgid} {entry.msgid_plural}"), forms(entry)
    if not entry.msgid_plural:
        yield from mistakes(translated[0], allowed, allowed)
        return
    for form, counts in plurals.in_use(translated):
        # A form that serves only one count may spell it out: "one card".
        yield from mistakes(form, allowed, allowed - {"%(num)s"} if counts == 1 else allowed)
