"""Starts a catalog, or brings one up to date without losing any work."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import polib

from generator.diagnostics import Report
from generator.files import write_file
from generator.i18n.catalog import Catalog, read_catalog, usual_plurals
from generator.i18n.extract import extract_messages
from generator.i18n.languages import catalogs, known_locale, normalize, refuse_right_to_left
from generator.i18n.merge import merge
from generator.kit.source import Source

_COMMENT = """\
seventh-ashes in another language. Edit this file with Poedit, Weblate or a text editor.
Keep each %(placeholder)s as it is, write %% for a percent sign, and put ** around bold words.
An entry marked "fuzzy" is stale: its English has changed. It is not used until you remove the mark."""


class Tally(NamedTuple):
    path: Path
    translated: int
    stale: int
    missing: int


def translate(source: Source, code: str, report: Report) -> Tally:
    refuse_right_to_left(code)
    if not known_locale(code):
        report.warn(
            f"the language '{code}' is unknown, so it gets English plural rules", "Edit Plural-Forms if need be."
        )
    spec = source.load(report)
    existing = [path for path in catalogs(code, source.templates) if normalize(path.stem) == code]
    folder = source.templates.overrides / "locales"
    target = next((folder / path.name for path in existing), folder / f"{code}.po")

    catalog = read_catalog(existing[0], code, report) if existing else _new_catalog(code)
    for other in existing[1:]:  # the bundled catalog fills the gaps of the user's, as it does in a build
        bundled = read_catalog(other, code, report)
        catalog.entries.extend(filter(bundled.is_translated, bundled.entries))
    merge(catalog, extract_messages(source.templates, code, spec.names, report), spec.names)
    _complete_header(catalog, code)
    report.stop_on_errors()

    write_file(target, str(catalog.entries).encode())
    messages = [entry for entry in catalog.entries if not entry.obsolete and entry.msgid not in spec.names]
    translated, stale = sum(map(catalog.is_translated, messages)), sum(entry.fuzzy for entry in messages)
    return Tally(target, translated, stale, len(messages) - translated - stale)


def _new_catalog(code: str) -> Catalog:
    entries = polib.POFile(wrapwidth=120)
    entries.header = _COMMENT
    return Catalog(entries, usual_plurals(code), [])


def _complete_header(catalog: Catalog, code: str) -> None:
    """What msgfmt asks for. All that the translator or a platform has put there stays."""
    header = catalog.entries.metadata
    if header.get("PO-Revision-Date", "YEAR").startswith("YEAR"):
        header["PO-Revision-Date"] = f"{datetime.now(UTC):%Y-%m-%d %H:%M%z}"
    usual = {"Project-Id-Version": "seventh-ashes 1", "Last-Translator": "-", "Language-Team": "-", "Language": code}
    header |= {key: value for key, value in (usual | {"MIME-Version": "1.0"}).items() if not header.get(key)}
    header["Content-Type"], header["Content-Transfer-Encoding"] = "text/plain; charset=utf-8", "8bit"
    header["Plural-Forms"] = catalog.plurals.header
