"""Reads a gettext catalog."""

import gettext
import re
from collections.abc import Callable, Iterable, Mapping, Set
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import polib

from generator.diagnostics import InputError, Where
from generator.files import File
from generator.i18n.catalog_lines import checked_lines
from generator.i18n.languages import ENGLISH, known_locale
from generator.i18n.messages import NAME, Key
from generator.templates import SPEC_NAME

STAMP_FIELD = "X-Made-With"  # of the header
RULES_FIELD = "X-Rules"  # of the header: the release whose rules the language prints, if not today's
STILL_PRINTS = "still-prints"  # the flag of a draft whose English we have only edited
_PLURAL_FORMS = re.compile(r"nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([^;]+)")
_COUNTS = range(1000)  # beyond these, only the form for millions is new, and no count of a game selects it
_EXAMPLES = 5


class Plurals(NamedTuple):
    header: str
    forms: int
    select: Callable[[int], int]
    counts: list[int]  # how many counts select each form

    def in_use(self, given: tuple[str, ...]) -> list[tuple[str, int]]:
        """Each form that gets printed, and for how many counts beside 0. The last serves for any missing."""
        last = len(given) - 1
        counts = [*self.counts[:last], sum(self.counts[last:])]
        zero = min(self.select(0), last)
        return [
            (form, count - (slot == zero))
            for slot, (form, count) in enumerate(zip(given, counts, strict=False))
            if count
        ]

    def examples(self, form: int) -> str:
        """The first numbers that select it."""
        numbers = [str(count) for count in (*_COUNTS, 10**6, 2 * 10**6) if self.select(count) == form]
        return ", ".join(numbers[:_EXAMPLES]) + (" …" if len(numbers) > _EXAMPLES else "") or "no whole number"


@dataclass(frozen=True)
class Catalog:
    file: File
    code: str  # of its language
    entries: polib.POFile
    plurals: Plurals
    lines: list[str]
    newer: Set[Key] = frozenset()  # the messages that came after it was made

    @cached_property
    def finished(self) -> dict[Key, polib.POEntry]:
        """The entries that can print. Obsolete ones count too, since a template may ask for them. Those in use win."""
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
        """Gives the line of the field, or else the file alone."""
        start = f'"{field}:'.lower()
        return self.file.where(next((n for n, line in enumerate(self.lines, 1) if start in line.lower()), None))

    def where(self, entry: polib.POEntry) -> Where:
        return self.file.where(self.line_of_translation(entry))

    def line_of_translation(self, entry: polib.POEntry) -> int:
        return _find(self.lines, ("msgstr", "#~ msgstr"), entry.linenum)

    def is_translated(self, entry: polib.POEntry) -> bool:
        return not entry.fuzzy and self._is_filled(entry)

    def can_print(self, entry: polib.POEntry) -> bool:
        return self.is_translated(entry) or (still_prints(entry) and self._is_filled(entry))

    def _is_filled(self, entry: polib.POEntry) -> bool:
        if entry.msgid_plural:
            return all(form.strip() for form, _ in self.plurals.in_use(forms(entry)))
        return all(map(str.strip, forms(entry)))

    def empty_forms(self, entry: polib.POEntry) -> list[int]:
        """Those that keep a half-filled entry from printing."""
        if entry.fuzzy or self.is_translated(entry) or not has_text(entry):
            return []
        given = forms(entry)
        slots = (min(form, len(given) - 1) for form, count in enumerate(self.plurals.counts) if count)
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
    """Says whether it is a draft that prints until the translator has checked it."""
    return entry.fuzzy and STILL_PRINTS in entry.flags


def is_among(entry: polib.POEntry, others: Mapping[Key, polib.POEntry]) -> bool:
    """Says whether one of the others has the same message and the same translation, and serves in its place."""
    other = others.get(key_of(entry))
    return other is not None and can_replace(other, entry) and forms(other) == forms(entry)


def can_replace(other: polib.POEntry, entry: polib.POEntry) -> bool:
    """A house rule that is spelled like a message needs its own entry: that of the message does not serve for it."""
    return is_from_spec(other) or not is_from_spec(entry)


def forms(entry: polib.POEntry) -> tuple[str, ...]:
    if not entry.msgstr_plural:
        return (entry.msgstr,)
    return tuple(form for _, form in sorted(entry.msgstr_plural.items()))


def has_text(entry: polib.POEntry) -> bool:
    return any(forms(entry))


