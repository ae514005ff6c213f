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
    """A text in one language. One that no longer prints has only its words from `before`."""

    piece: str
    text: Text | None
    places: Sequence[Place] = ()
    is_untranslated: bool = False
    is_changed: bool = False
    before: str = ""

    @property
    def stretches_before(self) -> list[tuple[str, bool]]:
        """The earlier words, in stretches. Each says whether it is gone."""
        old, new = self.before.split(), self.text.printed.split() if self.text else []
        changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        return [(" ".join(old[start:end]), verdict != "equal") for verdict, start, end, _, _ in changes if start < end]

    @property
    def meaning(self) -> Hashable:
        """What it has in common with its translations: the messages and texts of the spec that it is made of."""
        origins = frozenset(span.origin.english for span in self.text.spans if span.origin) if self.text else None
        return origins or (self.text.printed if self.text else self.before)


@dataclass
class Row:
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
    for name in (name for name in group.now | group.before if name in group.before):  # a booklet has another order
        for words in group.before[name].shown.words:
            before.setdefault(words, name)
    return list(_with_changes(list(cells.values()), before))


def _with_changes(cells: Sequence[Cell], before: Mapping[str, str]) -> Iterator[Cell]:
    """A new text takes the place of the one that is gone from between the same neighbors. One that has moved is old."""
    old, new = list(before), [cell.text.printed if cell.text else "" for cell in cells]
    still_printed = set(new)
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        gone = [words for words in old[start:end] if words not in still_printed]
        is_one_for_one = len(gone) == sum(words not in before for words in new[new_start:new_end])
        for cell, words in zip(cells[new_start:new_end], new[new_start:new_end], strict=True):
            if words in before:
                yield cell
            else:
                yield replace(cell, is_changed=True, before=gone.pop(0) if is_one_for_one else _take_alike(words, gone))
        yield from (Cell(before[words], None, is_changed=True, before=words) for words in gone)


def _take_alike(words: str, gone: list[str]) -> str:
    """Takes the text out of `gone` that shares the most with these words, if that is half or more."""
    shares = [SequenceMatcher(None, words.split(), other.split()).ratio() for other in gone]
    return gone.pop(shares.index(max(shares))) if shares and max(shares) >= 0.5 else ""


def side_by_side(by_language: Mapping[str, Sequence[Cell]]) -> list[Row]:
    """A text that only one language has in that place gets a row of its own."""
    rows: list[Row] = []
    for code, cells in by_language.items():
        meanings = [row.first.meaning for row in rows], [cell.meaning for cell in cells]
        merged = []
        for verdict, start, end, own_start, own_end in SequenceMatcher(None, *meanings, autojunk=False).get_opcodes():
            own = cells[own_start:own_end]
            if verdict == "equal":
                merged += [Row(row.cells | {code: cell}) for row, cell in zip(rows[start:end], own, strict=True)]
            else:
                merged += [*rows[start:end], *(Row({code: cell}) for cell in own)]
        rows = merged
    _mark_digits(rows, len(by_language))
    return rows


def _mark_digits(rows: Sequence[Row], languages: int) -> None:
    """A text that has more paragraphs in one language than in another is compared as a whole."""
    by_meaning: dict[Hashable, list[Row]] = {}
    for row in rows:
        by_meaning.setdefault(row.first.meaning, []).append(row)
    for alike in by_meaning.values():
        is_even = all(len(row.cells) == languages for row in alike)
        for whole in ([row] for row in alike) if is_even else [alike]:
            whole[0].has_other_digits = _have_other_digits(whole)


def _have_other_digits(rows: Sequence[Row]) -> bool:
    numbers: dict[str, set[str]] = {}  # by language
    for row in rows:
        for code, cell in row.cells.items():
            numbers.setdefault(code, set()).update(re.findall(r"\d+", cell.text.printed if cell.text else ""))
    return len({frozenset(found) for found in numbers.values() if found}) > 1
