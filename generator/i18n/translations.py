"""What a catalog translates, each entry checked against its English text."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

import polib

from generator.diagnostics import Report, Where
from generator.i18n.catalog import Catalog, forms, key_of, may_be_from_spec, still_prints
from generator.i18n.messages import NAME, Key, mistakes, placeholders
from generator.i18n.plurals import Plurals
from generator.templates import Templates


class Translation(NamedTuple):
    """The translated forms of a message, and the rule that selects a form for a count."""

    forms: tuple[str, ...]
    plural: Callable[[int], int]
    where: Where | None


def translations_in(
    catalog: Catalog, names: Collection[str], templates: Templates, report: Report
) -> dict[Key, Translation]:
    """Gives the finished, correct translations, and reports the mistakes in the other entries.

    `names` are the spec's texts. They print as typed, so nothing in them is a mistake.
    `templates` tells whether the user can edit the catalog. If not, its translations have no place to blame.
    """
    in_file = templates.where(catalog.file)

    def translation(entry: polib.POEntry) -> Translation:
        where = Where(in_file.file, catalog.line_of_translation(entry)) if in_file else None
        return Translation(tuple(map(_tidy, forms(entry))), catalog.plurals.select, where)

    translations: dict[Key, Translation] = {}
    # Later entries win: an entry in use over an obsolete one, and a name with its context over one without.
    for entry in sorted(catalog.finished.values(), key=lambda entry: (not entry.obsolete, bool(entry.msgctxt))):
        is_name = entry.msgid in names and may_be_from_spec(entry)
        if is_name:
            translations[Key(NAME, entry.msgid)] = translation(entry)
        found = list(mistakes_in(entry, catalog.plurals))
        if not found:
            translations[key_of(entry)] = translation(entry)
        elif not entry.obsolete and not is_name:
            for mistake, hint in found:
                report.error(mistake, hint, catalog.where(entry))
    return translations


def _tidy(text: str) -> str:
    """Gives the text with single spaces, and with none at the start or end of a line."""
    spaced = re.sub("  +", " ", text.replace("\t", " "))
    return spaced.replace(" \n", "\n").replace("\n ", "\n").strip()


def mistakes_in(entry: polib.POEntry, plurals: Plurals) -> Iterator[tuple[str, str]]:
    """Gives each mistake in the entry's translation, with its remedy."""
    allowed = placeholders(f"{entry.msgid} {entry.msgid_plural}")
    translated = forms(entry)
    # A draft that still prints was written for an earlier English, which may have had fewer placeholders.
    required = set() if still_prints(entry) else allowed
    if not entry.msgid_plural:
        yield from mistakes(translated[0], allowed, required)
        return
    for form, counts in plurals.printed_forms(translated):
        # A form that serves only one count, or that and 0, may spell it out: "one card".
        yield from mistakes(form, allowed, required - {"%(num)s"} if counts <= 1 else required)
