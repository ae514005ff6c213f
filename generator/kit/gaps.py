"""Says which translations a language has lacked."""

from generator.diagnostics import Report, quote
from generator.i18n.languages import ENGLISH, is_english
from generator.i18n.messages import NAME, Key
from generator.i18n.untranslated import report_unfinished, report_untranslated, some_lines
from generator.i18n.words import Words
from generator.kit.project import Project


def report_words(words: Words, project: Project, report: Report) -> None:
    command = project.source.command("translate", words.code)
    if not is_english(words.code):
        report_untranslated(words, project.templates, command, report)
    report_unfinished(words, report)
    _report_spec(words, project, command, report)


def _report_spec(words: Words, project: Project, command: str, report: Report) -> None:
    code, missing = words.code, set(words.missing)
    fields = [f for f in project.spec.texts_to_translate(code) if f.is_phrase and Key(NAME, f.text.source) in missing]
    for text, where, *_ in (field for field in fields if field.text.versions):
        hint = f'Add `{code}: "…"` to it, or run `{command}` and fill in its entry.'
        report.warn(f"this text has no version in '{code}', so {quote(text)} prints in its place", hint, where)
    if is_english(code) or not (plain := [field for field in fields if not field.text.versions]):
        return
    text, where, *_ = plain[0]
    message = f"{quote(text)} counts as English, and prints untranslated in '{code}'"
    hint = f'Give it by language, as {{{code}: "…", {ENGLISH}: "…"}}, or run `{command}` and fill in its entry.'
    if project.source.is_bundled and words.catalog:  # that spec is not the user's to edit
        hint, where = f"Run `{command}`, and fill in its entry.", words.catalog.file.where()
    elif lines := sorted({field.where.line or 0 for field in plain[1:] if field.where}):
        hint += f" The same goes for line {some_lines(lines)}."
    report.warn(message + (f", as do {len(plain) - 1} more texts" if plain[1:] else ""), hint, where)
