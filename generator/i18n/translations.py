"""What a catalog translates, each entry checked against its English text."""

import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import NamedTuple

import polib

from generator.diagnostics import Report, Where
from generator.files import shown
from generator.i18n.catalog import Plurals, forms, key_of, read_catalog
from generator.i18n.messages import Key, mistakes, placeholders
from generator.i18n.rewordings import other_wordings
from generator.templates import SPEC_NAME


class Translation(NamedTuple):
    forms: tuple[str, ...]
    plural: Callable[[int], int]
    where: Where
    is_name: bool  # else a card called "Box" would be printed as the word for the box


def load_translations(path: Path, code: str, names: Collection[str], report: Report) -> dict[Key, Translation]:
    """The finished, correct translations. `names` are printed as typed, so anything goes in them.

    Obsolete entries count too: a template that the user copied from an earlier version still asks for them.
    A translation also serves every other wording of its message that this catalog lacks.
    """
    catalog, file, translations = read_catalog(path, code, report), shown(path), {}
    # The obsolete ones come first, so that the others win.
    for entry in sorted(filter(catalog.is_translated, catalog.entries), key=lambda entry: not entry.obsolete):
        where, texts = Where(file, catalog.line_of_translation(entry)), tuple(map(_tidy, forms(entry)))
        sources = {source for source, _ in entry.occurrences}
        is_name = entry.msgid in names and not entry.obsolete and (not sources or SPEC_NAME in sources)
        found = [] if is_name else list(_mistakes(entry, texts, catalog.plurals))
        if not found:
            translations[key_of(entry)] = Translation(texts, catalog.plurals.select, where, is_name)
        elif not entry.obsolete:
            for mistake, hint in found:
                report.error(mistake, hint, where)
    reworded = {other: found for key, found in translations.items() for other in other_wordings(key)}
    return reworded | translations


def _tidy(text: str) -> str:
    """With single spaces, and none at the end of a line."""
    return re.sub(r"[ \t]+", " ", re.sub(r"[ \t]*\n[ \t]*", "\n", text)).strip()


def _mistakes(entry: polib.POEntry, translated: tuple[str, ...], plurals: Plurals) -> Iterator[tuple[str, str]]:
    allowed = placeholders(f"{entry.msgid} {entry.msgid_plural}")
    if not entry.msgid_plural:
        yield from mistakes(translated[0], allowed, allowed)
        return
    for form, counts in plurals.in_use(translated):
        # A form that serves only one count may spell it out: "one card".
        yield from mistakes(form, allowed, allowed - {"%(num)s"} if counts == 1 else allowed)
