"""Reads a gettext catalog, and checks each translation against its English text."""

import gettext
import re
from collections.abc import Callable, Collection, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import polib

from generator.diagnostics import InputError, Report, Where
from generator.files import read_text, shown
from generator.i18n.languages import ENGLISH, known_locale
from generator.i18n.messages import Key, mistakes, placeholders
from generator.templates import SPEC_NAME

_STRING_LINE = re.compile(r'(msgid|msgid_plural|msgctxt|msgstr(\[\d\])?)?\s*"([^"\\]|\\.)*"')
_PLURAL_FORMS = re.compile(r"nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([^;]+)")
_COUNTS = range(1000)  # beyond these, only the form for millions is new, and no count of a game selects it


class Plurals(NamedTuple):
    header: str
    forms: int
    select: Callable[[int], int]
    counts: list[int]  # how many counts select each form


class Translation(NamedTuple):
    forms: tuple[str, ...]
    plural: Callable[[int], int]
    where: Where
    is_name: bool  # else a card called "Box" would be printed as the word for the box


class Catalog(NamedTuple):
    entries: polib.POFile
    plurals: Plurals
    lines: list[str]

    def is_translated(self, entry: polib.POEntry) -> bool:
        needed = (form for form, counts in zip(forms(entry), self.plurals.counts, strict=False) if counts)
        return not entry.fuzzy and all(form.strip() for form in (needed if entry.msgid_plural else forms(entry)))


def key_of(entry: polib.POEntry) -> Key:
    return Key(entry.msgctxt, entry.msgid, entry.msgid_plural)


def forms(entry: polib.POEntry) -> tuple[str, ...]:
    return tuple(form for _, form in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)


def read_catalog(path: Path, code: str, report: Report) -> Catalog:
    lines, file = [line.strip() for line in read_text(path, report, may_declare_charset=True).split("\n")], shown(path)
    _check_lines(lines, file)
    try:
        entries = polib.pofile("\n".join(lines) + "\n", encoding="utf-8", wrapwidth=120)
    except OSError as error:
        where = Where(file, int(line[1]) if (line := re.search(r"line (\d+)", str(error))) else None)
        hint = "Mend this entry, or delete it and run `ashes translate`."
        raise InputError.of("this line is out of place in a catalog", hint, where) from None
    first: dict[tuple[str | None, str], int] = {}
    for entry in (entry for entry in entries if not entry.obsolete):
        number = _find(lines, "msgid", entry.linenum)
        if (earlier := first.setdefault((entry.msgctxt, entry.msgid), number)) != number:
            raise InputError.of(f"this msgid is already on line {earlier}", "Keep one of the two.", Where(file, number))
    header = entries.metadata.get("Plural-Forms", "INTEGER")
    try:
        # "INTEGER" is where xgettext's template leaves the rule open.
        return Catalog(entries, usual_plurals(code) if "INTEGER" in header else _plurals(header), lines)
    except (ValueError, ArithmeticError, SyntaxError):
        hint, where = "Delete it to get the language's usual rule.", Where(file, _find(lines, '"Plural-Forms', 1))
        raise InputError.of("the Plural-Forms header is not valid", hint, where) from None


def usual_plurals(code: str) -> Plurals:
    from babel.messages.plurals import get_plural

    return _plurals(get_plural(known_locale(code) or ENGLISH).plural_forms)


@cache
def _plurals(header: str) -> Plurals:
    if not (match := _PLURAL_FORMS.search(header)) or int(match[1]) > 10:
        raise ValueError(header)
    rule = gettext.c2py(match[2])
    selected = [rule(count) for count in _COUNTS]
    counts = [selected.count(form) for form in range(int(match[1]))]
    if sum(counts) != len(selected):
        raise ValueError(header)
    return Plurals(header, int(match[1]), rule, counts)


def _check_lines(lines: list[str], file: str) -> None:
    """polib would drop the last letter of a line that lacks its quote, and the first of two msgstr altogether."""
    previous = None
    for number, line in enumerate(lines, 1):
        if line.startswith("#") and line[1:2] not in " .:,|~":  # a comment that it would not take for one
            lines[number - 1] = "# " + line[1:]
        if not line or line.startswith("#"):
            continue
        if not (match := _STRING_LINE.fullmatch(line)):
            hint = 'Each line is a # comment, or text in straight quotes; write \\" for a quote within it.'
            raise InputError.of("this line is not valid in a catalog", hint, Where(file, number))
        if match[1] and match[1] == previous:
            raise InputError.of(f"a second {previous} in one entry", "Keep one of the two.", Where(file, number))
        previous = match[1] or previous


def load_translations(path: Path, code: str, names: Collection[str], report: Report) -> dict[Key, Translation]:
    """The finished, correct translations. `names` are printed as typed, so anything goes in them.

    Obsolete entries count too: a template that the user copied from an earlier version still asks for them.
    """
    catalog, file = read_catalog(path, code, report), shown(path)
    translations = {}
    for entry in sorted(filter(catalog.is_translated, catalog.entries), key=lambda entry: not entry.obsolete):
        sources = {source for source, _ in entry.occurrences}
        is_name = entry.msgid in names and not entry.obsolete and (not sources or SPEC_NAME in sources)
        where = Where(file, _find(catalog.lines, "#~ msgstr" if entry.obsolete else "msgstr", entry.linenum))
        tidy = tuple(re.sub(r"[ \t]+", " ", re.sub(r"[ \t]*\n[ \t]*", "\n", form)).strip() for form in forms(entry))
        found = [] if is_name else list(_mistakes(entry, tidy, catalog.plurals))
        for mistake, hint in () if entry.obsolete else found:
            report.error(mistake, hint, where)
        if not found:
            translations[key_of(entry)] = Translation(tidy, catalog.plurals.select, where, is_name)
    return translations


def _mistakes(entry: polib.POEntry, translated: tuple[str, ...], plurals: Plurals) -> Iterator[tuple[str, str]]:
    allowed = placeholders(f"{entry.msgid} {entry.msgid_plural}")
    if not entry.msgid_plural:
        yield from mistakes(translated[0], allowed, allowed)
        return
    for form, counts in zip(translated, plurals.counts, strict=False):
        if counts:  # a form that serves only one count may spell it out: "one card"
            yield from mistakes(form, allowed, allowed - {"%(num)s"} if counts == 1 else allowed)


def _find(lines: list[str], start: str, first: int | None) -> int:
    first = first or 1
    return next((n for n in range(first, len(lines) + 1) if lines[n - 1].startswith(start)), first)
