"""Language codes, and which catalogs serve them."""

import re
from functools import cache
from typing import TYPE_CHECKING

from generator.diagnostics import InputError
from generator.files import File
from generator.templates import Templates

if TYPE_CHECKING:
    from babel import Locale

ENGLISH = "en"
_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?(?:@([a-z]{4,20}))?")
_SCRIPTS = {"latin": "latn", "cyrillic": "cyrl"}  # as gettext names them: sr@latin


def normalize(code: str) -> str | None:
    """Gives the code in its usual spelling, such as de_AT for de-at.

    Anything that is no language code gives None, so a code never leads out of a folder.
    """
    if not (match := _CODE.fullmatch(code.strip().lower())):
        return None
    language, script, region, modifier = match.groups("")
    variant = f"@{modifier}" if modifier and modifier not in _SCRIPTS else ""  # ca@valencia
    script = _SCRIPTS.get(modifier, script)
    return "_".join(filter(None, (language, script.title(), region.upper()))) + variant


def available(templates: Templates) -> list[str]:
    """Gives the codes of English and of each language that has a catalog."""
    return sorted({ENGLISH, *filter(None, map(normalize, templates.names("locales", ".po")))})


def resolve(code: str, templates: Templates, command: str) -> str:
    """Gives the closest language that has a catalog. If there is none, the error names the `command` to start one."""
    known = available(templates)
    for candidate in lineage(code):
        if candidate in known:
            return candidate
    hint = f"Choose from {', '.join(known)}, or start a translation: {command}"
    raise InputError.of(f"there is no catalog for the language '{code}'", hint)


def catalogs(code: str, templates: Templates) -> list[File]:
    """Gives the catalogs of a language and its parents, beginning with the catalog that wins."""
    stems = templates.names("locales", ".po")
    names = [f"locales/{stem}.po" for parent in lineage(code) for stem in stems if normalize(stem) == parent]
    return [file for name in names for file in templates.all_named(name)]


def known_locale(code: str) -> "Locale | None":
    """Gives Babel's locale for the code, or else for its closest parent that Babel knows, or else None."""
    return next(filter(None, map(_exact_locale, lineage(code))), None)


def code_for_name(name: str) -> str | None:
    """Gives the code of a language that is named in English or German: de for Deutsch, German or De."""
    if name.lower() in (ENGLISH, "de"):
        return name.lower()
    locales = filter(None, map(_exact_locale, (ENGLISH, "de")))
    codes = {called.lower(): code for locale in locales for code, called in locale.languages.items() if len(code) == 2}
    return codes.get(name.lower())


@cache
def _exact_locale(code: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    try:
        return None if "@" in code else Locale.parse(code)
    except (UnknownLocaleError, ValueError):
        return None


def other_codes(code: str) -> list[str]:
    """Gives other codes that the language goes by: `no` is usually written as `nb_NO`, and `in` is now `id`."""
    from babel.core import LOCALE_ALIASES

    locale = known_locale(code)
    return [str(locale), LOCALE_ALIASES.get(locale.language, locale.language)] if locale else []


def refuse_right_to_left(code: str) -> None:
    if code == ENGLISH:  # spares `ashes score` the loading of Babel
        return
    locale = known_locale(code)
    if locale and locale.text_direction == "rtl":
        message = f"{locale.english_name} is written right to left, which this tool cannot typeset"
        raise InputError.of(message, "It would print backward. Only left-to-right scripts are supported.")


def is_english(code: str) -> bool:
    return lineage(code)[-1] == ENGLISH


def is_german(code: str) -> bool:
    return lineage(code)[-1] == "de"


def native_name(code: str) -> str:
    """Gives the name that its speakers have for the language."""
    if code == ENGLISH:  # spares an English build the locale data
        return "English"
    locale = known_locale(code)
    name = locale.display_name if locale else None
    if not name:
        return code
    return name if _exact_locale(code) else f"{name} ({code})"


def lineage(code: str) -> list[str]:
    """Gives the code, and then its parents: ca_ES@valencia, ca@valencia, ca_ES, ca."""
    plain, at_sign, variant = code.partition("@")
    parts = plain.split("_")
    parents = ["_".join(parts[:length]) for length in range(len(parts), 0, -1)]
    if not at_sign:
        return parents
    return [f"{parent}@{variant}" for parent in parents] + parents
