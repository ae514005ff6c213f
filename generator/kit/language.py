"""Opens a language: the user's catalogs over ours, and the templates of the rules that it prints."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from generator.diagnostics import Problem, Report
from generator.files import File
from generator.i18n.catalog import RULES_FIELD, Catalog, is_from_spec, key_of, read_catalog, without_our_german
from generator.i18n.extract import messages_of, with_imports
from generator.i18n.languages import catalogs, is_german, normalize, refuse_right_to_left
from generator.i18n.messages import TRANSLATORS, Key
from generator.i18n.translations import Translation, translations_in
from generator.i18n.unprinted import at_lines, printable_messages, unprinted_entries, without_message
from generator.i18n.words import Words
from generator.spec.game import Spec
from generator.templates import GERMAN, RULES, Templates
from generator.upgrade.catalogs import is_earlier, upgrade_catalog
from generator.upgrade.releases import all_our_german, retired_german
from generator.upgrade.rules import (
    release_had,
    rules_named_by,
    substitutes_for_untrue,
    with_earlier_messages,
    with_earlier_rules,
)
from generator.upgrade.stamps import Version, name_of
from generator.upgrade.templates import has_earlier_text


def read_our_german(templates: Templates) -> Catalog:
    """Gives our German catalog of today, which also lists all of our messages."""
    return _read_german(templates.shipped[GERMAN])


@lru_cache(1)  # each language with a catalog asks for it
def _read_german(file: File) -> Catalog:
    return read_catalog(file, "de")


def todays_rules(templates: Templates) -> Mapping[str, Templates]:
    """Gives the templates for rulebook and leaflet in a language that asks for no earlier version."""
    return with_earlier_rules(templates, None) if has_earlier_text(templates) else dict.fromkeys(RULES, templates)


def note_earlier_rules(catalog: Catalog, report: Report) -> None:
    """Adds a note to the report if the catalog's header asks for an earlier version of the rules."""
    version = rules_named_by(catalog) if RULES_FIELD in catalog.header else None
    if version:
        message = f"this catalog asks for the rules of version {name_of(version)}"
        report.note(message, _way_to_todays_rules(catalog), catalog.where_in_header(RULES_FIELD))


def _way_to_todays_rules(catalog: Catalog) -> str:
    """Gives the hint that tells a translator how to move from earlier rules to today's."""
    name = catalog.file.path.name
    return f"For today's, run `ashes translate`. Then finish its entries, or delete the line {RULES_FIELD} in {name}."


