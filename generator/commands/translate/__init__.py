"""Starts a catalog, or brings one up to date without losing any work."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

import polib

from generator import STAMP
from generator.commands.translate.noted import noted_uses
from generator.diagnostics import Report
from generator.files import File, write_file
from generator.i18n.blank import Blank, blank_entries
from generator.i18n.catalog import RULES_FIELD, STAMP_FIELD, Catalog, read_catalog, still_prints
from generator.i18n.extract import extract_messages, with_imports
from generator.i18n.gaps import report_half_filled
from generator.i18n.languages import known_locale, normalize, refuse_right_to_left
from generator.i18n.merge import KEPT_DRAFT, merge
from generator.i18n.plurals import Plurals, plurals_for_new_catalog
from generator.i18n.sections import PIECES, PieceName
from generator.i18n.unprinted import at_lines
from generator.kit.language import Language, note_earlier_rules, read_our_german, todays_rules
from generator.kit.project import Project, Source
from generator.templates import GERMAN, SHARED_RULES

_COMMENT = """\
seventh-ashes in another language. Edit this file with Poedit, Weblate or a text editor.
Begin at the top: the first part makes a playable game, and a note says where you may stop.
Keep each %(placeholder)s as it is, write %% for a percent sign, and put ** around bold words.
An entry marked "fuzzy" is a draft: its English has changed. Check it, and remove the mark.
Until then it does not print, unless it is also marked "still-prints"."""
_PROJECT = "seventh-ashes"
_FIXED_HEADER = {
    STAMP_FIELD: STAMP,
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=utf-8",
    "Content-Transfer-Encoding": "8bit",
}


class Tally(NamedTuple):
    """How far the translation in a catalog has come."""

    path: Path
    translated: int
    stale: int  # the drafts: entries that are marked fuzzy
    missing: int
    pieces: Mapping[PieceName, list[bool]]  # for each piece, whether each of its messages is translated


def translate(source: Source, code: str, report: Report) -> Tally:
    """Writes the language's catalog with an entry for each of today's messages, and counts what is translated."""
    refuse_right_to_left(code)
    if not known_locale(code):
        report.warn(f"the language '{code}' is unknown, so it gets English plurals", "Edit Plural-Forms if need be.")
    project = source.open(report)
    blanks_for = _blanks(project, code)
    target = _catalog_path(project, code)
    # The translator may save at any time. So the catalog is read last, and again if it has changed.
    while True:
        saved = _saved(target)
        language, catalog = _open(project, code, saved)
        blanks = blanks_for(catalog.plurals)
        # The header X-Rules holds a language to an earlier release's rules, until all of today's are translated.
        can_drop_x_rules = RULES_FIELD in catalog.header and language.can_move_on()
        catalog = _merged(language, catalog, blanks)
        catalog = catalog.with_header(_complete_header(catalog, drop_x_rules=can_drop_x_rules))
        written = File(target, str(catalog.entries).encode())
        if _saved(target) == saved:
            break
    report.stop_on_errors()

    write_file(target.resolve() if target.is_symlink() else target, written.data)  # a link stays a link
    catalog = read_catalog(written, code)  # for its line numbers
    if can_drop_x_rules:
        message = f"today's rules are translated whole and print from now on, so the line {RULES_FIELD} is removed"
        report.note(message, "", written.where())
    else:
        note_earlier_rules(catalog, report)
    _note_kept_drafts(catalog, report)
    report_half_filled(catalog, catalog.in_use.values(), report)
    return _tally(target, catalog, blanks)


def _catalog_path(project: Project, code: str) -> Path:
    """Gives the path of the language's catalog, however its name spells the code, or else the path for a new file."""
    folder = project.templates.home / "locales"
    existing = (path for path in sorted(folder.glob("*.po")) if normalize(path.stem) == code)
    return next(existing, folder / f"{code}.po")


def _note_kept_drafts(catalog: Catalog, report: Report) -> None:
    """Points out each draft that still prints and whose comment keeps another text of the translator's."""
    begun = [entry for entry in catalog.in_use.values() if still_prints(entry) and KEPT_DRAFT in entry.tcomment]
    message = "these drafts have the text that has printed so far, and your unfinished one in their comment"
    report.add(*at_lines(catalog, begun, message, "Take the one that you want, and remove the mark.", is_note=True))


