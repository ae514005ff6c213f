"""Says what a language has lacked: for which pieces, and on which lines."""

from collections.abc import Iterable, Sequence

import polib

from generator.diagnostics import Report, Where, quote
from generator.i18n.catalog import Catalog, has_text, still_prints
from generator.i18n.extract import lines_in_own
from generator.i18n.languages import ENGLISH, is_english
from generator.i18n.messages import NAME, Key
from generator.i18n.sections import PIECES
from generator.i18n.text import SpecText
from generator.i18n.words import Words
from generator.templates import Templates

_MOST_LINES = 5


def report_messages(words: Words, templates: Templates, command: str, report: Report) -> None:
    """`command` brings the catalog up to date."""
    missing = [] if is_english(words.code) else [key for key in words.missing if key.context != NAME]
    asked = words.usage.pieces
    in_use = words.catalog.in_use if words.catalog else {}
    entries = {key: in_use[name] for key in asked for name in (key._replace(context=None), key) if name in in_use}
    newer = [key for key in missing if words.catalog and key in words.catalog.newer and key not in entries]
    typed = lines_in_own(templates) if missing else {}
    own = [key for key in missing if key in typed and key not in (*entries, *newer)]
    for key in own:
        message = f"this message has no translation into '{words.code}', so it prints in English"
        report.warn(message, f"Run `{command}`, and fill in its entry.", typed[key])
    if not (catalog := words.catalog):
        return
    stale = [key for key in missing if key not in (*newer, *own)]
    # Nobody asks for the index page: it comes with every build, also of pieces that are translated.
    of_page = [key for key in stale if asked[key] == {"page"}]

    for say, keys, what in (
        (report.warn, [key for key in stale if key not in of_page], "missing or stale translations"),
        (report.note, of_page, "missing or stale translations"),
        (report.note, newer, "messages that are newer than this catalog"),
    ):
        if keys:
            pieces = ", ".join(piece for piece in PIECES if any(piece in asked[key] for key in keys))
            lines = sorted({catalog.line_of_translation(entries[key]) for key in keys if key in entries})
            hint = f"Run `{command}`, then fill in the catalog."
            if lines:
                hint = f"Fill in the catalog, at line {_some(lines)}; `{command}` adds any entry that it lacks."
            elif keys is newer:
                hint += " From then on, an entry that stays empty is a warning, and fails --strict."
            message = f"{what} fall back to English: {len(keys)} of the messages in use, on: {pieces}"
            say(message, hint, catalog.file.where(min(lines, default=None)))
    report_half_filled(catalog, entries.values(), report)
    for key, entry in entries.items():  # where other words print in place of a draft, no gap shows it
        if entry.fuzzy and has_text(entry) and key not in missing and not still_prints(entry):
            hint = "Check it against today's English, and remove the mark; or empty it."
            report.warn("this entry is marked fuzzy, so it does not print", hint, catalog.where(entry))


def report_half_filled(catalog: Catalog, entries: Iterable[polib.POEntry], report: Report) -> None:
    for entry in entries:
        if empty := catalog.empty_forms(entry):
            slots = "; and ".join(f"msgstr[{form}], for {catalog.plurals.examples(form)}" for form in empty)
            report.warn("this entry is half filled, so it does not print", f"Fill in {slots}", catalog.where(entry))


def report_phrases(
    words: Words, phrases: Sequence[tuple[SpecText, Where | None]], command: str, report: Report
) -> None:
    """`phrases` are the spec's texts that need translating, each with the place where the user can mend it."""
    code, missing = words.code, set(words.missing)
    lacking = [(text, where) for text, where in phrases if Key(NAME, text.source) in missing]
    for text, where in ((text, where) for text, where in lacking if text.versions):
        hint = f'Add `{code}: "…"` to it, or run `{command}` and fill in its entry.'
        report.warn(f"this text has no version in '{code}', so {quote(text)} prints in its place", hint, where)
    if not is_english(code) and (plain := [(text, where) for text, where in lacking if not text.versions]):
        (text, where), *others = plain
        message = f"{quote(text)} counts as English, and prints untranslated in '{code}'"
        hint = f'Give it by language, as {{{code}: "…", {ENGLISH}: "…"}}, or run `{command}` and fill in its entry.'
        if lines := sorted({other.line for _, other in others if other and other.line}):
            hint += f" The same goes for line {_some(lines)}."
        report.warn(message + (f", as do {len(others)} more texts" if others else ""), hint, where)


def _some(lines: Sequence[int]) -> str:
    return ", ".join(map(str, lines[:_MOST_LINES])) + (" …" if len(lines) > _MOST_LINES else "")
