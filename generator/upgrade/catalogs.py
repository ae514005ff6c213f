"""Brings a catalog of an earlier release up to date, in five steps."""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from dataclasses import replace

from polib import POEntry

from generator.i18n.catalog import (
    STILL_PRINTS,
    Catalog,
    can_replace,
    emptied,
    forms,
    has_text,
    is_from_spec,
    key_of,
    previous_key_of,
    set_previous_key,
)
from generator.i18n.languages import is_english, is_german
from generator.i18n.messages import Key
from generator.i18n.text import SpecText
from generator.i18n.translations import mistakes_in
from generator.templates import Templates
from generator.upgrade.catalog_rules import name_its_rules
from generator.upgrade.origins import began_with, stamp_of, written_by
from generator.upgrade.releases import Edit, Release, all_our_german, edits_since, later_names, releases
from generator.upgrade.stamps import is_current


def is_earlier(catalog: Catalog) -> bool:
    """Says whether the catalog has the stamp of an earlier release, or no stamp."""
    return not is_current(stamp_of(catalog))


def upgrade_catalog(
    catalog: Catalog, parents: Sequence[Catalog], german: Catalog, templates: Templates, texts: Collection[SpecText]
) -> Catalog:
    """Takes a catalog through all the steps.

    `parents` are the user's catalogs that it falls back on, `german` is today's German catalog, and `texts` are the
    spec's texts.
    """
    catalog = follow_the_specs_texts(catalog, texts)
    writer = written_by(catalog)
    spec_texts = {text.source for text in texts}
    edits = edits_since(began_with(catalog, german, spec_texts), german)
    if catalog.code == "de":
        catalog = forget_our_earlier_german(catalog, writer, german)
    catalog = name_its_rules(catalog, parents, german, templates, spec_texts)
    catalog = carry_over_edits(catalog, edits, german)
    return mark_newer_messages(catalog, writer, german) if writer else catalog


def follow_the_specs_texts(catalog: Catalog, texts: Collection[SpecText]) -> Catalog:
    """Renames each entry for a text of the spec to the text's source of today.

    Earlier releases knew a text by its lines run together, or by its words in another language.
    """
    sources = {text.source for text in texts}
    todays = {
        " ".join(typed.split()): text.source for text in texts for typed in (*text.versions.values(), text.source)
    }
    taken = {entry.msgid for entry in catalog.entries}
    entries = []
    for entry in catalog.entries:
        source = todays.get(" ".join(entry.msgid.split()))
        if source and source not in taken and entry.msgid not in sources and is_from_spec(entry):
            taken.add(source)
            entries.append(_renamed(entry, source))
        else:
            entries.append(entry)
    return catalog.with_entries(entries)


def forget_our_earlier_german(catalog: Catalog, writer: Release | None, german: Catalog) -> Catalog:
    """Empties the entries that `ashes translate de` once filled in, so that they follow our corrections."""
    ours = all_our_german(german)

    def was_ours(entry: POEntry) -> bool:
        key = key_of(entry)
        if key not in ours or not can_replace(ours[key], entry):
            return False
        if writer and stamp_of(catalog) and writer.had_message(key):
            return writer.had_german(entry)  # the user has seen that German, and may have gone back on purpose
        return any(release.had_german(entry) for release in releases())

    return catalog.with_entries(emptied(entry) if was_ours(entry) else entry for entry in catalog.entries)


def carry_over_edits(catalog: Catalog, edits: Sequence[Edit], german: Catalog) -> Catalog:
    """Gives each edited message a draft that still prints, and makes the entry that it comes from obsolete."""
    known = {
        key: entry
        for key, entry in catalog.finished.items()
        if not is_from_spec(entry) and not any(mistakes_in(entry, catalog.plurals))
    }
    ours = _our_texts(catalog.code, german)
    drafts = {}
    replaced = set()
    for edit in edits:
        sources = [edit.was, *edit.parts.values()]
        if edit.now in catalog.finished:
            replaced.add(edit.was)
            continue
        if not any(key in known for key in sources):
            continue
        entries = {key: known.get(key) or ours(key) for key in sources}
        line = next(known[key].linenum for key in sources if key in known)
        draft = _draft(edit, entries, line)
        if has_text(draft) and not any(mistakes_in(draft, catalog.plurals)):
            known[edit.now] = drafts[edit.now] = draft  # of two edits that lead here, the later one wins
            replaced.update(sources)
    gone = replaced - german.in_use.keys()
    with_drafts = [*catalog.entries, *drafts.values()]
    return catalog.with_entries(_obsolete(entry) if key_of(entry) in gone else entry for entry in with_drafts)


def mark_newer_messages(catalog: Catalog, writer: Release, german: Catalog) -> Catalog:
    """Notes the messages that came after the release that wrote the catalog. Nobody is to blame for lacking them."""
    edits = edits_since(writer.version, german)
    ever = set(all_our_german(german))
    had = {name for key in ever if writer.had_message(key) for name in later_names(key, edits)}
    return replace(catalog, newer=ever - had)


def _our_texts(code: str, german: Catalog) -> Callable[[Key], POEntry]:
    """Gives a function that finds what prints in the language for a message that the user's catalog lacks.

    The function gives an empty entry if we have no text.
    """
    if is_english(code):
        return lambda key: POEntry(msgstr_plural=dict(enumerate(filter(None, (key.english, key.plural)))))
    ours = all_our_german(german) if is_german(code) else {}
    return lambda key: ours.get(key, POEntry())


def _draft(edit: Edit, entries: Mapping[Key, POEntry], line: int | None) -> POEntry:
    """Makes the entry for the edited message, with its parts written out. It is empty if any of `entries` is empty.

    `line` is the line of the entry that the draft comes from, which is where the user can change it.
    """
    earlier = entries[edit.was]
    texts = list(forms(earlier)) if all(map(has_text, entries.values())) else [""]
    for name, part in edit.parts.items():
        texts = [text.replace(f"%({name})s", form) for text in texts for form in forms(entries[part])]
    for was, now in edit.placeholders.items():
        texts = [text.replace(f"%({was})s", now) for text in texts]

    draft = POEntry(msgctxt=edit.now.context, msgid=edit.now.english, msgid_plural=edit.now.plural, linenum=line)
    if edit.now.plural:
        draft.msgstr_plural = dict(enumerate(texts))
    else:
        draft.msgstr = texts[0]
    draft.tcomment = earlier.tcomment
    draft.flags = ["fuzzy", STILL_PRINTS]
    # A draft that is made from another draft still names the English that was really translated.
    translated_from = previous_key_of(earlier) if earlier.fuzzy else None
    set_previous_key(draft, translated_from or edit.was)
    return draft


def _renamed(entry: POEntry, msgid: str) -> POEntry:
    entry = copy(entry)
    entry.msgid = msgid
    return entry


def _obsolete(entry: POEntry) -> POEntry:
    entry = copy(entry)
    entry.obsolete = True
    return entry
