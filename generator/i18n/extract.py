"""Finds every message in the templates and the code, in the order in which a translator meets them."""

import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from babel.messages.extract import extract
from jinja2 import TemplateSyntaxError
from jinja2.ext import babel_extract
from polib import POEntry

from generator.diagnostics import Report
from generator.files import read_text
from generator.i18n.languages import known_locale
from generator.i18n.messages import Key
from generator.i18n.placeholders import note_on
from generator.i18n.templating import syntax_error
from generator.i18n.words import LIST_END, ordinal_context
from generator.templates import SPEC_NAME, Templates

_PACKAGE = Path(__file__).parent.parent
_KEYWORDS: Any = dict.fromkeys(("_", "gettext", "translatable")) | {
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "npgettext": ((1, "c"), 2, 3),
}
_ORDINAL = Key(None, "Order %(number)s")
_NAMES = "A text from the spec. Leave it empty to print it as it is."
_READING_ORDER = {
    "templates/rulebook.md": "Rulebook.",
    "templates/rules": "Rulebook and leaflet.",
    "templates/leaflet": "Leaflet.",
    "templates/rulebook": "The rulebook for phones.",
    "generator/rulebook": "Rulebook.",
    "generator/wording": "Rulebook, board and reference cards.",
    "generator/i18n": "Everywhere.",
    "generator/pieces/faces": "On the cards.",
    "generator/pieces/reference": "Reference cards and board.",
    "generator/pieces/board": "On the board.",
    "generator/pieces": "On the box.",
    "generator/sheets": "Printing notes on the sheets.",
    "generator/commands/score": "The answers of `ashes score`.",
    "generator": "Printing notes, the index page and exports.",
    "templates/export": "The note that comes with an export.",
    "templates": "The index page.",
}


def extract_messages(templates: Templates, code: str, names: Iterable[str], report: Report) -> list[POEntry]:
    sources = {path.relative_to(_PACKAGE.parent).as_posix(): path for path in _PACKAGE.rglob("*.py")}
    sources |= {f"templates/{stem}.jinja": templates.find(f"{stem}.jinja") for stem in templates.names("", ".jinja")}
    found: dict[Key, tuple[list[str], list[str]]] = {}  # the sources and notes of each
    for prefix, place in _READING_ORDER.items():
        for source in sorted(name for name in sources if name.startswith(prefix)):
            for message, notes in _messages(sources.pop(source), report):
                for key, more in _variants(message, code):
                    places, all_notes = found.setdefault(key, ([], [place]))
                    places.append(source)
                    all_notes += notes + more
    if not known_locale(code):
        found[Key(None, LIST_END)] = ["generator/i18n/words.py"], ["The end of a list."]
    entries = [_entry(key, places, notes) for key, (places, notes) in found.items()]
    taken = {key.english for key in found if not key.context}
    own = (name for name in names if name not in taken)
    return entries + [POEntry(msgid=name, comment=_NAMES, occurrences=[(SPEC_NAME, "")]) for name in own]


def _variants(key: Key, code: str) -> Iterator[tuple[Key, list[str]]]:
    """The message, and one more for each ordinal that the language writes in a way of its own."""
    yield key, []
    contexts = {number: ordinal_context(code, number) for number in range(1, 13)} if key == _ORDINAL else {}
    for context in filter(None, dict.fromkeys(contexts.values())):
        numbers = ", ".join(str(number) for number in contexts if contexts[number] == context)
        yield key._replace(context=context), [f"For {numbers} only."]


def _entry(key: Key, sources: list[str], notes: list[str]) -> POEntry:
    values = re.findall(r"%\((\w+)\)s", key.english + key.plural)
    return POEntry(
        msgctxt=key.context,
        msgid=key.english,
        msgid_plural=key.plural,
        comment="\n".join(dict.fromkeys([*notes, *filter(None, map(note_on, values))])),
        occurrences=[(source, "") for source in dict.fromkeys(sources)],
        flags=["python-format"] if "%" in key.english + key.plural else [],
    )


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
