"""Reads a gettext catalog."""

import re
from collections.abc import Iterable, Mapping, Set
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import polib

from generator.diagnostics import InputError, Where
from generator.files import File
from generator.i18n.catalog_lines import checked_lines
from generator.i18n.messages import NAME, Key
from generator.i18n.plurals import Plurals, plurals_of, usual_plurals
from generator.templates import SPEC_NAME

STAMP_FIELD = "X-Made-With"  # a field of the header
RULES_FIELD = "X-Rules"  # a field of the header: the release whose rules the language prints, if not today's
STILL_PRINTS = "still-prints"  # the flag of a draft whose English we have only edited


@dataclass(frozen=True)
class Catalog:
    """A .po file with its entries, and with its lines, so that a problem can name its place."""

    file: File
    code: str  # of its language
    entries: polib.POFile
    plurals: Plurals
    lines: list[str]
    newer: Set[Key] = frozenset()  # the messages that were added after the catalog was made

    @cached_property
    def finished(self) -> dict[Key, polib.POEntry]:
        """The entries that can print.

        Obsolete entries count too, since a template may ask for them. An entry in use wins over an obsolete entry.
        """
        entries = sorted(filter(self.can_print, self.entries), key=lambda entry: not entry.obsolete)
        return {key_of(entry): entry for entry in entries}

    @cached_property
    def in_use(self) -> dict[Key, polib.POEntry]:
        """The entries that are not obsolete, translated or not."""
        return {key_of(entry): entry for entry in self.entries if not entry.obsolete}

    @property
    def header(self) -> dict[str, str]:
        return self.entries.metadata

    def with_entries(self, entries: Iterable[polib.POEntry]) -> Self:
        file = copy(self.entries)
        file[:] = entries
        return replace(self, entries=file)

    def with_header(self, header: Mapping[str, str]) -> Self:
        file = copy(self.entries)
        file.metadata = dict(header)
        return replace(self, entries=file)

    def where_in_header(self, field: str) -> Where:
        """Gives the place of a field of the header, or the file alone if the field is missing."""
        start = f'"{field}:'.lower()
        numbers = (number for number, line in enumerate(self.lines, 1) if start in line.lower())
        return self.file.where(next(numbers, None))

    def where(self, entry: polib.POEntry) -> Where:
        return self.file.where(self.line_of_translation(entry))

    def line_of_translation(self, entry: polib.POEntry) -> int:
        return _find(self.lines, ("msgstr", "#~ msgstr"), entry.linenum)

    def is_translated(self, entry: polib.POEntry) -> bool:
        return not entry.fuzzy and self._is_filled(entry)

    def can_print(self, entry: polib.POEntry) -> bool:
        """Says whether the entry is translated, or is a filled draft that still prints."""
        return self.is_translated(entry) or (still_prints(entry) and self._is_filled(entry))

    def _is_filled(self, entry: polib.POEntry) -> bool:
        """Says whether each form that can print has a text. A plural form that no count selects may stay empty."""
        if entry.msgid_plural:
            return all(form.strip() for form, _ in self.plurals.printed_forms(forms(entry)))
        return all(map(str.strip, forms(entry)))

    def empty_forms(self, entry: polib.POEntry) -> list[int]:
        """Gives the indexes of the empty plural forms that keep a half-filled entry from printing."""
        if entry.fuzzy or self.is_translated(entry) or not has_text(entry):
            return []
        given = forms(entry)
        last = len(given) - 1  # serves for any forms that are missing
        slots = (min(form, last) for form, count in enumerate(self.plurals.counts) if count)
        return [slot for slot in dict.fromkeys(slots) if entry.msgid_plural and not given[slot].strip()]


def key_of(entry: polib.POEntry) -> Key:
    return Key(entry.msgctxt, entry.msgid, entry.msgid_plural)


def previous_key_of(entry: polib.POEntry) -> Key | None:
    """Gives the message that a draft was made for."""
    if not entry.previous_msgid:
        return None
    return Key(entry.previous_msgctxt, entry.previous_msgid, entry.previous_msgid_plural or "")


def set_previous_key(entry: polib.POEntry, key: Key) -> None:
    entry.previous_msgctxt, entry.previous_msgid = key.context, key.english
    entry.previous_msgid_plural = key.plural or None


def still_prints(entry: polib.POEntry) -> bool:
    """Says whether the entry is a draft that prints although nobody has checked it.

    An upgrade marks a translation in this way if we have edited its English and kept the meaning.
    """
    return entry.fuzzy and STILL_PRINTS in entry.flags


