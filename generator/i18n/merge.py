"""Brings a catalog up to date. Each translation ends up in use, as a draft, or among the obsolete entries."""

from collections.abc import Collection, Iterable
from copy import copy
from difflib import get_close_matches

import polib

from generator.i18n.catalog import Catalog, forms, key_of
from generator.i18n.messages import Key
from generator.i18n.rewordings import other_wordings

_OUR_FLAGS = ("python-format", "no-python-format")


def merge(catalog: Catalog, template: Iterable[polib.POEntry], names: Collection[str]) -> None:
    """The template's entries, in its order, take the place of the catalog's."""
    wanted, old = list(template), _best_by_key(catalog.entries)
    keys = {key_of(entry) for entry in wanted}
    drafts = {key.english: entry for key, entry in old.items() if key not in keys and _is_draft(entry, names)}
    used = set()
    for entry in wanted:
        key = key_of(entry)
        same = old.get(key)
        if source := _translated(key, old):
            _take(entry, source, catalog)
            used.add(id(source))
        elif entry.msgid not in names and (close := get_close_matches(entry.msgid, drafts, n=1)):
            # A similar message is a draft for a new one. A similar name is not.
            _take_as_draft(entry, drafts[close[0]], catalog)
            entry.tcomment = (same and same.tcomment) or entry.tcomment
        else:
            _take(entry, same or polib.POEntry(), catalog)
            used.add(id(same))
    # gettext allows a msgid once, whatever its plural, so such an entry lives on as the new one's draft only.
    taken = {(entry.msgctxt, entry.msgid) for entry in wanted}
    left = [e for e in old.values() if id(e) not in used and (e.msgctxt, e.msgid) not in taken]
    catalog.entries[:] = wanted + [_obsolete(entry) for entry in left if _has_text(entry) or entry.tcomment]


def _translated(key: Key, old: dict[Key, polib.POEntry]) -> polib.POEntry | None:
    """The entry that translates this message. One that was reworded, or has gained a context, stays translated."""
    keys = (key, key._replace(context=None), *other_wordings(key))
    return next((old[key] for key in keys if key in old and _has_text(old[key])), None)


def _best_by_key(entries: Iterable[polib.POEntry]) -> dict[Key, polib.POEntry]:
    """The first of each message that has a translation, or else the first."""
    best: dict[Key, polib.POEntry] = {}
    for entry in entries:
        if (key := key_of(entry)) not in best or (_has_text(entry) and not _has_text(best[key])):
            best[key] = entry
    return best


def _has_text(entry: polib.POEntry) -> bool:
    return any(forms(entry))


def _is_draft(entry: polib.POEntry, names: Collection[str]) -> bool:
    return _has_text(entry) and entry.msgid not in names and not entry.obsolete


def _take(entry: polib.POEntry, source: polib.POEntry, catalog: Catalog) -> None:
    texts = forms(source)
    if entry.msgid_plural:
        filler = "" if source.msgid_plural else texts[0]
        entry.msgstr_plural = dict(enumerate([*texts, *[filler] * (catalog.plurals.forms - len(texts))]))
    else:
        entry.msgstr = texts[-1]
    entry.tcomment = source.tcomment
    entry.flags = [*(flag for flag in source.flags if flag not in _OUR_FLAGS), *entry.flags]
    for previous in ("previous_msgid", "previous_msgid_plural", "previous_msgctxt") if source.fuzzy else ():
        setattr(entry, previous, getattr(source, previous))


def _take_as_draft(entry: polib.POEntry, source: polib.POEntry, catalog: Catalog) -> None:
    _take(entry, source, catalog)
    entry.flags = list(dict.fromkeys(["fuzzy", *entry.flags]))
    entry.previous_msgid = source.previous_msgid or source.msgid
    entry.previous_msgid_plural = source.previous_msgid_plural or source.msgid_plural or None
    entry.previous_msgctxt = source.previous_msgctxt or source.msgctxt


def _obsolete(entry: polib.POEntry) -> polib.POEntry:
    entry = copy(entry)
    entry.obsolete = True
    entry.previous_msgid = entry.previous_msgid_plural = entry.previous_msgctxt = None  # polib cannot read them back
    return entry