def is_from_spec(entry: polib.POEntry) -> bool:
    return any(source == SPEC_NAME for source, _ in entry.occurrences)


def may_be_from_spec(entry: polib.POEntry) -> bool:
    """An entry that is obsolete, or was written by hand, does not say where it is from."""
    sources = {source for source, _ in entry.occurrences}
    return entry.msgctxt == NAME or (not entry.msgctxt and (not sources or SPEC_NAME in sources))


def emptied(entry: polib.POEntry) -> polib.POEntry:
    """Gives a copy without the translation."""
    entry = copy(entry)
    entry.msgstr, entry.msgstr_plural = "", dict.fromkeys(entry.msgstr_plural, "")
    return entry


def without_our_german(catalog: Catalog, german: Catalog) -> Catalog:
    """Empties the entries that `ashes translate de` has filled in and the user has left alone."""
    return catalog.with_entries(emptied(e) if is_among(e, german.finished) else e for e in catalog.entries)


def read_catalog(file: File, code: str) -> Catalog:
    lines = checked_lines(file)
    try:
        entries = polib.pofile("\n".join(lines) + "\n", encoding="utf-8", wrapwidth=120)
    except OSError as error:
        where = file.where(int(line[1]) if (line := re.search(r"line (\d+)", str(error))) else None)
        hint = "Mend this entry, or delete it and run `ashes translate`."
        raise InputError.of("this line is out of place in a catalog", hint, where) from None
    first: dict[tuple[str | None, str], int] = {}
    for entry in (entry for entry in entries if not entry.obsolete):
        number = _find(lines, "msgid", entry.linenum)
        if (earlier := first.setdefault((entry.msgctxt, entry.msgid), number)) != number:
            raise InputError.of(f"this msgid is already on line {earlier}", "Keep one of the two.", file.where(number))
    # People type that field by hand, in any case.
    entries.metadata = {RULES_FIELD if f.title() == RULES_FIELD else f: text for f, text in entries.metadata.items()}
    header = entries.metadata.get("Plural-Forms", "INTEGER")
    try:
        # "INTEGER" is where xgettext's template leaves the rule open.
        plurals = usual_plurals(code) if "INTEGER" in header else plurals_of(header)
    except (ValueError, ArithmeticError, SyntaxError):
        hint, where = "Delete it to get the language's usual rule.", file.where(_find(lines, '"Plural-Forms', 1))
        raise InputError.of("the Plural-Forms header is not valid", hint, where) from None
    catalog = Catalog(file, code, entries, plurals, lines)
    for entry in entries:
        if not entry.obsolete and any(forms(entry)[catalog.plurals.forms :]):
            message = f"this entry has {len(forms(entry))} plural forms, but the header says {catalog.plurals.forms}"
            hint = f"Delete the last, or correct the header. Usual is Plural-Forms: {usual_plurals(code).header}"
            raise InputError.of(message, hint, catalog.where(entry))
    return catalog


def usual_plurals(code: str) -> Plurals:
    from babel.messages.plurals import get_plural

    return plurals_of(get_plural(known_locale(code) or ENGLISH).plural_forms)


def plurals_for_new_catalog(code: str) -> Plurals:
    """Without a slot that no game can select, as French has one for millions. Poedit would count it as work to do."""
    usual = usual_plurals(code)
    for rule in ("(n != 1)", "(n > 1)"):
        simple = plurals_of(f"nplurals=2; plural={rule};")
        pairs_of_forms = {(usual.select(count), simple.select(count)) for count in _COUNTS}
        parts_the_counts_alike = len(pairs_of_forms) == simple.forms
        if parts_the_counts_alike and simple.forms < usual.forms:
            return simple
    return usual


def plurals_of(header: str) -> Plurals:
    if not (match := _PLURAL_FORMS.search(header)) or int(match[1]) > 10:
        raise ValueError(header)
    rule = gettext.c2py(match[2])
    selected = [rule(count) for count in _COUNTS]
    counts = [selected.count(form) for form in range(int(match[1]))]
    if sum(counts) != len(selected):
        raise ValueError(header)
    return Plurals(header, int(match[1]), rule, counts)


def _find(lines: list[str], start: str | tuple[str, ...], first: int | None) -> int:
    first = first or 1
    return next((n for n in range(first, len(lines) + 1) if lines[n - 1].startswith(start)), first)
