"""The texts of a group of pieces, with their languages side by side and their earlier words."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher

from generator.i18n.text import SOFT_HYPHEN, Text
from generator.kit.contents import texts_on
from generator.proofreading.pieces import Group
from generator.proofreading.places import Place, Places


@dataclass(frozen=True)
class Cell:
    """A text in one language. A text that no longer prints has only its earlier words, in `before`."""

    piece: str
    text: Text | None
    places: Sequence[Place] = ()
    is_untranslated: bool = False
    is_changed: bool = False
    before: str = ""

    @property
    def printed(self) -> str:
        """The words that print now, which are empty if the text is gone."""
        return self.text.printed if self.text else ""

    @property
    def stretches_before(self) -> list[tuple[str, bool]]:
        """The earlier words in stretches, each with whether it is gone."""
        old, new = self.before.split(), self.printed.split()
        changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        return [(" ".join(old[start:end]), verdict != "equal") for verdict, start, end, _, _ in changes if start < end]

    @property
    def meaning(self) -> Hashable:
        """The key that a text shares with its translations: the messages and texts of the spec that it is made of."""
        if not self.text:
            return self.before
        origins = frozenset(span.origin.english for span in self.text.spans if span.origin)
        return origins or self.text.printed


@dataclass
class Row:
    """One text in each language that has it."""

    cells: dict[str, Cell] = field(default_factory=dict)  # by language
    has_other_digits: bool = False

    @property
    def first(self) -> Cell:
        return next(iter(self.cells.values()))

    @property
    def is_marked(self) -> bool:
        return self.has_other_digits or any(cell.is_changed or cell.is_untranslated for cell in self.cells.values())


def cells_of(group: Group, places: Places) -> list[Cell]:
    """Gives each text once, in reading order, however often the group prints it."""
    cells: dict[tuple[Hashable, str], Cell] = {}
    for name, piece in group.now.items():
        for text in texts_on(piece.drawing):
            whole = Text(tuple(span._replace(text=span.text.replace(SOFT_HYPHEN, "")) for span in text.spans))
            cell = Cell(name, whole, places.of(text), places.is_untranslated(text))
            cells.setdefault((cell.meaning, text.printed), cell)
    if group.before is None:
        return list(cells.values())
    before: dict[str, str] = {}  # the piece of each text
    for name in group.now | group.before:  # today's order, since a built booklet has its pages in another
        if name not in group.before:
            continue
        for words in group.before[name].shown.words:
            before.setdefault(words, name)
    return list(_with_changes(list(cells.values()), before))


def _with_changes(cells: Sequence[Cell], before: Mapping[str, str]) -> Iterator[Cell]:
    """Gives the cells with their changes marked, and a cell for each text that is gone.

    `before` has the piece of each earlier text. A new text takes the place of the text that is gone from between the
    same neighbors. A text that has only moved is unchanged.
    """
    old = list(before)
    new = [cell.printed for cell in cells]
    still_printed = set(new)
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        gone = [words for words in old[start:end] if words not in still_printed]
        added = [words for words in new[new_start:new_end] if words not in before]
        is_one_for_one = len(gone) == len(added)
        for cell, words in zip(cells[new_start:new_end], new[new_start:new_end], strict=True):
            if words in before:
                yield cell
            else:
                replaced = gone.pop(0) if is_one_for_one else _take_alike(words, gone)
                yield replace(cell, is_changed=True, before=replaced)
        yield from (Cell(before[words], None, is_changed=True, before=words) for words in gone)


def _take_alike(words: str, gone: list[str]) -> str:
    """Takes the text out of `gone` that shares the most with these words, if that is half or more."""
    shares = [SequenceMatcher(None, words.split(), other.split()).ratio() for other in gone]
    best = max(shares, default=0)
    return gone.pop(shares.index(best)) if best >= 0.5 else ""


def side_by_side(by_language: Mapping[str, Sequence[Cell]]) -> list[Row]:
    """Puts each text in a row with its translations.

    A text that only one language has in that place gets a row of its own.
    """
    rows: list[Row] = []
    for code, cells in by_language.items():
        row_meanings = [row.first.meaning for row in rows]
        own_meanings = [cell.meaning for cell in cells]
        changes = SequenceMatcher(None, row_meanings, own_meanings, autojunk=False).get_opcodes()
        merged = []
        for verdict, start, end, own_start, own_end in changes:
            own = cells[own_start:own_end]
            if verdict == "equal":
                merged += [Row(row.cells | {code: cell}) for row, cell in zip(rows[start:end], own, strict=True)]
            else:
                merged += [*rows[start:end], *(Row({code: cell}) for cell in own)]
        rows = merged
    _mark_digits(rows, len(by_language))
    return rows


def _mark_digits(rows: Sequence[Row], languages: int) -> None:
    """Marks the rows whose numbers differ between languages.

    A text that has more paragraphs in one language than in another is compared as a whole, and its first row gets the
    mark.
    """
    by_meaning: dict[Hashable, list[Row]] = {}
    for row in rows:
        by_meaning.setdefault(row.first.meaning, []).append(row)
    for alike in by_meaning.values():
        if all(len(row.cells) == languages for row in alike):
            for row in alike:
                row.has_other_digits = _have_other_digits([row])
        else:
            alike[0].has_other_digits = _have_other_digits(alike)


def _have_other_digits(rows: Sequence[Row]) -> bool:
    """Says whether two languages have different numbers in these rows. A language without any does not count."""
    numbers: dict[str, set[str]] = {}  # by language
    for row in rows:
        for code, cell in row.cells.items():
            numbers.setdefault(code, set()).update(re.findall(r"\d+", cell.printed))
    return len({frozenset(found) for found in numbers.values() if found}) > 1
