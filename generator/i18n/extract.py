"""Finds every message in the templates and the code."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages.extract import extract
from jinja2 import TemplateSyntaxError
from jinja2.ext import babel_extract

from generator.diagnostics import Report
from generator.files import read_text
from generator.i18n.languages import known_locale
from generator.i18n.messages import Key
from generator.i18n.templating import syntax_error
from generator.i18n.words import LIST_END, ordinal_context
from generator.templates import EARLIER_RULES, Templates

_PACKAGE = Path(__file__).parent.parent
_KEYWORDS: Any = dict.fromkeys(("_", "gettext", "translatable")) | {
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "npgettext": ((1, "c"), 2, 3),
}
_HAS_MESSAGES = re.compile(rb"gettext|translatable|\b_\(")  # most modules have none, and need not be parsed
_IMPORT = re.compile(r"""{%-?\s*(?:import|include|from|extends)\s+["']([^"']+)""")
_ORDINAL = Key(None, "Order %(number)s")


class Found(NamedTuple):
    sources: list[str]
    notes: list[str]


def extract_messages(templates: Templates, code: str | None, report: Report) -> dict[Key, Found]:
    """Without a code, it leaves out the messages that only some languages have."""
    modules = [path for path in _PACKAGE.rglob("*.py") if _HAS_MESSAGES.search(path.read_bytes())]
    sources = {path.relative_to(_PACKAGE.parent).as_posix(): path for path in modules}
    for name in (f"{stem}.jinja" for stem in templates.names("", ".jinja")):
        if name != EARLIER_RULES:
            files = _with_imports(name, templates.releases_of(name)[0], report)
            sources |= {f"templates/{path.name}": path for path in files if path.suffix == ".jinja"}
    found: dict[Key, Found] = {}
    for source in sorted(sources):
        for message, notes in _messages(sources[source], report):
            for key, more in _variants(message, code):
                found.setdefault(key, Found([], [])).sources.append(source)
                found[key].notes.extend(notes + more)
    if code and not known_locale(code):
        found[Key(None, LIST_END)] = Found(["generator/i18n/words.py"], ["The end of a list."])
    return found


def messages_of_template(name: str, templates: Templates, report: Report) -> set[Key]:
    return {key for path in _with_imports(name, templates, report) for key, _ in _messages(path, report)}


def _with_imports(name: str, templates: Templates, report: Report) -> list[Path]:
    path = templates.find(name)
    return [
        path,
        *(found for other in _IMPORT.findall(read_text(path, report)) for found in templates.versions(other)[:1]),
    ]


def _variants(key: Key, code: str | None) -> Iterator[tuple[Key, list[str]]]:
    """The message, and one more for each ordinal that the language writes in a way of its own."""
    yield key, []
    contexts = {number: ordinal_context(code, number) for number in range(1, 13)} if code and key == _ORDINAL else {}
    for context in filter(None, dict.fromkeys(contexts.values())):
        numbers = ", ".join(str(number) for number in contexts if contexts[number] == context)
        yield key._replace(context=context), [f"For {numbers} only."]


def _messages(path: Path, report: Report) -> Iterator[tuple[Key, list[str]]]:
    file = io.BytesIO(read_text(path, report).encode())
    method: Any = "python" if path.suffix == ".py" else babel_extract
    options = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
    try:
        for _, text, notes, context in extract(method, file, _KEYWORDS, ["Translators:"], options, True):
            key = Key(context, text) if isinstance(text, str) else Key(context, *text)
            yield key, [note[:1].upper() + note[1:] for note in [" ".join(notes)] if note]
    except TemplateSyntaxError as error:
        raise syntax_error(error, path) from None
