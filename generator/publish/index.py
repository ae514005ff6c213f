"""index.html: the page that tells a person who does not program what to print, and how."""

from collections.abc import Callable, Iterable
from pathlib import Path
from urllib.parse import quote

from generator.diagnostics import InputError, Where
from generator.files import shown
from generator.i18n.languages import own_name
from generator.i18n.templating import render_template
from generator.i18n.words import Words
from generator.pieces.edition import Edition
from generator.publish.describe import FILE_KINDS, describe
from generator.publish.records import Record
from generator.rulebook.web import page_look

INDEX = "index.html"
_SIGNATURE = b"<!-- made by seventh-ashes -->\n"


def refuse_foreign_index(out: Path) -> None:
    """It is the one name of ours that a user's folder may well hold already."""
    path = out / INDEX
    if path.is_file() and _SIGNATURE.strip() not in path.read_bytes():
        hint = "Move it away, or choose another folder with --out."
        raise InputError.of("this file was not made by a build, and would be replaced", hint, Where(shown(path)))


def index_page(
    records: Iterable[Record],
    fingerprint: str,
    edition: Edition,
    words_for: Callable[[str], Words],
) -> bytes:
    templates, report, order = edition.templates, edition.report, list(FILE_KINDS)
    known = sorted(
        (r for r in records if r.kind in FILE_KINDS), key=lambda r: (order.index(r.kind), len(r.name), r.name)
    )
    guides = []
    for code in sorted({record.lang for record in known}):
        words, own = words_for(code), [record for record in known if record.lang == code]
        files = [
            describe(record, words)._asdict()
            | {"name": record.name, "url": quote(record.path), "preview": record.preview}
            | {"is_outdated": record.spec != fingerprint}
            for record in own
        ]
        values = {"files": files, "kinds": {record.kind for record in own}}
        html = render_template("printing-guide.html.jinja", values, templates, words, report)
        guides.append({"language": words.tag, "name": own_name(code), "html": html})
    page = {"title": edition.title, "guides": guides, **page_look(edition)}
    return render_template("index.html.jinja", page, templates, edition.words, report).encode() + _SIGNATURE