def _open(project: Project, code: str, saved: File) -> tuple[Language, Catalog]:
    """Reads `saved` as a catalog, or starts one if the file is empty. Gives the language and that catalog.

    The file may be newer than the project's copy of it, so it takes that copy's place in the language.
    """
    templates = project.templates
    name = f"locales/{saved.path.name}"
    if not saved.data:
        new = Catalog(saved, code, _new_file(), plurals_for_new_catalog(code), [])
        return Language(code, templates, project.spec), new
    if name == GERMAN and templates.is_clone:  # this is the bundled German itself, which needs no upgrade
        return Language(code, templates, project.spec), read_catalog(saved, code)
    language = Language(code, replace(templates, own={**templates.own, name: saved}), project.spec)
    return language, next(catalog for catalog in language.own if catalog.file == saved)


def _merged(language: Language, catalog: Catalog, blanks: Sequence[Blank]) -> Catalog:
    """Merges today's messages into the catalog. The bundled German fills the gaps in a user's own German."""
    proper_names = {field.text.source for field in language.spec.texts() if not field.is_phrase}
    bundled = {}
    if language.code == "de" and not language.templates.is_clone:
        bundled = {key: entry for known in reversed(language.ours) for key, entry in known.finished.items()}
    return merge(catalog, [blank.entry for blank in blanks], proper_names, bundled)


def blank_catalog(project: Project) -> bytes:
    """Gives a .pot file, from which Poedit starts a catalog for any language."""
    file = _new_file()
    blanks_for = _blanks(project, code=None)
    file.extend(blank.entry for blank in blanks_for(None))
    plural_forms = "nplurals=INTEGER; plural=EXPRESSION;"
    file.metadata = {"Project-Id-Version": _PROJECT, "Plural-Forms": plural_forms, **_FIXED_HEADER}
    return str(file).encode()


def _blanks(project: Project, code: str | None) -> Callable[[Plurals | None], list[Blank]]:
    """Collects today's messages, and gives a function that makes their untranslated entries for a plural rule.

    Collecting is slow, so it is done before the catalog, which has the plural rule, is read. A .pot file has no `code`.
    """
    spec = project.spec
    templates = project.templates
    rules = todays_rules(templates)
    files: dict[str, File] = {}
    # Our SHARED_RULES counts only if a template imports it, which a user's template of an earlier release does not.
    shipped = (name for name in templates.shipped if name != SHARED_RULES)
    jinja_names = sorted(name for name in {*templates.own, *shipped} if name.endswith(".jinja"))
    for name in jinja_names:
        files |= with_imports(name, rules.get(name, templates))
    found = extract_messages(files, code)
    texts = spec.texts_to_translate(code) if code else list(spec.texts())
    notes = {field.text.source: field.note for field in texts}
    phrases = {field.text.source for field in texts if field.is_phrase}
    # Only the bundled German is worth a layout. Its comments keep the result, and all other catalogs read it there.
    if code == "de" and templates.is_clone:
        from generator.commands.translate.survey import survey  # slow to import, as it needs all the layout code

        uses = survey(project, code, rules)
    else:
        uses = noted_uses(project, read_our_german(templates), found, rules)
    return partial(blank_entries, found, uses, notes, phrases)


def _saved(path: Path) -> File:
    """Reads the catalog as it is on disk now. A missing file counts as empty."""
    return File.read(path) if path.exists() else File(path, b"")


def _new_file() -> polib.POFile:
    file = polib.POFile(wrapwidth=120)
    file.header = _COMMENT
    return file


def _tally(path: Path, catalog: Catalog, blanks: Sequence[Blank]) -> Tally:
    """Counts the messages that some piece prints."""
    entries = [entry for entry, pieces in blanks if pieces]
    translated = sum(map(catalog.is_translated, entries))
    stale = sum(entry.fuzzy for entry in entries)
    missing = len(entries) - translated - stale
    by_piece = {}
    for piece in PIECES:
        if done := [catalog.is_translated(entry) for entry, pieces in blanks if piece in pieces]:
            by_piece[piece] = done
    return Tally(path, translated, stale, missing, by_piece)


def _complete_header(catalog: Catalog, *, drop_x_rules: bool) -> dict[str, str]:
    """Gives the header with the fields that msgfmt asks for. Other fields, such as Weblate's, stay."""
    header = dict(catalog.header)
    if drop_x_rules:
        del header[RULES_FIELD]
    if header.get("PO-Revision-Date", "YEAR").startswith("YEAR"):
        header["PO-Revision-Date"] = f"{datetime.now(UTC):%Y-%m-%d %H:%M%z}"
    usual = {"Project-Id-Version": _PROJECT, "Last-Translator": "-", "Language-Team": "-", "Language": catalog.code}
    header |= {key: value for key, value in usual.items() if not header.get(key)}
    return header | {**_FIXED_HEADER, "Plural-Forms": catalog.plurals.header}
