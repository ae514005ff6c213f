"""Reports the translations that a run has missed: for which pieces, and on which lines."""

from collections.abc import Iterable, Mapping, Sequence

import polib

from generator.diagnostics import Problem, Report, Where, quote
from generator.i18n.catalog import Catalog, has_text, still_prints
from generator.i18n.extract import lines_in_own
from generator.i18n.languages import ENGLISH, is_english
from generator.i18n.messages import NAME, Key
from generator.i18n.sections import PIECES
from generator.i18n.text import SpecText
from generator.i18n.usage import Usage
from generator.i18n.words import Words
from generator.templates import Templates

_MOST_LINES = 5


def report_messages(words: Words, templates: Templates, command: str, report: Report) -> None:
    """Reports the messages that were asked for and lack a translation. `command` brings the catalog up to date."""
    catalog = words.catalog
    missing = [] if is_english(words.code) else [key for key in words.missing if key.context != NAME]
    entries = _entries_for(words.usage.pieces, catalog) if catalog else {}
    without_entry = [key for key in missing if key not in entries]
    newer = [key for key in without_entry if key in catalog.newer] if catalog else []

    own_lines = lines_in_own(templates) if missing else {}
    own = [key for key in without_entry if key in own_lines and key not in newer]
    for key in own:
        message = f"this message has no translation into '{words.code}', so it prints in English"
        report.warn(message, f"Run `{command}`, and fill in its entry.", own_lines[key])
    if not catalog:
        return

    gaps = [key for key in missing if key not in newer and key not in own]
    # The index page gets only a note: it comes unasked with every build, also of pieces that are translated.
    on_page_only = [key for key in gaps if words.usage.pieces[key] == {"page"}]
    on_pieces = [key for key in gaps if key not in on_page_only]
    if on_pieces:
        report.add(_gap_problem(on_pieces, words.usage, catalog, entries, command))
    if on_page_only:
        report.add(_gap_problem(on_page_only, words.usage, catalog, entries, command, is_note=True))
    if newer:
        message = f"messages that are newer than this catalog {_fall_back(newer, words.usage)}"
        hint = (
            f"Run `{command}`, then fill in the catalog."
            " From then on, an entry that stays empty is a warning, and fails --strict."
        )
        report.note(message, hint, catalog.file.where())
    report_half_filled(catalog, entries.values(), report)
    _report_hidden_drafts(catalog, entries, missing, report)


def _entries_for(keys: Iterable[Key], catalog: Catalog) -> dict[Key, polib.POEntry]:
    """Gives the catalog's entry for each message that has one: with its context, or else without."""
    entries = {}
    for key in keys:
        if entry := catalog.in_use.get(key) or catalog.in_use.get(key._replace(context=None)):
            entries[key] = entry
    return entries


def _gap_problem(
    keys: Sequence[Key],
    usage: Usage,
    catalog: Catalog,
    entries: Mapping[Key, polib.POEntry],
    command: str,
    *,
    is_note: bool = False,
) -> Problem:
    """Gives one warning or note for all these untranslated messages, with the lines of the entries to fill in."""
    message = f"missing or stale translations {_fall_back(keys, usage)}"
    lines = sorted({catalog.line_of_translation(entries[key]) for key in keys if key in entries})
    if lines:
        hint = f"Fill in the catalog, at line {_some(lines)}; `{command}` adds any entry that it lacks."
    else:
        hint = f"Run `{command}`, then fill in the catalog."
    return Problem(message, hint, catalog.file.where(min(lines, default=None)), is_warning=True, is_note=is_note)


def _fall_back(keys: Sequence[Key], usage: Usage) -> str:
    """Gives the end of a problem's message: how many messages print in English, and on which pieces."""
    pieces = ", ".join(piece for piece in PIECES if any(piece in usage.pieces[key] for key in keys))
    return f"fall back to English: {len(keys)} of the messages in use, on: {pieces}"


def _report_hidden_drafts(
    catalog: Catalog, entries: Mapping[Key, polib.POEntry], missing: Sequence[Key], report: Report
) -> None:
    """Warns of each draft in whose place another translation, or our English in an English catalog, prints.

    Its message is not among the `missing`, so nothing else would tell the user.
    """
    for key, entry in entries.items():
        if entry.fuzzy and has_text(entry) and key not in missing and not still_prints(entry):
            hint = "Check it against today's English, and remove the mark; or empty it."
            report.warn("this entry is marked fuzzy, so it does not print", hint, catalog.where(entry))


def report_half_filled(catalog: Catalog, entries: Iterable[polib.POEntry], report: Report) -> None:
    """Warns of each entry that does not print because some of its plural forms are empty."""
    for entry in entries:
        if empty := catalog.empty_forms(entry):
            slots = "; and ".join(f"msgstr[{form}], for {catalog.plurals.examples(form)}" for form in empty)
            report.warn("this entry is half filled, so it does not print", f"Fill in {slots}", catalog.where(entry))


def report_phrases(
    words: Words, phrases: Sequence[tuple[SpecText, Where | None]], command: str, report: Report
) -> None:
    """Warns of the spec's texts that print untranslated.

    `phrases` are the texts that need translating, each with the place where the user can mend it.
    """
    code = words.code
    missing = set(words.missing)
    lacking = [(text, where) for text, where in phrases if Key(NAME, text.source) in missing]
    for text, where in lacking:
        if text.versions:
            hint = f'Add `{code}: "…"` to it, or run `{command}` and fill in its entry.'
            report.warn(f"this text has no version in '{code}', so {quote(text)} prints in its place", hint, where)
    plain = [(text, where) for text, where in lacking if not text.versions]
    if plain and not is_english(code):
        (text, where), *others = plain
        message = f"{quote(text)} counts as English, and prints untranslated in '{code}'"
        hint = f'Give it by language, as {{{code}: "…", {ENGLISH}: "…"}}, or run `{command}` and fill in its entry.'
        if lines := sorted({other.line for _, other in others if other and other.line}):
            hint += f" The same goes for line {_some(lines)}."
        if others:
            message += f", as do {len(others)} more texts"
        report.warn(message, hint, where)


def _some(lines: Sequence[int]) -> str:
    """Lists the first few line numbers."""
    return ", ".join(map(str, lines[:_MOST_LINES])) + (" …" if len(lines) > _MOST_LINES else "")
