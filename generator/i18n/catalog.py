"""Reads a gettext catalog."""

import gettext
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import polib
import webencodings

from generator.diagnostics import InputError, Where
from generator.files import File
from generator.i18n.languages import ENGLISH, known_locale
from generator.i18n.messages import NAME, Key
from generator.templates import SPEC_NAME

STAMP_FIELD = "X-Made-With"  # of the header
_CHARSET = re.compile(rb'^\s*"Content-Type:.*charset=(?!CHARSET)([\w.:-]+)', re.MULTILINE)
_STRING_LINE = re.compile(r'(msgid|msgid_plural|msgctxt|msgstr(\[\d\])?)?\s*"([^"\\]|\\.)*"')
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


@dataclass
class Catalog:
    file: File
    entries: polib.POFile
    plurals: Plurals
    lines: list[str]
    # For a message that it lacks: an entry that was made for the same message under another English.
    stand_ins: Mapping[Key, polib.POEntry] = field(default_factory=dict)

    @cached_property
    def finished(self) -> dict[Key, polib.POEntry]:
        """Obsolete entries count too, since a template of the user's may ask for them. Those in use win."""
        entries = sorted(filter(self.is_translated, self.entries), key=lambda entry: not entry.obsolete)
        return {key_of(entry): entry for entry in entries}

    def where(self, entry: polib.POEntry) -> Where:
        return self.file.where(self.line_of_translation(entry))

    def line_of_translation(self, entry: polib.POEntry) -> int:
        return _find(self.lines, "#~ msgstr" if entry.obsolete else "msgstr", entry.linenum)

    def is_translated(self, entry: polib.POEntry) -> bool:
        needed = (form for form, _ in self.plurals.in_use(forms(entry)))
        return not entry.fuzzy and all(form.strip() for form in (needed if entry.msgid_plural else forms(entry)))

    def empty_forms(self, entry: polib.POEntry) -> list[int]:
        """Those that keep a half-filled entry from printing."""
        if entry.fuzzy or self.is_translated(entry) or not has_text(entry):
            return []
        given = forms(entry)
        slots = (min(form, len(given) - 1) for form, count in enumerate(self.plurals.counts) if count)
        return [slot for slot in dict.fromkeys(slots) if entry.msgid_plural and not given[slot].strip()]


def key_of(entry: polib.POEntry) -> Key:
    return Key(entry.msgctxt, entry.msgid, entry.msgid_plural)


def forms(entry: polib.POEntry) -> tuple[str, ...]:
    return tuple(form for _, form in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)


def has_text(entry: polib.POEntry) -> bool:
    return any(forms(entry))


def may_be_from_spec(entry: polib.POEntry) -> bool:
    """An entry that is obsolete, or was written by hand, does not say where it is from."""
    sources = {source for source, _ in entry.occurrences}
    return entry.msgctxt == NAME or (not entry.msgctxt and (not sources or SPEC_NAME in sources))


def read_catalog(file: File, code: str) -> Catalog:
    lines = [_readable(line.strip()) for line in file.text(_charset(file)).split("\n")]
    _check_lines(lines, file)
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
    header = entries.metadata.get("Plural-Forms", "INTEGER")
    try:
        # "INTEGER" is where xgettext's template leaves the rule open.
        catalog = Catalog(file, entries, usual_plurals(code) if "INTEGER" in header else plurals_of(header), lines)
    except (ValueError, ArithmeticError, SyntaxError):
        hint, where = "Delete it to get the language's usual rule.", file.where(_find(lines, '"Plural-Forms', 1))
        raise InputError.of("the Plural-Forms header is not valid", hint, where) from None
    for entry in entries:
        if not entry.obsolete and any(forms(entry)[catalog.plurals.forms :]):
            message = f"this entry has {len(forms(entry))} plural forms, but the header says {catalog.plurals.forms}"
            hint = f"Delete the last, or correct the header. Usual is Plural-Forms: {usual_plurals(code).header}"
            raise InputError.of(message, hint, catalog.where(entry))
    return catalog


def _charset(file: File) -> str:
    if not (declared := _CHARSET.search(file.data)):
        return "UTF-8"
    charset, where = declared[1].decode(), file.where(file.data.count(b"\n", 0, declared.end()) + 1)
    if not (encoding := webencodings.lookup(charset)):
        raise InputError.of(f"the charset {charset} is unknown", "Save the file as UTF-8, and name that here.", where)
    is_utf_8 = not file.data.isascii() and file.data.decode(errors="replace").encode() == file.data
    if is_utf_8 and encoding.name != "utf-8":
        raise InputError.of(f"the header says {charset}, but the file is UTF-8", "Write charset=UTF-8.", where)
    return charset


def usual_plurals(code: str) -> Plurals:
    from babel.messages.plurals import get_plural

    return plurals_of(get_plural(known_locale(code) or ENGLISH).plural_forms)


def plurals_for_new_catalog(code: str) -> Plurals:
    """Without a slot that no game can select, as French has one for millions. Poedit would count it as work to do."""
    usual = usual_plurals(code)
    for rule in ("(n != 1)", "(n > 1)"):
        simple = plurals_of(f"nplurals=2; plural={rule};")
        if len({(usual.select(count), simple.select(count)) for count in _COUNTS}) == 2 < usual.forms:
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


def _readable(line: str) -> str:
    """What gettext takes, spelled so that polib neither refuses nor drops it."""
    line = re.sub(r"^#(?![ .:,|~])", "# ", line).replace("#~|", "#|", line.startswith("#~|"))
    return re.sub(r'^((?:#~ )?msg[\w\[\]]+)"', r'\1 "', line)


def _check_lines(lines: list[str], file: File) -> None:
    """polib would drop the last letter of a line that lacks its quote, and the first of two msgstr altogether."""
    previous = None
    for number, line in enumerate(lines, 1):
        if not line or line.startswith("#"):
            continue
        if not (match := _STRING_LINE.fullmatch(line)):
            hint = 'Each line is a # comment, or text in straight quotes; write \\" for a quote within it.'
            raise InputError.of("this line is not valid in a catalog", hint, file.where(number))
        if match[1] and match[1] == previous:
            raise InputError.of(f"a second {previous} in one entry", "Keep one of the two.", file.where(number))
        previous = match[1] or previous


def _find(lines: list[str], start: str, first: int | None) -> int:
    first = first or 1
    return next((n for n in range(first, len(lines) + 1) if lines[n - 1].startswith(start)), first)
