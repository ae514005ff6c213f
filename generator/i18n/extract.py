"""Finds every message in the templates and the code."""

import io
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from generator.diagnostics import Where
from generator.files import File
from generator.i18n.languages import known_locale
from generator.i18n.messages import Key
from generator.i18n.words import LIST_END, ordinal_context
from generator.templates import FilesByName, Templates

_PACKAGE = Path(__file__).parent.parent
_KEYWORDS: Any = dict.fromkeys(("_", "gettext", "translatable")) | {
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "npgettext": ((1, "c"), 2, 3),
}
_CALLS = (b"gettext", b"translatable", b"_(")  # most modules have none, and need not be parsed
_IMPORT = re.compile(r"""{%[-+]?\s*(?:import|include|from|extends)\s+["']([^"']+)""")
_ORDINAL = Key(None, "Order %(number)s")


class Found(NamedTuple):
    sources: list[str]
    notes: list[str]


def extract_messages(templates: FilesByName, code: str | None) -> dict[Key, Found]:
    """Those of the code and of these templates. Without a code, it leaves out what only some languages have."""
    modules = (File.read(path) for path in _PACKAGE.rglob("*.py"))
    sources = {file.path.relative_to(_PACKAGE.parent).as_posix(): file for file in modules if _may_have_messages(file)}
    sources |= {f"templates/{name}": file for name, file in templates.items()}
    found: dict[Key, Found] = {}
    for source in sorted(sources):
        for message, _, notes in messages_in(sources[source]):
            for key, more in _variants(message, code):
                found.setdefault(key, Found([], [])).sources.append(source)
                found[key].notes.extend(notes + more)
    if code and not known_locale(code):
        found[Key(None, LIST_END)] = Found(["generator/i18n/words.py"], ["The end of a list."])
    return found


def with_imports(name: str, templates: Templates) -> FilesByName:
    """Gives the template, and then all that it imports or includes, however indirectly."""
    files, waiting = {}, [name]
    while waiting:
        file = files[waiting[0]] = templates.find(waiting[0])
        imported = (PurePosixPath(typed.lstrip("/")).as_posix() for typed in _IMPORT.findall(file.text()))
        waiting = [other for other in (*waiting, *imported) if other not in files and templates.versions(other)]
    return files


def messages_of(name: str, templates: Templates) -> set[Key]:
    """Gives those of the template and of all that it imports."""
    return {key for file in with_imports(name, templates).values() for key, _, _ in messages_in(file)}


def lines_in_own(templates: Templates) -> dict[Key, Where]:
    """The messages of the user's templates."""
    files = (file for name, file in templates.own.items() if name.endswith(".jinja"))
    return {key: file.where(line) for file in files for key, line, _ in messages_in(file)}


def _may_have_messages(module: File) -> bool:
    code = module.data.replace(b"__(", b"")  # as in `def __init__(`
    return any(call in code for call in _CALLS)


def _variants(key: Key, code: str | None) -> Iterator[tuple[Key, list[str]]]:
    """The message, and one more for each ordinal that the language writes in a way of its own."""
    yield key, []
    contexts = {number: ordinal_context(code, number) for number in range(1, 13)} if code and key == _ORDINAL else {}
    for context in filter(None, dict.fromkeys(contexts.values())):
        numbers = ", ".join(str(number) for number in contexts if contexts[number] == context)
        yield key._replace(context=context), [f"For {numbers} only."]


@lru_cache(256)  # one template is asked about for each version and each language
def messages_in(file: File) -> Sequence[tuple[Key, int, list[str]]]:
    """Gives each with its line, and its notes for translators."""
    return list(_extract(file))


def _extract(file: File) -> Iterator[tuple[Key, int, list[str]]]:
    # Most runs read no template for its messages, and need not load these.
    from babel.messages.extract import extract
    from jinja2 import TemplateSyntaxError
    from jinja2.ext import babel_extract

    from generator.i18n.templating import syntax_error

    path, source = file.path, io.BytesIO(file.text().encode())
    method: Any = "python" if path.suffix == ".py" else babel_extract
    options = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
    try:
        for line, text, notes, context in extract(method, source, _KEYWORDS, ["Translators:"], options, True):
            key = Key(context, text) if isinstance(text, str) else Key(context, *text)
            yield key, line, [note[:1].upper() + note[1:] for note in [" ".join(notes)] if note]
    except TemplateSyntaxError as error:
        raise syntax_error(error, path) from None
