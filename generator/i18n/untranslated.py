"""Says what a language lacks: for which pieces, and on which lines."""

from collections.abc import Iterable, Sequence

import polib

from generator.diagnostics import Report
from generator.i18n.catalog import Catalog, has_text, key_of
from generator.i18n.languages import is_english
from generator.i18n.messages import NAME, Key
from generator.i18n.sections import PIECES
from generator.i18n.words import Words
from generator.templates import Templates

_MOST_LINES = 5


def report_untranslated(words: Words, templates: Templates, command: str, report: Report) -> None:
    """`command` brings the catalog up to date."""
    if not (missing := [key for key in words.missing if key.context != NAME]):
        return
    from generator.i18n.extract import lines_in_own  # it loads Jinja

    catalog = words.catalog
    entries = _entries_of(missing, catalog) if catalog else {}
    newer = [key for key in missing if key in words.newer and key not in entries]
    typed = {key: where for key, where in lines_in_own(templates).items() if key in missing and key not in entries}
    for key in (key for key in typed if key not in newer):
        message = f"this message has no translation into '{words.code}', so it prints in English"
        report.warn(message, f"Run `{command}`, and fill in its entry.", typed[key])
    if not catalog:
        return
    stale = [key for key in missing if key not in (*newer, *typed)]
    # Nobody asks for the index page: it comes with every build, also of pieces that are translated.
    of_page = [key for key in stale if words.asked[key] == {"page"}]

    for say, keys, what in (
        (report.warn, [key for key in stale if key not in of_page], "missing or stale translations"),
        (report.note, of_page, "missing or stale translations"),
        (report.note, newer, "messages that are newer than this catalog"),
    ):
        if keys:
            pieces = ", ".join(piece for piece in PIECES if any(piece in words.asked[key] for key in keys))
            lines = sorted({catalog.line_of_translation(entries[key]) for key in keys if key in entries})
            hint = f"Run `{command}`, then fill in the catalog."
            if lines:
                hint = f"Fill in the catalog, at line {some_lines(lines)}; `{command}` adds any entry that it lacks."
            elif keys is newer:
                hint += " From then on, an entry that stays empty is a warning, and fails --strict."
            message = f"{what} fall back to English: {len(keys)} of the messages in use, on: {pieces}"
            say(message, hint, catalog.file.where(min(lines, default=None)))
    report_half_filled(catalog, entries.values(), report)


def report_unfinished(words: Words, report: Report) -> None:
    """The user's drafts in whose place another catalog or the English prints, so that no gap shows them."""
    if catalog := words.catalog:
        gaps = () if is_english(words.code) else words.missing
        drafts = _entries_of(sorted(words.asked.keys() - {*gaps, *catalog.stand_ins}, key=str), catalog).values()
        for entry in (entry for entry in drafts if entry.fuzzy and has_text(entry)):
            hint = "Check it against today's English, and remove the mark; or empty it."
            report.warn("this entry is marked fuzzy, so it does not print", hint, catalog.where(entry))
        report_half_filled(catalog, drafts, report)


def report_half_filled(catalog: Catalog, entries: Iterable[polib.POEntry], report: Report) -> None:
    for entry in entries:
        if empty := catalog.empty_forms(entry):
            slots = "; and ".join(f"msgstr[{form}], for {catalog.plurals.examples(form)}" for form in empty)
            report.warn("this entry is half filled, so it does not print", f"Fill in {slots}", catalog.where(entry))


def some_lines(lines: Sequence[int | None]) -> str:
    return ", ".join(map(str, lines[:_MOST_LINES])) + (" …" if len(lines) > _MOST_LINES else "")


def _entries_of(keys: Iterable[Key], catalog: Catalog) -> dict[Key, polib.POEntry]:
    """The entry to fill in for each key that has one."""
    in_use = {key_of(entry): entry for entry in catalog.entries if not entry.obsolete}
    return {key: in_use[name] for key in keys for name in (key._replace(context=None), key) if name in in_use}