@dataclass(frozen=True)
class Language:
    """One language of a project. It reads no more than it is asked for: plain English needs no catalog at all."""

    code: str
    templates: Templates
    spec: Spec

    @cached_property
    def german(self) -> Catalog:
        return read_our_german(self.templates)

    @cached_property
    def own(self) -> list[Catalog]:
        """The user's catalogs for the language. Where they differ, the first in the list wins."""
        opened: list[Catalog] = []
        for file in reversed(catalogs(self.code, self.templates)):
            if file in self.templates.own.values():
                opened.insert(0, self.open_catalog(file, parents=opened))
        return opened

    def open_catalog(self, file: File, parents: Sequence[Catalog]) -> Catalog:
        """Reads a catalog of the user's into today's form, and empties the entries that only repeat our German.

        `parents` are the user's catalogs that it falls back on, such as pt.po for pt_BR.po.
        """
        catalog = read_catalog(file, normalize(file.path.stem) or self.code)
        if catalog.code == "de":
            catalog = without_our_german(catalog, self.german)
        if is_earlier(catalog):
            spec_texts = [field.text for field in self.spec.texts()]
            catalog = upgrade_catalog(catalog, parents, self.german, self.templates, spec_texts)
        return catalog

    @cached_property
    def naming_rules(self) -> Catalog | None:
        """The catalog that names the version of the rules: the first of the user's that has the header X-Rules.

        So pt_BR.po follows pt.po unless it has that header itself.
        """
        return next((catalog for catalog in self.own if RULES_FIELD in catalog.header), None)

    @cached_property
    def version(self) -> Version | None:
        """The release whose rules the language asks for, or None for today's rules."""
        return rules_named_by(self.naming_rules) if self.naming_rules else None

    @cached_property
    def prints_earlier_work(self) -> bool:
        """Says whether a template of an earlier release is in use.

        That is so if X-Rules asks for earlier rules, or if the user keeps a changed copy of an earlier template.
        """
        return bool(self.version) or has_earlier_text(self.templates)

    @cached_property
    def rules(self) -> Mapping[str, Templates]:
        """The templates for rulebook and leaflet."""
        return with_earlier_rules(self.templates, self.version) if self.version else todays_rules(self.templates)

    @cached_property
    def ours(self) -> list[Catalog]:
        """Our catalogs for the language. Where they differ, the first in the list wins."""
        if not is_german(self.code):
            return []
        return [self.german, retired_german()] if self.prints_earlier_work else [self.german]

    def can_move_on(self) -> bool:
        """Says whether the language asks for earlier rules, though the user has translated all of today's."""
        if not self.version:
            return False
        translated = {key for catalog in self.own for key in catalog.finished}
        return all(messages_of(piece, rules) <= translated for piece, rules in todays_rules(self.templates).items())

    def words(self, report: Report) -> Words:
        """Gives the language's translations as `Words`, and reports what is wrong in its catalogs or does not print."""
        refuse_right_to_left(self.code)
        names = {TRANSLATORS, *(field.text.source for field in self.spec.texts_to_translate(self.code))}
        own = self.own
        substitutes = {}
        if self.prints_earlier_work:
            own = [with_earlier_messages(catalog, self.german) for catalog in own]
            substitutes = substitutes_for_untrue(self.spec, self.code)

        translations: dict[Key, Translation] = {}
        for catalog in reversed([*own, *self.ours]):  # the catalog that wins is added last
            translations |= translations_in(catalog, names, self.templates, report)
        if self.naming_rules:
            note_earlier_rules(self.naming_rules, report)
        for catalog in own:
            report.add(*self._unprinted(catalog, names))
        # In a clone, our German is the user's to edit.
        to_edit = [*own, *(catalog for catalog in self.ours if self.templates.where(catalog.file))]
        return Words(self.code, translations, next(iter(to_edit), None), substitutes)

    def _unprinted(self, catalog: Catalog, names: Collection[str]) -> Iterator[Problem]:
        """Names each entry that does not print, with the first reason that holds. `names` are the spec's texts."""
        printable = printable_messages(self.german, self.templates, self.rules)
        displaced = []  # for rules that a changed template replaces
        waiting = []  # for today's rules, while the language asks for an earlier version
        others = []
        for entry in unprinted_entries(catalog, printable, names):
            key = key_of(entry)
            if key in self._displaced_messages:
                displaced.append(entry)
            elif entry.obsolete:
                continue
            elif not self.version or key not in self.german.in_use or is_from_spec(entry):
                others.append(entry)
            elif not entry.fuzzy and not release_had(self.version, key):
                waiting.append(entry)

        message = "a changed template prints in place of the rules that these entries are for"
        hint = "Run `ashes translate`, and fill in the entries of that template; or delete it."
        yield from at_lines(catalog, displaced, message, hint)
        hint = _way_to_todays_rules(self.naming_rules or catalog)
        yield from at_lines(catalog, waiting, "these entries wait for today's rules", hint)
        known = all_our_german(self.german) if others and is_earlier(catalog) else self.german.finished
        yield from without_message(catalog, others, known, printable)

    @cached_property
    def _displaced_messages(self) -> set[Key]:
        """The messages that a changed template of the user's has pushed aside.

        Such a template brings its own version of the rules, whichever version the language asks for. These are the
        messages of the version that was asked for, in each piece that prints another.
        """
        if not self.prints_earlier_work:
            return set()
        asked_for = with_earlier_rules(self.templates.without_own, self.version)
        displaced: set[Key] = set()
        for piece in RULES:
            # Each version has its own names for the files that it is made of, so other names mean another version.
            printed = {name for name in with_imports(piece, self.rules[piece]) if asked_for[piece].all_named(name)}
            if printed != with_imports(piece, asked_for[piece]).keys():
                displaced |= messages_of(piece, asked_for[piece])
        return displaced