def is_among(entry: polib.POEntry, others: Mapping[Key, polib.POEntry]) -> bool:
    """Says whether `others` has an entry with the same message and translation that can replace this entry."""
    other = others.get(key_of(entry))
    return other is not None and can_replace(other, entry) and forms(other) == forms(entry)


def can_replace(other: polib.POEntry, entry: polib.POEntry) -> bool:
    """Says whether `other` can serve in place of the entry.

    The entry of a message does not serve for a text of the spec, such as a house rule, that is spelled the same.
    """
    return is_from_spec(other) or not is_from_spec(entry)


def forms(entry: polib.POEntry) -> tuple[str, ...]:
    """Gives the entry's translation: its plural forms in order, or its only text."""
    if not entry.msgstr_plural:
        return (entry.msgstr,)
    return tuple(form for _, form in sorted(entry.msgstr_plural.items()))


def has_text(entry: polib.POEntry) -> bool:
    return any(forms(entry))


def is_from_spec(entry: polib.POEntry) -> bool:
    return any(source == SPEC_NAME for source, _ in entry.occurrences)


def may_be_from_spec(entry: polib.POEntry) -> bool:
    """Says whether the entry can be for a text of the spec.

    An entry that is obsolete, or was written by hand, does not say where it is from.
    """
    sources = {source for source, _ in entry.occurrences}
    if entry.msgctxt:
        return entry.msgctxt == NAME
    return not sources or SPEC_NAME in sources


def emptied(entry: polib.POEntry) -> polib.POEntry:
    """Gives a copy without the translation."""
    entry = copy(entry)
    entry.msgstr = ""
    entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, "")
    return entry


def without_our_german(catalog: Catalog, german: Catalog) -> Catalog:
    """Empties the entries that `ashes translate de` has filled in and the user has left alone."""
    entries = (emptied(entry) if is_among(entry, german.finished) else entry for entry in catalog.entries)
    return catalog.with_entries(entries)


def read_catalog(file: File, code: str) -> Catalog:
    """Reads the file as a catalog of that language. Raises InputError at the first mistake in its form."""
    lines = checked_lines(file)
    entries = _parse(lines, file)
    _refuse_duplicates(entries, lines, file)
    # People type this field by hand, in upper or lower case.
    entries.metadata = {
        RULES_FIELD if field.title() == RULES_FIELD else field: text for field, text in entries.metadata.items()
    }
    header = entries.metadata.get("Plural-Forms", "INTEGER")
    try:
        # xgettext's template has "INTEGER" where it leaves the rule open.
        plurals = usual_plurals(code) if "INTEGER" in header else plurals_of(header)
    except (ValueError, ArithmeticError, SyntaxError):
        hint = "Delete it to get the language's usual rule."
        where = file.where(_find(lines, '"Plural-Forms', 1))
        raise InputError.of("the Plural-Forms header is not valid", hint, where) from None
    catalog = Catalog(file, code, entries, plurals, lines)
    _refuse_extra_forms(catalog)
    return catalog


def _parse(lines: list[str], file: File) -> polib.POFile:
    try:
        return polib.pofile("\n".join(lines) + "\n", encoding="utf-8", wrapwidth=120)
    except OSError as error:
        line = re.search(r"line (\d+)", str(error))  # polib names the line only in its message
        where = file.where(int(line[1]) if line else None)
        hint = "Mend this entry, or delete it and run `ashes translate`."
        raise InputError.of("this line is out of place in a catalog", hint, where) from None


def _refuse_duplicates(entries: polib.POFile, lines: list[str], file: File) -> None:
    first_lines: dict[tuple[str | None, str], int] = {}
    for entry in entries:
        if entry.obsolete:
            continue
        number = _find(lines, "msgid", entry.linenum)
        earlier = first_lines.setdefault((entry.msgctxt, entry.msgid), number)
        if earlier != number:
            raise InputError.of(f"this msgid is already on line {earlier}", "Keep one of the two.", file.where(number))


def _refuse_extra_forms(catalog: Catalog) -> None:
    expected = catalog.plurals.forms
    for entry in catalog.entries:
        if not entry.obsolete and any(forms(entry)[expected:]):
            message = f"this entry has {len(forms(entry))} plural forms, but the header says {expected}"
            usual = usual_plurals(catalog.code)
            hint = f"Delete the last, or correct the header. Usual is Plural-Forms: {usual.header}"
            raise InputError.of(message, hint, catalog.where(entry))


def _find(lines: list[str], start: str | tuple[str, ...], first: int | None) -> int:
    """Gives the number of the first line from `first` on that begins with `start`, or else `first`."""
    first = first or 1
    return next((number for number in range(first, len(lines) + 1) if lines[number - 1].startswith(start)), first)
