"""The entries of a blank catalog, in the order in which a translator needs them, and with their notes."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from polib import POEntry

from generator.i18n.extract import Found
from generator.i18n.messages import NAME, TRANSLATORS, Key
from generator.i18n.placeholders import note_on
from generator.i18n.plurals import Plurals
from generator.i18n.sections import PIECES, PROPER_NAMES, SECTIONS, PieceName, Section
from generator.templates import SPEC_NAME

Uses = Mapping[Key, Collection[PieceName]]  # the pieces that print each message, in the order of first use
_SHORT = 30  # letters; a longer name is not listed in the notes of its siblings
_TRANSLATORS_NOTE = "Your names, one on each line, for the credits of rulebook and leaflet. It may stay empty."


class Blank(NamedTuple):
    """An entry without a translation, and the pieces that need it."""

    entry: POEntry
    pieces: Collection[PieceName]  # the pieces that the entry counts toward; none for a proper name

    @property
    def place(self) -> int:
        """The position in PIECES of the first piece that needs the entry. Proper names come last."""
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
    """Gives an entry for each message and each text of the spec, in the order of the catalog.

    `found` has all messages, and `asked` the pieces that print them. `names` maps each text of the spec to its note for
    translators. `phrases` are the texts among them that need translating; the others are proper names.
    """
    our_messages = {key.english for key in found if not key.context}
    pieces_near = cache(partial(_pieces_of_neighbors, found, asked))
    slots = list(_slot_labels(plurals)) if plurals else []
    blanks: dict[Key, Blank] = {}
    for key, (sources, _) in found.items():
        pieces = asked.get(key) or {piece for source in sources for piece in pieces_near(source)}
        blanks[key] = _message(key, found[key], pieces, slots, is_rare=key not in asked)
    for name in names:
        key = Key(NAME, name)
        note = _with_siblings(name, names)
        blanks[key] = _name(name, note, asked.get(key, ()), is_phrase=name in phrases, is_taken=name in our_messages)
    blanks[Key(NAME, TRANSLATORS)] = Blank(POEntry(msgid=TRANSLATORS, comment=_TRANSLATORS_NOTE), ())

    in_reading_order = (blanks[key] for key in dict.fromkeys([*asked, *blanks]) if key in blanks)
    ordered = sorted(in_reading_order, key=lambda blank: blank.place)
    _mark_sections(ordered)
    return ordered


def _mark_sections(ordered: Sequence[Blank]) -> None:
    """Puts each section's opening note on its first entry, and its priority on all of its entries."""
    for section, members in groupby(ordered, key=lambda blank: blank.section):
        entries = [blank.entry for blank in members]
        entries[0].comment = f"======== {section.opening}\n{entries[0].comment}"
        for entry in entries:
            entry.flags.append(f"priority:{section.priority}")


def _message(key: Key, found: Found, pieces: Collection[PieceName], slots: Sequence[str], *, is_rare: bool) -> Blank:
    """Gives the entry for a message.

    `slots` are the notes on the plural forms. A message `is_rare` if no piece asked for it, so `pieces` is a guess.
    """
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
    """Gives the name's note, and lists the other names with the same note. They show what a short word means."""
    siblings = [other for other in notes if notes[other] == notes[name] and other != name and len(other) < _SHORT]
    return f"{notes[name]} The others are: {', '.join(siblings)}." if siblings else notes[name]


def _name(name: str, note: str, pieces: Collection[PieceName], *, is_phrase: bool, is_taken: bool) -> Blank:
    """Gives the entry for a text of the spec.

    A phrase needs translating, while a proper name may stay empty and counts toward no piece.
    A text that reads like one of our messages (`is_taken`) gets a context, as it may need another translation.
    """
    entry = POEntry(
        msgctxt=NAME if is_taken else None,
        msgid=name,
        comment=_lines(_printed_on(pieces), note, "" if is_phrase else "Leave it empty to print it as it is."),
        occurrences=[(SPEC_NAME, "")],
    )
    if not is_phrase:
        return Blank(entry, ())
    return Blank(entry, pieces or {"other"})


def _pieces_of_neighbors(found: Mapping[Key, Found], asked: Uses, source: str) -> set[PieceName]:
    """Gives the pieces that print the messages of the source file, or else of its folder.

    They are the best guess for a message in that file that no piece asked for.
    """

    def printers_within(path: str) -> list[Collection[PieceName]]:
        printed = (key for key in found if key in asked)
        return [asked[key] for key in printed if any(other.startswith(path) for other in found[key].sources)]

    folder = source.rpartition("/")[0] + "/"
    neighbors = printers_within(source) or printers_within(folder)
    return {piece for printers in neighbors for piece in printers}


def _printed_on(pieces: Collection[PieceName]) -> str:
    return f"Printed on: {', '.join(sorted(pieces, key=PIECES.index))}." if pieces else ""


def noted_pieces(entry: POEntry) -> list[PieceName]:
    """Gives the pieces that `_printed_on` has named in the entry's comment."""
    noted = re.search(r"Printed on: ([^.]+)", entry.comment)
    names = re.findall(r"\w+", noted[1]) if noted else []
    return [piece for piece in PIECES if piece in names]


def _slot_labels(plurals: Plurals) -> Iterator[str]:
    """Gives a note for each plural form, with numbers that select it."""
    for form, count in enumerate(plurals.counts):
        yield f"msgstr[{form}] is for {plurals.examples(form)}" + ("" if count else " and may stay empty")


def _lines(*notes: str) -> str:
    """Puts each note on a line, without empty or repeated notes."""
    return "\n".join(dict.fromkeys(filter(None, notes)))
