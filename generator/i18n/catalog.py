"""Reads a gettext catalog, and checks each translation against its English text."""

import gettext
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser

from generator.diagnostics import InputError, Report, Where
from generator.files import read_text, shown
from generator.i18n.messages import mistakes, placeholders
from generator.templates import SPEC_NAME

_STRING_LINE = re.compile(r'(msgid|msgid_plural|msgctxt|msgstr(\[\d\])?)?\s*"([^"\\]|\\.)*"')
_COUNTS = range(200)


class Translation(NamedTuple):
    forms: tuple[str, ...]
    plural: Callable[[int], int]
    where: Where
    is_name: bool  # else a card called "Box" would be printed as the word for the box


def known_locale(code: str) -> Locale | None:
    try:
        return Locale.parse(code)
    except (UnknownLocaleError, ValueError):
        return None


def refuse_right_to_left(code: str) -> None:
    locale = known_locale(code)
    if locale and locale.text_direction == "rtl":
        message = f"{locale.english_name} is written right to left, which this tool cannot typeset"
        raise InputError.of(message, "It would print backward. Only left-to-right scripts are supported.")


class _CarefulCatalog(Catalog):
    """Refuses what Babel would silently merge or stumble over."""

    file = ""

    def __setitem__(self, key: Any, message: Message) -> None:
        where = Where(self.file, message.lineno)
        if key and (earlier := self.get(key, message.context)):
            raise InputError.of(f"this msgid is already on line {earlier.lineno}", "Keep one of the two.", where)
        try:
            super().__setitem__(key, message)
        except (ValueError, IndexError):
            hint = "Delete its Plural-Forms line or its dates, whichever was changed."
            raise InputError.of("the catalog's header is damaged", hint, where) from None


def read_catalog(path: Path, code: str, report: Report) -> tuple[Catalog, list[str]]:
    """The catalog and its lines."""
    lines = [line.strip() for line in read_text(path, report, _declared_charset).split("\n")]
    catalog = _CarefulCatalog(locale=code)
    catalog.file = shown(path)
    _check_lines(lines, catalog.file)
    # Editors note a stale entry's earlier English after a bar, which Babel cannot read.
    entries = ["" if line.startswith(("#|", "#~|")) else line for line in lines]
    try:
        PoFileParser(catalog, abort_invalid=True).parse(entries)
    except PoFileError as error:
        message, where = str(error).rpartition(" on ")[0], Where(catalog.file, error.lineno + 1)
        raise InputError.of(message, "Mend this entry, or delete it and run `ashes translate`.", where) from None
    return catalog, lines


def _check_lines(lines: list[str], file: str) -> None:
    """Babel would drop the last letter of a line that lacks its quote, and a second msgstr altogether."""
    previous = None
    for number, line in enumerate(lines, 1):
        if not line or line.startswith("#"):
            continue
        if not (match := _STRING_LINE.fullmatch(line)):
            hint = 'Each line is a # comment, or text in straight quotes; write \\" for a quote within it.'
            raise InputError.of("this line is not valid in a catalog", hint, Where(file, number))
        if match[1] and match[1] == previous:
            raise InputError.of(f"a second {previous} in one entry", "Keep one of the two.", Where(file, number))
        previous = match[1] or previous


def load_translations(
    path: Path, code: str, names: Collection[str], report: Report
) -> dict[tuple[str, ...], Translation]:
    """The finished, correct translations by their English forms. `names` are printed as typed, so anything goes."""
    catalog, lines = read_catalog(path, code, report)
    plural = _plural_rule(catalog, Where(shown(path), _find(lines, '"Plural-Forms', 1)))
    translations = {}
    for message in filter(is_translated, catalog):
        english = forms(message.id)
        is_name = english[0] in names and (not message.locations or SPEC_NAME in dict(message.locations))
        where = Where(shown(path), _find(lines, "msgstr", message.lineno or 1))
        translation = Translation(
            tuple(re.sub(r"[ \t\n]+", " ", f).strip() for f in forms(message.string)), plural, where, is_name
        )
        found = [] if is_name else list(_mistakes(english, translation))
        for mistake, hint in found:
            report.error(mistake, hint, where)
        if not found:
            translations[english] = translation
    return translations


def forms(text: str | Iterable[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ("",))


def is_translated(message: Message) -> bool:
    return bool(message.id) and not message.fuzzy and all(form.strip() for form in forms(message.string))


def _mistakes(english: tuple[str, ...], translation: Translation) -> Iterator[tuple[str, str]]:
    allowed = placeholders(" ".join(english))
    if len(english) == 1:
        yield from mistakes(translation.forms[0], allowed, allowed)
        return
    for index, form in enumerate(translation.forms):
        # A form that serves only one count may spell it out: "one card".
        serves_one_count = sum(translation.plural(count) == index for count in _COUNTS) <= 1
        yield from mistakes(form, allowed, allowed - {"%(num)s"} if serves_one_count else allowed)


def _plural_rule(catalog: Catalog, where: Where) -> Callable[[int], int]:
    try:
        rule = gettext.c2py(catalog.plural_expr)
        if all(rule(count) in range(catalog.num_plurals) for count in _COUNTS):
            return rule
    except (ValueError, ArithmeticError, SyntaxError):
        pass
    raise InputError.of("the Plural-Forms header is not valid", "Delete it to get the language's usual rule.", where)


def _declared_charset(data: bytes) -> str | None:
    match = re.search(rb'^"Content-Type:.*?charset=([\w-]+)', data, re.MULTILINE)
    return match[1].decode().lower() if match and match[1] != b"CHARSET" else None


def _find(lines: list[str], start: str, first: int) -> int:
    return next((n for n in range(first, len(lines) + 1) if lines[n - 1].startswith(start)), first)
