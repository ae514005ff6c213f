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
# For Babel: the functions that take a message, and the positions of its texts and its context ("c").
_KEYWORDS: Any = dict.fromkeys(("_", "gettext", "translatable")) | {
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "npgettext": ((1, "c"), 2, 3),
}
_CALLS = (b"gettext", b"translatable", b"_(")  # most modules have none, and need not be parsed
_IMPORT = re.compile(r"""{%[-+]?\s*(?:import|include|from|extends)\s+["']([^"']+)""")
_ORDINAL = Key(None, "Order %(number)s")  # the same text as ORDER in wording.py


class Found(NamedTuple):
    """The files that a message stands in, and its notes for translators."""

    sources: list[str]
    notes: list[str]


def extract_messages(templates: FilesByName, code: str | None) -> dict[Key, Found]:
    """Gives the messages of our modules and of these templates, for the language with this code.

    Without a language code, it leaves out the messages that only some languages have.
    """
    modules = (File.read(path) for path in _PACKAGE.rglob("*.py"))
    sources = {file.path.relative_to(_PACKAGE.parent).as_posix(): file for file in modules if _may_have_messages(file)}
    sources |= {f"templates/{name}": file for name, file in templates.items()}
    found: dict[Key, Found] = {}
    for source in sorted(sources):
        for message, _, notes in messages_in(sources[source]):
            for key, notes_on_variant in _variants(message, code):
                found.setdefault(key, Found([], [])).sources.append(source)
                found[key].notes.extend(notes + notes_on_variant)
    if code and not known_locale(code):
        found[Key(None, LIST_END)] = Found(["generator/i18n/words.py"], ["The end of a list."])
    return found


def with_imports(name: str, templates: Templates) -> FilesByName:
    """Gives the template, and then all that it imports or includes, however indirectly."""
    files: dict[str, File] = {}
    waiting = [name]
    while waiting:
        current = waiting[0]
        file = templates.find(current)
        files[current] = file
        imported = (PurePosixPath(typed.lstrip("/")).as_posix() for typed in _IMPORT.findall(file.text()))
        # This drops the templates that are done, the current one included, and those that do not exist.
        waiting = [other for other in (*waiting, *imported) if other not in files and templates.all_named(other)]
    return files


def messages_of(name: str, templates: Templates) -> set[Key]:
    """Gives the messages of the template and of all that it imports."""
    return {key for file in with_imports(name, templates).values() for key, _, _ in messages_in(file)}


def lines_in_own(templates: Templates) -> dict[Key, Where]:
    """Gives the place of each message in the user's own templates."""
    files = (file for name, file in templates.own.items() if name.endswith(".jinja"))
    return {key: file.where(line) for file in files for key, line, _ in messages_in(file)}


def _may_have_messages(module: File) -> bool:
    code = module.data.replace(b"__(", b"")  # as in `def __init__(`
    return any(call in code for call in _CALLS)


def _variants(key: Key, code: str | None) -> Iterator[tuple[Key, list[str]]]:
    """Gives the message, and a variant with a note for each ordinal that the language writes in a way of its own."""
    yield key, []
    if not code or key != _ORDINAL:
        return
    contexts = {number: ordinal_context(code, number) for number in range(1, 13)}
    for context in filter(None, dict.fromkeys(contexts.values())):
        numbers = ", ".join(str(number) for number in contexts if contexts[number] == context)
        yield key._replace(context=context), [f"For {numbers} only."]


@lru_cache(256)  # the same template is read for each version of the rules and each language
def messages_in(file: File) -> Sequence[tuple[Key, int, list[str]]]:
    """Gives each message of the file, with its line and its notes for translators."""
    return list(_extract(file))


def _extract(file: File) -> Iterator[tuple[Key, int, list[str]]]:
    # Most runs read no template for its messages, and need not load these.
    from babel.messages.extract import extract
    from jinja2 import TemplateSyntaxError
    from jinja2.ext import babel_extract

    from generator.i18n.templating import syntax_error

    path = file.path
    source = io.BytesIO(file.text().encode())
    method: Any = "python" if path.suffix == ".py" else babel_extract
    options = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
    try:
        messages = extract(method, source, _KEYWORDS, ["Translators:"], options, strip_comment_tags=True)
        for line, text, comments, context in messages:
            key = Key(context, text) if isinstance(text, str) else Key(context, *text)
            note = " ".join(comments)
            notes = [note[0].upper() + note[1:]] if note else []
            yield key, line, notes
    except TemplateSyntaxError as error:
        raise syntax_error(error, path) from None
