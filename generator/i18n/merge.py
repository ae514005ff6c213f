"""Brings a catalog up to date. Each translation ends up in use, as a draft, or among the obsolete entries."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from difflib import get_close_matches

import polib

from generator.i18n.catalog import (
    STILL_PRINTS,
    Catalog,
    forms,
    has_text,
    is_from_spec,
    key_of,
    may_be_from_spec,
    previous_key_of,
    set_previous_key,
    still_prints,
)
from generator.i18n.messages import NAME, Key
from generator.i18n.translations import mistakes_in

KEPT_DRAFT = "Draft: "  # begins a comment that keeps a translation which another has replaced
_MANY_WORDS = 8
_OUR_FLAGS = ("python-format", "no-python-format", "priority:", STILL_PRINTS)


def merge(
    catalog: Catalog,
    wanted: Sequence[polib.POEntry],
    proper_names: Collection[str],
    ours: Mapping[Key, polib.POEntry],
) -> Catalog:
    """Fills in the blank entries `wanted`, in place, and gives a catalog of them and the obsolete entries.

    Each takes the catalog's translation, or else that of a similar message as a draft. What is still empty is filled in
    the same way from `ours`, the bundled translations. The `proper_names` never get a draft.
    """
    old = _best_by_key(catalog)
    wanted_keys = {key_of(entry) for entry in wanted}
    # The translations of messages that are gone can serve as drafts for similar messages.
    gone = [entry for key, entry in old.items() if key not in wanted_keys and has_text(entry) and not entry.obsolete]
    ours_gone = [entry for key, entry in ours.items() if key not in wanted_keys]
    used_ids = set()
    for entry in wanted:
        same = old.get(key_of(entry), polib.POEntry())
        source = _translated(entry, old)
        takes_draft = entry.msgid not in proper_names
        if source:
            _take_own(entry, source, catalog)
        elif takes_draft and (draft := _most_similar(entry, gone)):
            _take_as_draft(entry, draft, catalog)
        elif our_entry := _translated(entry, ours):
            _take(entry, our_entry, catalog)
        elif takes_draft and (draft := _most_similar(entry, ours_gone)):
            _take_as_draft(entry, draft, catalog)
        else:
            _take(entry, same, catalog)
        entry.tcomment = same.tcomment or entry.tcomment
        used_ids.add(id(source or same))
    unused = [entry for entry in old.values() if id(entry) not in used_ids]
    return catalog.with_entries([*wanted, *_retire(unused, wanted)])


def _retire(unused: Iterable[polib.POEntry], wanted: Iterable[polib.POEntry]) -> list[polib.POEntry]:
    """Marks the unused entries as obsolete, and gives those with a translation or a comment worth keeping."""
    # gettext allows a msgid once, whatever its plural. An entry whose plural has changed lives on only as a draft.
    taken = {(entry.msgctxt, entry.msgid) for entry in wanted}
    retired = [entry for entry in unused if (entry.msgctxt, entry.msgid) not in taken]
    for entry in retired:
        entry.obsolete = True
    return [entry for entry in retired if has_text(entry) or entry.tcomment]


def _best_by_key(catalog: Catalog) -> dict[Key, polib.POEntry]:
    """Gives a copy of the best entry for each message: an entry that prints, or else one with a draft."""

    def merit(entry: polib.POEntry) -> tuple[bool, ...]:
        return catalog.can_print(entry), has_text(entry), not entry.obsolete

    rivals: dict[Key, list[polib.POEntry]] = {}
    for entry in catalog.entries:
        rivals.setdefault(key_of(entry), []).append(entry)
    return {key: _with_the_work_of(entries, max(entries, key=merit)) for key, entries in rivals.items()}


def _with_the_work_of(rivals: Sequence[polib.POEntry], best: polib.POEntry) -> polib.POEntry:
    """Gives a copy of the best entry, whose comment keeps the comments and the other texts of its rivals."""
    comments = [entry.tcomment for entry in rivals]
    comments += [KEPT_DRAFT + form for entry in rivals for form in forms(entry) if form and form not in forms(best)]
    best = copy(best)
    best.tcomment = "\n".join(dict.fromkeys(filter(None, comments)))
    return best


def _translated(entry: polib.POEntry, old: Mapping[Key, polib.POEntry]) -> polib.POEntry | None:
    """Gives the old entry that has a text for this entry, even as a draft, or None.

    A message that has gained a context keeps its text.
    """
    key = key_of(entry)
    if is_from_spec(entry):
        candidates = [old[other] for other in (key._replace(context=NAME), key._replace(context=None)) if other in old]
        candidates = [candidate for candidate in candidates if may_be_from_spec(candidate)]
    else:
        candidates = [old[other] for other in (key, key._replace(context=None)) if other in old]
    return next(filter(has_text, candidates), None)


def _most_similar(entry: polib.POEntry, gone: Iterable[polib.POEntry]) -> polib.POEntry | None:
    """Gives the entry in `gone` whose English is closest to this entry's, or None if none is close.

    A text from the spec is no draft for one of our messages, nor the other way round.
    """
    if is_from_spec(entry):
        alike = {old.msgid: old for old in gone if may_be_from_spec(old)}
    else:
        alike = {old.msgid: old for old in gone if not is_from_spec(old)}
    candidates = [english for english in alike if _may_be_similar(entry.msgid, english)]
    closest = get_close_matches(entry.msgid, candidates, n=1)
    return alike[closest[0]] if closest else None


def _may_be_similar(english: str, other: str) -> bool:
    """Says whether two texts share a quarter of their words, or one is short. Comparing letters takes far longer."""
    fewer, more = sorted((set(re.findall(r"\w+", text.lower())) for text in (english, other)), key=len)
    return len(fewer) < _MANY_WORDS or len(fewer & more) >= len(fewer) / 4


def _take(entry: polib.POEntry, source: polib.POEntry, catalog: Catalog) -> None:
    """Copies the source's translation into the entry, with the translator's comment and flags."""
    texts = forms(source)
    if entry.msgid_plural:
        # As in a build, the last form stands in for any that are missing.
        padding = [texts[-1]] * (catalog.plurals.forms - len(texts))
        entry.msgstr_plural = dict(enumerate([*texts, *padding]))
        for form, count in enumerate(catalog.plurals.counts):
            if not count and not entry.msgstr_plural[form]:  # nothing selects it, but Poedit wants it filled
                entry.msgstr_plural[form] = texts[-1]
    else:
        entry.msgstr = texts[-1]
    entry.tcomment = source.tcomment
    entry.flags = [*(flag for flag in source.flags if not flag.startswith(_OUR_FLAGS)), *entry.flags]
    if still_prints(source) and source.msgid == entry.msgid:
        entry.flags.insert(1, STILL_PRINTS)  # after "fuzzy"
    # The earlier English stays even after a draft is checked: in our German, it is the record of an edit.
    if previous := previous_key_of(source):
        set_previous_key(entry, previous)


def _take_own(entry: polib.POEntry, source: polib.POEntry, catalog: Catalog) -> None:
    """Copies the catalog's own translation into the entry. An obsolete translation with mistakes becomes a draft."""
    _take(entry, source, catalog)
    if source.obsolete and not is_from_spec(entry) and any(mistakes_in(entry, catalog.plurals)):
        _mark_fuzzy(entry)  # a build passed over its mistakes, and would now stop at them


def _take_as_draft(entry: polib.POEntry, source: polib.POEntry, catalog: Catalog) -> None:
    """Copies the source's translation into the entry as a draft, and notes the English that it was written for."""
    _take(entry, source, catalog)
    _mark_fuzzy(entry)
    # If the source is itself a draft, its text was written for a still earlier message.
    earlier = previous_key_of(source) if source.fuzzy else None
    set_previous_key(entry, earlier or key_of(source))


def _mark_fuzzy(entry: polib.POEntry) -> None:
    entry.flags = list(dict.fromkeys(["fuzzy", *entry.flags]))
