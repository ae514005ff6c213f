"""Finds every message in the templates and the code, in the order in which a translator meets them."""

import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract
from jinja2 import TemplateSyntaxError
from jinja2.ext import babel_extract

from generator.diagnostics import Report
from generator.files import read_text
from generator.i18n.templating import syntax_error
from generator.templates import SPEC_NAME, Templates

_PACKAGE = Path(__file__).parent.parent
_KEYWORDS = {"_": None, "gettext": None, "translatable": None, "ngettext": (1, 2)}
_NAMES = "A name from the spec. Leave it empty to print it as it is."
_READING_ORDER = {
    "templates/rulebook": "Rulebook.",
    "generator/rulebook": "Rulebook.",
    "generator/wording": "Rulebook, board and reference cards.",
    "generator/i18n": "Everywhere.",
    "generator/pieces/faces": "On the cards.",
    "generator/pieces/reference": "Reference cards and board.",
    "generator/pieces/board": "On the board.",
    "generator/pieces": "On the box.",
    "generator/sheets": "Printing notes on the sheets.",
    "generator/commands": "Printing notes and exports.",
    "generator/publish": "The index page.",
    "templates/export": "The note that comes with an export.",
    "templates": "The index page.",
}


def extract_messages(templates: Templates, names: Iterable[str], report: Report) -> Catalog:
    sources = {path.relative_to(_PACKAGE.parent).as_posix(): path for path in _PACKAGE.rglob("*.py")}
    sources |= {f"templates/{stem}.jinja": templates.find(f"{stem}.jinja") for stem in templates.names("", ".jinja")}
    catalog = Catalog()
    for prefix, place in _READING_ORDER.items():
        for source in sorted((name for name in sources if name.startswith(prefix)), key=lambda n: (".md" not in n, n)):
            for message, notes in _messages(sources.pop(source), report):
                first = message not in catalog
                catalog.add(message, locations=[(source, 0)], auto_comments=[place, *notes] if first else notes)
    for name in names:
        if name not in catalog:
            catalog.add(name, locations=[(SPEC_NAME, 0)], auto_comments=[_NAMES]).flags.clear()
    return catalog


def _messages(path: Path, report: Report) -> Iterator[tuple[str | tuple[str, ...], list[str]]]:
    file = io.BytesIO(read_text(path, report).encode())
    method: Any = "python" if path.suffix == ".py" else babel_extract
    options = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
    try:
        for _, message, notes, _ in extract(
            method, file, _KEYWORDS, ["Translators:"], options, strip_comment_tags=True
        ):
            yield message, [note[:1].upper() + note[1:] for note in notes]
    except TemplateSyntaxError as error:
        raise syntax_error(error, path) from None
