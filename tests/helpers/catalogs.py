"""Fills in catalogs, and asks what a language makes of them without laying anything out."""

import re
from pathlib import Path
from typing import NamedTuple

import polib
from babel.messages.pofile import read_po, write_po

from generator.diagnostics import Report
from generator.files import File
from generator.i18n.catalog import read_catalog as read_as_the_tool_does
from generator.i18n.extract import messages_of
from generator.i18n.words import Words
from generator.kit.project import Source
from tests.helpers.command import ashes
from tests.helpers.projects import write_file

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
    rules: dict
    report: Report

    @property
    def sentences(self):
        """The messages of its rulebook and leaflet."""
        return {key for piece, templates in self.rules.items() for key in messages_of(piece, templates)}

    @property
    def untranslated(self):
        return self.sentences - self.words.translations.keys()

    @property
    def version(self):
        """The release whose rulebook it prints."""
        folder = self.rules["rulebook.md.jinja"].find("rulebook.md.jinja").path.parent
        return "today" if folder.name == "templates" else folder.name

    def says(self, english, **values):
        return str(self.words.gettext(english, **values))


def open_language(code):
    """Opens it in the project of the working directory."""
    report = Report()
    language = Source.find(None).open(report).language(code)
    return Opened(language.words(report), language.rules, report)


def fill_catalog(code, translate):
    """Runs `ashes translate`, and fills in every message as translate(English) says."""
    ashes("translate", code)
    path = Path(f"templates/locales/{code}.po")
    catalog = read_catalog(path)
    for message in list(catalog)[1:]:
        english = message.id if message.pluralizable else (message.id,)
        forms = tuple(translate(english[min(index, len(english) - 1)]) for index in range(catalog.num_plurals))
        message.string = forms if message.pluralizable else forms[0]
    with path.open("wb") as file:
        write_po(file, catalog)
    return path


def write_catalog(code, translations, header="Language: x"):
    """A key is the English, or its two forms. A context stands before a \\4."""
    catalog = polib.POFile()
    catalog.metadata = dict([header.split(": ", 1)])
    for key, text in translations.items():
        if isinstance(key, tuple):
            catalog.append(polib.POEntry(msgid=key[0], msgid_plural=key[1], msgstr_plural=dict(enumerate(text))))
        else:
            context, _, english = key.rpartition("\4")
            catalog.append(polib.POEntry(msgctxt=context or None, msgid=english, msgstr=text))
    write_file(path := Path(f"templates/locales/{code}.po"), str(catalog))
    return path


def read_catalog(path):
    with Path(path).open("rb") as file:
        return read_po(file)


def catalog_of(text, code="fr"):
    """Reads a catalog that is in no file."""
    return read_as_the_tool_does(File(Path(f"{code}.po"), text.encode()), code)
