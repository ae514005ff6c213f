"""The entries of a blank catalog, in the order in which a translator needs them, and with their notes."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from polib import POEntry

from generator.i18n.catalog import Plurals
from generator.i18n.extract import Found
from generator.i18n.messages import NAME, TRANSLATORS, Key
from generator.i18n.placeholders import note_on
from generator.i18n.sections import PIECES, PROPER_NAMES, SECTIONS, PieceName, Section
from generator.templates import SPEC_NAME

Uses = Mapping[Key, Collection[PieceName]]  # in the order in which the pieces asked for them
_SHORT = 30  # letters
_TRANSLATORS_NOTE = "Your names, one on each line, for the credits of rulebook and leaflet. It may stay empty."


class Blank(NamedTuple):
    entry: POEntry
    pieces: Collection[PieceName]  # those that it counts toward; none for a proper name

    @property
    def place(self) -> int:
        return min(map(PIECES.index, self.pieces), default=len(PIECES))

    @property
    def section(self) -> Section:
        return next((section for section in SECTIONS if set(section.pieces) & set(self.pieces)), PROPER_NAMES)


def blank_entries(
    found: Mapping[Key, Found],
    asked: Uses,
    names: Mapping[str, str],
    phrases: Collection[str],
    plurals: Plurals | None,
) -> list[Blank]:
    """`names` are the spec's texts with their notes, and `phrases` those of them that need translating."""
    taken = {key.english for key in found if not key.context}
    pieces_near = cache(partial(_pieces_of_neighbors, found, asked))
    slots, blanks = list(_slot_labels(plurals)) if plurals else [], {}
    for key, (sources, _) in found.items():
        pieces = asked.get(key) or {piece for source in sources for piece in pieces_near(source)}
        blanks[key] = _message(key, found[key], pieces, slots, is_rare=key not in asked)
    for name in names:
        key = Key(NAME, name)
        blanks[key] = _name(
            name, _with_siblings(name, names), asked.get(key, ()), is_phrase=name in phrases, is_taken=name in taken
        )
    blanks[Key(NAME, TRANSLATORS)] = Blank(POEntry(msgid=TRANSLATORS, comment=_TRANSLATORS_NOTE), ())

    in_reading_order = (blanks[key] for key in dict.fromkeys([*asked, *blanks]) if key in blanks)
    ordered = sorted(in_reading_order, key=lambda blank: blank.place)
    for section, members in groupby(ordered, key=lambda blank: blank.section):
        entries = [blank.entry for blank in members]
        entries[0].comment = f"======== {section.opening}\n{entries[0].comment}"
        for entry in entries:
            entry.flags.append(f"priority:{section.priority}")
    return ordered


def _message(key: Key, found: Found, pieces: Collection[PieceName], slots: Sequence[str], *, is_rare: bool) -> Blank:
    sources, notes = found
    use = "Only some games or options need it." if is_rare else _printed_on(pieces)
    meanings = map(note_on, re.findall(r"%\((\w+)\)s", key.english + key.plural))
    entry = POEntry(
        msgctxt=key.context,
        msgid=key.english,
        msgid_plural=key.plural,
        msgstr_plural={0: "", 1: ""} if key.plural else {},
        comment=_lines(use, *notes, *meanings, *(slots if key.plural else ())),
        occurrences=[(source, "") for source in dict.fromkeys(sources)],
        flags=["python-format"] if "%" in key.english + key.plural else [],
    )
    return Blank(entry, pieces or {"other"})


def _with_siblings(name: str, notes: Mapping[str, str]) -> str:
    """Its note, with the other names that have the same. They show what a short word means."""
    siblings = [other for other in notes if notes[other] == notes[name] and other != name and len(other) < _SHORT]
    return f"{notes[name]} The others are: {', '.join(siblings)}." if siblings else notes[name]


def _name(name: str, note: str, pieces: Collection[PieceName], *, is_phrase: bool, is_taken: bool) -> Blank:
    """A name that reads like one of our messages gets a context, as it may need another translation."""
    entry = POEntry(
        msgctxt=NAME if is_taken else None,
        msgid=name,
        comment=_lines(_printed_on(pieces), note, "" if is_phrase else "Leave it empty to print it as it is."),
        occurrences=[(SPEC_NAME, "")],
    )
    return Blank(entry, (pieces or {"other"}) if is_phrase else ())


def _pieces_of_neighbors(found: Mapping[Key, Found], asked: Uses, source: str) -> set[PieceName]:
    """For a message that no piece asked for: those that print other messages of its file, or else of its folder."""

    def printers_within(path: str) -> list[Collection[PieceName]]:
        return [asked[key] for key in found if key in asked and any(s.startswith(path) for s in found[key].sources)]

    neighbors = printers_within(source) or printers_within(source.rpartition("/")[0] + "/")
    return {piece for printers in neighbors for piece in printers}


def _printed_on(pieces: Collection[PieceName]) -> str:
    return f"Printed on: {', '.join(sorted(pieces, key=PIECES.index))}." if pieces else ""


def noted_pieces(entry: POEntry) -> list[PieceName]:
    """Reads back what `_printed_on` has written."""
    noted = re.search(r"Printed on: ([^.]+)", entry.comment)
    return [piece for piece in PIECES if noted and piece in re.findall(r"\w+", noted[1])]


def _slot_labels(plurals: Plurals) -> Iterator[str]:
    for form, count in enumerate(plurals.counts):
        yield f"msgstr[{form}] is for {plurals.examples(form)}" + ("" if count else " and may stay empty")


def _lines(*notes: str) -> str:
    return "\n".join(dict.fromkeys(filter(None, notes)))
