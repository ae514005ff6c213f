"""Says what a language's catalog lacks: for which pieces, and on which lines."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

import polib

from generator.diagnostics import Report, Where
from generator.files import shown
from generator.i18n.catalog import PROJECT, Catalog, forms, key_of, read_catalog
from generator.i18n.extract import extract_messages
from generator.i18n.messages import NAME, Key
from generator.i18n.rewordings import other_wordings
from generator.i18n.sections import PIECES
from generator.i18n.words import Words
from generator.templates import BUNDLED, Templates

_COMPLETE = BUNDLED / "templates/locales/de.po"  # it has every message of every release
_MOST_LINES = 5


def report_untranslated(words: Words, path: Path, phrases: Collection[str], command: str, report: Report) -> None:
    """`phrases` are the spec's texts that need translating, and `command` brings the catalog up to date."""
    names = [key for key in words.missing if key.context == NAME and key.english in phrases]
    messages = [key for key in words.missing if key.context != NAME]
    if not names and not messages:
        return
    catalog = read_catalog(path, words.code, report)
    entries = _entries_of([*messages, *names], catalog)
    newer = _newer_than(catalog, [key for key in messages if key not in entries])
    # Every build makes the index page, so a warning for it would fail the pieces that are translated.
    of_page = [key for key in messages if key not in newer and words.asked[key] == {"page"}]

    for say, keys, what in (
        (report.warn, [key for key in messages if key not in (*newer, *of_page)], "missing or stale translations"),
        (report.note, of_page, "missing or stale translations"),
        (report.note, newer, "messages that are newer than this catalog"),
        (report.note, names, "untranslated texts of the spec"),
    ):
        if keys:
            pieces = [piece for piece in PIECES if any(piece in words.asked[key] for key in keys)]
            lines = sorted({catalog.line_of_translation(entries[key]) for key in keys if key in entries})
            outcome = "print as typed" if keys is names else "fall back to English"
            count = f"{len(keys)} of the messages in use, on: {', '.join(pieces)}"
            say(f"{what} {outcome}: {count}", _remedy(lines, command), Where(shown(path), min(lines, default=None)))
    report_half_filled(catalog, entries.values(), path, report)


def report_outdated(words: Words, templates: Templates, command: str, report: Report) -> None:
    """Says if the user's English or German rewords messages that are gone. No gap would show it."""
    if not words.catalog or words.catalog.is_relative_to(BUNDLED / "templates"):
        return
    ours = {key_of(entry): entry for entry in polib.pofile(str(_COMPLETE)).obsolete_entries()}
    catalog = read_catalog(words.catalog, words.code, report)
    finished = (entry for entry in catalog.entries if not entry.obsolete and catalog.is_translated(entry))
    reworded = [entry for entry in finished if key_of(entry) in ours and forms(entry) != forms(ours[key_of(entry)])]
    in_use = extract_messages(templates, words.code, report) if reworded else {}
    gone = [entry for entry in reworded if in_use.keys().isdisjoint((key_of(entry), *other_wordings(key_of(entry))))]
    if gone:
        message = f"{len(gone)} of this catalog's messages have changed, and now print in our wording"
        hint = f"Run `{command}`, which keeps your text as a draft."
        report.note(message, hint, Where(shown(words.catalog), catalog.line_of_translation(gone[0])))


def report_half_filled(catalog: Catalog, entries: Iterable[polib.POEntry], path: Path, report: Report) -> None:
    for entry in entries:
        if empty := catalog.empty_forms(entry):
            slots = "; and ".join(f"msgstr[{form}], for {catalog.plurals.examples(form)}" for form in empty)
            where = Where(shown(path), catalog.line_of_translation(entry))
            report.note("this entry is half filled, so it prints in English", f"Fill in {slots}", where)


def _entries_of(keys: Iterable[Key], catalog: Catalog) -> dict[Key, polib.POEntry]:
    """The entry to fill in for each key that has one."""
    in_use = {key_of(entry): entry for entry in catalog.entries if not entry.obsolete}
    found: dict[Key, polib.POEntry] = {}
    for key in keys:
        for wording in (key, key._replace(context=None), *other_wordings(key)):
            if wording in in_use:
                found.setdefault(key, in_use[wording])
    return found


def _newer_than(catalog: Catalog, absent: Sequence[Key]) -> list[Key]:
    """A release writes all of its messages into a catalog. So any of ours that this one lacks came with another."""
    if not absent or catalog.entries.metadata.get("Project-Id-Version") != PROJECT:
        return []
    ours = {entry.msgid for entry in polib.pofile(str(_COMPLETE))}
    return [key for key in absent if key.english in ours or other_wordings(key)]


def _remedy(lines: Sequence[int], command: str) -> str:
    if not lines:
        return f"Run `{command}`, then fill in the catalog."
    first = ", ".join(map(str, lines[:_MOST_LINES])) + (" …" if len(lines) > _MOST_LINES else "")
    return f"Fill in the catalog, at line {first}; `{command}` adds any entry that it lacks."
