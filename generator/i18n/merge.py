"""Brings a catalog up to date. Each translation ends up in use, as a draft, or among the obsolete entries."""

from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches

import polib

from generator.i18n.catalog import Catalog, forms, has_text, key_of, may_be_from_spec
from generator.i18n.messages import NAME, Key
from generator.i18n.translations import mistakes_in
from generator.templates import SPEC_NAME

_OUR_FLAGS = ("python-format", "no-python-format", "priority:")


def merge(
    catalog: Catalog,
    template: Iterable[polib.POEntry],
    proper_names: Collection[str],
    ours: Mapping[Key, polib.POEntry],
) -> None:
    """The template's entries, in its order, take the place of the catalog's. As in a build, `ours` fill its gaps."""
    wanted, old = list(template), _best_by_key(catalog)
    keys = {key_of(entry) for entry in wanted}
    gone = [entry for key, entry in old.items() if key not in keys and has_text(entry) and not entry.obsolete]
    used = set()
    for entry in wanted:
        key = key_of(entry)
        same = old.get(key, polib.POEntry())
        if source := _translated(entry, old):
            _take(entry, source, catalog)
            if source.obsolete and not _is_from_spec(entry) and any(mistakes_in(entry, catalog.plurals)):
                _mark_fuzzy(entry)  # a build passed over its mistakes, and would now stop at them
        elif draft := catalog.stand_ins.get(key) or (key.english not in proper_names and _most_similar(entry, gone)):
            _take_as_draft(entry, draft, catalog)
        else:
            _take(entry, _translated(entry, ours) or same, catalog)
        entry.tcomment = same.tcomment or entry.tcomment
        used.add(id(source or same))
    # gettext allows a msgid once, whatever its plural, so such an entry lives on as the new one's draft only.
    taken = {(entry.msgctxt, entry.msgid) for entry in wanted}
    left = [e for e in old.values() if id(e) not in used and (e.msgctxt, e.msgid) not in taken]
    for entry in left:
        entry.obsolete = True
    catalog.entries[:] = wanted + [entry for entry in left if has_text(entry) or entry.tcomment]


def _best_by_key(catalog: Catalog) -> dict[Key, polib.POEntry]:
    """Of several entries for one message, the one that prints, or else one with a draft."""

    def merit(entry: polib.POEntry) -> tuple[bool, ...]:
        return catalog.is_translated(entry), has_text(entry), not entry.obsolete

    best: dict[Key, polib.POEntry] = {}
    for entry in catalog.entries:
        best[key_of(entry)] = max(best.get(key_of(entry), entry), entry, key=merit)
    return best


def _translated(entry: polib.POEntry, old: Mapping[Key, polib.POEntry]) -> polib.POEntry | None:
    """The old entry that translates this one. One that has gained a context stays translated."""
    key = key_of(entry)
    if _is_from_spec(entry):
        candidates = [old[other] for other in (key._replace(context=NAME), key._replace(context=None)) if other in old]
        candidates = [candidate for candidate in candidates if may_be_from_spec(candidate)]
    else:
        candidates = [old[other] for other in (key, key._replace(context=None)) if other in old]
    return next(filter(has_text, candidates), None)


def _most_similar(entry: polib.POEntry, gone: Iterable[polib.POEntry]) -> polib.POEntry | None:
    """A text from the spec is no draft for one of our messages, nor the other way round."""
    is_name = _is_from_spec(entry)
    alike = {old.msgid: old for old in gone if (may_be_from_spec(old) if is_name else not _is_from_spec(old))}
    return next((alike[english] for english in get_close_matches(entry.msgid, alike, n=1)), None)


def _is_from_spec(entry: polib.POEntry) -> bool:
    return any(source == SPEC_NAME for source, _ in entry.occurrences)


def _take(entry: polib.POEntry, source: polib.POEntry, catalog: Catalog) -> None:
    texts = forms(source)
    if entry.msgid_plural:  # as in a build, the last form stands in for any that are missing
        entry.msgstr_plural = dict(enumerate([*texts, *texts[-1:] * (catalog.plurals.forms - len(texts))]))
        for form, count in enumerate(catalog.plurals.counts):
            if not count and not entry.msgstr_plural[form]:  # nothing selects it, but Poedit wants it filled
                entry.msgstr_plural[form] = texts[-1]
    else:
        entry.msgstr = texts[-1]
    entry.tcomment = source.tcomment
    entry.flags = [*(flag for flag in source.flags if not flag.startswith(_OUR_FLAGS)), *entry.flags]
    for previous in ("previous_msgid", "previous_msgid_plural", "previous_msgctxt") if source.fuzzy else ():
        setattr(entry, previous, getattr(source, previous))


def _take_as_draft(entry: polib.POEntry, source: polib.POEntry, catalog: Catalog) -> None:
    _take(entry, source, catalog)
    _mark_fuzzy(entry)
    entry.previous_msgid = source.previous_msgid or source.msgid
    entry.previous_msgid_plural = source.previous_msgid_plural or source.msgid_plural or None
    entry.previous_msgctxt = source.previous_msgctxt or source.msgctxt


def _mark_fuzzy(entry: polib.POEntry) -> None:
    entry.flags = list(dict.fromkeys(["fuzzy", *entry.flags]))
