"""Starts a catalog, or brings one up to date without losing any work."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

import polib

from generator.commands.translate.survey import survey
from generator.diagnostics import Report
from generator.files import write_file
from generator.i18n.blank import Blank, blank_entries
from generator.i18n.catalog import PROJECT, Catalog, Plurals, plurals_for_new_catalog, read_catalog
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


def translate(source: Source, code: str, report: Report) -> tuple[Tally, list[PieceTally]]:
    refuse_right_to_left(code)
    if not known_locale(code):
        report.warn(
            f"the language '{code}' is unknown, so it gets English plural rules", "Edit Plural-Forms if need be."
        )
    spec = source.load(report)
    blanks_for = _blanks(source, spec, code, report)
    # The translator may save at any time. So the catalog is read after the slow work, and again if it has changed.
    while True:
        saved = _saved_catalogs(source, code)
        catalog = _combined(list(saved), code, report)
        blanks = blanks_for(catalog.plurals)
        merge(catalog, (blank.entry for blank in blanks), set(spec.names) - spec.phrases)
        _complete_header(catalog, code)
        text = str(catalog.entries)
        if _saved_catalogs(source, code) == saved:
            break
    report.stop_on_errors()

    target = source.templates.overrides / "locales" / next((path.name for path in saved), f"{code}.po")
    # A catalog that is a link stays one.
    write_file(target.resolve() if target.is_symlink() else target, text.encode())
    written = read_catalog(target, code, report)  # for its line numbers
    report_half_filled(written, (entry for entry in written.entries if not entry.obsolete), target, report)
    return _tally(target, catalog, blanks), _tally_by_piece(catalog, blanks)


def blank_catalog(source: Source, spec: Spec, report: Report) -> bytes:
    """A .pot file, from which Poedit starts a catalog for any language."""
    file = _new_file()
    file.extend(blank.entry for blank in _blanks(source, spec, None, report)(None))
    file.metadata = {"Project-Id-Version": PROJECT, "Plural-Forms": "nplurals=INTEGER; plural=EXPRESSION;", **_ENCODING}
    return str(file).encode()


def _blanks(source: Source, spec: Spec, code: str | None, report: Report) -> Callable[[Plurals | None], list[Blank]]:
    """Does the slow work at once, and gives the entries for any plural rule."""
    found, asked = extract_messages(source.templates, code, report), survey(source, spec, code or ENGLISH)
    return partial(blank_entries, found, asked, {text.text: text.note for text in spec.texts()}, spec.phrases)


def _saved_catalogs(source: Source, code: str) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in catalogs(code, source.templates) if normalize(path.stem) == code}


def _combined(paths: Sequence[Path], code: str, report: Report) -> Catalog:
    """The first of these catalogs, filled up from the others, or else a new one."""
    if not paths:
        return Catalog(_new_file(), plurals_for_new_catalog(code), [])
    catalog, *others = (read_catalog(path, code, report) for path in paths)
    for other in others:
        fill_gaps(catalog, other)
    return catalog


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
