"""Fills in catalogs, and asks what a language makes of them without laying anything out."""

import re
from pathlib import Path
from typing import NamedTuple

from generator.diagnostics import Report
from generator.i18n.extract import messages_of
from generator.i18n.words import Words
from generator.kit.project import Source

SPANISH = Path("templates/locales/es.po")
CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "гтсгегтнгзкгтпоргзстихнхуз" * 2)


def foreign(english):
    """With no Latin letter, so that any English beside it shows."""
    parts = re.split(r"(%\(\w+\)s)", english)
    parts[::2] = [part.translate(CYRILLIC) for part in parts[::2]]
    return "".join(parts)


def fill(catalog, entries):
    for entry in entries:
        if entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, foreign(entry.msgid_plural))
        else:
            entry.msgstr = foreign(entry.msgid)
    catalog.save()


class Opened(NamedTuple):
    words: Words
    report: Report

    @property
    def sentences(self):
        """The messages of its rulebook and leaflet."""
        return {key for piece, templates in self.words.rules.items() for key in messages_of(piece, templates)}

    @property
    def untranslated(self):
        return self.sentences - self.words.translations.keys()

    @property
    def version(self):
        """The release whose rulebook it prints."""
        folder = self.words.rules["rulebook.md.jinja"].find("rulebook.md.jinja").path.parent
        return "today" if folder.name == "templates" else folder.name

    def says(self, english, **values):
        return str(self.words.gettext(english, **values))


def open_language(code):
    """Opens it in the project of the working directory."""
    report = Report()
    return Opened(Source.find(None).open(report).words(code, report), report)
