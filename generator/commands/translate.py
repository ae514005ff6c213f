"""Starts a catalog, or brings one up to date without losing any work."""

import io
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import write_po

from generator.commands.project import Source
from generator.diagnostics import Report
from generator.files import write_file
from generator.i18n.catalog import forms, is_translated, known_locale, read_catalog, refuse_right_to_left
from generator.i18n.extract import extract_messages
from generator.i18n.languages import catalogs, normalize

_HEADER = """\
# seventh-ashes in another language. Edit this file with Poedit, Weblate or a text editor.
# Keep each %(placeholder)s as it is, write %% for a percent sign, and put ** around bold words.
# An entry marked "fuzzy" is stale: its English has changed. It is not used until you remove the mark."""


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
    folder = source.templates.own / "locales"
    target = next((folder / path.name for path in existing), folder / f"{code}.po")

    template = extract_messages(source.templates, spec.names, report)
    catalog = read_catalog(existing[0], code, report)[0] if existing else _new_catalog(code)
    for other in existing[1:]:  # the bundled catalog fills the gaps of the user's, as it does in a build
        for message in filter(is_translated, read_catalog(other, code, report)[0]):
            if message.id not in catalog or not any(forms(catalog[message.id].string)):
                del catalog[message.id]
                catalog[message.id] = message
    _merge(catalog, template, set(spec.names))
    report.stop_on_errors()

    file = io.BytesIO()
    catalog.charset = "utf-8"
    write_po(file, catalog, width=120, include_lineno=False)
    write_file(target, file.getvalue())
    messages = [message for message in catalog if message.id and message.id not in spec.names]
    translated, stale = sum(map(is_translated, messages)), sum(message.fuzzy for message in messages)
    return Tally(target, translated, stale, len(messages) - translated - stale)


def _new_catalog(code: str) -> Catalog:
    return Catalog(
        locale=code,
        header_comment=_HEADER,
        project="seventh-ashes",
        version="1",
        msgid_bugs_address="-",
        last_translator="-",
        language_team="-",
        fuzzy=False,
    )


def _merge(catalog: Catalog, template: Catalog, names: set[str]) -> None:
    for key, message in list(catalog.obsolete.items()):  # a text that returns gets its translation back
        if message.id in template and not any(forms(catalog[message.id].string) if message.id in catalog else ()):
            del catalog[message.id]
            catalog[message.id] = catalog.obsolete.pop(key)
    before = {forms(message.id)[0]: message for message in catalog if message.id}
    catalog.update(template, keep_user_comments=True, update_creation_date=False)
    for message in catalog:
        english = forms(message.id)[0]
        if english in before and before[english].id != message.id and any(forms(message.string)):
            message.flags.add("fuzzy")  # Babel compares only the singular
        if english in names:
            message.flags.discard("python-format")
            if english not in before:  # a similar name is no draft for a new one
                message.string, message.flags = "", set()
    for english, message in before.items():
        if english in catalog or not any(forms(message.string)):
            catalog.obsolete.pop(english, None)
        else:  # Babel would drop an entry that it has used as a draft
            catalog.obsolete[english] = message
