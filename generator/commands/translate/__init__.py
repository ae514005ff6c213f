"""Starts a catalog, or brings one up to date without losing any work."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import polib

from generator.commands.translate.survey import survey
from generator.diagnostics import Report
from generator.files import write_file
from generator.i18n.blank import Blank, blank_entries
from generator.i18n.catalog import PROJECT, Catalog, Plurals, read_catalog, usual_plurals
from generator.i18n.extract import extract_messages
from generator.i18n.languages import ENGLISH, catalogs, known_locale, normalize, refuse_right_to_left
from generator.i18n.merge import fill_gaps, merge
from generator.i18n.sections import PIECES, PieceName
from generator.i18n.untranslated import report_half_filled
from generator.kit.source import Source
from generator.spec.game import Spec

_COMMENT = """\
seventh-ashes in another language. Edit this file with Poedit, Weblate or a text editor.
Begin at the top: the first part makes a playable game, and a note says where you may stop.
Keep each %(placeholder)s as it is, write %% for a percent sign, and put ** around bold words.
An entry marked "fuzzy" is stale: its English has changed. It is not used until you remove the mark."""
_ENCODING = {"MIME-Version": "1.0", "Content-Type": "text/plain; charset=utf-8", "Content-Transfer-Encoding": "8bit"}


class Tally(NamedTuple):
    path: Path
    translated: int
    stale: int
    missing: int


class PieceTally(NamedTuple):
    piece: PieceName
    translated: int
    total: int


def translate(source: Source, code: str, report: Report) -> Tally:
    return update_catalog(source, code, report)[0]


def update_catalog(source: Source, code: str, report: Report) -> tuple[Tally, list[PieceTally]]:
    refuse_right_to_left(code)
    if not known_locale(code):
        report.warn(
            f"the language '{code}' is unknown, so it gets English plural rules", "Edit Plural-Forms if need be."
        )
    spec = source.load(report)
    existing = [path for path in catalogs(code, source.templates) if normalize(path.stem) == code]
    folder = source.templates.overrides / "locales"
    target = next((folder / path.name for path in existing), folder / f"{code}.po")

    catalog = read_catalog(existing[0], code, report) if existing else Catalog(_new_file(), usual_plurals(code), [])
    for other in existing[1:]:
        fill_gaps(catalog, read_catalog(other, code, report))
    blanks = _blanks(source, spec, code, catalog.plurals, report)
    merge(catalog, (blank.entry for blank in blanks), set(spec.names) - spec.phrases)
    _complete_header(catalog, code)
    report.stop_on_errors()

    # A catalog that is a link stays one.
    write_file(target.resolve() if target.is_symlink() else target, str(catalog.entries).encode())
    written = read_catalog(target, code, report)  # for its line numbers
    report_half_filled(written, (entry for entry in written.entries if not entry.obsolete), target, report)
    return _tally(target, catalog, blanks), _tally_by_piece(catalog, blanks)


def blank_catalog(source: Source, spec: Spec, report: Report) -> bytes:
    """A .pot file, from which Poedit starts a catalog for any language."""
    file = _new_file()
    file.extend(blank.entry for blank in _blanks(source, spec, None, None, report))
    file.metadata = {"Project-Id-Version": PROJECT, "Plural-Forms": "nplurals=INTEGER; plural=EXPRESSION;", **_ENCODING}
    return str(file).encode()


def _blanks(source: Source, spec: Spec, code: str | None, plurals: Plurals | None, report: Report) -> list[Blank]:
    found = extract_messages(source.templates, code, report)
    return blank_entries(found, survey(source, spec, code or ENGLISH), spec.names, spec.phrases, plurals)


def _new_file() -> polib.POFile:
    file = polib.POFile(wrapwidth=120)
    file.header = _COMMENT
    return file


def _tally(path: Path, catalog: Catalog, blanks: Sequence[Blank]) -> Tally:
    entries = [entry for entry, pieces in blanks if pieces]
    translated, stale = sum(map(catalog.is_translated, entries)), sum(entry.fuzzy for entry in entries)
    return Tally(path, translated, stale, len(entries) - translated - stale)


def _tally_by_piece(catalog: Catalog, blanks: Sequence[Blank]) -> list[PieceTally]:
    done = {piece: [catalog.is_translated(entry) for entry, pieces in blanks if piece in pieces] for piece in PIECES}
    return [PieceTally(piece, sum(done[piece]), len(done[piece])) for piece in PIECES if done[piece]]


def _complete_header(catalog: Catalog, code: str) -> None:
    """What msgfmt asks for. All that the translator or a platform has put there stays."""
    header = catalog.entries.metadata
    if header.get("PO-Revision-Date", "YEAR").startswith("YEAR"):
        header["PO-Revision-Date"] = f"{datetime.now(UTC):%Y-%m-%d %H:%M%z}"
    usual = {"Project-Id-Version": PROJECT, "Last-Translator": "-", "Language-Team": "-", "Language": code}
    header |= {key: value for key, value in usual.items() if not header.get(key)}
    header |= {**_ENCODING, "Plural-Forms": catalog.plurals.header}
